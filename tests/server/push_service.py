"""A stand-in on loopback for a browser's push service. It decrypts what it is sent."""

import base64
import json
import os
import queue
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def in_base64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        # To stand in for `push.SERVICES`.
        self.addresses = re.compile(re.escape(self.origin) + r"/\d+")
        self.secrets, self.received = {}, queue.Queue()
        # The statuses to answer with first, and what holds every answer back while it is clear.
        self.answers, self.answering = [], threading.Event()
        self.answering.set()

    def subscription(self, language="en"):
        """What a browser that had just subscribed would tell the server."""
        path, key = f"/{len(self.secrets)}", ec.generate_private_key(ec.SECP256R1())
        self.secrets[path] = {"private_key": key, "auth_secret": (auth := os.urandom(16))}
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": in_base64(point), "auth": in_base64(auth)}
        return {"endpoint": self.origin + path, **keys, "language": language}

    def next_message(self):
        return self.received.get(timeout=60)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.answering.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        text = http_ece.decrypt(body, **service.secrets[self.path]).decode()
        service.received.put(
            SimpleNamespace(told=json.loads(text), headers=self.headers, body=body)
        )
        service.answering.wait()
        self.send_response(service.answers.pop(0) if service.answers else 201)
        self.send_header("Location", service.origin + self.path)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *entry):
        pass
