"""Lets the app see a request as the browser made it, through a proxy and under a path prefix."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix

from ...config import Settings


def install(app: Flask) -> None:
    settings: Settings = app.config["SETTINGS"]
    inner: WSGIApplication = app.wsgi_app
    if settings.public_url:
        inner = _published_at(settings.public_url, inner)
    if settings.proxies:
        # Each proxy adds to X-Forwarded-For. The other two headers are set, not added to.
        inner = ProxyFix(inner, x_for=settings.proxies, x_proto=1, x_host=1)
    app.wsgi_app = inner  # type: ignore[method-assign, assignment]


def _published_at(public_url: str, inner: WSGIApplication) -> WSGIApplication:
    public = urlsplit(public_url)
    prefix = public.path

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        environ["SCRIPT_NAME"] = prefix
        # Some proxies pass the prefix on, and others strip it.
        if f"{path}/".startswith(f"{prefix}/"):
            environ["PATH_INFO"] = path.removeprefix(prefix) or "/"
        if public.scheme == "https" and environ.get("HTTP_HOST") == public.netloc.lower():
            environ["wsgi.url_scheme"] = "https"
        return inner(environ, start_response)

    return application
