"""A missing prerequisite is named, and the locks work anywhere."""

import re
import tomllib

import pytest

from tools import commands, setup
from tools.setup import ROOT


def test_without_node_the_build_says_what_to_install(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert commands.main(["build", "--out", str(tmp_path / "site")]) == 1
    assert "Install Node.js 20.8 or later" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize("version", ["v18.19.0", "v20.5.1"])
def test_an_old_node_is_named(monkeypatch, tmp_path, version):
    node = tmp_path / "node"
    node.write_text(f"#!/bin/sh\necho {version}\n")
    node.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(setup.ToolError, match=rf"20\.8 or later is needed; this is {version}"):
        setup.node_packages()


def test_the_locks_hold_what_the_project_asks_for_and_name_no_registry():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    play = project["project"]["dependencies"]
    dev, train = (project["dependency-groups"][group] for group in ("dev", "train"))
    for group, wanted in {"play": play, "dev": play + dev, "train": train}.items():
        lock = (ROOT / "tools" / "locks" / f"{group}.txt").read_text()
        locked = set(re.findall(r"^([\w-]+)==", lock, re.MULTILINE))
        assert {re.match(r"[\w-]+", line)[0] for line in wanted} <= locked
        assert "://" not in lock
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
