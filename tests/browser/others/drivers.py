"""Firefox and WebKit, behind the same few methods. Both take WebDriver's actions as input."""

import json
import os
import shutil
import subprocess
import time
from abc import ABC, abstractmethod
from collections import Counter
from contextlib import closing, contextmanager

import psutil
from selenium import webdriver
from selenium.webdriver import Keys
from websocket import create_connection

from tests.browser.helpers import READY

PATIENCE = 90
"""Seconds."""


def eventually(look, complaint):
    """The first true thing that `look` returns."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, complaint()
        time.sleep(0.1)
    return found


def element(selector):
    return f"document.querySelector({json.dumps(selector)})"


class Browser(ABC):
    finger: str
    """The type of pointer that a page sees when it is touched."""

    def __init__(self, pid, downloads):
        self.process, self.downloads = psutil.Process(pid), downloads

    @abstractmethod
    def goto(self, address): ...

    @abstractmethod
    def reload(self): ...

    @abstractmethod
    def evaluate(self, expression):
        """Its value, awaited, as JSON would carry it."""

    @abstractmethod
    def act(self, source):
        """Perform the actions of one of WebDriver's input sources."""

    @abstractmethod
    def resize(self, width, height): ...

    @abstractmethod
    def choose_file(self, selector, path): ...

    def until(self, expression):
        notice = f"{element('#notice')}?.textContent"
        return eventually(
            lambda: self.evaluate(expression),
            lambda: f"Never true: {expression}. The notice is {self.evaluate(notice)!r}.",
        )

    def text(self, selector):
        return self.evaluate(f"{element(selector)}?.textContent ?? ''")

    def shows(self, selector, *texts):
        """Wait for an element to hold one of some texts, and give all that it holds."""
        eventually(
            lambda: any(it in self.text(selector) for it in texts),
            lambda: f"{selector} has {self.text(selector)!r}. Notice: {self.text('#notice')!r}",
        )
        return self.text(selector)

    def ready(self):
        self.until(f"!!{element(READY)}")

    def visit(self, address):
        self.goto("about:blank")
        self.goto(address)
        self.ready()

    def centre(self, selector):
        """Where an element is, once it is enabled, in view and under nothing else."""
        return self.until(f"""((it) => {{
          if (!it || it.disabled) return null;
          it.scrollIntoView({{ block: "nearest", behavior: "instant" }});
          const {{ left, right, top, bottom }} = it.getBoundingClientRect();
          const spot = [(left + right) / 2, (top + bottom) / 2].map(Math.round);
          return it.contains(document.elementFromPoint(...spot)) ? spot : null;
        }})({element(selector)})""")

    def stroke(self, pointer, *points):
        first, *rest = ({"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
        self.act(source | {"actions": [first, down, *rest, up]})

    def click(self, selector):
        self.stroke("mouse", self.centre(selector))

    def touch(self, *points):
        self.stroke("touch", *points)

    def press(self, *chords):
        """Press each key in turn, or the keys of a tuple together."""
        actions = [
            {"type": kind, "value": key}
            for chord in chords
            for kind, keys in (("keyDown", chord), ("keyUp", chord[::-1]))
            for key in keys
        ]
        self.act({"type": "key", "id": "keyboard", "actions": actions})

    def arrows(self, ways):
        for way in ways:
            self.press(getattr(Keys, way.upper()))

    def paste(self):
        self.press((Keys.CONTROL, "v"))

    def write_code(self, code):
        """Type one line over all that the editor holds."""
        self.click(".cm-content")
        self.press((Keys.CONTROL, "a"), *code)

    def download(self, selector):
        """Press a button, and give the file that the browser then writes."""
        for old in self.downloads.iterdir():
            old.unlink()
        self.click(selector)

        def whole():
            files = list(self.downloads.iterdir())
            if len(files) != 1 or files[0].suffix in (".part", ".wkdownload"):
                return None
            return files[0].stat().st_size and files[0]

        return eventually(whole, lambda: f"The folder has {list(self.downloads.iterdir())}.")

    def comes_to_rest(self):
        """Whether the browser soon spends a second with next to no use of the processor."""

        def spent():
            family = [self.process, *self.process.children(recursive=True)]
            times = {it.pid: it.as_dict(["cpu_times"])["cpu_times"] for it in family}
            return {pid: it.user + it.system for pid, it in times.items() if it}

        for _ in range(PATIENCE):
            before = spent()
            time.sleep(1)
            if sum(now - before.get(pid, 0) for pid, now in spent().items()) < 0.1:
                return True
        return False


class Firefox(Browser):
    """By WebDriver BiDi, which Firefox speaks itself. Playwright gives it no swipe."""

    finger = "touch"

    def __init__(self, pid, downloads, socket):
        super().__init__(pid, downloads)
        self.socket, self.loads = socket, Counter()
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]
        self.send("session.subscribe", events=["browsingContext.load"])

    def receive(self):
        """The next reply, or None for a load, which is counted."""
        message = json.loads(self.socket.recv())
        if message["type"] != "event":
            return message
        self.loads[message["params"]["context"]] += 1
        return None

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 0, "method": method, "params": params}))
        while not (reply := self.receive()):
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, address):
        self.send("browsingContext.navigate", context=self.tab, url=address, wait="complete")

    def reload(self):
        """Firefox's own wait can end on the old page, when that has just changed its address."""
        before = self.loads[self.tab]
        self.send("browsingContext.reload", context=self.tab)
        while self.loads[self.tab] == before:
            self.receive()

    def remote(self, expression):
        target = {"context": self.tab}
        done = self.send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return done["result"]

    def evaluate(self, expression):
        as_json = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        return json.loads(self.remote(as_json)["value"])

    def act(self, source):
        self.send("input.performActions", context=self.tab, actions=[source])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)

    def choose_file(self, selector, path):
        field = {"sharedId": self.remote(element(selector))["sharedId"]}
        self.send("input.setFiles", context=self.tab, element=field, files=[str(path)])


