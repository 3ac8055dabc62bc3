//! What a platform says of a person and of a launch.

use super::refusal::LtiRefusal;
use super::tool::{ASSIGNMENT, GROUPS};
use serde::Deserialize;
use serde_json::{Map, Value};
use sweepbox_basics::{Language, escape};

pub const VERSION: &str = "1.3.0";
pub const DEEP_LINKING_REQUEST: &str = "LtiDeepLinkingRequest";
const RESOURCE_LINK_REQUEST: &str = "LtiResourceLinkRequest";
/// Moodle sends this for a click on the activity in its gradebook, whatever a tool has registered.
const REVIEW_REQUEST: &str = "LtiSubmissionReviewRequest";
/// The standard's limit for each of a platform's ids.
const LONGEST_ID: usize = 255;
const LONGEST_TEXT: usize = 110;
const MOST_GROUPS: usize = 100;

/// What a person is in a platform's course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Teacher,
    Learner,
    /// Such as an observer, or Canvas's test student.
    Other,
}

/// A launch has these in its token, and a roster for each member.
#[derive(Clone, Deserialize)]
pub struct Identity {
    #[serde(alias = "user_id")]
    pub sub: String,
    name: Option<String>,
    given_name: Option<String>,
    family_name: Option<String>,
    pub email: Option<String>,
    /// Their number at the university.
    #[serde(rename = "lis_person_sourcedid")]
    pub sourced_id: Option<String>,
}

/// One whose token has passed every check.
pub struct Launch {
    pub nonce: String,
    pub deployment: String,
    pub who: Identity,
    pub standing: Standing,
    pub context: Context,
    pub language: Option<Language>,
    /// The id that its activity names, if it names any.
    pub assignment: Option<String>,
    /// The ids of their groups. `None` if the platform does not tell.
    pub groups: Option<Vec<String>>,
    pub roster_url: Option<String>,
    pub columns_url: Option<String>,
    /// That of its activity, in the gradebook.
    pub column_url: Option<String>,
    /// Given if a teacher is to choose the assignment of an activity.
    pub deep_linking: Option<DeepLinking>,
}

/// A course of the platform.
#[derive(Deserialize)]
pub struct Context {
    pub id: String,
    title: Option<String>,
    label: Option<String>,
}

#[derive(Deserialize)]
pub struct DeepLinking {
    #[serde(rename = "deep_link_return_url")]
    pub return_url: String,
    /// It goes back as it came.
    pub(super) data: Option<Value>,
}

#[derive(Deserialize)]
pub(super) struct Claims {
    #[serde(flatten)]
    who: Identity,
    nonce: String,
    #[serde(rename = "https://purl.imsglobal.org/spec/lti/claim/version")]
    version: String,
    #[serde(rename = "https://purl.imsglobal.org/spec/lti/claim/message_type")]
    message_type: String,
    #[serde(rename = "https://purl.imsglobal.org/spec/lti/claim/deployment_id")]
    deployment: String,
    #[serde(rename = "https://purl.imsglobal.org/spec/lti/claim/roles")]
    roles: Vec<String>,
    #[serde(rename = "https://purl.imsglobal.org/spec/lti/claim/context")]
    context: Context,
    // Platforms fill the rest unevenly, with nulls and with empty lists for objects.
    #[serde(default)]
    locale: Value,
    #[serde(
        default,
        rename = "https://purl.imsglobal.org/spec/lti/claim/launch_presentation"
    )]
    presentation: Value,
    #[serde(default, rename = "https://purl.imsglobal.org/spec/lti/claim/lis")]
    lis: Value,
    #[serde(default, rename = "https://purl.imsglobal.org/spec/lti/claim/custom")]
    custom: Value,
    #[serde(
        default,
        rename = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"
    )]
    roster: Value,
    #[serde(
        default,
        rename = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"
    )]
    gradebook: Value,
    #[serde(rename = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings")]
    deep_linking: Option<DeepLinking>,
}

impl Standing {
    /// Only roles in the course count. Teaching at the university, or running the site, is none.
    pub(super) fn of(roles: &[String]) -> Self {
        const IN_THE_COURSE: &str = "http://purl.imsglobal.org/vocab/lis/v2/membership";
        let has = |wanted: &str| {
            roles.iter().any(|role| {
                // It may be short, or be followed by a kind, as in `/Instructor#TeachingAssistant`.
                let own = role.strip_prefix(IN_THE_COURSE);
                let own = own.and_then(|rest| rest.split(['#', '/']).nth(1));
                own.unwrap_or(role) == wanted
            })
        };
        if roles.iter().any(|role| role.ends_with("#TestUser")) {
            Self::Other
        } else if has("Instructor") {
            Self::Teacher
        } else if has("Learner") {
            Self::Learner
        } else {
            Self::Other
        }
    }
}

