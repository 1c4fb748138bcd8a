"""Everything in the site that is not a page."""

from publish.app import app_files
from publish.policy import page_policy
from publish.runtime import runtime
from publish.scripts import bundles


class Site:
    def __init__(self, name: str, description: str) -> None:
        self.runtime = runtime()
        self.bundles = bundles(self.runtime)
        self.early_script = self.bundles.inline("js/early.js")
        self.assets = self.runtime.assets | self.bundles.assets | app_files(name, description)

    def policy(self, *, sandbox: bool) -> str:
        return page_policy(self.early_script, self.bundles.frame_script if sandbox else None)
