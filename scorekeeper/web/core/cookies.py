"""Cookies that last, stay under the site's prefix, and are Secure exactly when it is HTTPS."""

from datetime import timedelta
from typing import Any

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from werkzeug import Response

COOKIE_LIFE = timedelta(days=400)  # The longest that browsers allow.


class PageSessions(SecureCookieSessionInterface):
    """Flask's session, following the request rather than fixed settings."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # The API has no use for it, and checking its signature would slow every poll.
        return None if request.path.startswith("/api/") else super().open_session(app, request)

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


def install(app: Flask) -> None:
    app.session_interface = PageSessions()
    app.config.update(
        PERMANENT_SESSION_LIFETIME=COOKIE_LIFE,
        SESSION_COOKIE_NAME="sparts",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
    )


def remember(response: Response, name: str, value: str) -> None:
    response.set_cookie(name, value, max_age=COOKIE_LIFE, **_scope())


def forget(response: Response, name: str) -> None:
    response.delete_cookie(name, **_scope())


def _scope() -> dict[str, Any]:
    path = request.script_root or "/"
    return {"path": path, "secure": request.is_secure, "httponly": True, "samesite": "Lax"}
