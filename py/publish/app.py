"""What lets the site be installed, and work offline."""

import json
from pathlib import Path

from clew.host.pictures import rendered
from publish.scripts import Bundles
from publish.tools import ROOT, Assets, digest

PAPER = "#f7f1e4"
WITH_EDITOR = ("arena", "golf")
"""These pages, and what only they need, are kept for offline use once they have been visited."""


def icon(side: int) -> bytes:
    """The logo, far enough from the edge for any mask."""
    logo = (ROOT / "templates" / "logo.svg").read_text()
    inset = logo.replace("<svg", '<svg x="20" y="20" width="64" height="64"')
    size = f'width="{side}" height="{side}" viewBox="0 0 100 100"'
    root = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>'
    return rendered(f'{root}<path fill="{PAPER}" d="M0 0h100v100H0z"/>{inset}</svg>')


def app_files(name: str, description: str) -> Assets:
    icons = {f"icon-{side}.png": side for side in (192, 512)}
    manifest = {
        "name": name,
        "description": description,
        "start_url": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": [
            {"src": path, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for path, side in icons.items()
            for purpose in ("any", "maskable")
        ],
    }
    return {"manifest.json": json.dumps(manifest).encode()} | {
        p: icon(side) for p, side in icons.items()
    }


def service_worker(folder: Path, bundles: Bundles, runtime: dict[str, str]) -> str:
    """Made last, since it lists the built files."""
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*.*"))}
    entries = (out.get("entryPoint", "") for out in bundles.outputs.values())
    pages = [it for it in entries if "/pages/" in it and Path(it).stem not in WITH_EDITOR]
    scripts = [
        bundles.path(it.removeprefix("site/"))
        for it in [*pages, "css/site.css", "js/python/worker.js"]
    ]
    lasting = {*scripts, *(need for script in scripts for need in bundles.needs(script))}
    lasting |= {runtime[part] for part in ("loader", "engine", "wasm", "library", "clew")}
    changing = {
        name: digest(path.read_bytes())
        for name, path in files.items()
        if name.endswith((".html", ".json", ".svg", "-192.png"))
        and name.split("/")[0] not in WITH_EDITOR
    }
    kept = [{"url": url, "revision": changing.get(url)} for url in [*changing, *sorted(lasting)]]
    bundles.defines["RELEASE"] = {"name": digest(repr((kept, list(files))).encode()), "kept": kept}
    return bundles.inline("js/offline/service-worker.js")
