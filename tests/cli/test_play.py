import gzip
import re
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from game.cli import site
from game.cli.main import main
from game.cli.server import Server
from tools.browser import served


@pytest.fixture
def folder(tmp_path, monkeypatch):
    files = {"index.html": b"page", "a/b.wasm": b"wasm", "a/c.mjs": b"js", "a/index.html": b"a"}
    site.write(files | {".hidden": b"secret"}, tmp_path / "site")
    (tmp_path / "beside.txt").write_text("secret")
    monkeypatch.setattr(site, "locate", lambda: tmp_path / "site")
    return tmp_path / "site"


@pytest.fixture
def line(folder):
    with served(folder) as url, closing(HTTPConnection(urlsplit(url).netloc)) as connection:
        yield connection


def get(line, path, method="GET", **headers):
    line.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = line.getresponse()
    return response.status, response.headers, response.read()


def test_files_come_with_the_types_that_browsers_insist_on(line):
    assert get(line, "/?deal=1")[2] == b"page"
    assert get(line, "/a/b.wasm")[1]["Content-Type"] == "application/wasm"
    assert get(line, "/a/c.mjs")[1]["Content-Type"].startswith("text/javascript")
    assert get(line, "/a/b.wasm", "HEAD")[2] == b""
    assert get(line, "/a?deal=1")[1]["Location"] == "./a/?deal=1"


def test_a_file_is_compressed_and_sent_again_only_when_it_has_changed(line, folder):
    _, headers, body = get(line, "/a/b.wasm", Accept_Encoding="gzip")
    assert gzip.decompress(body) == b"wasm"
    assert get(line, "/a/b.wasm", If_None_Match=headers["ETag"])[0] == 304
    (folder / "a/b.wasm").write_bytes(b"newer")
    assert get(line, "/a/b.wasm", If_None_Match=headers["ETag"])[::2] == (200, b"newer")


@pytest.mark.parametrize(
    "path", ["/nothing", "/../beside.txt", "/%2e%2e/beside.txt", "/.hidden", "/%00"]
)
def test_only_the_site_is_served(line, path):
    assert get(line, path)[0] == 404


def test_a_stopped_server_hangs_up(folder):
    with served(folder) as url:
        line = HTTPConnection(urlsplit(url).netloc)
        assert get(line, "/")[0] == 200
    with closing(line), pytest.raises(ConnectionError):
        get(line, "/")


@pytest.fixture
def bound(monkeypatch):
    """Stops the server as Ctrl+C does, and tells where it was listening."""
    addresses = []

    def interrupt(server):
        addresses.append(server.server_address)
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "serve_forever", interrupt)
    return addresses


def test_play_keeps_to_loopback_and_prints_the_address(folder, bound, capsys):
    assert main(["play", "--port", "0"]) == 0
    [(host, port)] = bound
    assert host == "127.0.0.1"
    assert f"http://127.0.0.1:{port}/" in capsys.readouterr().out


def test_lan_prints_an_address_a_qr_code_and_the_need_for_https(folder, bound, capsys):
    assert main(["play", "--port", "0", "--lan", "127.0.0.1"]) == 0
    out = capsys.readouterr().out
    assert f"open http://127.0.0.1:{bound[0][1]}/" in out
    assert len(re.findall(r"^[█▀▄ ]{25,}$", out, re.MULTILINE)) > 12
    assert "offline play needs HTTPS" in out


def test_a_taken_port_is_not_swapped_for_another(folder, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["play", "--port", str(port)]) == 1
    assert f"Port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["-1", "65536", "abc", ""])
def test_a_bad_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["play", f"--port={port}"])
    assert "0 to 65535" in capsys.readouterr().err
