"""MkDocs hooks, through which plain `mkdocs build` and `mkdocs serve` produce the whole site."""

import os
import sys
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from clew.host.identity import Identity, customised, read_url
from clew.host.website import read_site
from publish.context import add_globals
from publish.offline import service_worker
from publish.site_assets import SiteAssets
from publish.tools import EPOCH

site: SiteAssets


def on_config(config: MkDocsConfig) -> None:
    """Fix the date that MkDocs writes into its output, so that builds are reproducible."""
    os.environ["SOURCE_DATE_EPOCH"] = EPOCH


def on_files(files: Files, config: MkDocsConfig) -> None:
    """Build the scripts, styles and Python runtime, and add them to the site's files."""
    global site
    site = SiteAssets(config.site_name, config.site_description or "")
    for path, content in site.assets.items():
        files.append(File.generated(config, path, content=content))


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    """Give the templates our functions, and the built assets as `site`."""
    add_globals(env)
    env.globals["site"] = site


def on_post_build(config: MkDocsConfig) -> None:
    """Write the service worker and, if the site's address is configured, put that into the pages."""
    folder = Path(config.site_dir)
    (folder / "sitemap.xml.gz").unlink(missing_ok=True)  # Its bytes depend on the machine's zlib.
    script = service_worker(folder, site.bundles, site.runtime.paths)
    (folder / "sw.js").write_bytes(script.encode())
    if config.site_url:
        identity = Identity(url=read_url(config.site_url))
        for name, content in customised(read_site(folder), identity, contest=None).items():
            (folder / name).write_bytes(content)
