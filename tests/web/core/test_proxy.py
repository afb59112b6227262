import re

import pytest

from ...visitors import Page

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "club.example"}


def cookies_set(app, group, **request):
    """Those of a link and of the session behind a form."""
    paths = (f"/join/{group.score_key}", "/groups")
    return [app.test_client().get(path, **request).headers["Set-Cookie"] for path in paths]


@pytest.mark.parametrize(
    ("settings", "request_", "secure"),
    [
        ({}, {}, False),
        ({}, {"headers": FORWARDED}, False),
        ({"proxies": 1}, {}, False),
        ({"proxies": 1}, {"headers": FORWARDED}, True),
        ({"public_url": "https://club.example"}, {"base_url": "http://club.example"}, True),
        ({"public_url": "https://club.example"}, {"base_url": "http://192.168.1.5:7727"}, False),
        ({"public_url": "http://club.example"}, {"base_url": "http://club.example"}, False),
    ],
)
def test_cookies_are_secure_exactly_on_https(new_app, group, settings, request_, secure):
    cookies = cookies_set(new_app(**settings), group, **request_)
    assert ["; Secure" in cookie for cookie in cookies] == [secure, secure]


def test_cookies_stay_under_the_prefix(new_app, group):
    cookies = cookies_set(new_app(public_url="http://localhost/sparts"), group)
    assert ["; Path=/sparts;" in cookie for cookie in cookies] == [True, True]


@pytest.mark.parametrize("prefix", ["/sparts", "/club/card-games"])
def test_the_app_works_under_a_prefix(new_app, prefix):
    client = new_app(public_url=f"http://localhost{prefix}/").test_client()
    [(action, values)] = Page(client.get(prefix).text).forms
    home = client.post(action, data=values | {"name": "Club"}, follow_redirects=True)
    assert home.status_code == 200
    addresses = re.findall(r'(?:href|src|action)="(/[^"]*)', home.text)
    assert addresses
    assert [address for address in addresses if not address.startswith(f"{prefix}/")] == []


def test_the_proxy_may_strip_the_prefix(new_app, group):
    client = new_app(public_url="https://club.example/sparts").test_client()
    assert client.get(f"/join/{group.watch_key}").location == f"/sparts/g/{group.id}/"


def test_a_key_is_never_a_referrer(app, group):
    for key in (group.score_key, "0" * 32):
        answer = app.test_client().get(f"/join/{key}")
        assert answer.headers["Referrer-Policy"] == "no-referrer"
