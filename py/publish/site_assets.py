"""Build everything in the site that is not a page: scripts, styles, Python, icons and prepared
answers.

The Python is Pyodide with our code, which runs in the visitor's browser. It takes seconds to start,
so the results of the commonest calls to it are computed here and saved as files. Those are the
*prepared answers*.
"""

from publish.answers import prepare
from publish.app import app_files
from publish.policy import page_policy, policy_text, script_hash
from publish.prepared import QUESTIONS
from publish.previews import previews
from publish.runtime import runtime
from publish.scripts import bundles
from publish.typeface import write_font_files


class SiteAssets:
    """The built files, in `assets`, and facts about them. Templates use this object as `site`."""

    def __init__(self, name: str, description: str) -> None:
        write_font_files()
        self.runtime = runtime()
        self.bundles = bundles(self.runtime)
        self.before_paint = self.bundles.inline("js/shared/before-paint.js", target="es2015")
        self.find_home = self.bundles.inline("js/shared/offline/find-home.js")
        self.assets = self.runtime.assets | self.bundles.assets | app_files(name, description)
        self.prepared = {script: prepare(script, self.runtime) for script in QUESTIONS}
        for it in self.prepared.values():
            self.assets |= it.assets
        self.assets |= previews()

    def policy(self, *, sandbox: bool) -> str:
        """Return the Content Security Policy for a page, which may contain a sandbox."""
        return page_policy(self.before_paint, self.bundles.frame_script if sandbox else None)

    def dead_end_policy(self, script: str | None) -> str:
        """Return the policy for a self-contained page, such as the 404 page, with this inline
        script.
        """
        directives = {"style-src": "'unsafe-inline'", "img-src": "data:"}
        if script:
            directives |= {"script-src": script_hash(script), "connect-src": "'self'"}
        return policy_text(directives)
