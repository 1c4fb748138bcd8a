"""Content security policies."""

from base64 import b64encode
from hashlib import sha256


def allowed(script: str) -> str:
    """What lets one inline script run, and no other."""
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


def sandbox_page(script: str) -> str:
    """A page that can load nothing. Its worker, and the runtime in that, come as data."""
    scripts = f"{allowed(script)} 'wasm-unsafe-eval' data:"
    policy = f"default-src 'none'; script-src {scripts}; worker-src data:"
    return (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}"><script>{script}</script>'
    )
