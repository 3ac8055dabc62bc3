//! The key with which this server signs what it sends to a platform.

use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use aws_lc_rs::signature::KeyPair as _;
use jsonwebtoken::jwk::{Jwk, JwkSet, PublicKeyUse, ThumbprintHash};
use jsonwebtoken::{Algorithm, EncodingKey, Header, get_current_timestamp};
use pem::Pem;
use serde_json::Value;
use sweepbox_basics::{Error, Result};

/// Moodle refuses a token that was made even ten seconds ahead of its own clock.
const BACKDATED_SECONDS: u64 = 60;

pub struct ToolKey {
    private: EncodingKey,
    public: Jwk,
}

impl ToolKey {
    /// `stored` is from [`Self::generate`].
    pub fn from_stored(stored: &str) -> Result<Self> {
        let private = EncodingKey::from_rsa_pem(stored.as_bytes()).map_err(Error::internal)?;
        let public = Jwk::from_encoding_key(&private, Algorithm::RS256);
        let mut public = public.map_err(Error::internal)?;
        let id = public.thumbprint(ThumbprintHash::SHA256);
        public.common.key_id = Some(id.map_err(Error::internal)?);
        public.common.public_key_use = Some(PublicKeyUse::Signature);
        Ok(Self { private, public })
    }

    /// A new one, as PEM.
    pub fn generate() -> Result<String> {
        let pair = KeyPair::generate(KeySize::Rsa2048).map_err(Error::internal)?;
        let der = pair.as_der().map_err(Error::internal)?;
        Ok(Pem::new("PRIVATE KEY", der.as_ref()).to_string())
    }

    pub fn key_set(&self) -> JwkSet {
        JwkSet {
            keys: vec![self.public.clone()],
        }
    }

    /// For a platform that cannot fetch the key set.
    pub fn public_pem(&self) -> Result<String> {
        let pair = KeyPair::from_der(self.private.as_bytes()).map_err(Error::internal)?;
        let der = pair.public_key().as_der().map_err(Error::internal)?;
        Ok(Pem::new("PUBLIC KEY", der.as_ref()).to_string())
    }

    /// A token with these `claims`, which is good for so many `seconds`.
    pub fn sign(&self, mut claims: Value, seconds: u64) -> Result<String> {
        let now = get_current_timestamp();
        claims["iat"] = (now - BACKDATED_SECONDS).into();
        claims["exp"] = (now + seconds).into();
        let mut header = Header::new(Algorithm::RS256);
        header.kid.clone_from(&self.public.common.key_id);
        jsonwebtoken::encode(&header, &claims, &self.private).map_err(Error::internal)
    }
}
