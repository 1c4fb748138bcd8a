"""An install from a copy of the sources gives the site that we tested.

With --cold, the copy borrows nothing: it fetches its own packages and compiles its own runtime.
"""

import shutil
import subprocess
import sys
from os import environ
from pathlib import Path
from urllib.request import urlopen

from clew.host.website import built_site

ROOT = Path(__file__).parents[1]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_wheel_built_elsewhere_carries_the_same_site_byte_for_byte(tmp_path, pytestconfig):
    source, installed, site = tmp_path / "source", tmp_path / "installed", tmp_path / "site"
    unbuilt = shutil.ignore_patterns(".venv", ".git", "build", "node_modules", "__pycache__")
    shutil.copytree(ROOT, source, ignore=unbuilt)
    if not pytestconfig.getoption("--cold"):
        shutil.copytree(ROOT / "build" / "cache", source / "build" / "cache")
        shutil.copytree(ROOT / "node_modules", source / "node_modules", symlinks=True)
    pip = [sys.executable, "-m", "pip", "install", "-qq", "--no-deps", "--target", installed]
    subprocess.run([*pip, source], check=True)
    shutil.rmtree(source)
    assert not (installed / "publish").exists()

    clew = [sys.executable, "-m", "clew"]
    there = {"cwd": tmp_path, "env": environ | {"PYTHONPATH": str(installed)}}
    subprocess.run([*clew, "site", site], check=True, **there)
    ours, theirs = contents(built_site()), contents(site)
    assert theirs.keys() == ours.keys() == contents(installed / "clew" / "_site").keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []

    with subprocess.Popen(
        [*clew, "serve", "--port", "0"], stdout=subprocess.PIPE, **there
    ) as server:
        try:
            address = server.stdout.readline().decode().strip()
            assert address.startswith("http://127.0.0.1:")
            with urlopen(f"{address}queens/") as page:
                assert page.read() == ours[Path("queens/index.html")]
        finally:
            server.terminate()
