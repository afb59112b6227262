"""Two ways in for a browser that deserves a group's cookie but never received it."""

import hmac
import secrets
from datetime import timedelta

from flask import current_app
from itsdangerous import TimestampSigner

from ...play.groups import Link
from ...store.groups import Group
from .cookies import browser_secret

PASS_LIFE = timedelta(hours=1)
_RANDOM_DIGITS = 12


def key_of(group: Group, link: Link) -> str:
    return group.score_key if link == "score" else group.watch_key


def pass_for(group: Group, link: Link) -> str:
    """Stands in for a link, in a page's address, for an hour or until the link is replaced.

    A scanner's or chat app's browser hands Safari the address but not the cookies. The key itself
    would stay in the address bar for good, and be shared by accident.
    """
    return _signer(group, link).sign(link).decode()


def link_of_pass(group: Group, given: str) -> Link | None:
    link: Link = "score" if given.startswith("score") else "watch"
    valid = _signer(group, link).validate(given, max_age=int(PASS_LIFE.total_seconds()))
    return link if valid else None


def key_from_this_browser() -> str:
    """A new key: some random digits, followed by this browser's signature of them.

    If the answer that carries the new cookie is lost, the signature shows who replaced the link.
    """
    return _signed(secrets.token_hex(_RANDOM_DIGITS // 2))


def came_from_this_browser(key: str) -> bool:
    return bool(browser_secret()) and hmac.compare_digest(key, _signed(key[:_RANDOM_DIGITS]))


def _signed(digits: str) -> str:
    secret = f"{current_app.config['SECRET_KEY']} {browser_secret()}"
    return (digits + hmac.digest(secret.encode(), digits.encode(), "sha256").hex())[:32]


def _signer(group: Group, link: Link) -> TimestampSigner:
    return TimestampSigner(current_app.config["SECRET_KEY"], salt=key_of(group, link))
