import socket
from contextlib import ExitStack
from threading import Event

from waitress import wasyncore
from waitress.server import create_server

from scorekeeper.cli.saves_first import put_saves_first


def test_saves_pass_waiting_polls_and_each_kind_keeps_its_order():
    served, all_served = [], Event()

    def app(environ, start_response):
        served.append(environ["PATH_INFO"])
        if len(served) == 4:
            all_served.set()
        start_response("200 OK", [("Content-Length", "0")])
        return []

    sockets = {}
    server = create_server(app, sockets, host="127.0.0.1", port=0, threads=0)
    put_saves_first(server)
    dispatcher = server.task_dispatcher
    with ExitStack() as stack:
        stack.callback(wasyncore.close_all, sockets)
        lines = ["GET /poll-1", "PUT /save-1", "nonsense ? ? ?", "GET /poll-2", "PUT /save-2"]
        for waiting, line in enumerate(lines, 1):
            phone = socket.create_connection(("127.0.0.1", server.effective_port))
            stack.enter_context(phone).sendall(f"{line} HTTP/1.1\r\n\r\n".encode())
            while len(dispatcher.queue) < waiting:
                wasyncore.loop(timeout=1, map=sockets, count=1)
        dispatcher.set_thread_count(1)
        stack.callback(dispatcher.shutdown)
        assert all_served.wait(30)
    assert served == ["/save-1", "/save-2", "/poll-1", "/poll-2"]
