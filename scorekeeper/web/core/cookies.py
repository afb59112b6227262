"""Cookies that last, stay under the site's prefix, and are Secure exactly when it is HTTPS."""

from datetime import timedelta
from functools import partial

from flask import Flask, Request, after_this_request, current_app, request, session
from flask import Response as FlaskResponse
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from werkzeug import Response

COOKIE_LIFE = timedelta(days=400)  # The longest that browsers allow.


class PageSessions(SecureCookieSessionInterface):
    """Flask's session, with its cookie's path and Secure flag taken from each request."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        # The API has no use for it, and checking its signature would slow every poll.
        return None if request.path.startswith("/api/") else super().open_session(app, request)

    def save_session(self, app: Flask, session: SessionMixin, response: FlaskResponse) -> None:
        super().save_session(app, session, response)
        # Otherwise any new cookie would make the browser drop a page that it keeps for use offline.
        if response.cache_control.immutable:
            response.vary.discard("cookie")  # Werkzeug removes it only by its lower-case name.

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


def browser_secret() -> str:
    """The random value behind this browser's CSRF tokens. Blank until it has been shown a form."""
    return str(session.get(current_app.config["WTF_CSRF_FIELD_NAME"], ""))


def remember(name: str, value: str, *, for_scripts: bool = False) -> None:
    """Sets a cookie with this request's answer, whatever that turns out to be."""
    after_this_request(partial(with_cookie, name=name, value=value, for_scripts=for_scripts))


def with_cookie(response: Response, name: str, value: str, *, for_scripts: bool) -> Response:
    """A blank value deletes the cookie."""
    response.set_cookie(
        name,
        value,
        max_age=COOKIE_LIFE if value else 0,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=not for_scripts,
        samesite="Lax",
    )
    return response
