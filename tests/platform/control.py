"""How a test arranges the platform, and looks at what has happened to it."""

from secrets import token_hex

import signing
from web import json_reply, refusal


def set_up(campus, request):
    for name, value in request.json().items():
        apply(campus, name, value)
    return json_reply({})


def apply(campus, name, value):
    match name, value:
        case "tool", dict():
            campus.register(value)
        case "members", dict():
            campus.members.update(value)
        case "page_size", int():
            campus.page_size = value
        case "clock_ahead", int() | float():
            campus.gradebook.clock_ahead = value
        case "configuration", dict():
            campus.configuration = value
        case "new_key", "new-kid":
            campus.signer = signing.new_signer(f"key-{token_hex(4)}")
        case "new_key", "same-kid":
            campus.signer = signing.new_signer(campus.signer.key.key_id)
        case "revoke_tokens", bool():
            campus.revocations += value
        case _:
            raise refusal(400, f"{name} cannot be set to {value}")


def column(campus, request):
    order = request.json()
    found = campus.gradebook.find_or_make(order["number"])
    found.context = order.get("context", found.context)
    found.resource_id = order.get("resourceId", found.resource_id)
    found.maximum = order.get("scoreMaximum", found.maximum)
    if order.get("deleted"):
        del campus.gradebook.columns[found.number]
    return json_reply({})


def override(campus, request):
    order = request.json()
    campus.gradebook.columns[order["column"]].mark_of(order["user"]).override = order["score"]
    return json_reply({})


def trouble(campus, request):
    campus.troubles.add(**request.json())
    return json_reply({})


def state(campus, _request):
    return json_reply(
        {
            "tool": campus.tool,
            "registrations": campus.registrations,
            "items": campus.items,
            "columns": {number: column_state(each) for number, each in campus.gradebook.columns.items()},
            "scores": campus.gradebook.scores,
            "requests": campus.requests,
            "secrets": campus.secrets,
        }
    )


def column_state(column):
    marks = {user: {"score": column.shown(mark), "comment": mark.comment} for user, mark in column.marked().items()}
    return {"resourceId": column.resource_id, "scoreMaximum": column.maximum, "marks": marks}
