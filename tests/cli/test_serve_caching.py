"""What `clew serve` lets a browser keep."""

from contextlib import closing
from http.client import HTTPConnection
from threading import Thread

import pytest

from clew.host.server import server
from clew.host.website import built_site


@pytest.fixture(scope="module")
def get():
    def answer(path, headers=()):
        with closing(HTTPConnection("127.0.0.1", running.server_port)) as connection:
            connection.request("GET", path, headers=dict(headers))
            return connection.getresponse()

    with server(0) as running:
        Thread(target=running.serve_forever, args=(0.05,), daemon=True).start()
        yield answer
        running.shutdown()


def test_an_asset_may_be_kept_for_a_year(get):
    [style] = built_site().glob("assets/site-*.css")
    assert get(f"/assets/{style.name}").headers["Cache-Control"] == "max-age=31536000, immutable"


@pytest.mark.parametrize(
    ("path", "status"),
    [("/assets/app.js", 404), ("/assets/", 200), ("/assets/../", 200), ("/?from=/assets/", 200)],
)
def test_nothing_else_may(get, path, status):
    response = get(path)
    assert (response.status, response.headers["Cache-Control"]) == (status, "no-cache")


def test_dates_cannot_confuse_our_page_with_another_projects_on_the_same_port(get):
    response = get("/", {"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert response.status == 200
    assert "Last-Modified" not in response.headers
