//! One registration of this server on a platform.

use serde::{Deserialize, Serialize};

pub type PlatformNumber = i64;

/// The database stores this. Sites that Canvas hosts share an issuer, so it takes the client's
/// id too to tell one from another.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Platform {
    pub issuer: String,
    pub client_id: String,
    pub deployments: Vec<String>,
    pub authorization_url: String,
    pub token_url: String,
    pub keys_url: String,
}

impl Platform {
    pub fn is_same_client_as(&self, other: &Self) -> bool {
        self.issuer == other.issuer && self.client_id == other.client_id
    }

    pub fn addresses(&self) -> [&str; 3] {
        [&self.authorization_url, &self.token_url, &self.keys_url]
    }
}
