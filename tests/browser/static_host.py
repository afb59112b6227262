"""What `scorekeeper site` writes, on a host that knows nothing of the app."""

import threading
from contextlib import contextmanager

from werkzeug.exceptions import NotFound
from werkzeug.serving import make_server
from werkzeug.utils import send_from_directory

from scorekeeper.cli.static_site import site

PATH = "/family/sparts/"


@contextmanager
def static_host(folder):
    """Serves the site under PATH, and gives the port."""
    site([str(folder / PATH.strip("/"))], standalone_mode=False)

    def serve(environ, start_response):
        path = environ["PATH_INFO"]
        name = path[1:] + ("index.html" if path.endswith("/") else "")
        try:
            return send_from_directory(folder, name, environ)(environ, start_response)
        except NotFound as missing:
            return missing(environ, start_response)

    server = make_server("127.0.0.1", 0, serve, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=[0.05])
    thread.start()
    try:
        yield server.port
    finally:
        server.shutdown()
        thread.join()
        server.server_close()
