"""Requests and replies as plain values, so that only main.py touches a connection."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from email.message import Message
from urllib.parse import parse_qsl


@dataclass
class Request:
    method: str
    path: str
    query: dict
    headers: Message
    body: bytes

    def form(self):
        require(self.headers.get_content_type() == "application/x-www-form-urlencoded", "the body is not a form")
        return dict(parse_qsl(self.body.decode(errors="replace")))

    def json(self):
        try:
            value = json.loads(self.body)
        except ValueError as error:
            raise refusal(400, "the body is not JSON") from error
        require(isinstance(value, dict), "the body is not an object")
        return value

    def accepted(self):
        return [kind.split(";")[0].strip() for kind in self.headers.get("Accept", "*/*").split(",")]

    def bearer(self):
        scheme, _, token = self.headers.get("Authorization", "").partition(" ")
        require(scheme == "Bearer", "there is no bearer token", 401)
        return token


@dataclass
class Reply:
    status: int = 200
    # Pieces in place of bytes are sent as they come, with no length.
    body: bytes | Iterable[bytes] = b""
    headers: dict = field(default_factory=dict)


class Refusal(Exception):
    def __init__(self, reply):
        self.reply = reply


def json_reply(value, content_type="application/json", status=200):
    return Reply(status, json.dumps(value).encode(), {"Content-Type": content_type})


def error_reply(status, reason):
    return json_reply({"error": reason}, status=status)


def refusal(status, reason):
    return Refusal(error_reply(status, reason))


def require(condition, reason, status=400):
    if not condition:
        raise refusal(status, reason)


def link_to_next(reply, address):
    reply.headers["Link"] = f'<{address}>; rel="next"'


def merged(base, changes):
    """A change to null removes the member."""
    return {name: value for name, value in (base | changes).items() if value is not None}
