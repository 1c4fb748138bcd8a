"""The types that hold pages and Python together."""

import json
import subprocess
from pathlib import Path
from typing import Any

import pytest

from clew import InputError, bridge, queens
from clew.bridge.calls.queens import Board
from publish.declarations import Translator, declarations

ROOT = Path(__file__).parents[1]


def test_a_renamed_key_fails_the_pages_type_check(tmp_path, monkeypatch):
    renamed = {key.replace("percent", "share"): it for key, it in Board.__annotations__.items()}
    monkeypatch.setattr(Board, "__annotations__", renamed)
    (tmp_path / "bridge.d.ts").write_text(declarations())
    scripts = [str(ROOT / "site" / "js" / it) for it in ("queens/queens-page.js", "build.d.ts")]
    settings = {"extends": str(ROOT / "tsconfig.json"), "include": [*scripts, "bridge.d.ts"]}
    settings["compilerOptions"] = {"types": []}  # Or it reads those of Node too.
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    tsc = ["node", ROOT / "node_modules" / "typescript" / "bin" / "tsc", "--project", tmp_path]
    error, *_ = subprocess.run(tsc, capture_output=True, text=True).stdout.splitlines()
    assert "queens/queens-page.js" in error
    assert "Property 'percent' does not exist on type 'Board'" in error


@pytest.mark.parametrize("hint", [Any, object, dict, dict[str, Any], bytes])
def test_nothing_untyped_can_cross_the_bridge(hint):
    with pytest.raises(TypeError, match="cannot cross"):
        Translator().type(hint)


def test_a_bug_is_an_outcome_of_its_own():
    [outcome] = map(json.loads, bridge.call("queens_essay.chess", '{"row": 0, "column": 99}'))
    assert outcome["kind"] == "bug"
    assert "IndexError" in outcome["traceback"]


def test_a_format_with_no_writer_is_refused():
    with pytest.raises(InputError, match="one of svg, pdf"):
        queens.render(8, 4, format="dxf")
