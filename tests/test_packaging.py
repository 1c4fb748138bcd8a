"""An install from a copy of the sources gives the site that we tested.

With --cold, the copy borrows nothing: it fetches its own packages and compiles its own runtime. It is
then installed by pip, and otherwise by uv if that can, which sets up a clean build much faster.
"""

import shutil
import subprocess
import sys
from calendar import timegm
from os import environ, link
from pathlib import Path
from urllib.request import urlopen

from clew.host.website import built_site
from publish.prepared import BUILT_ON

ROOT = Path(__file__).parents[1]


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def link_or_copy(source, target):
    """A hard link, since esbuild would follow a symbolic one and name its bundles differently."""
    try:
        link(source, target)
    except OSError:
        shutil.copy2(source, target)


def install(source, target, *, with_pip):
    options = ["--quiet", "--no-deps", "--target", target, source]
    uv = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    if with_pip or subprocess.call([*uv, *options]):
        subprocess.run([sys.executable, "-m", "pip", "install", *options], check=True)


def test_a_wheel_built_elsewhere_carries_the_same_site_byte_for_byte(
    tmp_path, pytestconfig, monkeypatch
):
    monkeypatch.setenv(
        "SOURCE_DATE_EPOCH", str(timegm(BUILT_ON.timetuple()))
    )  # The copy has no commit.
    source, installed, site = tmp_path / "source", tmp_path / "installed", tmp_path / "site"
    cold = pytestconfig.getoption("--cold")
    unbuilt = (".venv", ".git", "build", "node_modules", "__pycache__", ".*_cache")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(*unbuilt))
    if not cold:
        for name in ("build/cache", "node_modules"):
            shutil.copytree(ROOT / name, source / name, symlinks=True, copy_function=link_or_copy)
    install(source, installed, with_pip=cold)
    shutil.rmtree(source)
    assert not (installed / "publish").exists()

    clew = [sys.executable, "-m", "clew"]
    there = {"cwd": tmp_path, "env": environ | {"PYTHONPATH": str(installed)}}
    subprocess.run([*clew, "site", site], check=True, **there)
    ours, theirs = contents(built_site()), contents(site)
    assert theirs.keys() == ours.keys() == contents(installed / "clew" / "_site").keys()
    assert [name for name in ours if ours[name] != theirs[name]] == []

    (pupils := tmp_path / "class").mkdir()
    (pupils / "ann.py").write_bytes(
        subprocess.check_output([*clew, "course", "--answer", "long-way"], **there)
    )
    assert b'"long-way": true' in subprocess.check_output(
        [*clew, "course", pupils, "--json"], **there
    )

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
