"""Bundles the site's JavaScript and CSS with esbuild, and adds the theme's colours to the styles.

`bundles` is the entry point. The order of its steps matters, because some scripts contain others as
text: the pages contain the script of the *sandbox*, the confined worker that runs visitors' code.

Besides each page's own script, there are four, all under site/js:

- shared/python/worker.js runs the site's own Python, in Pyodide (Python in WebAssembly).
- code/sandbox/worker.js is the sandbox: a second Pyodide, for untrusted code.
- code/sandbox/frame.js runs in the iframe that confines the sandbox in a browser, and starts it.
- code/sandbox/deno.js starts the sandbox outside a browser, in the JavaScript runtime Deno. The
  `clew` command-line program uses it to run pupils' bots.
"""

import json
from base64 import b64decode
from dataclasses import dataclass, field
from typing import Any

from clew.drawing.palette import DARK, LIGHT, Theme
from clew.host.running.sandbox import DENO_SCRIPT
from publish.policy import sandbox_page
from publish.runtime import Runtime
from publish.tools import ROOT, Assets, node

PAGE_SCRIPTS = {
    path.name.removesuffix("-page.js"): path.relative_to(ROOT / "site").as_posix()
    for path in sorted((ROOT / "site" / "js").rglob("*-page.js"))
}
"""Each page's script, by the `script` name in the page's front matter."""
PAGE_STYLES = sorted(f"css/pages/{path.name}" for path in ROOT.glob("site/css/pages/*.css"))
"""Each page's own style sheet, which is named after the page's template."""

ROLE_COLOURS = {
    "sheet": ["board"],
    "paper": ["paper-line"],
    "ink": ["ink", "ink-line"],
    "faint": ["faint", "faint-line"],
    "thread": ["thread", "thread-line", "strand-1"],
    "blue": ["rows", "rows-line", "strand-2"],
    "ochre": ["columns", "columns-line"],
    "green": ["falling", "strand-3"],
}
"""For each colour of the theme, the CSS classes (*roles*) of the SVG shapes that are given it.

Python draws diagrams in fixed colours for print, and gives each shape a role as its class. On a
page, `palette_rules` overrides those with the light or dark theme's. A role with a hyphen is a line,
so its stroke is set, and any other has its fill set. The entry for "ochre" becomes:

    .columns{fill:var(--ochre)} .columns-line{stroke:var(--ochre)}
"""


@dataclass
class Bundles:
    """The files that esbuild has made so far. `assets` has their contents, by their paths in the
    site.
    """

    assets: Assets = field(default_factory=dict)
    outputs: dict[str, Any] = field(default_factory=dict)
    """esbuild's account of each file that it made."""
    defines: dict[str, object] = field(default_factory=dict)
    """Globals for the bundles still to be made. js/build.d.ts declares them."""
    frame_script: str = ""

    def add(self, *entries: str, **options: object) -> None:
        """Bundle files of site/."""
        self.assets |= self._run(entries, options)

    def inline(self, entry: str, **options: object) -> str:
        """One bundle as text, to be put inside something else."""
        [content] = self._run((entry,), {"format": "iife", **options}).values()
        return content.decode().strip()

    def _run(self, entries: tuple[str, ...], options: dict[str, object]) -> Assets:
        points = [f"site/{entry}" for entry in entries]
        defines = {name: json.dumps(value) for name, value in self.defines.items()}
        request = {"entryPoints": points, "define": defines, **options}
        made = json.loads(node("bundle.mjs", request))
        self.outputs |= made["outputs"]
        return {path: b64decode(content) for path, content in made["files"].items()}

    def path(self, entry: str) -> str:
        """Where the bundle of a file of site/ is published."""
        published = {output.get("entryPoint"): path for path, output in self.outputs.items()}
        return published[f"site/{entry}"]

    def page_script(self, name: str) -> str:
        """Return the published path of the page script called `name`."""
        return self.path(PAGE_SCRIPTS[name])

    def page_style(self, template: str) -> str:
        """Return the published path of the style sheet for pages that use `template`."""
        return self.path(f"css/pages/{template.removesuffix('.html')}.css")

    def needs(self, path: str) -> list[str]:
        """The files that must be loaded along with a bundle."""
        imports = self.outputs.get(path, {}).get("imports", [])
        direct = [i["path"] for i in imports if i["kind"] != "dynamic-import"]
        every = {*direct, *(deeper for near in direct for deeper in self.needs(near))}
        return sorted(every & self.assets.keys())


def palette_rules() -> str:
    """Return the CSS for the colour variables of both themes, and for the roles that use them."""

    def rule(theme: Theme) -> str:
        colours = (f"--{name.replace('_', '-')}:{it}" for name, it in theme._asdict().items())
        return f":root{{{';'.join(colours)}}}"

    # Each selector is a lone class, because one that names an ancestor does not reach into a <use>.
    roles = "".join(
        f".{role}{{{'stroke' if '-' in role else 'fill'}:var(--{colour})}}"
        for colour, roles in ROLE_COLOURS.items()
        for role in roles
    )
    return f"{rule(LIGHT)}@media screen and (prefers-color-scheme:dark){{{rule(DARK)}}}{roles}"


def bundles(runtime: Runtime) -> Bundles:
    """Bundle every script and style sheet, given the Python runtime that they will load."""
    made = Bundles()
    # Each step may define a constant for the later ones. BUILD tells scripts how to load Pyodide:
    # `paths` locates its files, and `lock` is its lock file, with an empty list of packages. `size`
    # is the bytes in the interpreter and its library, against which download progress is measured.
    size = sum(len(runtime.assets[runtime.paths[part]]) for part in ("wasm", "library"))
    made.defines["BUILD"] = {"paths": runtime.paths, "lock": runtime.lock, "totalBytes": size}
    made.add("js/shared/python/worker.js")
    # The sandbox is a worker inside an iframe. Neither may fetch anything, so both scripts are
    # embedded as text. Pages get them in SANDBOX, from which the Deno script also takes the worker.
    made.frame_script = made.inline("js/code/sandbox/frame.js")
    worker = made.inline("js/code/sandbox/worker.js", format="esm")
    made.defines["SANDBOX"] = {"page": sandbox_page(made.frame_script), "worker": worker}
    made.assets[DENO_SCRIPT] = made.inline("js/code/sandbox/deno.js", format="esm").encode()
    made.add(*PAGE_SCRIPTS.values(), *PAGE_STYLES, splitting=True)
    made.add("css/site.css", banner={"css": palette_rules()})
    return made
