"""Build the web app manifest, icons and service worker that let the site install and work offline.

The *service worker* is a script that stores the site's files in the browser, and this module
decides which files those are. `Assets` maps a path in the site to its content, and `Bundles` holds
the bundled scripts and styles.
"""

import json
from pathlib import Path

from jinja2 import Template

from clew.drawing.palette import LIGHT
from clew.host.pictures import rendered
from publish import previews
from publish.scripts import Bundles
from publish.tools import ROOT, Assets, digest

EDITOR_PAGES = ("arena", "arena/workbench", "golf")
"""Pages with a code editor. Their large extra files are cached only once they are visited."""
NEVER_CACHED = (
    "404.html",
    "deno-sandbox.mjs",
    "icon-512.png",
    "preview.png",
    "sitemap.xml",
    "sw.js",
)
"""Files that no page needs offline."""
ON_DEMAND = "js/knot/turntable.js"
"""The knot's 3D preview. It is not cached, since its library is large and downloads work without
it.
"""


def icon(side: int) -> bytes:
    """Return the logo as a square PNG, with enough margin for any shape that a phone crops it to."""
    logo = Template((ROOT / "templates" / "logo.svg").read_text()).render(light=LIGHT)
    inset = logo.replace("<svg", '<svg x="20" y="20" width="64" height="64"')
    size = f'width="{side}" height="{side}" viewBox="0 0 100 100"'
    root = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>'
    return rendered(f'{root}<path fill="{LIGHT.paper}" d="M0 0h100v100H0z"/>{inset}</svg>')


def app_files(name: str, description: str) -> Assets:
    """Return the web app manifest and its icons."""
    icons = {f"icon-{side}.png": side for side in (192, 512)}
    manifest = {
        "name": name,
        "generator": "clew",  # js/shared/offline/host.js recognises our site by this.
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
    files = {path: icon(side) for path, side in icons.items()}
    return {"manifest.json": json.dumps(manifest).encode(), **files}


def needed_on_visit(bundles: Bundles, runtime: dict[str, str]) -> dict[str, list[str]]:
    """Return, for each page with an editor, the files that it needs and pages without one do not."""
    # `editors` has each such page's script, and `common` what all the other scripts import.
    # `runtime` has the paths of Python's files, two of which only the sandbox for visitors' code
    # uses.
    editors = {page: bundles.page_script(page.rpartition("/")[2]) for page in EDITOR_PAGES}
    entries = {path for path, output in bundles.outputs.items() if "entryPoint" in output}
    common = {need for path in entries - set(editors.values()) for need in bundles.needs(path)}
    sandbox = {runtime["wholeLibrary"], runtime["guest"]}
    return {
        f"{page}/index.html": sorted({script, *bundles.needs(script), *sandbox} - common)
        for page, script in editors.items()
    }


def service_worker(folder: Path, bundles: Bundles, runtime: dict[str, str]) -> str:
    """Return the service worker's script. Call this last, because it lists the files in `folder`."""
    # A file with no suffix, such as .nojekyll or _headers, is for the host, which may not serve it.
    paths = [path for path in folder.rglob("*") if path.is_file() and path.suffix]
    files = {path.relative_to(folder).as_posix(): path for path in paths}
    on_visit = needed_on_visit(bundles, runtime)
    left_out = {
        *NEVER_CACHED,
        *(name for name in files if name.startswith(previews.FOLDER_IN_SITE)),
        bundles.path(ON_DEMAND),
        *(name for needs in on_visit.values() for name in needs),
    }
    # The files to store on installation. One in assets/ has a hash in its name, so it needs no
    # revision. The answers that the build prepared for the pages are left out.
    kept = [
        {"url": name, "revision": None if name.startswith("assets/") else digest(path.read_bytes())}
        for name, path in sorted(files.items())
        if name not in left_out and not name.startswith("assets/prepared-")
    ]
    # The bundler writes this into the script as a constant.
    bundles.defines["RELEASE"] = {"kept": kept, "onVisit": on_visit}
    # `clew site` reads this script to learn which files are ours, so comments list the rest.
    others = "".join(
        f'// url:"{name}",revision:"{digest(files[name].read_bytes())}"\n'
        for name in sorted(left_out & files.keys())
        if not name.startswith("assets/")
    )
    return bundles.inline("js/shared/offline/service-worker.js") + "\n" + others
