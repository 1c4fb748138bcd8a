"""What lets the site be installed, and work offline."""

import json
from pathlib import Path

from jinja2 import Template

from clew.drawing.palette import LIGHT
from clew.host.pictures import rendered
from publish import previews
from publish.scripts import Bundles
from publish.tools import ROOT, Assets, digest

WITH_EDITOR = ("arena", "arena/workbench", "golf")
"""What only these pages need is kept for offline use once they have been visited."""
NEVER_KEPT = ("404.html", "deno-sandbox.mjs", "icon-512.png", "preview.png", "sitemap.xml", "sw.js")
"""No page needs these, nor the previews. Every other file is kept from the first visit on."""
ON_DEMAND = "js/knot/turntable.js"
"""Its library is large, and only previews a file that can be made without it."""


def icon(side: int) -> bytes:
    """The logo, far enough from the edge for any mask."""
    logo = Template((ROOT / "templates" / "logo.svg").read_text()).render(light=LIGHT)
    inset = logo.replace("<svg", '<svg x="20" y="20" width="64" height="64"')
    size = f'width="{side}" height="{side}" viewBox="0 0 100 100"'
    root = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>'
    return rendered(f'{root}<path fill="{LIGHT.paper}" d="M0 0h100v100H0z"/>{inset}</svg>')


def app_files(name: str, description: str) -> Assets:
    icons = {f"icon-{side}.png": side for side in (192, 512)}
    manifest = {
        "name": name,
        "generator": "clew",  # By this js/shared/offline/host.js tells our site from any other.
        "description": description,
        "start_url": "./",
        "shortcuts": [{"name": "Today’s maze", "url": "maze/daily/"}],
        "display": "standalone",
        "background_color": LIGHT.paper,
        "theme_color": LIGHT.paper,
        "icons": [
            {"src": path, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for path, side in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return {"manifest.json": json.dumps(manifest).encode()} | {
        p: icon(side) for p, side in icons.items()
    }


def needed_on_visit(bundles: Bundles, runtime: dict[str, str]) -> dict[str, list[str]]:
    """For each page with an editor, the files that the other pages can do without."""
    editors = {page: bundles.page_script(page.rpartition("/")[2]) for page in WITH_EDITOR}
    entries = {path for path, output in bundles.outputs.items() if "entryPoint" in output}
    common = {need for path in entries - set(editors.values()) for need in bundles.needs(path)}
    sandbox = {runtime["wholeLibrary"], runtime["guest"]}
    return {
        f"{page}/index.html": sorted({script, *bundles.needs(script), *sandbox} - common)
        for page, script in editors.items()
    }


def service_worker(folder: Path, bundles: Bundles, runtime: dict[str, str]) -> str:
    """Made last, since it lists the built files."""
    # A file with no suffix, such as .nojekyll or _headers, is for the host, which may not serve it.
    paths = [path for path in folder.rglob("*") if path.is_file() and path.suffix]
    files = {path.relative_to(folder).as_posix(): path for path in paths}
    on_visit = needed_on_visit(bundles, runtime)
    left_out = {
        *NEVER_KEPT,
        *(name for name in files if name.startswith(previews.FOLDER_IN_SITE)),
        bundles.path(ON_DEMAND),
        *(name for needs in on_visit.values() for name in needs),
    }
    kept = [
        {"url": name, "revision": None if name.startswith("assets/") else digest(path.read_bytes())}
        for name, path in sorted(files.items())
        if name not in left_out and not name.startswith("assets/prepared-")
    ]
    bundles.defines["RELEASE"] = {"kept": kept, "onVisit": on_visit}
    # `clew site` knows its own files by this list, so a comment adds those that are not kept.
    others = "".join(
        f'// url:"{name}",revision:"{digest(files[name].read_bytes())}"\n'
        for name in sorted(left_out & files.keys())
        if not name.startswith("assets/")
    )
    return bundles.inline("js/shared/offline/service-worker.js") + "\n" + others
