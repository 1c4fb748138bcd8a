"""Write the Content Security Policy of each page, and of the sandbox that runs visitors' code.

The policy tells a browser what a page may load and run. Ours allows nothing from other sites, and
only those inline scripts whose hashes it lists. The *sandbox* is an iframe in which untrusted
Python runs, and it may fetch nothing at all.
"""

from base64 import b64encode
from hashlib import sha256


def script_hash(script: str) -> str:
    """Return the source expression that allows exactly this inline script."""
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


def policy_text(directives: dict[str, str]) -> str:
    """Return a policy that forbids everything except what the directives allow."""
    directives = {"default-src": "'none'", **directives}
    return "; ".join(f"{name} {sources}" for name, sources in directives.items())


def sandbox_directives(frame_script: str) -> dict[str, str]:
    """Return the sandbox's directives. It may fetch nothing, so it loads its code from data: URLs."""
    scripts = f"{script_hash(frame_script)} 'wasm-unsafe-eval' data:"
    return {"script-src": scripts, "worker-src": "data:"}


def sandbox_page(script: str) -> str:
    """Return the HTML of the sandbox's frame."""
    policy = policy_text(sandbox_directives(script))
    meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
    return f"{meta}<script>{script}</script>"


def page_policy(before_paint: str, frame_script: str | None) -> str:
    """Return an ordinary page's policy, given its inline script and that of its sandbox, if any.

    A frame inherits its page's policy, so a page with a sandbox must also allow what the sandbox
    needs.
    """
    directives = {
        "script-src": f"'self' {script_hash(before_paint)}",
        "style-src": "'self' 'unsafe-inline'",  # The editor writes its own styles.
        "img-src": "'self' blob: data:",
        **dict.fromkeys(("worker-src", "connect-src", "font-src", "manifest-src"), "'self'"),
        **dict.fromkeys(("base-uri", "form-action"), "'none'"),
    }
    for name, sources in (sandbox_directives(frame_script) if frame_script else {}).items():
        directives[name] += f" {sources}"
    return policy_text(directives)
