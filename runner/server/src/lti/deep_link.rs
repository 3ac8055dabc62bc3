//! The answer that makes an activity of an assignment, with its column in the gradebook.

use super::claims::{DeepLinking, VERSION};
use super::key::ToolKey;
use super::platform::Platform;
use super::tool::{self, Tool};
use serde_json::json;
use sweepbox_basics::{Result, secret};

/// For the teacher to choose.
const SECONDS: u64 = 3600;

pub struct Activity<'a> {
    /// Its assignment's.
    pub id: &'a str,
    pub title: &'a str,
    pub highest_mark: f64,
}

/// Answers one request.
pub struct Linker<'a> {
    pub tool: &'a Tool,
    pub key: &'a ToolKey,
    pub platform: &'a Platform,
    pub deployment: &'a str,
    pub request: &'a DeepLinking,
}

impl Linker<'_> {
    /// The token that the browser takes to the request's return address.
    pub fn token_for(&self, activity: &Activity<'_>) -> Result<String> {
        let item = json!({
            "type": "ltiResourceLink",
            "title": activity.title,
            "url": self.tool.launch_url(),
            "custom": {tool::ASSIGNMENT: activity.id},
            "lineItem": {
                "label": activity.title,
                "scoreMaximum": activity.highest_mark,
                "resourceId": activity.id,
                "tag": tool::NAME,
            },
            "window": {"targetName": "_blank"},
        });
        let mut claims = json!({
            "iss": self.platform.client_id,
            "aud": self.platform.issuer,
            "nonce": secret()?,
            "jti": secret()?,
            "https://purl.imsglobal.org/spec/lti/claim/deployment_id": self.deployment,
            "https://purl.imsglobal.org/spec/lti/claim/message_type": "LtiDeepLinkingResponse",
            "https://purl.imsglobal.org/spec/lti/claim/version": VERSION,
            "https://purl.imsglobal.org/spec/lti-dl/claim/content_items": [item],
        });
        if let Some(data) = &self.request.data {
            claims["https://purl.imsglobal.org/spec/lti-dl/claim/data"] = data.clone();
        }
        self.key.sign(claims, SECONDS)
    }
}
