"""The standard's long names, and the platform's fixed ones."""

CLAIM = "https://purl.imsglobal.org/spec/lti/claim/"
AGS_CLAIM = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
DATA_CLAIM = "https://purl.imsglobal.org/spec/lti-dl/claim/data"
PLATFORM_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-platform-configuration"
TOOL_CONFIGURATION = "https://purl.imsglobal.org/spec/lti-tool-configuration"
ROLE = "http://purl.imsglobal.org/vocab/lis/v2/membership#"

AGS_SCOPE = "https://purl.imsglobal.org/spec/lti-ags/scope/"
COLUMN_SCOPES = [AGS_SCOPE + "lineitem", AGS_SCOPE + "lineitem.readonly"]
RESULT_SCOPES = [AGS_SCOPE + "result.readonly"]
SCORE_SCOPES = [AGS_SCOPE + "score"]
MEMBER_SCOPES = ["https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly"]

CLIENT_ID = "client-1"
DEPLOYMENT_ID = "1"
DEFAULT_CONTEXT = "2"
SESSKEY = "SECRET-SESSKEY"
SERVICES = "/mod/lti/services.php"
DEEP_LINK_RETURN = "/mod/lti/contentitem_return.php"


def full_role(role):
    return role if ":" in role else ROLE + role
