//! All that the course has of one person, for them to download.

use super::assignment::Assignment;
use super::database::drafts::{self, DraftId};
use super::database::parties::Party;
use super::database::people::Person;
use super::database::{accounts, last_runs, memberships, versions};
use super::schedule::{Moment, iso};
use super::state::Course;
use super::zip::Zip;
use rusqlite::Connection;
use serde_json::{Value, json};
use std::fs::File;
use sweepbox_basics::{Error, Result, Words};

const SUMMARY: &str = "about.json";

impl Course {
    /// A zip, with a folder for each assignment. It has no mark or comment that is not published.
    pub fn data_of(&self, person: &Person, words: &Words, now: Moment) -> Result<File> {
        let file = self.folder.scratch_file()?;
        let mut zip = Zip::new(&file);
        let mut assignments = Vec::new();
        for assignment in self.assignments() {
            let party = self.party_of(&assignment, person.number)?;
            let drafts = self.add_drafts(&mut zip, &assignment, person)?;
            let submissions = self.add_submissions(&mut zip, &assignment, &party)?;
            // Of one that is hidden, they get only what they wrote.
            if assignment.settings().is_shown(now) {
                let mut about = self.standing_in(&mut zip, &assignment, person, &party, words)?;
                about["drafts"] = drafts.into();
                about["submissions"] = submissions.into();
                assignments.push(about);
            }
        }
        let about = json!({
            "id": person.id,
            "name": person.name,
            "email": person.email,
            "accounts": self.read(|db| accounts_of(db, person))?,
            "assignments": assignments,
        });
        zip.add(
            SUMMARY,
            &serde_json::to_vec_pretty(&about).map_err(Error::internal)?,
        )?;
        zip.finish()?;
        Ok(file)
    }

    /// Also adds their page of feedback.
    fn standing_in(
        &self,
        zip: &mut Zip<'_>,
        assignment: &Assignment,
        person: &Person,
        party: &Party,
        words: &Words,
    ) -> Result<Value> {
        let mark = self.published_mark(assignment, person)?;
        if mark.is_some() {
            let page = self.published_page(assignment, person, words.language())?;
            zip.add(&format!("{}/feedback.html", assignment.id), page.as_bytes())?;
        }
        let run = self.read(|db| last_runs::of_person(db, assignment.number, person.number))?;
        Ok(json!({
            "id": assignment.id,
            "title": assignment.title(words),
            "team": party.team.as_ref().map(|team| &team.name),
            "pseudonym": assignment.pseudonym_of(party),
            "extension": party.extension().map(iso),
            "counting": party.counting,
            "mark": mark.and_then(|published| published.mark),
            "last_run": run.map(|run| json!({"time": iso(run.at), "error": run.error})),
        }))
    }

    /// Returns a line of the summary for each, as does the next.
    fn add_drafts(
        &self,
        zip: &mut Zip<'_>,
        assignment: &Assignment,
        person: &Person,
    ) -> Result<Vec<Value>> {
        let mut listed = Vec::new();
        let mut add = |path: String, text: &str, saved| {
            listed.push(json!({"file": path, "saved": iso(saved)}));
            zip.add(&path, text.as_bytes())
        };
        for file in &self.drafted_files(assignment, person)? {
            let id = DraftId {
                assignment: assignment.number,
                person: person.number,
                file,
            };
            let folder = format!("{}/drafts", assignment.id);
            if let Some(draft) = self.read(|db| drafts::load(db, id))? {
                add(
                    format!("{folder}/{file}"),
                    &draft.edit.text,
                    draft.edit.saved,
                )?;
            }
            for (age, version) in (1..).zip(self.read(|db| versions::all_of(db, id))?) {
                add(
                    format!("{folder}/earlier-{age}/{file}"),
                    &version.text,
                    version.saved,
                )?;
            }
        }
        Ok(listed)
    }

    fn add_submissions(
        &self,
        zip: &mut Zip<'_>,
        assignment: &Assignment,
        party: &Party,
    ) -> Result<Vec<Value>> {
        let mut listed = Vec::new();
        for submission in self.submissions_of(assignment, party)? {
            let id = submission.id;
            let files = self.intact_files(id)?;
            listed.push(json!({
                "id": id,
                "received": iso(submission.received),
                "sha256": submission.sha256,
                "mean": submission.outcome.and_then(|outcome| outcome.mean()),
                "damaged": files.is_none(),
            }));
            for upload in files.unwrap_or_default() {
                zip.add(
                    &format!("{}/submissions/{id}/{}", assignment.id, upload.name),
                    &upload.bytes,
                )?;
            }
        }
        Ok(listed)
    }
}

/// What their platforms have said of them.
fn accounts_of(db: &Connection, person: &Person) -> anyhow::Result<Vec<Value>> {
    let mut listed = Vec::new();
    for account in accounts::of_person(db, person.number)? {
        let memberships = memberships::of_account(db, account.number)?.into_iter();
        listed.push(json!({
            "platform": account.issuer,
            "sub": account.sub,
            "name": account.name,
            "email": account.email,
            "sourced_id": account.sourced_id,
            "language": account.language.map(|language| language.to_string()),
            "groups": Value::from_iter(memberships.flat_map(|one| one.groups).flatten()),
        }));
    }
    Ok(listed)
}
