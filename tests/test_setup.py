"""What a fresh clone rests on: its line endings, its lock files and its version of Pyodide."""

import re
import shutil
import subprocess
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from publish import prepared, runtime

ROOT = Path(__file__).parents[1]


def test_a_checkout_on_windows_leaves_the_golf_entries_as_they_are(tmp_path):
    def git(*arguments):
        subprocess.run(["git", *arguments], cwd=tmp_path, check=True, capture_output=True)

    def contents(folder):
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    entries = ROOT / "py" / "clew" / "golf" / "entries"
    shutil.copytree(entries, tmp_path / "entries")
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    git("init")
    git("add", ".")
    git("-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix=windows/")
    assert contents(tmp_path / "windows" / "entries") == contents(entries)


def test_the_build_is_dated_today_if_git_gives_no_commit(tmp_path, monkeypatch):
    def git(*arguments):
        subprocess.run(["git", *arguments], cwd=tmp_path, check=True, capture_output=True)

    def is_dated_today():
        before = datetime.now(UTC).date()
        return prepared.build_date() >= before

    monkeypatch.setattr(prepared, "ROOT", tmp_path)
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "none"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2020-02-03T12:00Z")
    git("init")
    assert is_dated_today()
    git("-c", "user.name=test", "-c", "user.email=", "commit", "--allow-empty", "-m", "First")
    assert prepared.build_date() == date(2020, 2, 3)
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")  # Git says "dubious ownership".
    assert is_dated_today()


def pins(lock):
    return set(re.findall(r"^\S+==\S+", (ROOT / lock).read_text(), re.MULTILINE))


def test_the_site_is_built_with_fewer_packages_than_it_is_checked_with_at_the_same_versions():
    assert pins("requirements.txt") < pins("requirements-check.txt")


@pytest.mark.parametrize(
    ("name", "before", "after", "complaint"),
    [
        ("package.json", '"version": "', '"version": "9', r"at 9\d+.*stand_ins\.py"),
        ("pyodide.mjs", "iPhone", "", r"pyodide\.mjs does not avoid wasm-gc on iOS"),
        ("pyodide.asm.mjs", "iPhone", "", r"asm\.mjs does not avoid wasm-gc on iOS"),
    ],
)
def test_the_build_refuses_an_unfit_pyodide(name, before, after, complaint, tmp_path, monkeypatch):
    for part in ("package.json", "pyodide.mjs", "pyodide.asm.mjs"):
        shutil.copy(runtime.PYODIDE / part, tmp_path)
    changed = tmp_path / name
    changed.write_bytes(changed.read_bytes().replace(before.encode(), after.encode()))
    monkeypatch.setattr(runtime, "PYODIDE", tmp_path)
    with pytest.raises(SystemExit, match=complaint):
        runtime.runtime()
