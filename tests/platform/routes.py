"""Which function answers a request, and the service under which it is counted and troubled."""

import re
from urllib.parse import unquote

import access
import control
import deep_linking
import launches
import pages
import registration
import services
from names import DEEP_LINK_RETURN, SERVICES

COLUMNS = SERVICES + "/([^/]+)/lineitems"
COLUMN = COLUMNS + r"/(\d+)/lineitem"

ROUTES = [
    ("GET", "/openid-configuration", "configuration", registration.configuration),
    ("POST", "/register", "register", registration.register),
    ("GET", "/keys", "keys", registration.keys),
    ("POST", "/token", "token", access.token),
    ("GET", "/authorize", "authorize", launches.authorize),
    ("POST", DEEP_LINK_RETURN, "deep_linking", deep_linking.receive),
    ("GET", SERVICES + "/CourseSection/([^/]+)/bindings/1/memberships", "members", services.members),
    ("GET", COLUMNS, "columns", services.columns),
    ("GET", COLUMN, "columns", services.column),
    ("POST", COLUMN, "scores", services.misplaced_scores),
    ("GET", COLUMN + "/results", "results", services.results),
    ("POST", COLUMN + "/scores", "scores", services.scores),
    ("GET", r"/launches/(\d+)/page", None, launches.embedding_page),
    ("GET", r"/launches/(\d+)/(iframe|window)", None, launches.starting_page),
    ("POST", "/control/launch", None, launches.prepare),
    ("POST", "/control/set", None, control.set_up),
    ("POST", "/control/column", None, control.column),
    ("POST", "/control/override", None, control.override),
    ("POST", "/control/trouble", None, control.trouble),
    ("GET", "/control/state", None, control.state),
]


def find(request):
    """The service, the function, and the parts of the path that the function takes."""
    for method, pattern, service, function in ROUTES:
        if method == request.method and (found := re.fullmatch(pattern, request.path)):
            return service, function, [unquote(part) for part in found.groups()]
    return "other", lambda _campus, _request: pages.not_found(), []
