import json

import pytest

from game.cli import site
from game.cli.main import main
from tools import build, commands

FIRST = {"index.html": b"one", "game-1/a.js": b"a", "runtime/r.js": b"r"}
SECOND = {"index.html": b"two", "game-2/a.js": b"b", "runtime/r.js": b"r"}


@pytest.fixture
def export(tmp_path_factory, monkeypatch):
    def run(files, folder):
        source = tmp_path_factory.mktemp("built")
        site.write(files, source)
        monkeypatch.setattr(site, "locate", lambda: source)
        return main(["export", str(folder)])

    return run


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != site.RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_export_makes_the_folder_and_its_parents(export, tmp_path):
    assert export(FIRST, tmp_path / "a" / "b") == 0
    assert contents(tmp_path / "a" / "b") == FIRST


def test_a_later_export_replaces_its_own_files_and_leaves_the_rest(export, tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    assert export(FIRST, tmp_path) == export(SECOND, tmp_path) == 0
    assert contents(tmp_path) == SECOND | {"CNAME": b"mine"}
    assert not (tmp_path / "game-1").exists()


@pytest.mark.parametrize("name", ["index.html", "runtime", "index.html/inside", site.RECORD])
def test_nothing_changes_when_something_else_is_in_the_way(export, tmp_path, capsys, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"mine")
    before = sorted(tmp_path.rglob("*"))
    assert export(FIRST, tmp_path) == 1
    assert name.partition("/")[0] in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / name).read_bytes() == b"mine"


def test_an_exported_file_that_was_edited_is_no_longer_ours(export, tmp_path):
    export(FIRST, tmp_path)
    (tmp_path / "game-1/a.js").write_bytes(b"edited")
    assert export(SECOND, tmp_path) == 0
    (tmp_path / "index.html").write_bytes(b"edited")
    assert export(FIRST | {"game-1/a.js": b"edited"}, tmp_path) == 1
    assert contents(tmp_path) == SECOND | {"index.html": b"edited", "game-1/a.js": b"edited"}


def test_links_and_a_wrong_record_do_not_lead_outside_the_folder(export, tmp_path):
    folder, outside = tmp_path / "site", tmp_path / "outside"
    folder.mkdir()
    outside.mkdir()
    (outside / "kept").write_bytes(b"mine")
    (folder / "runtime").symlink_to(outside)
    assert export(FIRST, folder) == 1
    (folder / "runtime").unlink()
    record = {"klondike": {"../outside/kept": site.digest(b"mine"), "index.html": "gone"}}
    (folder / site.RECORD).write_text(json.dumps(record))
    assert export(FIRST, folder) == 0
    assert contents(outside) == {"kept": b"mine"}


def test_a_file_as_the_folder_is_refused_by_name(export, tmp_path, capsys):
    (tmp_path / "file").write_bytes(b"mine")
    assert export(FIRST, tmp_path / "file") == 1
    assert str(tmp_path / "file") in capsys.readouterr().err
    assert (tmp_path / "file").read_bytes() == b"mine"


@pytest.mark.parametrize("name", ["index.html", site.RECORD])
@pytest.mark.parametrize("plant", ["symlink_to", "hardlink_to"])
def test_a_link_at_the_temporary_name_is_not_written_through(export, tmp_path, name, plant):
    folder, victim = tmp_path / "site", tmp_path / "victim"
    folder.mkdir()
    victim.write_bytes(b"mine")
    getattr(folder / f".{name}.klondike-partial", plant)(victim)
    assert export(FIRST, folder) == 0
    assert (victim.read_bytes(), contents(folder)) == (b"mine", FIRST)


def test_a_build_replaces_only_an_earlier_build_or_what_is_in_dist(tmp_path, monkeypatch, capsys):
    def build_into(name, files):
        monkeypatch.setattr(build, "site_files", lambda *_: files)
        return commands.main(["build", "--out", str(tmp_path / name)])

    monkeypatch.setattr(build, "ROOT", tmp_path)
    monkeypatch.setattr(build.setup, "node_packages", lambda: None)
    for name in "dist", "own":
        (tmp_path / name).mkdir()
        (tmp_path / name / "index.html").write_bytes(b"mine")
    assert build_into("own", FIRST) == 1
    assert "index.html" in capsys.readouterr().err
    assert contents(tmp_path / "own") == {"index.html": b"mine"}
    for name in "dist", "new":
        assert build_into(name, FIRST) == build_into(name, SECOND) == 0
        assert contents(tmp_path / name) == SECOND
