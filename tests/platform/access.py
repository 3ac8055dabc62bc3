"""Access tokens. Open edX issues and checks them; the checks that Moodle adds are here."""

from contextlib import contextmanager

import jwt

from edx import LtiError
from names import CLIENT_ID
from web import json_reply, refusal, require


@contextmanager
def refusing_with(status):
    try:
        yield
    except (jwt.PyJWTError, LtiError) as error:
        raise refusal(status, type(error).__name__) from error


def is_addressed_to(claims, audience):
    return claims.get("aud") in (audience, [audience])


def issuer_of_tokens(campus):
    consumer = campus.consumer()
    consumer.key_handler = campus.access_signer
    # Two tokens of the same second are the same text, so a list of revoked ones would catch new ones too.
    consumer.iss = f"{campus.issuer}#{campus.revocations}"
    return consumer


def token(campus, request):
    consumer, form = issuer_of_tokens(campus), request.form()
    require("scope" in form, "scope is missing")
    scopes = [scope for scope in form["scope"].split() if scope in campus.registered_scopes()]
    with refusing_with(400):
        granted = consumer.access_token(form | {"scope": " ".join(scopes)})
    check_assertion(campus, form)
    campus.secrets.append(granted["access_token"])
    # Moodle mislabels it so.
    return json_reply(granted | {"token_type": "Bearer"}, "text/html; charset=utf-8")


def check_assertion(campus, form):
    """Open edX has checked the signature and the times, and no more."""
    kind = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
    require(form["client_assertion_type"] == kind, "client_assertion_type is wrong")
    claims = jwt.decode(form["client_assertion"], options={"verify_signature": False})
    require(claims.get("iss") == claims.get("sub") == CLIENT_ID, "iss and sub are not the client id")
    require(is_addressed_to(claims, f"{campus.issuer}/token"), "aud is not the token address")
    require("iat" in claims and "exp" in claims, "iat or exp is missing")
    require(claims.get("jti") and claims["jti"] not in campus.used_jtis, "jti is missing or used")
    campus.used_jtis.append(claims["jti"])


def require_scope(campus, request, scopes):
    with refusing_with(401):
        require(issuer_of_tokens(campus).check_token(request.bearer(), scopes), "the token lacks the scope", 401)
