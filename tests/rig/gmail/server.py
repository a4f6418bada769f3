"""The HTTP server. Each user has a root URL of their own below it."""

import gzip
import socket
import ssl
import struct
import threading
import uuid
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.rig.gmail.user import JSON, Fault, User
from tests.rig.network import HOST


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError, ssl.SSLError):
            super().handle()

    def serve(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if len(body) < int(self.headers.get("Content-Length", 0)):
            return self.fail("close")
        _, key, target = self.path.split("/", 2)
        try:
            self.reply(*self.server.users[key].handle(self.command, target, self.headers, body))
        except Fault as fault:
            self.fail(fault.how)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = serve

    def reply(self, status, headers, body):
        if self.server.compresses and len(body) > 500 and "gzip" in self.headers.get("User-Agent", ""):
            headers, body = headers | {"Content-Encoding": "gzip"}, gzip.compress(body, 1)
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def fail(self, how):
        self.close_connection = True
        if how == "reset":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.rfile.close()
            self.connection.close()
        elif how == "stall":
            self.rfile.read(1)  # until the client gives up
        elif how == "cut":
            self.reply(200, JSON | {"Content-Length": 100}, b'{"id": "')
        elif how != "close":
            self.reply(how, {"Content-Type": "text/html", "Location": self.path, "Connection": "close"}, b"<h1>Oh</h1>")

    def log_message(self, *arguments):
        pass


class Server(ThreadingHTTPServer):
    compresses, request_queue_size = True, 64

    def __init__(self, certificate=None):
        super().__init__((HOST, 0), _Handler)
        self.scheme = "https" if certificate else "http"
        if certificate:
            context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            context.load_cert_chain(certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.users = {}

    @contextmanager
    def user(self, email, kind=User, **options):
        key = uuid.uuid4().hex
        self.users[key] = kind(email, f"{self.scheme}://{HOST}:{self.server_port}/{key}/", **options)
        yield self.users[key]
        del self.users[key]


@contextmanager
def gmail_server(certificate=None):
    with Server(certificate) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()
