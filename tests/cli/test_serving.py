import socket
from contextlib import ExitStack

import click
import pytest

from scorekeeper.cli import addresses
from scorekeeper.cli.addresses import ALL_ADAPTERS, Address
from scorekeeper.cli.banner import banner, qr_code

from ..servers import Server

pytestmark = pytest.mark.slow

LAN = "http://192.168.1.5:7727"


@pytest.fixture
def settings(app, monkeypatch):
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.5")
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.5", "10.0.0.7"])
    return app.config["SETTINGS"]


def announce(settings, groups=(), host=ALL_ADAPTERS, terminal=True):
    address, before = Address.find(settings, host, 7727), Address.last_used(settings)
    address.remember(settings)
    return banner(settings, address, before, groups, terminal=terminal)


def test_the_start_says_where_to_go_and_where_the_data_is(settings):
    said = announce(settings)
    for fact in (qr_code(LAN), LAN, "http://localhost:7727", str(settings.sqlite_file)):
        assert fact in said


def test_only_a_terminal_with_one_group_gets_the_score_link(settings, group):
    assert qr_code(f"{LAN}/join/{group.score_key}") in announce(settings, [group])
    for said in (announce(settings, [group], terminal=False), announce(settings, [group] * 2)):
        assert qr_code(LAN) in said
        assert group.score_key not in said


def test_the_other_adapters_are_offered_when_the_address_is_a_guess(settings):
    assert "or, failing that  http://10.0.0.7:7727" in announce(settings)
    assert "10.0.0.7" not in announce(settings, host="192.168.1.5")


def test_a_new_address_is_pointed_out_once(settings, monkeypatch):
    assert "changed" not in announce(settings)
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.9")
    said = announce(settings)
    assert f"The address has changed: it was {LAN}." in said
    assert qr_code("http://192.168.1.9:7727") in said
    assert "changed" not in announce(settings)


def test_a_start_off_the_network_offers_no_code_and_forgets_no_address(settings, monkeypatch):
    announce(settings)
    monkeypatch.setattr(addresses, "lan_address", lambda: None)
    said = announce(settings)
    assert "no network" in said
    assert "█" not in said
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.9")
    assert f"it was {LAN}" in announce(settings)


def test_links_are_printed_for_the_port_last_served(run, settings, group):
    Address.find(settings, ALL_ADAPTERS, 8123).remember(settings)
    said = run("links").output
    for key in (group.score_key, group.watch_key, group.organiser_key):
        link = f"http://192.168.1.5:8123/join/{key}"
        assert link in said
        assert click.unstyle(qr_code(link)) in said


def test_the_command_line_starts_a_group_on_a_closed_server(run, app):
    made = run("new-group", "Club", new_groups_per_hour=0, public_url="https://club.example")
    link = next(word for word in made.output.split() if word.startswith("https://club.example/"))
    assert app.test_client().get(link).status_code == 303
    assert run("new-group", " ").stderr == "Error: The group’s name cannot be blank.\n"


def test_a_busy_port_gets_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("--host", "127.0.0.1", "--port", port)
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    assert f"Port {port} is in use" in line


def test_an_unwritable_folder_gets_one_line(run, tmp_path):
    (tmp_path / "file").touch()
    result = run("serve", "--host", "127.0.0.1", data_dir=tmp_path / "file/data")
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    assert f"Cannot write to {tmp_path}/file/data" in line


def test_the_server_stops_cleanly_and_its_output_holds_no_key(tmp_path, group):
    with Server(tmp_path / "data") as server:
        assert server.call("GET", f"/join/{group.score_key}")[0] == 303
        server.stop()
        assert server.process.returncode == 0
        assert group.score_key not in server.output


def test_idle_connections_and_a_huge_body_keep_nobody_else_out(tmp_path):
    with Server(tmp_path / "data") as server, ExitStack() as connections:
        address = ("127.0.0.1", server.port)
        idle = [
            connections.enter_context(socket.create_connection(address, 10)) for _ in range(400)
        ]
        # The refusal comes before any of the body has been sent.
        idle[-1].sendall(
            b"POST /api/import HTTP/1.1\r\nHost: x\r\nContent-Length: 95000000\r\n\r\n"
        )
        assert b" 413 " in idle[-1].recv(100)
        assert server.call("GET", "/healthz")[0] == 200
