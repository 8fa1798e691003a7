"""A real SMTP server and a stand-in push service, on loopback."""

import json
import os
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import http_ece
from aiosmtpd.controller import Controller
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from tests.support.services import free_port


class MailServer:
    """``received`` holds each message with its time. Set ``answer`` to refuse at the step ``refuses``."""

    def __init__(self, **options):
        self.received, self.requests, self.port = [], 0, free_port()
        self.answer, self.refuses = "250 OK", "recipient"
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, **options)

    def __enter__(self):
        self._controller.start()
        return self

    def __exit__(self, *problem):
        self._controller.stop()

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        self.requests += 1
        envelope.mail_from = address
        return self._answer_at("sender")

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        envelope.rcpt_tos.append(address)
        return self._answer_at("recipient")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if (answer := self._answer_at("message")) == "250 OK":
            self.received.append(
                (timezone.now(), message_from_bytes(envelope.content, policy=policy.default))
            )
        return answer

    def _answer_at(self, step):
        return self.answer if step == self.refuses else "250 OK"


class PushService(HTTPServer):
    """``received`` holds each push with its time and browser, decrypted. Set ``status`` to fail."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _PushHandler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.received, self.requests, self.status, self.browsers = [], 0, 201, {}
        self.tokens, self.retry_after = [], None

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *problem):
        self.shutdown()
        self.server_close()

    def new_browser(self, name):
        """What a browser would hand to the site."""
        key, secret = self.browsers[name] = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": urlsafe_base64_encode(public), "auth": urlsafe_base64_encode(secret)}
        return {"endpoint": f"{self.origin}/{name}", **keys}


class _PushHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, name = self.server, self.path.lstrip("/")
        body = self.rfile.read(int(self.headers["Content-Length"]))
        service.requests += 1
        service.tokens.append(self.headers["Authorization"])
        if service.status == 201 and Vapid.verify(self.headers["Authorization"]):
            key, secret = service.browsers[name]
            content = json.loads(http_ece.decrypt(body, private_key=key, auth_secret=secret))
            service.received.append((timezone.now(), name, content))
        self.send_response(service.status)
        self.send_header("Location", "/elsewhere")
        if service.retry_after:
            self.send_header("Retry-After", service.retry_after)
        self.end_headers()

    def log_message(self, *arguments):
        pass
