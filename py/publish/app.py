"""Build the web app manifest and the icons that let the site be installed on a device.

`Assets` maps a path in the site to its content.
"""

import json

from jinja2 import Template

from clew.drawing.palette import LIGHT
from clew.host.pictures import rendered
from publish.tools import ROOT, Assets


def icon(side: int) -> bytes:
    """Return the logo as a square PNG, with enough margin for any shape that a phone crops it to."""
    logo = Template((ROOT / "templates" / "logo.svg").read_text()).render(light=LIGHT)
    # The logo's ball is left of its centre, with only a thin thread on the right. So for balance,
    # its margins are 20 on the left and top, and 16 on the right and bottom.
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
