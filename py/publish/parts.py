"""Everything in the site that is not a page."""

from publish.runtime import runtime
from publish.scripts import bundles
from publish.tools import ROOT


class Site:
    def __init__(self) -> None:
        self.runtime = runtime()
        self.bundles = bundles(self.runtime)
        self.early_script = self.bundles.inline("js/early.js")
        self.assets = self.runtime.assets | self.bundles.assets
        self.assets["icon.svg"] = (ROOT / "templates" / "logo.svg").read_bytes()
