"""Build the *service worker*, the script that stores the site in a browser so that it works offline.

Each file of the site is in one of three groups:

- Most are *precached*: stored as soon as the service worker is installed.
- The large files that only pages with a code editor need are stored when such a page is visited.
- Those in `NOT_PRECACHED`, and the knot's 3D preview, are left out.

`bundles` describes the site's bundled scripts, and `runtime` has the paths of Python's files.
"""

from pathlib import Path

from publish import previews
from publish.scripts import Bundles
from publish.tools import Assets, digest

EDITOR_PAGES = "arena", "arena/workbench", "golf"
PICTURES_FOR_OTHERS = "icon-512.png", "preview.png", previews.FOLDER_IN_SITE
NOT_FOR_PAGES = "404.html", "deno-sandbox.mjs", "sitemap.xml", "sw.js"
NOT_PRECACHED = *PICTURES_FOR_OTHERS, *NOT_FOR_PAGES, "assets/prepared-"
"""The beginnings of the paths that no page needs offline. The last is results that were computed in
advance, which a page shows only until its own Python has started.
"""
KNOT_IN_3D = "js/knot/turntable.js"
"""Its library is large, and the knot's downloads work without it."""


def service_worker(folder: Path, bundles: Bundles, runtime: dict[str, str]) -> str:
    """Return the service worker's script. Call this last, because it lists the files in `folder`."""
    # A file with no suffix, such as .nojekyll or _headers, is for the host, which may not serve it.
    paths = [path for path in folder.rglob("*") if path.is_file() and path.suffix]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    on_visit = needed_on_visit(bundles, runtime)
    large = {bundles.path(KNOT_IN_3D)}.union(*on_visit.values())
    left_out = {name for name in files if name in large or name.startswith(NOT_PRECACHED)}
    precached = sorted(files.keys() - left_out)
    entries = [{"url": name, "revision": revision(name, files)} for name in precached]
    # The bundler writes this into the script as a constant.
    bundles.defines["RELEASE"] = {"kept": entries, "onVisit": on_visit}
    script = bundles.inline("js/shared/offline/service-worker.js")
    return f"{script}\n{ownership_comments(left_out, files)}"


def revision(name: str, files: Assets) -> str | None:
    """Return the hash of a file, or None for one in assets/, which has a hash in its name."""
    return None if name.startswith("assets/") else digest(files[name])


def ownership_comments(left_out: set[str], files: Assets) -> str:
    """Return JavaScript comments that list the files which are not precached, with their hashes.

    The command `clew site` reads every url and revision in the script, to tell our files from a
    user's own, so that it never overwrites those.
    """
    revisions = {name: revision(name, files) for name in sorted(left_out)}
    return "".join(f'// url:"{name}",revision:"{it}"\n' for name, it in revisions.items() if it)


def needed_on_visit(bundles: Bundles, runtime: dict[str, str]) -> dict[str, list[str]]:
    """Return, for each page with an editor, the files that it needs and pages without one do not."""
    editors = {page: bundles.page_script(page.rpartition("/")[2]) for page in EDITOR_PAGES}
    scripts = {path for path, output in bundles.outputs.items() if "entryPoint" in output}
    common = {need for path in scripts - set(editors.values()) for need in bundles.needs(path)}
    sandbox = {runtime["wholeLibrary"], runtime["guest"]}  # The Python that runs visitors' code.
    return {
        f"{page}/index.html": sorted({script, *bundles.needs(script), *sandbox} - common)
        for page, script in editors.items()
    }
