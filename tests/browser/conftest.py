"""The built site, a server for it and a browser, each made once."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import NO_COACH, PATIENCE_MS, Host
from tools.browser import FOR_TESTS, chromium, served
from tools.build import build

collect_ignore = [] if os.environ.get("KLONDIKE_ENGINES") else ["test_engines.py"]
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The test command builds once for all of its processes; plain pytest builds here."""
    if prebuilt := os.environ.get("KLONDIKE_BUILT"):
        return Path(prebuilt)
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def site(built):
    with served(built) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with chromium(*FOR_TESTS) as launched:
        yield launched


@pytest.fixture
def host(built):
    hosted = Host(built)
    yield hosted
    hosted.stop()


@pytest.fixture
def tab(browser):
    """An empty tab in a new profile."""
    with browser.new_context(viewport={"width": 1024, "height": 768}) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


@pytest.fixture
def plain_tab(tab):
    """A tab in which the coach never wakes, which halves the cost of a visit."""
    tab.add_init_script(NO_COACH)
    return tab
