//! The lists that the instructor should see. The terminal gives the start of each, and the report all.

use super::student::label;
use super::{copies, remarks};
use std::path::Path;
use sweepbox_basics::{Phrase, Words, escape, say};
use sweepbox_grading::worksheet::{Filled, UploadWarning, Who};
use sweepbox_grading::{
    CopyGroup, Likeness, MarkChange, MarkedClass, OutputFolder, Standing, once_a_team,
};

pub struct List {
    pub title: String,
    /// Never empty.
    pub lines: Vec<String>,
}

fn list(title: String, lines: impl IntoIterator<Item = String>) -> Option<List> {
    let lines = Vec::from_iter(lines.into_iter().map(|line| escape::line(&line)));
    (!lines.is_empty()).then_some(List { title, lines })
}

fn about(standing: &Standing, line: &str) -> String {
    format!("{}: {line}", label(standing))
}

/// Of one class, in the instructor's language.
pub struct Lists<'a> {
    pub class: &'a MarkedClass,
    pub words: &'a Words,
}

impl Lists<'_> {
    /// A line for each of what `lines_of` says of each entry.
    fn of_entries(
        &self,
        title: String,
        lines_of: impl Fn(&Standing) -> Vec<String>,
    ) -> Option<List> {
        let lines = self.class.standings.iter().flat_map(|standing| {
            let lines = lines_of(standing).into_iter();
            lines.map(|line| about(standing, &line))
        });
        list(title, lines)
    }

    fn of_people(&self, title: String, people: fn(&Filled) -> &[Who]) -> Option<List> {
        let people = people(self.class.upload.as_ref()?).iter();
        list(title, people.map(|who| who.phrase(self.words)))
    }

    fn of_upload(&self, title: String, needs_a_person: bool) -> Option<List> {
        let warnings = self.class.upload.as_ref()?.warnings.iter();
        let wanted = warnings.filter(|it| UploadWarning::needs_a_person(it) == needs_a_person);
        list(title, wanted.map(|warning| warning.phrase(self.words)))
    }

    pub fn held(&self) -> Option<List> {
        let Self { class, words } = *self;
        let mut held = Vec::from_iter(class.standings.iter().filter(|it| it.mark.is_none()));
        // A whole class may wait for its criteria, and that must not bury the rest.
        held.sort_by_key(|standing| !standing.assessed.is_in_doubt());
        let lines = held.iter().filter_map(|standing| {
            let reason = remarks::reason(class, standing, words)?;
            Some(about(standing, &reason))
        });
        list(say!(words, "summary-review", count = held.len()), lines)
    }

    /// What else a person must see to, before the marks go out.
    pub fn urgent(&self) -> Vec<List> {
        let words = self.words;
        let lists = [
            self.of_upload(say!(words, "summary-before-upload"), true),
            self.of_people(say!(words, "summary-only-submitted"), |it| {
                &it.only_submitted
            }),
            self.of_people(say!(words, "summary-missing-work"), |it| &it.missing_work),
            self.copies_with_bonuses(),
            self.kept(),
        ];
        lists.into_iter().flatten().collect()
    }

    /// Each stands in the ranks, and so pushes a classmate down.
    fn copies_with_bonuses(&self) -> Option<List> {
        let Self { class, words } = *self;
        let has_bonus = |index: &&usize| class.standings[**index].arithmetic.rank_bonus > 0.0;
        let team_of = |index: &&usize| class.standings[**index].team();
        let is_in_the_way = |group: &&CopyGroup| {
            matches!(
                group.likeness,
                Likeness::IdenticalFiles | Likeness::IdenticalCode
            ) && once_a_team(group.members.iter().filter(has_bonus), team_of).count() > 1
        };
        let groups = class.copies.groups.iter().filter(is_in_the_way);
        let lines = groups.map(|group| copies::line(class, group, 10, words));
        list(say!(words, "summary-copies-with-bonuses"), lines)
    }

    fn kept(&self) -> Option<List> {
        let Self { class, words } = *self;
        let root = class.folder.path("");
        let within = |path: &Path| {
            path.strip_prefix(&root)
                .unwrap_or(path)
                .display()
                .to_string()
        };
        let edits = class.kept_edits.iter().map(|edit| {
            let adjustments = OutputFolder::ADJUSTMENTS;
            let file = edit.file;
            let copy = within(&edit.copy);
            say!(words, "summary-kept-edit", file, copy, adjustments)
        });
        let last_run = class.last_run.iter();
        let last_run = last_run.map(|copy| say!(words, "summary-kept-run", copy = within(copy)));
        list(say!(words, "summary-kept"), edits.chain(last_run))
    }

    /// What the report gives in each entry's own row, or under a heading of its own.
    pub fn remarks(&self) -> Vec<List> {
        let Self { class, words } = *self;
        let notes = |standing: &Standing| {
            let notes = remarks::notes(class, standing, words).into_iter();
            notes.map(|note| note.text).collect()
        };
        let unused = |standing: &Standing| {
            let files = Some(&standing.assessed.submission.unused).filter(|it| !it.is_empty());
            Vec::from_iter(files.map(|files| escape::shorten(&files.join(", "), 200)))
        };
        let lists = [
            self.of_entries(say!(words, "summary-notes"), notes),
            self.of_entries(say!(words, "summary-unused"), unused),
            list(
                say!(words, "close-calls"),
                remarks::close_calls(class, words),
            ),
            list(
                say!(words, "copies-heading"),
                copies::lines(class, 10, words),
            ),
        ];
        lists.into_iter().flatten().collect()
    }

    /// What went as it should.
    pub fn of_worksheet(&self) -> Vec<List> {
        let words = self.words;
        let lists = [
            self.of_people(say!(words, "summary-only-in-worksheet"), |it| {
                &it.only_in_worksheet
            }),
            self.of_upload(say!(words, "summary-in-upload"), false),
        ];
        lists.into_iter().flatten().collect()
    }

    pub fn changes(&self) -> Option<List> {
        let Self { class, words } = *self;
        let mark = |mark| remarks::mark(mark, words);
        let to_current = |index: usize, was: String| {
            let standing = &class.standings[index];
            format!("{}: {was} -> {}", label(standing), mark(standing.mark))
        };
        let lines = class.changes.iter().flatten().map(|change| match change {
            MarkChange::New { index } => to_current(*index, say!(words, "summary-new")),
            MarkChange::Changed { index, was } => to_current(*index, mark(*was)),
            MarkChange::Gone { id, was } => {
                let gone = say!(words, "summary-gone");
                format!("{}: {} -> {gone}", escape::name(id), mark(*was))
            }
        });
        list(say!(words, "summary-changed"), lines)
    }
}
