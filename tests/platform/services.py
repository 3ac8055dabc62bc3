"""The roster and the gradebook, as a tool reaches them."""

from datetime import UTC, datetime
from urllib.parse import urlencode

from access import require_scope
from campus import has_role
from names import COLUMN_SCOPES, MEMBER_SCOPES, RESULT_SCOPES, SCORE_SCOPES
from web import Reply, json_reply, link_to_next, refusal, require

MEMBERS = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
COLUMNS = "application/vnd.ims.lis.v2.lineitemcontainer+json"
COLUMN = "application/vnd.ims.lis.v2.lineitem+json"
RESULTS = "application/vnd.ims.lis.v2.resultcontainer+json"
SCORE = "application/vnd.ims.lis.v1.score+json"

COLUMN_FILTERS = {"resource_id": "resourceId", "resource_link_id": "resourceLinkId", "tag": "tag"}


def members(campus, request, context):
    admit(campus, request, MEMBER_SCOPES, [MEMBERS])
    # Taken out of the query because Moodle's link to the next page forgets it.
    role = request.query.pop("role", None)
    rows = [member for member in campus.members[context] if not role or has_role(member, role)]
    container = {"id": campus.members_address(context), "context": {"id": context}}
    return paged(campus, request, rows, MEMBERS, lambda page: container | {"members": page})


def columns(campus, request, context):
    admit(campus, request, COLUMN_SCOPES, [COLUMNS])
    rows = [line_item(campus, each) for each in campus.gradebook.columns.values() if each.context == context]
    return paged(campus, request, filtered(request, rows, COLUMN_FILTERS), COLUMNS)


def column(campus, request, context, number):
    admit(campus, request, COLUMN_SCOPES, [COLUMN])
    return json_reply(line_item(campus, campus.gradebook.find(context, number)), COLUMN)


def results(campus, request, context, number):
    admit(campus, request, RESULT_SCOPES, [RESULTS])
    found = campus.gradebook.find(context, number)
    rows = [result(campus, found, user, mark) for user, mark in found.marked().items()]
    return paged(campus, request, filtered(request, rows, {"user_id": "userId"}), RESULTS)


def scores(campus, request, context, number):
    admit(campus, request, SCORE_SCOPES, [SCORE, "*/*"])
    require(request.headers.get_content_type() == SCORE, f"the content type is not {SCORE}")
    found, score = campus.gradebook.find(context, number), request.json()
    user = score.get("userId")
    require(isinstance(user, str) and campus.is_learner(context, user), "the user is no learner of this course")
    campus.gradebook.store(found, score)
    return Reply()


def misplaced_scores(_campus, _request, _context, _number):
    raise refusal(400, "/scores goes before the query")


def admit(campus, request, scopes, media_types):
    require_scope(campus, request, scopes)
    require(request.query.get("type_id") == "1", "the address has lost its type_id")
    require(set(media_types) & set(request.accepted()), f"Accept lacks {media_types[0]}")


def filtered(request, rows, filters):
    wanted = {member: request.query[name] for name, member in filters.items() if name in request.query}
    return [row for row in rows if wanted.items() <= row.items()]


def paged(campus, request, rows, media_type, wrap=list):
    start = int(request.query.get("from", 0))
    end = start + min(campus.page_size, int(request.query.get("limit", campus.page_size)))
    reply = json_reply(wrap(rows[start:end]), media_type)
    if end < len(rows):
        link_to_next(reply, f"{campus.issuer}{request.path}?{urlencode(request.query | {'from': end})}")
    return reply


def line_item(campus, column):
    return {
        "id": campus.column_address(column.context, column.number),
        "label": column.label,
        "scoreMaximum": column.maximum,
        "resourceId": column.resource_id,
        "tag": column.tag,
        "resourceLinkId": str(column.number),
    }


def result(campus, column, user, mark):
    row = {
        "id": f"{campus.column_address(column.context, column.number, '/results')}&{urlencode({'user_id': user})}",
        "userId": user,
        "resultScore": column.shown(mark),
        "resultMaximum": column.maximum,
        "scoreOf": campus.column_address(column.context, column.number),
        "timestamp": datetime.fromtimestamp(mark.written, UTC).isoformat(),
    }
    return row | {"comment": mark.comment} if mark.comment else row
