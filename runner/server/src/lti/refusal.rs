//! Why a registration or a launch is refused.

use sweepbox_basics::{Error, mistakes};

mistakes! {
    pub enum LtiRefusal {
        NeedsTls => "lti-needs-tls",
        BadAddress { address: String } => "lti-bad-address",
        MissingField => "lti-missing-field",
        DeadInvitation => "lti-dead-invitation",
        RegisteredAlready => "lti-registered-already",
        IssuerInUse => "lti-issuer-in-use",
        IssuerOfAnother { issuer: String } => "lti-issuer-of-another",
        TooManyPlatforms { most: usize } => "lti-too-many-platforms",

        UnknownPlatform => "lti-unknown-platform",
        /// The state is not ours, is old, or was given to another browser.
        State => "lti-state",
        /// `error` is in the platform's words.
        NotAuthorized { error: String } => "lti-not-authorized",
        Algorithm => "lti-algorithm",
        Signature => "lti-signature",
        Issuer => "lti-issuer",
        Audience => "lti-audience",
        Expired => "lti-expired",
        Nonce => "lti-nonce",
        Deployment { id: String } => "lti-deployment",
        Message => "lti-message",

        NotAccepted { number: i64 } => "lti-not-accepted",
        NoRole => "lti-no-role",
        StaffAsLearner => "lti-staff-as-learner",
        FormerStaff => "lti-former-staff",
        AwaitsJoining => "lti-awaits-joining",
        UnknownAssignment { id: String } => "lti-unknown-assignment",
        NotOpen => "lti-not-open",
    }
}

/// So that it can end a transaction.
impl From<LtiRefusal> for anyhow::Error {
    fn from(refusal: LtiRefusal) -> Self {
        Error::from(refusal).into()
    }
}
