//! The two halves of a launch: the login that sends a browser to the platform, and the checks of
//! the token that it brings back.
//!
//! Anyone can begin a login, so nothing is kept of one. Its state is signed, and says it all.

use super::address::with_query;
use super::claims::{Claims, Launch};
use super::key_sets::{KeySets, Keys};
use super::platform::{Platform, PlatformNumber};
use super::refusal::LtiRefusal;
use super::tool::Tool;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{
    Algorithm, DecodingKey, EncodingKey, Header, Validation, get_current_timestamp,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sweepbox_basics::{Error, Result, escape, secret, sha256_hex};

/// The platform may ask for a password on the way.
pub const LOGIN_SECONDS: u64 = 15 * 60;
/// By how much the two clocks may differ. Moodle's tokens last a minute.
const LEEWAY_SECONDS: u64 = 30;
/// A token that is dated further ahead would outlive its stated time by as much.
const MOST_SECONDS_AHEAD: f64 = 300.0;

/// What a platform begins with.
#[derive(Deserialize)]
pub struct Login {
    pub iss: String,
    pub login_hint: String,
    pub client_id: Option<String>,
    pub lti_deployment_id: Option<String>,
    pub lti_message_hint: Option<String>,
    pub target_link_uri: Option<String>,
}

/// Of one login.
#[derive(Serialize, Deserialize)]
pub struct State {
    pub platform: PlatformNumber,
    /// A hash of the cookie of the browser that began it. With none, it can sign nobody in.
    browser: Option<String>,
    nonce: String,
    exp: u64,
}

impl Login {
    pub fn is_for(&self, platform: &Platform) -> bool {
        let is_its_deployment = |id: &String| platform.deployments.contains(id);
        platform.issuer == self.iss
            && match &self.client_id {
                Some(id) => *id == platform.client_id,
                None => self
                    .lti_deployment_id
                    .as_ref()
                    .is_none_or(is_its_deployment),
            }
    }

    pub fn is_for_choosing(&self, tool: &Tool) -> bool {
        self.target_link_uri == Some(tool.choosing_url())
    }

    /// Those that begin it again.
    pub fn fields(&self) -> Vec<(&'static str, &str)> {
        let all = [
            ("iss", Some(&self.iss)),
            ("login_hint", Some(&self.login_hint)),
            ("client_id", self.client_id.as_ref()),
            ("lti_deployment_id", self.lti_deployment_id.as_ref()),
            ("lti_message_hint", self.lti_message_hint.as_ref()),
        ];
        let given = all.map(|(name, value)| Some((name, value?.as_str())));
        given.into_iter().flatten().collect()
    }

    /// Where the browser goes next. `secret` is the course's.
    pub fn authorization_url(
        &self,
        tool: &Tool,
        platform: &Platform,
        state: &State,
        secret: &str,
    ) -> Result<String> {
        let signed = state.signed(secret)?;
        let launch_url = tool.launch_url();
        let mut fields = vec![
            ("scope", "openid"),
            ("response_type", "id_token"),
            ("response_mode", "form_post"),
            ("prompt", "none"),
            ("client_id", &platform.client_id),
            ("redirect_uri", &launch_url),
            ("state", &signed),
            ("nonce", &state.nonce),
        ];
        let hints = self.fields().into_iter();
        fields.extend(hints.filter(|(name, _)| name.ends_with("_hint")));
        Ok(with_query(&platform.authorization_url, &fields))
    }
}

fn key_of_states(secret: &str) -> String {
    sha256_hex(format!("launch {secret}"))
}

impl State {
    pub fn new(platform: PlatformNumber, browser: Option<&str>) -> Result<Self> {
        Ok(Self {
            platform,
            browser: browser.map(sha256_hex),
            nonce: secret()?,
            exp: get_current_timestamp() + LOGIN_SECONDS,
        })
    }

    fn signed(&self, secret: &str) -> Result<String> {
        let key = EncodingKey::from_secret(key_of_states(secret).as_bytes());
        let signed =
            key.and_then(|key| jsonwebtoken::encode(&Header::new(Algorithm::HS256), self, &key));
        signed.map_err(Error::internal)
    }

    /// `browser` is the cookie that came with it. Without this check, a student could send a
    /// classmate their own launch, and have them type into the wrong account.
    pub fn read(signed: &str, browser: Option<&str>, secret: &str) -> Result<Self, LtiRefusal> {
        let mut checks = Validation::new(Algorithm::HS256);
        checks.leeway = 0;
        let key = DecodingKey::from_secret(key_of_states(secret).as_bytes());
        let state = key.and_then(|key| jsonwebtoken::decode::<Self>(signed, &key, &checks));
        let state = state.map_err(|_| LtiRefusal::State)?.claims;
        if state.browser.is_some() && state.browser != browser.map(sha256_hex) {
            return Err(LtiRefusal::State);
        }
        Ok(state)
    }

    /// Every check but that its nonce is new, which takes a database.
    pub fn launch_in(
        &self,
        token: &str,
        tool: &Tool,
        platform: &Platform,
        key_sets: &KeySets,
    ) -> Result<Launch> {
        let claims = signed_claims(token, tool, platform, key_sets)?;
        refuse_unless_for_us_and_now(&claims, platform)?;
        let claims = Claims::deserialize(claims).map_err(|_| LtiRefusal::Message)?;
        let launch = Launch::try_from(claims)?;
        if launch.nonce != self.nonce {
            return Err(LtiRefusal::Nonce.into());
        }
        if !platform.deployments.contains(&launch.deployment) {
            let id = escape::name(&launch.deployment);
            return Err(LtiRefusal::Deployment { id }.into());
        }
        match &launch.deep_linking {
            Some(request) => tool.refuse_unless_safe(&request.return_url)?,
            None if self.browser.is_none() => return Err(LtiRefusal::State.into()),
            None => {}
        }
        Ok(launch)
    }
}

/// A signature that no known key fits may be that of a new key.
fn signed_claims(
    token: &str,
    tool: &Tool,
    platform: &Platform,
    key_sets: &KeySets,
) -> Result<Value> {
    let header = jsonwebtoken::decode_header(token).ok();
    let header = header.filter(|header| header.alg == Algorithm::RS256);
    let key_id = header.ok_or(LtiRefusal::Algorithm)?.kid;
    let with = |keys: Keys| decoded(token, keys.named(key_id.as_deref()), platform);
    match key_sets.known(&platform.keys_url).map(with) {
        None | Some(Err(LtiRefusal::Signature)) => {
            Ok(with(key_sets.fresh(tool, &platform.keys_url)?)?)
        }
        Some(outcome) => Ok(outcome?),
    }
}

fn decoded(
    token: &str,
    keys: impl Iterator<Item = DecodingKey>,
    platform: &Platform,
) -> Result<Value, LtiRefusal> {
    let mut checks = Validation::new(Algorithm::RS256);
    checks.set_required_spec_claims(&["iss", "aud", "exp"]);
    checks.set_issuer(&[&platform.issuer]);
    checks.set_audience(&[&platform.client_id]);
    checks.validate_nbf = true;
    checks.leeway = LEEWAY_SECONDS;
    for key in keys {
        let error = match jsonwebtoken::decode(token, &key, &checks) {
            Ok(token) => return Ok(token.claims),
            Err(error) => error,
        };
        return Err(match error.kind() {
            ErrorKind::InvalidSignature => continue,
            ErrorKind::InvalidIssuer => LtiRefusal::Issuer,
            ErrorKind::InvalidAudience => LtiRefusal::Audience,
            ErrorKind::ExpiredSignature | ErrorKind::ImmatureSignature => LtiRefusal::Expired,
            _ => LtiRefusal::Message,
        });
    }
    Err(LtiRefusal::Signature)
}

/// What OpenID Connect asks beyond the library's checks.
fn refuse_unless_for_us_and_now(claims: &Value, platform: &Platform) -> Result<(), LtiRefusal> {
    let has_others = claims["aud"].as_array().is_some_and(|all| all.len() > 1);
    let party = &claims["azp"];
    if (has_others || !party.is_null()) && *party != *platform.client_id {
        return Err(LtiRefusal::Audience);
    }
    let issued = claims["iat"].as_f64().ok_or(LtiRefusal::Message)?;
    if issued > get_current_timestamp() as f64 + MOST_SECONDS_AHEAD {
        return Err(LtiRefusal::Expired);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_is_good_until_its_time_is_over() {
        let read = |state: &State| State::read(&state.signed("s").unwrap(), Some("cookie"), "s");
        let mut state = State::new(1, Some("cookie")).unwrap();
        assert!(read(&state).is_ok());
        state.exp -= LOGIN_SECONDS + 1;
        assert!(matches!(read(&state), Err(LtiRefusal::State)));
    }
}
