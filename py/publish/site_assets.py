"""Everything in the site that is not a page."""

from publish.app import app_files
from publish.policy import page_policy
from publish.runtime import runtime
from publish.scripts import bundles


class SiteAssets:
    def __init__(self, name: str, description: str) -> None:
        self.runtime = runtime()
        self.bundles = bundles(self.runtime)
        self.before_paint = self.bundles.inline("js/before-paint.js")
        self.assets = self.runtime.assets | self.bundles.assets | app_files(name, description)

    def policy(self, *, sandbox: bool) -> str:
        return page_policy(self.before_paint, self.bundles.frame_script if sandbox else None)
