"""A hatchling build hook that puts the typeface and the built site into the wheel."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from publish.tools import NODE_MODULES, ROOT, program
from publish.typeface import FOLDER, write_font_files


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """Runs before the wheel is packed. An editable install gets the font, but no built site."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        write_font_files()
        build_data["artifacts"].append(f"/{FOLDER.relative_to(ROOT).as_posix()}/")
        if version == "editable":
            return
        if not NODE_MODULES.exists():
            install = [program("npm"), "ci", "--ignore-scripts", "--omit=dev"]
            subprocess.run(install, cwd=ROOT, check=True)
        site = ROOT / "build" / "wheel-site"
        subprocess.run([sys.executable, "-m", "mkdocs", "build", "-d", site], cwd=ROOT, check=True)
        build_data["force_include"][str(site)] = "clew/_site"
