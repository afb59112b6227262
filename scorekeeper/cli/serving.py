"""`scorekeeper serve`."""

import errno
import logging
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from threading import Event, Thread
from typing import Any, TypeVar

import click
from flask import Flask
from waitress.server import create_server

from ..app import create_app
from ..config import Unusable
from ..exchange.limits import UPLOADS
from ..store.groups import all_groups
from ..store.restoring import serving
from ..web.core.assets import release
from .addresses import ALL_ADAPTERS, PORT, Address
from .awake import saved_lately, stay_awake_during_games
from .banner import banner

Command = TypeVar("Command", bound=Callable[..., Any])

WAITRESS: dict[str, Any] = {
    # history/cache.py lets ten requests wait for a long read, and the rest are free to save.
    "threads": 16,
    # Every phone keeps a connection open. On Windows, select() can wait on 512 at most.
    "connection_limit": 500,
    # An open page asks for news every second, so a connection that is silent this long is idle.
    "channel_timeout": 15,
    "cleanup_interval": 5,
    # Waitress spools a body to disk before the app sees who sent it. The margin over an import's
    # limit lets the app explain that limit to someone whose file is a little too large.
    "max_request_body_size": UPLOADS["bytes"] * 5 // 4,
    "clear_untrusted_proxy_headers": False,  # The app ignores them unless told to trust them.
}
HOME_PAGE = ("core/", "group/home/", "group/who/", "game/macros", "history/seasons/current")


def listening_options(command: Command) -> Command:
    host = click.option("--host", default=ALL_ADAPTERS, help="Listen on this address alone.")
    port = click.option("--port", default=PORT, type=click.IntRange(0, 65535), show_default=True)
    return host(port(command))


@click.command("serve")
@listening_options
def serve_command(host: str, port: int) -> None:
    """Serve the app to this computer and to phones on its network."""
    serve(create_app(), host, port)


def serve(app: Flask, host: str, port: int) -> None:
    """Say where the app can be reached, and run it until interrupted."""
    settings = app.config["SETTINGS"]
    app.config["LISTENING_HOST"] = host
    no_restores = serving(settings.sqlite_file) if settings.sqlite_file else nullcontext()
    with _listen(host, port) as listener, no_restores:
        server = create_server(app, sockets=[listener], **WAITRESS)
        # It would warn whenever a request waits for a thread, which a burst of polls always does.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        # A thread gives up Python's lock for every row that it reads. While another is adding up
        # the history, each time would otherwise cost it 5 ms, and a save would take a second.
        sys.setswitchinterval(0.0005)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # Lets saves under way finish.

        # Done now, or the first visit to the home page would take several times as long.
        release()
        for name in app.jinja_env.list_templates(filter_func=lambda n: n.startswith(HOME_PAGE)):
            app.jinja_env.get_template(name)

        address = Address.find(settings, host, listener.getsockname()[1])
        with app.app_context():
            groups = all_groups()
        before = Address.last_used(settings)
        address.remember(settings)
        click.echo(banner(settings, address, before, groups, terminal=sys.stdout.isatty()))
        stopped = Event()
        awake = Thread(target=stay_awake_during_games, args=[partial(saved_lately, app), stopped])
        awake.start()
        try:
            server.run()
        finally:
            stopped.set()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        if host == "localhost":  # Which may resolve to IPv6 first, though most clients try IPv4.
            family, address = socket.AF_INET, ("127.0.0.1", port)
        return socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise Unusable(f"Cannot listen on {host}: it is not an address or a known name.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = (
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            )
            raise Unusable(message) from None
        reason = os.strerror(error.errno or 0).lower()
        raise Unusable(f"Cannot listen on {host}, port {port}: {reason}.") from None
