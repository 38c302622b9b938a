"""Firefox and WebKit, driven through Selenium. They must be installed, with their drivers."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.setup import ToolError

OTHERS = {
    "Firefox": ("firefox", "geckodriver"),
    "WebKit": ("MiniBrowser", "WebKitWebDriver", "Xvfb"),
}
"""The programs that each engine needs."""


def require(engine: str) -> list[str]:
    return [_find(name) for name in OTHERS[engine]]


def _find(name: str) -> str:
    in_lib = sorted(Path("/usr/lib").glob(f"*/webkit2gtk-*/{name}"))
    if path := shutil.which(f"{name}-esr") or shutil.which(name) or next(iter(in_lib), None):
        return str(path)
    raise ToolError(f"{name} is not installed. docs/development.md says where to get it.")


@contextmanager
def driven(engine: str) -> Iterator[WebDriver]:
    """A browser with a new, empty profile."""
    launch = _firefox if engine == "Firefox" else _webkit
    with launch(*require(engine)) as driver:
        driver.set_window_size(820, 700)
        yield driver


@contextmanager
def _firefox(browser: str, geckodriver: str) -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver)) as driver:
        yield driver


@contextmanager
def _webkit(browser: str, webkitdriver: str, xvfb: str) -> Iterator[WebDriver]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            assert screen.stdout
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(webkitdriver, env=env)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()
