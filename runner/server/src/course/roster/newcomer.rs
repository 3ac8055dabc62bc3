//! A student to enrol, and what a name, an id and an email may be.

use crate::course::refusal::Refusal;
use serde::{Deserialize, Serialize};
use sweepbox_basics::escape;
use sweepbox_grading::ROSTER;
use unicode_normalization::UnicodeNormalization;

const LONGEST_ID: usize = 64;
const LONGEST_NAME: usize = 120;
const LONGEST_EMAIL: usize = 254;

#[derive(Clone, Serialize, Deserialize)]
pub struct Newcomer {
    #[serde(default)]
    pub id: String,
    #[serde(default)]
    pub name: String,
    /// May be empty.
    #[serde(default)]
    pub email: String,
}

impl Newcomer {
    /// The same, as it is to be stored.
    pub fn checked(&self) -> Result<Self, Refusal> {
        Ok(Self {
            id: checked_id(&self.id)?,
            name: checked_name(&self.name)?,
            email: checked_email(&self.email)?,
        })
    }
}

pub fn checked_id(typed: &str) -> Result<String, Refusal> {
    let id: String = typed.trim().nfc().collect();
    // An export has a folder of this name.
    let is_fit = id.starts_with(char::is_alphanumeric)
        && id
            .chars()
            .all(|c| c.is_alphanumeric() || "._@-".contains(c))
        && !id.ends_with('.')
        && id.len() <= LONGEST_ID
        && !id.eq_ignore_ascii_case(ROSTER);
    if !is_fit {
        let id = escape::name(&id);
        return Err(Refusal::BadId {
            id,
            most: LONGEST_ID,
        });
    }
    Ok(id)
}

pub fn checked_name(typed: &str) -> Result<String, Refusal> {
    let name = checked_title(typed).ok().filter(|name| !name.is_empty());
    name.ok_or(Refusal::BadName { most: LONGEST_NAME })
}

/// Of an assignment or a team. It may be empty.
pub fn checked_title(typed: &str) -> Result<String, Refusal> {
    let title: String = Vec::from_iter(typed.split_whitespace())
        .join(" ")
        .nfc()
        .collect();
    if title.chars().count() > LONGEST_NAME {
        return Err(Refusal::LongTitle { most: LONGEST_NAME });
    }
    Ok(escape::line(&title))
}

pub fn checked_email(typed: &str) -> Result<String, Refusal> {
    let email = typed.trim().trim_start_matches('<').trim_end_matches('>');
    if !email.is_empty() && !is_email(email) {
        let email = escape::name(email);
        return Err(Refusal::BadEmail { email });
    }
    Ok(email.into())
}

fn is_email(text: &str) -> bool {
    let is_foreign = |c: char| c.is_whitespace() || c.is_control() || "@,;<>\"".contains(c);
    let is_part = |part: &str| !part.is_empty() && !part.contains(is_foreign);
    let parts = text.split_once('@');
    text.len() <= LONGEST_EMAIL && parts.is_some_and(|(user, host)| is_part(user) && is_part(host))
}
