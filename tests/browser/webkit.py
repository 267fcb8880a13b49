"""WebKitGTK, Safari's engine, on a virtual screen, with what a test needs to play in it."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By

from tests.servers import wait_for


def program(name: str) -> str:
    path = shutil.which(name)
    assert path, f"No {name} found. Run scripts/test, which installs it."
    return path


@contextmanager
def virtual_screen() -> Iterator[str]:
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "800x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


class WebKitPhone:
    def __init__(self, driver: WebKitGTK) -> None:
        self.driver = driver

    def _until(self, attempt: Callable[[], object], what: str) -> None:
        def quietly() -> object:
            # The element may be absent, covered or redrawn just now.
            with suppress(WebDriverException):
                return attempt()
            return False

        wait_for(quietly, what)

    def _click(self, by: str, selector: str) -> None:
        def click() -> bool:
            found = self.driver.find_elements(by, selector)
            if not found or not self.driver.execute_script(AT_REST):
                return False
            found[-1].click()
            return True

        self._until(click, f"{selector} to take a tap")

    def tap(self, *labels: str) -> None:
        for label in labels:
            self._click(By.XPATH, f"//button[normalize-space()='{label}']")

    def tap_on(self, selector: str) -> None:
        self._click(By.CSS_SELECTOR, selector)

    def type_into(self, selector: str, text: str) -> None:
        fields = wait_for(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector), selector)
        fields[0].send_keys(text)

    def texts(self, selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)"
        return self.driver.execute_script(script, selector)

    def expect(self, selector: str, texts: list[str]) -> None:
        self._until(lambda: self.texts(selector) == texts, f"{selector} to read {texts}")


AT_REST = """return document.readyState === "complete" && !document.querySelector(".tap-shield")
  && !document.querySelector("dialog:last-of-type")?.getAnimations().length"""


@contextmanager
def webkit_phone(home: Path) -> Iterator[WebKitPhone]:
    with virtual_screen() as display:
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        environment |= {"LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        # There is no graphics card behind a virtual screen.
        environment |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with WebKitGTK(options=WebKitGTKOptions(), service=service) as driver:
            driver.set_window_size(390, 900)
            yield WebKitPhone(driver)
