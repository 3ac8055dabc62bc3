//! Adding, copying and removing assignments.

use super::assignment::Assignment;
use super::database::assignments::{self, AssignmentNumber, Settings};
use super::database::log::{self, Act, Subject};
use super::dates::{TypedSettings, replace_settings};
use super::deed::Deed;
use super::refusal::Refusal;
use super::rubric::{self, SoundRubric};
use super::rules::Rules;
use super::seen::Seen;
use super::state::Course;
use super::teams::{self, Consent, TypedTeam};
use rusqlite::Connection;
use std::sync::Arc;
use sweepbox_basics::table::fold;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{Result, Words, escape, files};
use sweepbox_engine::games::GameKind;

const LONGEST_ID: usize = 32;
const MOST_ASSIGNMENTS: usize = 100;

/// What is `None` stays as it is, or is as in a new course.
#[derive(Default)]
pub struct Plan {
    pub settings: TypedSettings,
    /// As it was typed.
    pub rubric: Option<String>,
    pub teams: Option<Vec<TypedTeam>>,
}

impl Plan {
    fn set_teams(
        &self,
        db: &Connection,
        assignment: AssignmentNumber,
        act: Act,
    ) -> anyhow::Result<()> {
        let Some(typed) = &self.teams else {
            return Ok(());
        };
        teams::replace(db, assignment, typed, &Consent::of_a_program(), act)
    }
}

/// What a new assignment is made from.
pub enum Model {
    /// Its default rubric.
    Game(GameKind),
    /// Its rubric, its text and its pictures, and nothing of its people or its dates.
    Copy(Arc<Assignment>),
}

pub enum Planned {
    Added,
    Changed,
}

impl Course {
    /// Adds the assignment if there is none with this `id`. A mistake in `plan` changes nothing.
    pub fn plan(&self, id: &str, plan: &Plan, act: Act) -> Result<Planned> {
        let _alone = lock(&self.changing_assignments);
        refuse_unless_fit(id)?;
        let known = self.assignment_with_id(id);
        let folder = self
            .folder
            .of_assignment(known.as_ref().map_or(id, |known| &known.id));
        let game = known.as_ref().map(|known| known.rules().rubric.game);
        let rubric = plan
            .rubric
            .as_deref()
            .map(|typed| rubric::checked(typed, &folder, game))
            .transpose()?;
        let Some(assignment) = known else {
            let settings = Settings {
                schedule: self.main_assignment().settings().schedule.without_dates(),
                ..Settings::new()?
            };
            let rubric =
                rubric.map_or_else(|| default_rubric(GameKind::default(), self.words), Ok)?;
            self.add(id, settings, rubric, plan, None, act)?;
            return Ok(Planned::Added);
        };
        self.write_settings(&assignment, |db, settings| {
            let new = settings.edited(&plan.settings)?;
            replace_settings(db, assignment.number, settings, new, act)?;
            plan.set_teams(db, assignment.number, act)
        })?;
        assignment.forget_leaderboard();
        if let Some(sound) = rubric {
            self.save_rubric(&assignment, &sound.text, &Seen::default(), act)?;
        }
        Ok(Planned::Changed)
    }

    /// It is hidden.
    pub fn add_assignment(
        &self,
        title: &str,
        model: &Model,
        words: &Words,
        act: Act,
    ) -> Result<Arc<Assignment>> {
        let _alone = lock(&self.changing_assignments);
        let has_title = |other: &Arc<Assignment>| fold(&other.settings().title) == fold(title);
        if fold(title).is_empty() || self.assignments().iter().any(has_title) {
            return Err(Refusal::TitleTaken.into());
        }
        let plan = Plan {
            settings: TypedSettings {
                title: Some(title.into()),
                ..TypedSettings::default()
            },
            ..Plan::default()
        };
        let original = match model {
            Model::Game(_) => None,
            Model::Copy(original) => Some(&**original),
        };
        let settings = original
            .unwrap_or(&self.main_assignment())
            .settings()
            .for_a_copy()?;
        let rubric = match model {
            Model::Game(game) => default_rubric(*game, words)?,
            Model::Copy(original) => {
                let rules = original.rules();
                rubric::for_a_copy(&rules.text, rules.rubric.game)?
            }
        };
        self.add(
            &self.free_id_like(title),
            settings,
            rubric,
            &plan,
            original,
            act,
        )
    }

