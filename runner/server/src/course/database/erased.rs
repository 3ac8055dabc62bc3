//! All that is kept of someone who was erased: enough to know them when a roster lists them.

use super::settings;
use anyhow::Result;
use rusqlite::Connection;
use sweepbox_basics::sha256_hex;

/// Makes and looks for the hashes.
pub struct Erased<'a> {
    db: &'a Connection,
    secret: String,
}

/// What someone may be known by.
#[derive(Clone, Copy)]
pub enum Sign<'a> {
    Account { issuer: &'a str, sub: &'a str },
    EmailOrId(&'a str),
}

impl<'a> Erased<'a> {
    pub fn in_course(db: &'a Connection) -> Result<Self> {
        let secret = settings::load(db)?.secret;
        Ok(Self { db, secret })
    }

    fn hash(&self, sign: Sign<'_>) -> String {
        let known = match sign {
            Sign::Account { issuer, sub } => format!("account {issuer:?} {sub:?}"),
            Sign::EmailOrId(text) => format!("text {}", text.trim().to_lowercase()),
        };
        sha256_hex(format!("erased {} {known}", self.secret))
    }

    pub fn add(&self, sign: Sign<'_>) -> Result<()> {
        if !matches!(sign, Sign::EmailOrId("")) {
            let change = "INSERT OR IGNORE INTO erased VALUES (?)";
            self.db.execute(change, [self.hash(sign)])?;
        }
        Ok(())
    }

    pub fn has(&self, sign: Sign<'_>) -> Result<bool> {
        let mut query = self
            .db
            .prepare_cached("SELECT 1 FROM erased WHERE hash = ?")?;
        Ok(query.exists([self.hash(sign)])?)
    }
}
