"""Everything in the site that is not a page."""

from publish.runtime import runtime
from publish.scripts import bundles


class Site:
    def __init__(self) -> None:
        self.runtime = runtime()
        self.bundles = bundles(self.runtime)
        self.early_script = self.bundles.inline("js/early.js")
        self.assets = self.runtime.assets | self.bundles.assets