/// On one line, and short enough for a name.
fn tidy(text: &str) -> String {
    let words = Vec::from_iter(text.split_whitespace());
    escape::shorten(&escape::line(&words.join(" ")), LONGEST_TEXT)
}

pub(super) fn is_an_id(id: &str) -> bool {
    (1..=LONGEST_ID).contains(&id.len())
}

impl Identity {
    /// Empty if the platform keeps it back.
    pub fn name(&self) -> String {
        let parts = [&self.given_name, &self.family_name].into_iter().flatten();
        let joined = Vec::from_iter(parts.map(String::as_str)).join(" ");
        let whole = self.name.as_ref().filter(|name| !name.trim().is_empty());
        tidy(whole.unwrap_or(&joined))
    }
}

impl Context {
    pub fn title(&self) -> String {
        let given = [&self.title, &self.label].into_iter().flatten();
        let mut given = given.map(|text| tidy(text));
        given
            .find(|text| !text.is_empty())
            .unwrap_or_else(|| tidy(&self.id))
    }
}

/// A number is taken as its digits. An empty text is none.
pub(super) fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) if !text.trim().is_empty() => Some(text.trim().into()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn groups_in(custom: &Map<String, Value>) -> Option<Vec<String>> {
    let given = GROUPS.iter().filter_map(|(name, _)| custom.get(*name));
    // A variable that the platform does not know comes back as it was written.
    let ids = given
        .map(|ids| text_of(ids).unwrap_or_default())
        .find(|ids| !ids.starts_with('$'))?;
    let is_plain = |id: &&str| {
        (1..=64).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    let ids = ids.split(',').map(str::trim).filter(is_plain);
    Some(ids.take(MOST_GROUPS).map(Into::into).collect())
}

impl TryFrom<Claims> for Launch {
    type Error = LtiRefusal;

    fn try_from(claims: Claims) -> Result<Self, LtiRefusal> {
        let deep_linking = match claims.message_type.as_str() {
            RESOURCE_LINK_REQUEST | REVIEW_REQUEST => None,
            DEEP_LINKING_REQUEST => Some(claims.deep_linking.ok_or(LtiRefusal::Message)?),
            _ => return Err(LtiRefusal::Message),
        };
        if claims.version != VERSION || !is_an_id(&claims.who.sub) || !is_an_id(&claims.context.id)
        {
            return Err(LtiRefusal::Message);
        }
        let locale = text_of(&claims.presentation["locale"]).or(text_of(&claims.locale));
        Ok(Self {
            nonce: claims.nonce,
            deployment: claims.deployment,
            who: Identity {
                sourced_id: text_of(&claims.lis["person_sourcedid"]),
                ..claims.who
            },
            standing: Standing::of(&claims.roles),
            context: claims.context,
            language: locale.and_then(|locale| locale.parse().ok()),
            assignment: text_of(&claims.custom[ASSIGNMENT]),
            groups: claims.custom.as_object().and_then(groups_in),
            roster_url: text_of(&claims.roster["context_memberships_url"]),
            columns_url: text_of(&claims.gradebook["lineitems"]),
            column_url: text_of(&claims.gradebook["lineitem"]),
            deep_linking,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_role_in_the_course_gives_a_standing() {
        for (roles, expected) in [
            ("Learner", Standing::Learner),
            (
                "*/membership#Learner */institution/person#Instructor",
                Standing::Learner,
            ),
            (
                "*/membership#Instructor */membership#Learner",
                Standing::Teacher,
            ),
            (
                "*/membership/Instructor#TeachingAssistant",
                Standing::Teacher,
            ),
            ("*/membership/Learner#Instructor", Standing::Learner),
            (
                "*/system/person#Administrator */institution/person#Instructor",
                Standing::Other,
            ),
            ("*/membership#Mentor", Standing::Other),
            (
                "*/membership#Learner */system/person#TestUser",
                Standing::Other,
            ),
            ("", Standing::Other),
        ] {
            let whole = |role: &str| role.replace('*', "http://purl.imsglobal.org/vocab/lis/v2");
            let all = Vec::from_iter(roles.split_whitespace().map(whole));
            assert_eq!(Standing::of(&all), expected, "{roles}");
        }
    }
}
