//! This server, as a platform knows it.

use super::address::Origin;
use super::refusal::LtiRefusal;
use sweepbox_basics::escape;

pub const NAME: &str = "sweepbox";
/// The custom parameter of a launch that names its assignment.
pub const ASSIGNMENT: &str = "assignment";
/// The custom parameters that give the ids of someone's groups, and what each platform fills
/// them with.
pub const GROUPS: [(&str, &str); 2] = [
    ("groups", "$Moodle.Person.userGroupIds"),
    ("canvas_groups", "$Canvas.group.contextIds"),
];

#[derive(Clone)]
pub struct Tool {
    /// With no path.
    pub url: String,
    pub(super) origin: Origin,
}

impl Tool {
    /// A launch needs a cookie that browsers take only over TLS, or from their own machine.
    pub fn at(url: &str) -> Result<Self, LtiRefusal> {
        let origin = Origin::of(url).filter(|origin| origin.is_safe_from(origin));
        Ok(Self {
            url: url.into(),
            origin: origin.ok_or(LtiRefusal::NeedsTls)?,
        })
    }

    pub fn login_url(&self) -> String {
        format!("{}/lti/login", self.url)
    }

    pub fn launch_url(&self) -> String {
        format!("{}/lti/launch", self.url)
    }

    /// A login with this as its target is for choosing an assignment, and stays in its frame.
    pub fn choosing_url(&self) -> String {
        format!("{}?choose=yes", self.launch_url())
    }

    pub fn keys_url(&self) -> String {
        format!("{}/lti/keys", self.url)
    }

    /// The manual has a proxy keep every path with `/join/` out of its log.
    pub fn registration_url(&self, token: &str) -> String {
        format!("{}/lti/join/{token}", self.url)
    }

    /// A line for each, as a platform's form takes them.
    pub fn custom_parameters(&self) -> String {
        GROUPS
            .map(|(name, value)| format!("{name}={value}"))
            .join("\n")
    }

    pub fn refuse_unless_safe(&self, address: &str) -> Result<(), LtiRefusal> {
        if Origin::of(address).is_some_and(|origin| origin.is_safe_from(&self.origin)) {
            return Ok(());
        }
        let without_query = address.split('?').next().unwrap_or_default();
        Err(LtiRefusal::BadAddress {
            address: escape::name(without_query),
        })
    }
}
