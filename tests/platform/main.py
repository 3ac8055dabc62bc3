"""A stand-in LTI 1.3 platform that behaves like Moodle. It prints its address, and runs until its stdin closes."""

import sys
import traceback
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock, Thread
from urllib.parse import parse_qsl, urlsplit

import routes
import troubles
from campus import Campus
from web import Refusal, Request, error_reply


class Server(ThreadingHTTPServer):
    # A whole class may launch at once.
    request_queue_size = 256

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.campus = Campus(f"http://localhost:{self.server_port}")
        self.lock = Lock()

    def answer(self, request):
        service, function, parts = routes.find(request)

        def work():
            with self.lock:
                return caught(lambda: function(self.campus, request, *parts))

        with self.lock:
            if service:
                self.campus.requests[service] += 1
            trouble = self.campus.troubles.take(service, request)
        # Outside the lock, so that one request can hang while others are answered.
        return troubles.reply_with(trouble, work)


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        with suppress(ConnectionError):
            request = self.read()
            if reply := caught(lambda: self.server.answer(request)):
                self.write(reply)

    do_GET = do_POST = do_PUT = do_DELETE = respond

    def read(self):
        address = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        return Request(self.command, address.path, dict(parse_qsl(address.query)), self.headers, body)

    def write(self, reply):
        # Unlike send_response, this logs nothing.
        self.send_response_only(reply.status)
        is_whole = isinstance(reply.body, bytes)
        length = {"Content-Length": len(reply.body)} if is_whole else {}
        for name, value in (reply.headers | length | {"Cache-Control": "no-store", "Connection": "close"}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.writelines([reply.body] if is_whole else reply.body)


def caught(make_reply):
    try:
        return make_reply()
    except Refusal as refusal:
        return refusal.reply
    except Exception as error:
        # Most likely a test's mistake. A closed connection would look like the trouble "lost".
        traceback.print_exc()
        return error_reply(500, repr(error))


def main():
    server = Server()
    Thread(target=server.serve_forever, daemon=True).start()
    print(server.campus.issuer, flush=True)
    sys.stdin.buffer.read()


if __name__ == "__main__":
    main()
