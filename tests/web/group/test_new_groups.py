import pytest
from werkzeug.exceptions import TooManyRequests

from scorekeeper.web.group.new_groups import RateLimiter

from ...visitors import Page, Visitor, text_of


def start(app, name="Club", address="192.0.2.1", **headers):
    return app.test_client().post(
        "/api/groups", json={"name": name}, headers=headers, environ_base={"REMOTE_ADDR": address}
    )


def test_each_address_has_a_limit_that_mistakes_do_not_use(new_app):
    app = new_app(new_groups_per_hour=2)
    statuses = [start(app, name).status_code for name in ("", "One", "Two", "Three")]
    assert statuses == [422, 201, 201, 429]
    assert 0 < int(start(app).headers["Retry-After"]) <= 3600
    assert start(app, address="192.0.2.2").status_code == 201


def test_the_form_shares_the_limit(new_app, group):
    visitor = Visitor(new_app(new_groups_per_hour=1), group.watch_key)
    assert visitor.submit("/groups", name="One").status_code == 200
    assert "Try again in 60 minutes" in text_of(visitor.submit("/groups", name="Two"))


def test_an_ipv6_network_is_one_visitor(new_app):
    app = new_app(new_groups_per_hour=1)
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1")
    assert [start(app, address=address).status_code for address in addresses] == [201, 429, 201]


@pytest.mark.parametrize(("proxies", "second"), [(0, 429), (1, 201)])
def test_a_forwarded_address_counts_only_from_a_trusted_proxy(new_app, proxies, second):
    app = new_app(new_groups_per_hour=1, proxies=proxies)
    chains = ("198.51.100.1", "198.51.100.2", "203.0.113.9, 198.51.100.2")
    statuses = [start(app, **{"X-Forwarded-For": chain}).status_code for chain in chains]
    assert statuses == [201, second, 429]


def test_the_limit_lifts_after_an_hour():
    now = 0
    limiter = RateLimiter(1, clock=lambda: now)
    with limiter.use("Ada"):
        now = 3599
    with pytest.raises(TooManyRequests, match="in 1 minute"), limiter.use("Ada"):
        pass
    now = 3600
    with limiter.use("Ada"):
        pass


def test_a_closed_server_starts_no_groups(app, new_app, group):
    visitor = Visitor(app, group.score_key)
    form = visitor.get("/groups")
    closed = new_app(new_groups_per_hour=0)
    assert start(closed).json["problems"][0]["code"] == "closed"
    front = closed.test_client().get("/")
    assert "whoever runs this server" in text_of(front)
    assert Page(front.text).forms == []
    visitor.client.application = closed
    assert visitor.submit(form, name="Late").status_code == 403
