"""The platform's key, and the wrong ways to sign that a tool must refuse."""

import hmac
import json

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from jwt.utils import base64url_encode

from edx import PlatformKeyHandler


def new_signer(kid):
    return PlatformKeyHandler(rsa.generate_private_key(public_exponent=65537, key_size=2048), kid)


def key_set(signer):
    return {"keys": [key | {"alg": "RS256", "use": "sig"} for key in signer.get_public_jwk()["keys"]]}


def by_stranger(signer, claims):
    return new_signer(signer.key.key_id).encode_and_sign(claims)


def unsigned(signer, claims):
    return jwt.encode(claims, None, "none", {"kid": signer.key.key_id})


def with_rs512(signer, claims):
    return jwt.encode(claims, signer.key.key, "RS512", {"kid": signer.key.key_id})


def with_public_key_as_secret(signer, claims):
    """Made by hand, since PyJWT rightly takes no public key for a secret."""
    secret = signer.key.key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    header = {"alg": "HS256", "typ": "JWT", "kid": signer.key.key_id}
    signed = b".".join(base64url_encode(json.dumps(part).encode()) for part in (header, claims))
    return (signed + b"." + base64url_encode(hmac.digest(secret, signed, "sha256"))).decode()


WAYS = {
    None: PlatformKeyHandler.encode_and_sign,
    "stranger": by_stranger,
    "none": unsigned,
    "HS256": with_public_key_as_secret,
    "RS512": with_rs512,
}
