"""Slow Wi-Fi, lost answers and the Back button, in a real browser."""

from threading import Barrier

import pytest
from playwright.sync_api import expect

from scorekeeper.store.groups import all_groups

pytestmark = pytest.mark.slow


def groups(app):
    with app.app_context():
        return all_groups()


def slow_down(page):
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    conditions = {
        "offline": False,
        "latency": 400,
        "downloadThroughput": -1,
        "uploadThroughput": -1,
    }
    network.send("Network.emulateNetworkConditions", conditions)


def tap_twice(app, page, button):
    """The first POST is held until the second arrives, so a busy machine cannot make it miss."""
    inner, both = app.wsgi_app, Barrier(2, timeout=20)

    def holding(environ, start_response):
        if environ["REQUEST_METHOD"] == "POST":
            both.wait()
        return inner(environ, start_response)

    app.wsgi_app = holding
    slow_down(page)
    button.evaluate("button => { button.click(); setTimeout(() => button.click(), 300); }")


def lose_the_next_answer(app):
    """The server carries out the next POST, and the browser gets only a proxy's error page."""
    inner = app.wsgi_app

    def losing(environ, start_response):
        if environ["REQUEST_METHOD"] != "POST":
            return inner(environ, start_response)
        app.wsgi_app = inner
        list(inner(environ, lambda *_: None))
        start_response("504 Gateway Timeout", [("Content-Type", "text/plain")])
        return [b"Lost"]

    app.wsgi_app = losing


@pytest.fixture
def phone(site, new_phone, group):
    return new_phone(f"{site}/join/{group.organiser_key}")


def replace_button(phone):
    phone.goto(f"{phone.url}invite")
    phone.get_by_text("Replace the score link").click()
    return phone.get_by_role("button", name="Replace it")


def start_button(page):
    page.get_by_label("Group name").fill("Fridays")
    return page.get_by_role("button", name="Start the group")


def test_replacing_the_score_link_with_two_taps(app, group, phone):
    tap_twice(app, phone, replace_button(phone))
    expect(phone.get_by_text("There are new score and watch links")).to_have_count(
        1, timeout=20_000
    )
    key = groups(app)[0].score_key
    assert phone.get_by_label("Score link", exact=True).input_value().endswith(key)
    assert key != group.score_key


def test_starting_a_group_with_two_taps(app, site, new_phone):
    page = new_phone(site)
    tap_twice(app, page, start_button(page))
    expect(page.get_by_role("link", name="Fridays")).to_be_visible(timeout=20_000)
    assert len(groups(app)) == 1


def test_back_after_a_lost_answer_finds_the_new_link(app, phone):
    button = replace_button(phone)
    lose_the_next_answer(app)
    button.click()
    phone.get_by_text("Lost").wait_for()
    phone.go_back()
    assert (
        phone.get_by_label("Score link", exact=True)
        .input_value()
        .endswith(groups(app)[0].score_key)
    )


@pytest.mark.parametrize("answered", [True, False])
def test_back_and_again_is_a_new_write_only_if_the_first_was_answered(
    app, site, new_phone, answered
):
    page = new_phone(f"{site}/groups")
    if not answered:
        lose_the_next_answer(app)
    start_button(page).click()
    page.get_by_text("Fridays" if answered else "Lost").first.wait_for()
    page.go_back()
    start_button(page).click()
    page.wait_for_url("**/g/*/")
    assert len(groups(app)) == (2 if answered else 1)
