"""Two ways in for a browser that deserves a group's cookie but never received it."""

import hmac
import secrets

from flask import current_app

from ...play.groups import Link
from ...store.groups import Group
from .cookies import browser_secret

_RANDOM_DIGITS = 12


def key_of(group: Group, link: Link) -> str:
    return group.score_key if link == "score" else group.watch_key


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
