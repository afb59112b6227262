"""What every answer carries: its security policy, its caching and its compression."""

from flask import Flask, Response, request
from flask_compress import Compress

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
    " manifest-src 'self'; worker-src 'self'; form-action 'self'; base-uri 'none';"
    " frame-src 'self'; frame-ancestors 'none'"
)


def install(app: Flask) -> None:
    app.config.update(COMPRESS_STREAMS=False, COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False)
    Compress(app)
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "no-store")
    if response.mimetype == "text/html":
        headers.setdefault("Content-Security-Policy", POLICY)
        # The address of a link holds its key, even when the answer is an error.
        opening_a_link = request.path.startswith("/join/")
        headers["Referrer-Policy"] = "no-referrer" if opening_a_link else "same-origin"
    return response
