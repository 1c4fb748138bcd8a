import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import png

from benchmarks.browser import visiting
from benchmarks.figure import Figure, at_most, faster, peak_megabytes, race, slower
from clew.host.pictures import rendered
from clew.knot import render

# Milliseconds between frames, while the view is dragged round in circles.
PAN = """async () => {
  const viewer = document.querySelector("#viewer");
  const send = (target, type, at) => target.dispatchEvent(new MouseEvent(type, {
    view: window, bubbles: true,
    clientX: 400 + 250 * Math.sin(at / 20), clientY: 400 + 250 * Math.cos(at / 20),
  }));
  const stamps = [];
  send(viewer, "mousedown", 0);
  for (let at = 0; at < 180; at++) {
    send(window, "mousemove", at);
    stamps.push(await new Promise(requestAnimationFrame));
  }
  send(window, "mouseup", 0);
  return stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
}"""


def rows_of(file: bytes) -> bytes:
    chunks = png.Reader(BytesIO(file)).chunks()
    return zlib.decompress(b"".join(data for kind, data in chunks if kind == b"IDAT"))


def figures() -> Iterator[Figure]:
    for style in ("ribbon", "strands"):
        for format, most in (("svg", 32), ("pdf", 16)):
            size = len(render(12, format=format, style=style)) / 1000
            peer = "the published answer: 164 MB" if format == "svg" else ""
            yield at_most(f"degree 12 {format.upper()}, {style}", size, most, "KB", peer)

    svg = render(7).decode()
    laps = race(lambda: render(7, format="png"), lambda: rendered(svg), 3)
    yield faster("degree 7 PNG", laps, "resvg on our SVG", 10)

    with TemporaryDirectory() as folder:
        path = Path(folder, "knot.png")
        memory = peak_megabytes("knot", "8", "-o", str(path))
        file = path.read_bytes()
    yield at_most("degree 8 PNG", len(file) / 1000, 1000, "KB")
    yield at_most("the command's memory for it", memory, 60, "MB")
    rows = rows_of(file)
    laps = race(lambda: render(8, format="png"), lambda: zlib.compress(rows, 6))
    yield slower("its time", laps, "zlib alone", 2)

    with visiting("knot/?degree=12") as page:
        page.get_by_role("button", name="Actual size").click()
        for scale in ("100 %", "6 %"):
            page.wait_for_timeout(500)
            gaps = page.evaluate(PAN)
            slow = quantiles(gaps, n=20)[-1]
            yield at_most(f"a frame, panning degree 12 at {scale}, 95th percentile", slow, 34, "ms")
            page.get_by_role("button", name="Zoom out").click(click_count=4)
