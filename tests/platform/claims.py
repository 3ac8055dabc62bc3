"""What a launch's token says. Open edX builds the message, which is then given Moodle's habits."""

import time
from urllib.parse import urlencode

import deep_linking
from names import AGS_CLAIM, AGS_SCOPE, CLAIM, SESSKEY, TOOL_CONFIGURATION
from web import merged

LIFETIME = 60


def of(campus, launch, nonce):
    consumer = campus.consumer()
    describe(campus, consumer, launch)
    message = consumer.get_lti_launch_message(
        target_link_uri=launch.target_link_uri, include_resource_link=not launch.deep_linking
    )
    message[AGS_CLAIM]["scope"] = [scope for scope in campus.registered_scopes() if scope.startswith(AGS_SCOPE)]
    message[CLAIM + "context"]["type"] = ["CourseSection"]
    message[CLAIM + "launch_presentation"]["locale"] = launch.locale
    message[CLAIM + "tool_platform"]["product_family_code"] = "moodle"
    now = int(time.time())
    ours = {
        "azp": None,
        "nonce": nonce,
        "iat": now,
        "exp": now + LIFETIME,
        CLAIM + "roles": launch.full_roles(),
        CLAIM + "lis": {"person_sourcedid": launch.sourcedid, "course_section_sourcedid": ""},
    }
    return merged(message | ours, launch.claims)


def describe(campus, consumer, launch):
    # Open edX's roles are not Moodle's, so they are put in afterwards.
    consumer.set_user_data(launch.sub, None, launch.name, launch.email)
    consumer.set_context_claim(launch.context, context_title=launch.title, context_label=f"C{launch.context}")
    # No variable is known here, and Moodle sends one that it does not know as it was written.
    consumer.set_custom_parameters(campus.tool[TOOL_CONFIGURATION].get("custom_parameters", {}) | launch.custom)
    column = None if launch.column is None else campus.column_address(launch.context, launch.column)
    consumer.enable_ags(campus.columns_address(launch.context), column)
    if launch.deep_linking:
        deep_linking.describe(campus, consumer, launch)
    else:
        describe_activity(campus, consumer, launch)


def describe_activity(campus, consumer, launch):
    # As in Moodle, an activity has at most one column of its own, so one number serves for both.
    consumer.set_resource_link_claim(str(launch.column or 0), title="Activity")
    query = urlencode({"course": launch.context, "sesskey": SESSKEY})
    consumer.set_launch_presentation_claim(launch.document_target, f"{campus.issuer}/mod/lti/return.php?{query}")
    consumer.enable_nrps(campus.members_address(launch.context))
