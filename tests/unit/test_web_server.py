"""The guards of the loopback server, over real HTTP."""

import dataclasses
import http.client
from urllib.parse import urlsplit

import pytest
import requests

from mailkit.web.pages import notice, redirect
from mailkit.web.server import MAX_FORM_BYTES, LocalServer


@pytest.fixture
def client():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def test_only_the_first_browser_gets_in_and_only_from_its_own_page(client):
    seen = []

    def handle(request):
        seen.append((request.method, request.path, request.all("x")))
        return redirect("done?x=é") if request.method == "POST" else notice("<b>Hi</b>", "text")

    with LocalServer(handle) as server:
        origin = server.url.rpartition("/")[0]
        assert client.get(origin).status_code == 403
        assert client.get(server.url, headers={"Host": "rebound.test"}).status_code == 403
        page = client.get(server.url)
        assert "&lt;b&gt;Hi" in page.text
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "prefers-color-scheme" in client.get(f"{origin}/style.css").text
        own = {"Origin": origin}
        refused = [
            client.get(server.url),
            client.get(page.url, headers={"Cookie": "mailkit=guess"}),
            client.get(f"{origin}/guess/", headers={"Cookie": page.request.headers["Cookie"]}),
            client.post(page.url),
            *(client.post(page.url, headers={"Origin": other}) for other in ("null", "http://other.test")),
        ]
        assert [response.status_code for response in refused] == [403] * 6
        huge = client.prepare_request(requests.Request("POST", page.url, headers=own))
        huge.headers["Content-Length"] = str(MAX_FORM_BYTES + 1)
        assert client.send(huge).status_code == 413
        assert client.post(page.url + "save", {"x": ["1", "ü"]}, headers=own).ok
    assert seen == [("GET", "", []), ("POST", "save", ["1", "ü"]), ("GET", "done", ["é"])]


def test_a_form_is_taken_up_to_the_limit_and_refused_in_words_beyond_it(client):
    sizes = []

    def handle(request):
        sizes.append(len(request.get("x")))
        return notice("Done", "")

    with LocalServer(handle) as server:
        url, own = client.get(server.url).url, {"Origin": server.url.rpartition("/")[0]}
        for size in (MAX_FORM_BYTES + 1, 20 * MAX_FORM_BYTES):
            # Unlike requests, this fails if the server hangs up while the form is on its way.
            link = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)
            link.request(
                "POST", urlsplit(url).path, bytes(size), own | {"Cookie": f"mailkit={client.cookies['mailkit']}"}
            )
            with link.getresponse() as refusal:
                assert (refusal.status, b"1,000,000 bytes" in refusal.read()) == (413, True)
        assert client.post(url, {"x": "a" * (MAX_FORM_BYTES - 2)}, headers=own).ok
    assert sizes == [0, MAX_FORM_BYTES - 2]


def test_it_stops_when_idle_or_after_its_last_page(client):
    assert LocalServer(lambda request: notice("", ""), idle_seconds=0.1).wait(30)
    server = LocalServer(lambda request: dataclasses.replace(notice("Bye", ""), last=True))
    assert "Bye" in client.get(server.url).text
    assert server.wait(30)


def test_opening_a_browser_says_whether_there_was_one(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    with LocalServer(lambda request: notice("", "")) as server:
        monkeypatch.setenv("BROWSER", "true")
        assert server.open_browser()
        monkeypatch.setenv("BROWSER", "false")
        assert not server.open_browser()
