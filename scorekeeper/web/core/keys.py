"""A way back in for the browser that made a new organiser's key, if the answer was lost.

Nobody else has that key, and the old one is dead. So the key itself shows which browser made it.
"""

import hmac
import secrets

from flask import current_app

from .cookies import browser_secret

_RANDOM_DIGITS = 12


def key_from_this_browser() -> str:
    """A new key: some random digits, followed by this browser's signature of them."""
    return _signed(secrets.token_hex(_RANDOM_DIGITS // 2))


def came_from_this_browser(key: str) -> bool:
    return bool(browser_secret()) and hmac.compare_digest(key, _signed(key[:_RANDOM_DIGITS]))


def _signed(digits: str) -> str:
    secret = f"{current_app.config['SECRET_KEY']} {browser_secret()}"
    return (digits + hmac.digest(secret.encode(), digits.encode(), "sha256").hex())[:32]
