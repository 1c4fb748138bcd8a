"""An entry as an answer for Stack Exchange."""

import re


def answer(code: str, link: str, remarks: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    heading = f"# Python 3, {len(code.encode(errors='replace'))} bytes"
    blocks = (
        heading,
        f"{fence}python\n{code}\n{fence}",
        f"[Run it in your browser]({link})",
        remarks,
    )
    return "\n\n".join(blocks) + "\n"
