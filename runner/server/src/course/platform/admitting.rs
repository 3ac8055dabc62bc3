//! Who gets in with a launch, and as whom.

use super::candidates::points_to;
use super::newcomers;
use crate::course::assignment::Assignment;
use crate::course::database::accounts::{self, Account};
use crate::course::database::contexts::{self, Context};
use crate::course::database::people::{self, Person, Role};
use crate::course::database::{
    columns, errands, memberships, platforms, sessions, settings, submissions,
};
use crate::course::refusal::Refusal;
use crate::course::schedule::Moment;
use crate::course::state::Course;
use crate::lti::launch::{Login, State};
use crate::lti::{Launch, LtiRefusal, Platform, PlatformNumber, Standing};
use rusqlite::Connection;
use std::sync::Arc;
use sweepbox_basics::{Result, escape, secret};

/// A launch that is truly its platform's. That alone gives nobody a role.
pub struct Verified {
    number: PlatformNumber,
    pub platform: Platform,
    pub launch: Launch,
}

pub struct Admission {
    pub person: Person,
    /// The key of their new session. Choosing an assignment begins none.
    pub session: String,
}

impl Course {
    /// Where the browser goes next. `browser` is its cookie, if it can keep one.
    pub fn begin_login(&self, login: &Login, browser: Option<&str>) -> Result<String> {
        let mut fitting = self.platforms()?;
        fitting.retain(|one| login.is_for(&one.platform));
        let [only] = &fitting[..] else {
            return Err(LtiRefusal::UnknownPlatform.into());
        };
        let state = State::new(only.number, browser)?;
        login.authorization_url(&self.tool()?, &only.platform, &state, &self.secret()?)
    }

    pub fn verify_launch(&self, state: &State, token: &str) -> Result<Verified> {
        let mut known = self.platforms()?.into_iter();
        let own = known.find(|one| one.number == state.platform);
        let platform = own.ok_or(LtiRefusal::UnknownPlatform)?.platform;
        Ok(Verified {
            number: state.platform,
            launch: state.launch_in(token, &self.tool()?, &platform, &self.key_sets)?,
            platform,
        })
    }

    /// The one that its activity names, or else the first.
    pub fn assignment_of(&self, launch: &Launch) -> Result<Arc<Assignment>, LtiRefusal> {
        let Some(id) = &launch.assignment else {
            return Ok(self.main_assignment());
        };
        let id_shown = escape::name(id);
        self.assignment_with_id(id)
            .ok_or(LtiRefusal::UnknownAssignment { id: id_shown })
    }

    /// What a launch tells of its course is kept even if it is then refused.
    pub fn admit(&self, verified: &Verified, now: Moment) -> Result<Admission> {
        let assignment = self.assignment_of(&verified.launch).ok();
        let context = self.write(|db| {
            platforms::use_nonce(db, &verified.launch.nonce, now)?;
            note_course(db, verified, assignment.as_deref())
        })?;
        let session = secret()?;
        let person = self.write(|db| {
            let person = person_of(db, verified, &context, now)?;
            // In this transaction, so that it cannot outlive a change that shuts them out.
            if let (Some(person), None) = (&person, &verified.launch.deep_linking) {
                sessions::begin(db, person.number, &session, Some(context.number), now)?;
            }
            Ok(person)
        })?;
        Ok(Admission {
            person: person.ok_or(LtiRefusal::AwaitsJoining)?,
            session,
        })
    }
}

fn note_course(
    db: &Connection,
    verified: &Verified,
    assignment: Option<&Assignment>,
) -> anyhow::Result<Context> {
    let launch = &verified.launch;
    // Two courses may have one title, so the instructor is shown who opened each.
    let teacher = (launch.standing == Standing::Teacher).then(|| {
        let email = launch.who.email.as_deref().unwrap_or_default();
        format!("{} {}", launch.who.name(), escape::name(email))
    });
    let knew_roster =
        contexts::of_launch(db, verified.number, launch)?.is_some_and(|it| it.roster_url.is_some());
    let context = contexts::note(db, verified.number, launch, teacher.as_deref())?;
    // While a teacher chooses, the activity still names what it was before.
    let has_new_column = match (&launch.column_url, &launch.deep_linking) {
        (Some(url), None) => {
            columns::assign(db, context.number, url, assignment.map(|one| one.number))?
        }
        _ => false,
    };
    if teacher.is_some() || has_new_column || knew_roster != context.roster_url.is_some() {
        errands::ask_for_roster(db, context.number)?;
    }
    if has_new_column && context.is_accepted {
        errands::ask_for_marks(db, None)?;
    }
    Ok(context)
}

/// `None` for a learner who waits for the instructor's word.
fn person_of(
    db: &Connection,
    verified: &Verified,
    context: &Context,
    now: Moment,
) -> anyhow::Result<Option<Person>> {
    let launch = &verified.launch;
    let number = context.number;
    if !contexts::with_number(db, number)?.is_accepted {
        return Err(LtiRefusal::NotAccepted { number }.into());
    }
    let account = accounts::note(db, &verified.platform.issuer, &launch.who)?;
    let known = account.person.map(|number| people::with_number(db, number));
    let known = known.transpose()?;
    let erasing = settings::load(db)?.erasing;
    if account
        .person
        .is_some_and(|number| erasing.contains(&number))
    {
        return Err(Refusal::Busy.into());
    }
    let person = match launch.standing {
        Standing::Teacher => Some(teacher(db, &account, known, now)?),
        Standing::Learner => learner(db, &account, known)?,
        Standing::Other => return Err(LtiRefusal::NoRole.into()),
    };

    let is_new_here = memberships::note(db, context.number, account.number)?;
    if let Some(groups) = &launch.groups {
        memberships::set_groups(db, context.number, account.number, groups)?;
    }
    if let Some(language) = &launch.language {
        accounts::set_language(db, account.number, language)?;
    }
    if is_new_here && account.person.is_some() {
        errands::ask_for_marks(db, None)?;
    }
    Ok(person)
}

fn teacher(
    db: &Connection,
    account: &Account,
    known: Option<Person>,
    now: Moment,
) -> anyhow::Result<Person> {
    match known {
        Some(person) if person.role == Role::Former => Err(LtiRefusal::FormerStaff.into()),
        // Someone with work to be marked does not become a marker by themselves.
        Some(person) if person.is_staff() || submissions::has_any(db, person.number)? => Ok(person),
        // Moodle's roster lists a teacher who may not edit as a learner.
        _ => newcomers::add_assistant(db, account, now),
    }
}

fn learner(
    db: &Connection,
    account: &Account,
    known: Option<Person>,
) -> anyhow::Result<Option<Person>> {
    match known {
        Some(person) if person.role == Role::Student => Ok(Some(person)),
        Some(person) if person.role == Role::Former => Err(LtiRefusal::FormerStaff.into()),
        // They may have stopped being a teacher there.
        Some(_) => Err(LtiRefusal::StaffAsLearner.into()),
        None => {
            let unknown = people::students_unknown_to(db, &account.issuer)?;
            if unknown.iter().any(|student| points_to(account, student)) {
                return Ok(None);
            }
            let student = newcomers::enrol(db, account)?;
            people::refuse_if_too_many(db)?;
            Ok(Some(student))
        }
    }
}
