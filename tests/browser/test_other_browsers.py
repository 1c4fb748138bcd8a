"""The three main uses and the sandbox, in Firefox and WebKit: `python3 run.py test --all-browsers`."""

import os
import shutil
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager

import psutil
import pytest
from selenium import webdriver

from clew import knot, links, maze
from clew.golf.judge import example
from tests.browser.helpers import grey
from tests.knot import plain
from tests.maze.samples import solution

pytestmark = pytest.mark.pyodide


class Firefox:
    def __init__(self, page):
        self.goto, self.evaluate = page.goto, page.evaluate
        self.arrow = lambda way: page.keyboard.press(f"Arrow{way.title()}")
        self.click = page.click
        self.type = lambda selector, text: page.locator(selector).press_sequentially(text)


class WebKit:
    def __init__(self, driver):
        self.goto = driver.get
        self.evaluate = lambda script: driver.execute_script(f"return {script}")
        self.arrow = lambda way: (
            webdriver.ActionChains(driver).send_keys(getattr(webdriver.Keys, way.upper())).perform()
        )
        self.click = lambda selector: driver.find_element("css selector", selector).click()
        self.type = lambda selector, text: driver.find_element("css selector", selector).send_keys(
            text
        )


@contextmanager
def firefox(playwright):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    with playwright.firefox.launch(channel="moz-firefox", executable_path=path) as running:
        yield Firefox(running.new_page())


@contextmanager
def webkit(_):
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"], stdout=subprocess.PIPE
    ) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(
                options=webdriver.WebKitGTKOptions(), service=service
            ) as driver:
                driver.set_window_size(1280, 1000)
                yield WebKit(driver)
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def other(request, playwright):
    if not request.config.getoption("--all-browsers"):
        pytest.skip("needs --all-browsers")
    with request.param(playwright) as browser:
        yield browser


def until(other, script, wanted=""):
    for _ in range(450):
        if (found := other.evaluate(script)) and wanted in str(found):
            return found
        time.sleep(0.2)
    raise AssertionError(f"{script} is {found!r}. {other.evaluate(text('#notice'))}")


def text(selector):
    return f"document.querySelector('{selector}').textContent"


def arrive(other, address):
    other.goto("about:blank")
    other.goto(address)
    until(other, "document.documentElement.dataset.python", "ready")


def saved(other, selector):
    other.evaluate("""void (HTMLAnchorElement.prototype.click = () => {}, window.file = "",
      window.linkTo ??= URL.createObjectURL, URL.createObjectURL = (blob) => {
        const reader = new FileReader();
        reader.onload = () => (window.file = reader.result);
        if (blob.type === "image/png") reader.readAsDataURL(blob);
        return linkTo(blob);
      })""")
    other.click(selector)
    return b64decode(until(other, "window.file").partition(",")[2])


def test_queens(other, site):
    arrive(other, f"{site}queens/?n=20&x=")
    other.type("#x", "10")
    until(other, text("#coverage"), "3.00")


def test_maze(other, site):
    arrive(other, f"{site}maze/?architect=uniform&size=6&seed=3")
    for way in solution(maze.build(6, 3, architect="uniform")):
        other.arrow(way)
    until(other, text("#status"), "Solved")
    until(other, text("#scores"), "SolveFun")


def test_knot(other, site):
    arrive(other, f"{site}knot/?degree=3")
    assert plain.differing_blocks(grey(saved(other, "[data-format=png]")) < 128, plain.ink(3)) == 0
    arrive(other, f"{site}knot/?degree=2&size=500px")
    hosts = knot.render(2, format="png", size="500px")
    assert (
        plain.differing_blocks(grey(saved(other, "[data-format=png]")) < 128, grey(hosts) < 128)
        == 0
    )


def test_the_sandbox(other, site):
    def judge(kind, code, verdict):
        other.evaluate(f"void (location.hash = 'code={links.pack({'kind': kind, 'code': code})}')")
        until(other, text("#bytes"), str(len(code)))
        other.click("#run-code")
        until(other, text("#verdict"), verdict)

    def busy():
        return sum(sum(it.cpu_times()[:2]) for it in psutil.Process().children(recursive=True))

    arrive(other, f"{site}golf/")
    judge("knot", example("knot"), "Passed")
    fetch = f"import js; r = js.XMLHttpRequest.new(); r.open('GET', '{site}', False)"
    fetch += "; r.send(); print(r.status)"
    judge("queens", fetch, "Failed")
    assert "200" not in other.evaluate(text("#cases td + td"))
    judge("queens", "while 1:0", "still running")
    judge("queens", example("queens"), "Passed")
    for _ in range(20):
        before = busy()
        time.sleep(1)
        if busy() - before < 0.3:
            break
    else:
        pytest.fail("The endless loop is still running.")
