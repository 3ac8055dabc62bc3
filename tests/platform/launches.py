"""A launch, from the form that starts the login to the form that carries the token."""

from dataclasses import dataclass, field, replace
from secrets import token_hex

import claims
import deep_linking
import pages
import signing
from edx import LtiError
from names import CLIENT_ID, DEFAULT_CONTEXT, DEPLOYMENT_ID, ROLE, full_role
from web import json_reply, refusal, require

FIXED_PARAMETERS = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}


@dataclass
class Launch:
    """What a test may say in /control/launch."""

    sub: str | None = None
    name: str | None = None
    email: str | None = None
    roles: list = field(default_factory=lambda: ["Learner"])
    context: str = DEFAULT_CONTEXT
    title: str = "Programming"
    locale: str = "en"
    custom: dict = field(default_factory=dict)
    sourcedid: str = ""
    column: int | None = None
    deep_linking: bool = False
    claims: dict = field(default_factory=dict)
    signing: str | None = None
    document_target: str = "iframe"
    target_link_uri: str | None = None

    def full_roles(self):
        return [full_role(role) for role in self.roles]


def prepare(campus, request):
    launch = Launch(**{name: value for name, value in request.json().items() if value is not None})
    require(launch.signing in signing.WAYS, f"there is no signing {launch.signing}")
    launch.target_link_uri = launch.target_link_uri or registered_target(campus, launch)
    address = f"{campus.issuer}/launches/{len(campus.launches)}"
    campus.launches.append(launch)
    login = {"login": campus.consumer().oidc_url, "fields": login_fields(campus, launch)}
    return json_reply(login | {"page": f"{address}/page", "window": f"{address}/window"})


def registered_target(campus, launch):
    usual = campus.consumer().launch_url
    return deep_linking.target(campus.tool, usual) if launch.deep_linking else usual


def login_fields(campus, launch):
    """Each call makes hints that work once."""
    login_hint, message_hint = (f"SECRET-HINT-{kind}-{token_hex(16)}" for kind in ("login", "message"))
    campus.waiting_launches[login_hint, message_hint] = launch
    return {
        "iss": campus.issuer,
        "client_id": CLIENT_ID,
        "login_hint": login_hint,
        "lti_message_hint": message_hint,
        "lti_deployment_id": DEPLOYMENT_ID,
        "target_link_uri": launch.target_link_uri,
    }


def embedding_page(_campus, _request, number):
    return pages.framing(f"/launches/{number}/iframe")


def starting_page(campus, _request, number, document_target):
    require(int(number) < len(campus.launches), "there is no such launch", 404)
    launch = replace(campus.launches[int(number)], document_target=document_target)
    return pages.self_submitting(campus.consumer().oidc_url, login_fields(campus, launch))


def authorize(campus, request):
    query = request.query
    check_authorization(campus, query)
    launch = campus.waiting_launches.pop((query.get("login_hint"), query.get("lti_message_hint")), None)
    require(launch, "the hints are unknown or used")
    fields = {"id_token": id_token(campus, launch, query["nonce"]), "state": query["state"]}
    if "application/json" in request.accepted():
        return json_reply({"action": query["redirect_uri"]} | fields)
    return pages.self_submitting(query["redirect_uri"], fields)


def check_authorization(campus, query):
    for name, value in FIXED_PARAMETERS.items():
        require(query.get(name) == value, f"{name} is not {value}")
    try:
        # Its public caller would go on to sign a token that lasts an hour and that no test could alter.
        campus.consumer()._validate_preflight_response(query)
    except LtiError as error:
        raise refusal(400, "client_id, redirect_uri, nonce or state is missing or wrong") from error


def id_token(campus, launch, nonce):
    token = signing.WAYS[launch.signing](campus.signer, claims.of(campus, launch, nonce))
    campus.secrets.append(token)
    if launch.sub and ROLE + "Learner" in launch.full_roles():
        campus.launched_learners.add((launch.context, launch.sub))
    return token