class WebKit(Browser):
    """WebKitGTK's MiniBrowser, on a screen of its own. Its driver turns a touch into the mouse."""

    finger = "mouse"

    def __init__(self, downloads, driver):
        super().__init__(driver.service.process.pid, downloads)
        self.driver = driver

    def goto(self, address):
        self.driver.get(address)

    def reload(self):
        self.driver.refresh()

    def evaluate(self, expression):
        return self.driver.execute_script(f"return ({expression})")

    def act(self, source):
        self.driver.execute("actions", {"actions": [source]})

    def resize(self, width, height):
        self.driver.set_window_size(width, height)

    def choose_file(self, selector, path):
        self.driver.find_element("css selector", selector).send_keys(str(path))


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(home, more_preferences=None):
    profile, downloads = home / "profile", home / "Downloads"
    profile.mkdir()
    downloads.mkdir()
    preferences = {
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "pdfjs.disabled": True,  # Or a PDF that is saved also opens, in a tab that hides ours.
        "network.dns.disabled": True,  # It would call its makers. The site needs no name.
        "dom.w3c_touch_events.enabled": 1,
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        "print.printer_Mozilla_Save_to_PDF.print_to_file": True,
        "print.printer_Mozilla_Save_to_PDF.print_to_filename": str(downloads / "printed.pdf"),
        **(more_preferences or {}),
    }
    lines = (f'user_pref("{name}", {json.dumps(it)});\n' for name, it in preferences.items())
    (profile / "user.js").write_text("".join(lines))
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
    with running(program, *options, "about:blank") as process:
        note = profile / "WebDriverBiDiServer.json"
        eventually(lambda: note.exists() and note.read_text(), lambda: "Firefox did not start.")
        address = "ws://{ws_host}:{ws_port}/session".format_map(json.loads(note.read_text()))
        with closing(create_connection(address, PATIENCE, suppress_origin=True)) as socket:
            yield Firefox(process.pid, downloads, socket)


@contextmanager
def webkit(home):
    downloads = home / "Downloads"
    downloads.mkdir()
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with running(*screen, stdout=subprocess.PIPE) as server:
        env = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}", "HOME": str(home)}
        env["XDG_CONFIG_HOME"] = str(home)
        (home / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield WebKit(downloads, driver)
