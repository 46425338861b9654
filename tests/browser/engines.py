"""Firefox and WebKit, which Playwright drives only in builds of its own, by Selenium."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    StaleElementReferenceException,
    TimeoutException,
    WebDriverException,
)
from selenium.webdriver.support.wait import WebDriverWait

from tools import conda

GECKO = "geckodriver==0.37.1"
PATIENCE_SECONDS = 180
# Optimising all of Python's WebAssembly, drawing sixty frames a second and keeping spare processes
# would each cost more than a short test gets back.
FIREFOX_SETTINGS = {
    "intl.accept_languages": "en",
    "ui.prefersReducedMotion": 1,
    "javascript.options.wasm_optimizingjit": False,
    "layout.frame_rate": 10,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}
WEBKIT_SETTINGS = {
    "LANGUAGE": "en",
    "JSC_useOMGJIT": "false",
    # There is no graphics card to composite with.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}


def program(*names):
    """.ci/run installs them all, so there a missing one is a failure."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    missing = pytest.fail if os.environ.get("GUNBAI_ALL_ENGINES") else pytest.skip
    return missing(f"{names[0]} is not installed. See .ci/run")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    # Debian has none.
    path = shutil.which("geckodriver") or conda.installed("geckodriver", GECKO) / "bin/geckodriver"
    service = webdriver.FirefoxService(str(path))
    with webdriver.Firefox(options, service) as driver:
        yield Window(driver)


@contextmanager
def webkit():
    path = program("WebKitWebDriver")
    with virtual_screen() as display, tempfile.TemporaryDirectory() as config:
        # Pages see this as a wish for reduced motion.
        Path(config, "gtk-3.0").mkdir()
        Path(config, "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        settings = WEBKIT_SETTINGS | {"DISPLAY": display, "XDG_CONFIG_HOME": config}
        service = webdriver.WebKitGTKService(path, env=os.environ | settings)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield Window(driver)


@contextmanager
def virtual_screen():
    """WebKitGTK has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


class Window:
    """Finds by CSS, and presses with the mouse where a player would."""

    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script
        driver.set_window_size(1280, 900)

    def open(self, address):
        self.driver.get(address)
        self._listen()

    def reload(self):
        assert self.faults() == []
        # Firefox's driver would force the reload past the service worker.
        self.run("setTimeout(() => location.reload())")
        self.wait(lambda: self.faults() is None, "the reload", WebDriverException)
        self._listen()

    def visit(self, path):
        self.run("location.hash = arguments[0]", path)

    def faults(self):
        return self.run("return window.faults")

    def wait(self, condition, what, passing=StaleElementReferenceException):
        waiting = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.25, [passing])
        try:
            return waiting.until(lambda _: condition())
        except TimeoutException:
            shown = self.run("return document.body.innerText")
            return pytest.fail(f"waited for {what}, with faults {self.faults()}, on:\n{shown}")

    def all(self, selector, text=""):
        """Asks again if the page drops an element while the driver is handing it over."""
        script = """return { found: [...document.querySelectorAll(arguments[0])]
            .filter((it) => it.textContent.includes(arguments[1])) }"""
        return self.wait(lambda: self.run(script, selector, text), selector)["found"]

    def attribute(self, selector, name):
        return self.wait(lambda: self.find(selector).get_attribute(name), f"{selector} {name}")

    def find(self, selector, text=""):
        return self.wait(lambda: self.all(selector, text), f"{selector} {text}")[0]

    def press(self, selector, text=""):
        self.wait(
            lambda: self.touch(self.find(selector, text)), f"{selector} {text} to be in reach"
        )

    def touch(self, element):
        """False if something else lies over it."""
        # Moving away first tells the page that this is not the rest of a double click.
        self._mouse(1, 1).perform()
        point = self.run(
            """const [it] = arguments;
            it.scrollIntoView({ block: "nearest" });
            const { x, y, width, height } = it.getBoundingClientRect();
            const point = [x + width / 2, y + height / 2].map(Math.round);
            return it.contains(document.elementFromPoint(...point)) ? point : null;""",
            element,
        )
        if point:
            self._mouse(*point).click().perform()
        return bool(point)

    def _mouse(self, x, y):
        actions = webdriver.ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y)
        return actions

    def _listen(self):
        self.run("""window.faults ??= [];
            console.error = (fault) => faults.push(String(fault));
            window.onerror = (fault) => void faults.push(String(fault));
            window.onunhandledrejection = ({ reason }) => faults.push(String(reason));""")
