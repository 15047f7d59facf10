import socket
import subprocess
import urllib.request
from urllib.parse import urlsplit

from running_app import SERVE
from statsheets.web import server


def test_the_printed_address_is_on_loopback_and_opens_the_page(address):
    assert urlsplit(address).hostname == "127.0.0.1"
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as reply:
        assert b"Download class PDF" in reply.read()


def test_a_busy_port_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([*SERVE, "--port", port], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"Port {port} cannot be used" in done.stderr
    assert "Traceback" not in done.stderr


def test_without_a_port_the_next_free_one_is_taken(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(server, "DEFAULT_PORT", port)
        with server.listening(None) as listener:
            assert listener.getsockname()[1] > port
