//! Registering this server on a platform, and taking that back.

use super::accepting::shut_out;
use crate::course::database::log::{self, Act, Subject};
use crate::course::database::platforms::{self, Registered};
use crate::course::database::{contexts, settings};
use crate::course::deed::Deed;
use crate::course::links::Issue;
use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use crate::course::seen::Seen;
use crate::course::state::Course;
use crate::lti::registration::Configuration;
use crate::lti::{LtiRefusal, Platform, PlatformNumber, Tool, ToolKey};
use rusqlite::Connection;
use serde::Deserialize;
use sweepbox_basics::Result;

/// No student has this id, so no link is the same as an invitation.
const ID_OF_AN_INVITATION: &str = "/registration";

/// What the instructor pastes from the platform.
#[derive(Deserialize)]
pub struct TypedPlatform {
    issuer: String,
    client_id: String,
    deployments: String,
    authorization_url: String,
    token_url: String,
    keys_url: String,
    /// Of the registration that it corrects.
    #[serde(default)]
    seen: Seen,
}

impl TypedPlatform {
    fn checked(&self, tool: &Tool) -> Result<Platform, LtiRefusal> {
        let is_between = |c: char| c.is_whitespace() || ",;".contains(c);
        let deployments = self
            .deployments
            .split(is_between)
            .filter(|id| !id.is_empty());
        let platform = Platform {
            issuer: self.issuer.trim().into(),
            client_id: self.client_id.trim().into(),
            deployments: deployments.map(Into::into).collect(),
            authorization_url: self.authorization_url.trim().into(),
            token_url: self.token_url.trim().into(),
            keys_url: self.keys_url.trim().into(),
        };
        if platform.client_id.is_empty() || platform.deployments.is_empty() {
            return Err(LtiRefusal::MissingField);
        }
        for address in platform.addresses().into_iter().chain([&*platform.issuer]) {
            tool.refuse_unless_safe(address)?;
        }
        Ok(platform)
    }
}

/// It takes the place of the registration that it `corrects`, or else of one with its issuer and client id.
fn keep(
    db: &Connection,
    corrects: Option<PlatformNumber>,
    new: &Platform,
    act: Act,
) -> anyhow::Result<()> {
    let mut known = platforms::all(db)?.into_iter();
    let same = known.find(|old| old.platform.is_same_client_as(new));
    let same = same.map(|old| old.number);
    if corrects.zip(same).is_some_and(|(own, other)| own != other) {
        return Err(LtiRefusal::RegisteredAlready.into());
    }
    match corrects.or(same) {
        Some(number) if !platforms::save(db, number, new)? => return Ok(()),
        Some(_) => {}
        None => platforms::add(db, new)?,
    }
    let issuer = new.issuer.clone();
    log::add(db, act, Subject::course(), Deed::Registered { issuer })
}

impl Course {
    /// It is refused at an address that no launch could work with.
    pub fn tool(&self) -> Result<Tool> {
        Ok(Tool::at(&self.read(settings::load)?.url)?)
    }

    pub fn tool_key(&self) -> Result<ToolKey> {
        let stored = match self.read(platforms::key)? {
            Some(stored) => stored,
            None => self.write(|db| {
                if let Some(made_meanwhile) = platforms::key(db)? {
                    return Ok(made_meanwhile);
                }
                let new = ToolKey::generate()?;
                platforms::set_key(db, &new).map(|()| new)
            })?,
        };
        ToolKey::from_stored(&stored)
    }

    pub fn platforms(&self) -> Result<Vec<Registered>> {
        self.read(platforms::all)
    }

    /// Returns an address that is good for one registration. The same `key` gives the same one.
    pub fn invite(&self, key: &str, act: Act) -> Result<String> {
        let tool = self.tool()?;
        self.write(|db| {
            let token = Issue::of(db, key)?.token_for(ID_OF_AN_INVITATION);
            if platforms::invite(db, &token, act.by, act.at)? {
                log::add(db, act, Subject::course(), Deed::Invited)?;
            }
            Ok(tool.registration_url(&token))
        })
    }

    /// The address that was made with `key`, while it is good.
    pub fn invitation_of(&self, key: &str, now: Moment) -> Result<Option<String>> {
        let tool = self.tool()?;
        self.read(|db| {
            let token = Issue::of(db, key)?.token_for(ID_OF_AN_INVITATION);
            Ok(platforms::inviter(db, &token, now)?.map(|_| tool.registration_url(&token)))
        })
    }

    /// Returns what a registration with it is logged as.
    pub fn check_invitation(&self, invitation: &str, now: Moment) -> Result<Act> {
        let by = self.read(|db| platforms::inviter(db, invitation, now))?;
        Ok(Act {
            by: by.ok_or(LtiRefusal::DeadInvitation)?,
            at: now,
        })
    }

    /// `token` is the platform's. If it fails, the `invitation` is still good.
    pub fn register(
        &self,
        invitation: &str,
        configuration_url: &str,
        token: Option<&str>,
        now: Moment,
    ) -> Result<()> {
        let _alone = self.registering.try_lock().map_err(|_| Refusal::Busy)?;
        let act = self.check_invitation(invitation, now)?;
        let tool = self.tool()?;
        let configuration = Configuration::fetch(&tool, configuration_url, token)?;
        for known in self.platforms()? {
            configuration.refuse_if_posing_as(&known.platform)?;
        }
        let mut platform = configuration.register(&tool, token)?;
        self.write(|db| {
            // Moodle can register a tool again. That may add a deployment, and must take nothing over.
            let mut known = platforms::all(db)?.into_iter().map(|one| one.platform);
            if let Some(mut same) = known.find(|one| one.is_same_client_as(&platform)) {
                platform
                    .deployments
                    .retain(|id| !same.deployments.contains(id));
                same.deployments.append(&mut platform.deployments);
                platform = same;
            }
            platforms::end_invitation(db, invitation)?;
            keep(db, None, &platform, act)
        })
    }

    pub fn register_by_hand(
        &self,
        corrects: Option<PlatformNumber>,
        typed: &TypedPlatform,
        act: Act,
    ) -> Result<()> {
        let new = typed.checked(&self.tool()?)?;
        self.write(|db| {
            if let Some(number) = corrects {
                let old = platforms::with_number(db, number)?;
                typed
                    .seen
                    .refuse_stale_change(&Seen::of(&old), &Seen::of(&new))?;
                // Its courses were accepted as that issuer's, and its people are known by it.
                if old.issuer != new.issuer
                    && contexts::all(db)?.iter().any(|one| one.platform == number)
                {
                    return Err(LtiRefusal::IssuerInUse.into());
                }
            }
            keep(db, corrects, &new, act)
        })
    }

    /// Its people stay in the course, and are known again if it is registered again.
    pub fn remove_platform(&self, number: PlatformNumber, act: Act) -> Result<()> {
        self.write(|db| {
            let issuer = platforms::with_number(db, number)?.issuer;
            for context in contexts::accepted(db)? {
                if context.platform == number {
                    shut_out(db, context.number)?;
                }
            }
            platforms::remove(db, number)?;
            log::add(db, act, Subject::course(), Deed::Unregistered { issuer })
        })
    }
}