    /// Such as `practica-2`.
    fn free_id_like(&self, title: &str) -> String {
        let mut words = Vec::from_iter(title.split_whitespace().map(fold));
        words.retain(|word| !word.is_empty() && word.is_ascii());
        let mut stem = words.join("-");
        stem.truncate(LONGEST_ID - "-100".len());
        let numbered = (2..).map(|number| format!("{stem}-{number}").trim_matches('-').to_owned());
        let mut ids = [stem.clone()].into_iter().chain(numbered);
        // A folder that is in the way may be the instructor's own.
        let is_free = |id: &String| !self.folder.of_assignment(id).path("").exists();
        ids.find(|id| !id.is_empty() && is_free(id) && self.assignment_with_id(id).is_none())
            .expect("the numbers are endless")
    }

    fn add(
        &self,
        id: &str,
        settings: Settings,
        sound: SoundRubric,
        plan: &Plan,
        original: Option<&Assignment>,
        act: Act,
    ) -> Result<Arc<Assignment>> {
        refuse_unless_fit(id)?;
        if self.assignments().len() >= MOST_ASSIGNMENTS {
            return Err(Refusal::TooManyAssignments {
                most: MOST_ASSIGNMENTS,
            }
            .into());
        }
        let folder = self.folder.of_assignment(id);

        let settings = settings.edited(&plan.settings)?;
        let stored = self.write(|db| {
            let stored = assignments::add(db, id, settings)?;
            assignments::keep_rubric(db, stored.number, &sound.text, sound.rubric.game)?;
            log::add(
                db,
                act,
                Subject::assignment(stored.number),
                Deed::AddedAssignment,
            )?;
            plan.set_teams(db, stored.number, act)?;
            // The files come last, so that a refusal leaves none.
            files::create_folder(&folder.path(""))?;
            if plan.rubric.is_some() || !folder.rubric().exists() {
                sound.write_to(&folder)?;
            }
            original.map_or(Ok(()), |original| original.folder.copy_texts_to(&folder))?;
            Ok(stored)
        })?;
        let seed = &stored.settings.leaderboard_seed;
        let earlier = self.main_assignment().rules();
        let rules = Rules::new(sound, seed, Some(&earlier), &self.workers, &|_| {});
        let assignment = Assignment::new(stored, folder, rules);
        self.follow_rubric_file(&assignment);
        lock(&self.assignments).push(Arc::clone(&assignment));
        Ok(assignment)
    }

    /// The first stays, since the routes that name none mean it.
    pub fn can_remove(&self, assignment: &Assignment) -> Result<bool> {
        Ok(!assignment.is_main()
            && !self.read(|db| assignments::has_work(db, assignment.number))?)
    }

    /// With its folder, and any drafts. The database refuses one that has work.
    pub fn remove_assignment(&self, assignment: &Assignment, act: Act) -> Result<()> {
        let _alone = lock(&self.changing_assignments);
        if assignment.is_main() {
            return Err(Refusal::HasSubmissions.into());
        }
        self.write(|db| {
            assignments::remove(db, assignment.number)?;
            let id = assignment.id.clone();
            log::add(db, act, Subject::course(), Deed::RemovedAssignment { id })
        })?;
        lock(&self.assignments).retain(|other| other.number != assignment.number);
        files::remove(&assignment.folder.path(""))
    }
}

fn default_rubric(game: GameKind, words: &Words) -> Result<SoundRubric> {
    rubric::parse_for(rubric::default_text(game, words), Some(game))
}

/// It names a folder, and is a step of an address.
fn refuse_unless_fit(id: &str) -> Result<(), Refusal> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    if id.is_empty() || id.len() > LONGEST_ID || !id.chars().all(is_allowed) {
        return Err(Refusal::BadAssignmentId {
            id: escape::name(id),
            most: LONGEST_ID,
        });
    }
    Ok(())
}
