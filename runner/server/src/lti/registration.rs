//! Dynamic registration: the platform says where it is, and is told where this server is.

use super::address::Origin;
use super::calls::{Body, Call, Caller, JSON};
use super::claims::{DEEP_LINKING_REQUEST, is_an_id, text_of};
use super::platform::Platform;
use super::refusal::LtiRefusal;
use super::services::Scope;
use super::tool::{self, Tool};
use serde::Deserialize;
use serde_json::{Value, json};
use sweepbox_basics::{Result, escape};

const TOOL_CONFIGURATION: &str = "https://purl.imsglobal.org/spec/lti-tool-configuration";
/// Each Canvas gives one of these, whatever its own host.
const ISSUERS_OF_CANVAS: [&str; 3] = [
    "https://canvas.instructure.com",
    "https://canvas.beta.instructure.com",
    "https://canvas.test.instructure.com",
];

/// A platform that is ready to be told of this server.
#[derive(Deserialize)]
pub struct Configuration {
    issuer: String,
    authorization_endpoint: String,
    token_endpoint: String,
    jwks_uri: String,
    registration_endpoint: String,
}

impl Configuration {
    pub fn fetch(tool: &Tool, address: &str, token: Option<&str>) -> Result<Self> {
        tool.refuse_unless_safe(address)?;
        let call = Call {
            token,
            ..Call::for_json(address)
        };
        let fetched: Self = Caller::of_hosts_in(tool, [address]).call(call)?.json()?;
        // A person is their issuer and their id there, so no site may speak for another's people.
        let is_its_own = Origin::of(&fetched.issuer) == Origin::of(address);
        if !is_its_own && !ISSUERS_OF_CANVAS.contains(&fetched.issuer.as_str()) {
            return Err(fetched.of_another().into());
        }
        for endpoint in [
            &fetched.authorization_endpoint,
            &fetched.token_endpoint,
            &fetched.jwks_uri,
            &fetched.registration_endpoint,
        ] {
            tool.refuse_unless_safe(endpoint)?;
        }
        Ok(fetched)
    }

    fn of_another(&self) -> LtiRefusal {
        let issuer = escape::name(&self.issuer);
        LtiRefusal::IssuerOfAnother { issuer }
    }

    /// If its issuer is that of a `known` platform, so must its hosts be.
    pub fn refuse_if_posing_as(&self, known: &Platform) -> Result<(), LtiRefusal> {
        let hosts = [
            &*self.authorization_endpoint,
            &self.token_endpoint,
            &self.jwks_uri,
        ]
        .map(Origin::of);
        if known.issuer == self.issuer && hosts != known.addresses().map(Origin::of) {
            return Err(self.of_another());
        }
        Ok(())
    }

    pub fn register(self, tool: &Tool, token: Option<&str>) -> Result<Platform> {
        let address = self.registration_endpoint.as_str();
        let answer = Caller::of_hosts_in(tool, [address]).call(Call {
            token,
            body: Some(Body {
                kind: JSON,
                text: &description(tool).to_string(),
            }),
            ..Call::for_json(address)
        })?;
        let reply: Value = answer.json()?;
        let client_id = text_of(&reply["client_id"]).filter(|id| is_an_id(id));
        // Canvas has it at the top.
        let deployments = [&reply[TOOL_CONFIGURATION], &reply].into_iter();
        let mut deployments = deployments.filter_map(|it| text_of(&it["deployment_id"]));
        Ok(Platform {
            issuer: self.issuer,
            client_id: client_id.ok_or_else(|| answer.not_understood())?,
            deployments: Vec::from_iter(deployments.find(|id| is_an_id(id))),
            authorization_url: self.authorization_endpoint,
            token_url: self.token_endpoint,
            keys_url: self.jwks_uri,
        })
    }
}

fn description(tool: &Tool) -> Value {
    let (_, domain) = tool.url.split_once("://").unwrap_or_default();
    json!({
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        // A site may have a server for each of several courses.
        "client_name": format!("{} ({domain})", tool::NAME),
        "initiate_login_uri": tool.login_url(),
        "redirect_uris": [tool.launch_url()],
        "jwks_uri": tool.keys_url(),
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": Scope::ALL.map(Scope::name).join(" "),
        TOOL_CONFIGURATION: {
            "domain": domain,
            "target_link_uri": tool.launch_url(),
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "custom_parameters": Value::from_iter(tool::GROUPS),
            "messages": [{
                "type": DEEP_LINKING_REQUEST,
                "target_link_uri": tool.choosing_url(),
                "placements": ["assignment_selection"],
            }],
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    })
}
