"""A teacher's choice of content: what is asked of the tool, and what it sends back."""

from secrets import token_hex
from urllib.parse import urlencode

import jwt

import pages
from access import is_addressed_to, refusing_with
from names import CLAIM, CLIENT_ID, DATA_CLAIM, DEEP_LINK_RETURN, DEPLOYMENT_ID, SESSKEY, TOOL_CONFIGURATION
from web import require


def target(tool, usual):
    messages = tool[TOOL_CONFIGURATION].get("messages", [])
    declared = [message for message in messages if message.get("type") == "LtiDeepLinkingRequest"]
    require(declared, "the tool did not register for deep linking")
    return declared[0].get("target_link_uri", usual)


def describe(campus, consumer, launch):
    data = token_hex(16)
    campus.deep_link_contexts[data] = launch.context
    query = urlencode({"course": launch.context, "id": 1, "sesskey": SESSKEY})
    consumer.enable_deep_linking(launch.target_link_uri, f"{campus.issuer}{DEEP_LINK_RETURN}?{query}")
    settings = consumer.dl.get_lti_deep_linking_launch_claim(accept_types=["ltiResourceLink"], extra_data=data)
    consumer.set_extra_claim(settings | {CLAIM + "message_type": "LtiDeepLinkingRequest"})
    consumer.set_launch_presentation_claim()


def receive(campus, request):
    require(request.query.get("sesskey") == SESSKEY, "the return address has lost its sesskey")
    token, context = request.form().get("JWT", ""), request.query.get("course")
    consumer = campus.consumer()
    # It checks a response only once this is on, but does not look at the addresses.
    consumer.enable_deep_linking(None, None)
    with refusing_with(400):
        items = consumer.check_and_decode_deep_linking_token(token)
    check_response(campus, token, context)
    campus.items += items
    for item in items:
        if "lineItem" in item:
            make_column(campus, context, item)
    return pages.done()


def check_response(campus, token, context):
    """Open edX has checked the signature, the times, the message's type and the items' types."""
    claims = jwt.decode(token, options={"verify_signature": False})
    require(claims.get("iss") == CLIENT_ID, "iss is not the client id")
    require(is_addressed_to(claims, campus.issuer), "aud is not the issuer")
    require(claims.get(CLAIM + "deployment_id") == DEPLOYMENT_ID, "the deployment is wrong")
    require(context and campus.deep_link_contexts.get(claims.get(DATA_CLAIM)) == context, "data is not what was sent")


def make_column(campus, context, item):
    column, wanted = campus.gradebook.make_next(), item["lineItem"]
    column.context = context
    column.resource_id = wanted.get("resourceId", column.resource_id)
    column.tag = wanted.get("tag", column.tag)
    column.maximum = wanted.get("scoreMaximum", column.maximum)
    column.label = wanted.get("label", item.get("title", column.label))
