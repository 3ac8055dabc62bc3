"""All that the platform remembers."""

from collections import Counter, defaultdict
from urllib.parse import quote

import signing
from edx import Consumer
from gradebook import Gradebook
from names import CLIENT_ID, DEPLOYMENT_ID, ROLE, SERVICES, TOOL_CONFIGURATION, full_role
from tool_keys import ToolKeys
from troubles import TROUBLED_SERVICES, Troubles
from web import require


class Campus:
    def __init__(self, issuer):
        self.issuer = issuer
        self.configuration = {}
        self.page_size = 50
        self.gradebook = Gradebook()
        self.troubles = Troubles()

        self.tool = None
        self.tool_keys = None
        self.registrations = 0

        self.signer = signing.new_signer("key-1")
        # Access tokens stay with the first key: Moodle's outlive a change of key.
        self.access_signer = self.signer
        self.revocations = 0
        self.used_jtis = []

        self.launches = []
        self.waiting_launches = {}
        self.deep_link_contexts = {}
        self.items = []

        self.members = defaultdict(list)
        self.launched_learners = set()

        self.requests = Counter(dict.fromkeys([*TROUBLED_SERVICES, "authorize", "deep_linking", "other"], 0))
        self.secrets = []

    def register(self, tool):
        self.tool = tool
        self.tool_keys = ToolKeys(tool["jwks_uri"])

    def registered_scopes(self):
        return self.tool.get("scope", "").split()

    def consumer(self):
        """A fresh one each time, since it gathers the claims of one launch."""
        require(self.tool, "no tool is registered")
        consumer = Consumer(
            iss=self.issuer,
            lti_oidc_url=self.tool["initiate_login_uri"],
            lti_launch_url=self.tool[TOOL_CONFIGURATION]["target_link_uri"],
            client_id=CLIENT_ID,
            deployment_id=DEPLOYMENT_ID,
            rsa_key=None,
            rsa_key_id=None,
            redirect_uris=self.tool["redirect_uris"],
        )
        consumer.key_handler = self.signer
        consumer.tool_jwt = self.tool_keys
        return consumer

    def is_learner(self, context, user):
        listed = (member for member in self.members[context] if member.get("user_id") == user)
        return (context, user) in self.launched_learners or any(has_role(member, ROLE + "Learner") for member in listed)

    def members_address(self, context):
        return f"{self.issuer}{SERVICES}/CourseSection/{quote(context, safe='')}/bindings/1/memberships?type_id=1"

    def columns_address(self, context, rest=""):
        return f"{self.issuer}{SERVICES}/{quote(context, safe='')}/lineitems{rest}?type_id=1"

    def column_address(self, context, number, rest=""):
        return self.columns_address(context, f"/{number}/lineitem{rest}")


def has_role(member, role):
    return full_role(role) in map(full_role, member.get("roles", []))
