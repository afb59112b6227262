"""WebKit and Firefox, driven through WebDriver. Playwright drives only its own builds of them.

Each sends every request to the test's server as its proxy. That makes `table.test`, an origin that
is not secure, resolve to the server, and keeps the browser from reaching anything else.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 30


@contextmanager
def virtual_display():
    """Gives the environment for a program with a window. WebKitGTK cannot run without one."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2400x2400x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as display:
        try:
            yield os.environ | {
                "DISPLAY": f":{int(display.stdout.readline())}",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
        finally:
            display.terminate()


def minibrowser():
    """The small browser that comes with WebKitGTK, which distributions keep off the PATH."""
    found = sorted(Path("/usr").glob("lib*/**/webkit*gtk-*/MiniBrowser"))
    if not found or not shutil.which("WebKitWebDriver"):
        pytest.skip("WebKitGTK and its driver are not installed.")
    return str(found[0])


@contextmanager
def webkit(port, zoom=1):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = minibrowser()
    options.add_argument("--automation")
    options.set_capability("proxy", _proxy(port))
    with virtual_display() as variables:
        variables["GDK_DPI_SCALE"] = str(zoom)
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
        with webdriver.WebKitGTK(options, service) as driver:
            yield Browser(driver)


@contextmanager
def firefox(port):
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    if not binary or not shutil.which("geckodriver"):
        pytest.skip("Firefox and geckodriver are not installed.")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("--headless")
    options.set_capability("proxy", _proxy(port))
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield Browser(driver)


def _proxy(port):
    server = f"127.0.0.1:{port}"
    return {"proxyType": "manual", "httpProxy": server, "sslProxy": server}


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def resize(self, width, height):
        """Sizes the page, not the window. WebKit stops at 447 px wide, and Firefox at 500."""
        *inner, scale = self.driver.execute_script(
            "return [innerWidth, innerHeight, devicePixelRatio]"
        )
        window = self.driver.get_window_size()
        self.driver.set_window_size(
            window["width"] + round((width - inner[0]) * scale),
            window["height"] + round((height - inner[1]) * scale),
        )

    def until(self, condition, what=""):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05).until(lambda _: condition(), what)

    def find(self, selector, words=""):
        """The first visible element that matches and holds those words, once there is one."""
        script = """const [selector, words] = arguments;
            const plain = (t) => t.replace(/[\\u2068\\u2069\\ufe0e]/g, "").replace(/\\s+/g, " ");
            return [...document.querySelectorAll(selector)].find(
                (e) => e.getClientRects().length && plain(e.textContent).includes(words));"""
        try:
            return self.until(lambda: self.driver.execute_script(script, selector, words))
        except TimeoutException:
            shown = self.driver.execute_script("return document.body.innerText")
            raise AssertionError(f"No {selector} says {words!r} in:\n{shown}") from None

    def press(self, words, selector="button:enabled, a"):
        self.find(selector, words).click()
