"""What a tool reads and sends in order to register."""

import signing
from names import (
    CLIENT_ID,
    COLUMN_SCOPES,
    DEPLOYMENT_ID,
    MEMBER_SCOPES,
    PLATFORM_CONFIGURATION,
    RESULT_SCOPES,
    SCORE_SCOPES,
    TOOL_CONFIGURATION,
)
from web import json_reply, merged, require


def configuration(campus, _request):
    usual = {
        "issuer": campus.issuer,
        "authorization_endpoint": f"{campus.issuer}/authorize",
        "registration_endpoint": f"{campus.issuer}/register",
        "jwks_uri": f"{campus.issuer}/keys",
        "token_endpoint": f"{campus.issuer}/token",
        "token_endpoint_auth_methods_supported": ["private_key_jwt"],
        "token_endpoint_auth_signing_alg_values_supported": ["RS256"],
        "id_token_signing_alg_values_supported": ["RS256"],
        "response_types_supported": ["id_token"],
        "subject_types_supported": ["public"],
        "scopes_supported": ["openid", *COLUMN_SCOPES, *RESULT_SCOPES, *SCORE_SCOPES, *MEMBER_SCOPES],
        "claims_supported": ["iss", "sub", "name", "email"],
        PLATFORM_CONFIGURATION: {
            "product_family_code": "moodle",
            "version": "4.4",
            "messages_supported": [{"type": "LtiResourceLinkRequest"}, {"type": "LtiDeepLinkingRequest"}],
        },
    }
    return json_reply(merged(usual, campus.configuration))


def keys(campus, _request):
    return json_reply(signing.key_set(campus.signer))


def register(campus, request):
    require(request.bearer() == "registration-token", "the registration token is wrong", 401)
    require(request.headers.get_content_type() == "application/json", "the body is not labelled as JSON")
    tool = request.json()
    check(tool)
    campus.register(tool)
    campus.registrations += 1
    settings = tool[TOOL_CONFIGURATION] | {"deployment_id": DEPLOYMENT_ID}
    return json_reply(tool | {"client_id": CLIENT_ID, TOOL_CONFIGURATION: settings})


def check(tool):
    for name in ("client_name", "initiate_login_uri", "jwks_uri", "scope"):
        require(isinstance(tool.get(name), str), f"{name} is missing")
    for name in ("redirect_uris", "response_types", "grant_types"):
        require(isinstance(tool.get(name), list) and tool[name], f"{name} is missing")
    require(tool.get("application_type") == "web", "application_type is not web")
    require(tool.get("token_endpoint_auth_method") == "private_key_jwt", "token_endpoint_auth_method is wrong")
    require("id_token" in tool["response_types"], "response_types lacks id_token")
    for grant in ("implicit", "client_credentials"):
        require(grant in tool["grant_types"], f"grant_types lacks {grant}")
    for name in ("domain", "target_link_uri"):
        require(tool.get(TOOL_CONFIGURATION, {}).get(name), f"the tool configuration lacks {name}")
