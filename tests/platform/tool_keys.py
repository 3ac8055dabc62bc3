"""The tool's key set, cached as Moodle caches it. Open edX alone would fetch it for every message."""

from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from json import loads
from urllib.parse import urlsplit

import jwt

import pages
from edx import ToolKeyHandler
from web import Refusal, require


class ToolKeys:
    """Takes the place of a consumer's ToolKeyHandler, and leaves the check itself to one."""

    def __init__(self, address):
        self.address = address
        self.keys = {}

    def validate_and_decode(self, token):
        header = jwt.get_unverified_header(token)
        require(header.get("kid"), "the token has no kid")
        require(header.get("alg") == "RS256", "the token is not RS256")
        with suppress(KeyError, jwt.InvalidSignatureError):
            return self.keys[header["kid"]].validate_and_decode(token)
        self.keys = fetch(self.address)
        require(header["kid"] in self.keys, "the tool has no key with that kid")
        return self.keys[header["kid"]].validate_and_decode(token)


def fetch(address):
    try:
        return {key.key_id: ToolKeyHandler(key.key) for key in jwt.PyJWKSet(loads(get(address))["keys"]).keys}
    except (OSError, HTTPException, ValueError, KeyError, jwt.PyJWTError) as error:
        # This is all that Moodle says when it cannot, or may not, fetch the keys.
        raise Refusal(pages.not_found()) from error


def get(address):
    """Unlike urllib, http.client uses no proxy and follows no redirect."""
    parts = urlsplit(address)
    if parts.scheme != "http" or parts.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise ValueError("only loopback is fetched")
    with closing(HTTPConnection(parts.hostname, parts.port or 80, timeout=10)) as connection:
        connection.request("GET", parts._replace(scheme="", netloc="").geturl())
        return connection.getresponse().read()
