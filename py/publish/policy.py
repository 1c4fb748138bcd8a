"""Content security policies."""

from base64 import b64encode
from hashlib import sha256


def allowed(script: str) -> str:
    """What lets one inline script run, and no other."""
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


def written(directives: dict[str, str]) -> str:
    return "; ".join(
        f"{name} {sources}" for name, sources in {"default-src": "'none'", **directives}.items()
    )


def sandbox_needs(frame_script: str) -> dict[str, str]:
    """The sandbox can load nothing: its worker, and the runtime in that, come from memory."""
    return {
        "script-src": f"{allowed(frame_script)} 'wasm-unsafe-eval' data:",
        "worker-src": "data:",
    }


def sandbox_page(script: str) -> str:
    policy = written(sandbox_needs(script))
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}"><script>{script}</script>'
    )


def page_policy(before_paint: str, frame_script: str | None) -> str:
    """A frame inherits its page's policy, so a page with a sandbox must allow what that needs."""
    directives = {
        "script-src": f"'self' {allowed(before_paint)}",
        "style-src": "'self' 'unsafe-inline'",  # The editor writes its own styles.
        "img-src": "'self' blob: data:",
        **dict.fromkeys(("worker-src", "connect-src", "font-src", "manifest-src"), "'self'"),
        **dict.fromkeys(("base-uri", "form-action"), "'none'"),
    }
    for name, sources in (sandbox_needs(frame_script) if frame_script else {}).items():
        directives[name] += f" {sources}"
    return written(directives)
