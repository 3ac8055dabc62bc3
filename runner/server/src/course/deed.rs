//! What the log can say was done.
//!
//! The database stores these. None holds a name, or anything else that was typed of a student,
//! so that erasing one leaves nothing of theirs in another's entry.

use super::database::contexts::ContextNumber;
use super::database::gradings::GradingNumber;
use super::database::people::Role;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Words, say, worded};

worded! {
    #[derive(Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Deed: Phrase(words) {
        AddedAssignment => "deed-added-assignment",
        RemovedAssignment { id: String } => "deed-removed-assignment",
        /// Each value is as it was shown. An empty one is none.
        Set { setting: Setting, from: String, to: String } => {
            let [from, to] = [from, to].map(|value| shown(value, words));
            say!(words, "deed-set", setting = setting.phrase(words), from, to)
        },
        Hid => "deed-hid",
        Showed => "deed-showed",
        ShowedNames => "deed-showed-names",
        HidNames => "deed-hid-names",
        ChangedRubric => "deed-changed-rubric",
        ChangedGame { game: String } => "deed-changed-game",
        ChangedText => "deed-changed-text",
        Enrolled { count: usize } => "deed-enrolled",
        CorrectedName => "deed-corrected-name",
        CorrectedEmail => "deed-corrected-email",
        Erased => "deed-erased",
        GaveLink => "deed-gave-link",
        GaveRole { role: Role } => { say!(words, "deed-gave-role", role = role.phrase(words)) },
        PutInTeam => "deed-put-in-team",
        TookOutOfTeam => "deed-took-out-of-team",
        /// Each is a column, with its value unless that is free text.
        Adjusted { cells: Vec<String> } => {
            say!(words, "deed-adjusted", cells = shown(&cells.join(", "), words))
        },
        /// `None` opens it again.
        Marked { criterion: String, marks: Option<f64> } => {
            let marks = marks.map(|marks| words.number(marks)).unwrap_or_default();
            say!(words, "deed-marked", criterion, marks = shown(&marks, words))
        },
        Commented { line: usize } => "deed-commented",
        RewroteComment { line: usize } => "deed-rewrote-comment",
        DeletedComment { line: usize } => "deed-deleted-comment",
        SetAside => "deed-set-aside",
        BroughtBack => "deed-brought-back",
        Rejudged => "deed-rejudged",
        BeganGrading { number: GradingNumber } => "deed-began-grading",
        Published { number: GradingNumber } => "deed-published",
        Withdrew { number: GradingNumber } => "deed-withdrew",
        Invited => "deed-invited",
        Registered { issuer: String } => "deed-registered",
        Unregistered { issuer: String } => "deed-unregistered",
        AcceptedContext { number: ContextNumber } => "deed-accepted-context",
        DroppedContext { number: ContextNumber } => "deed-dropped-context",
        JoinedAccount => "deed-joined-account",
        CameAsAssistant => "deed-came-as-assistant",
        OverruledGradebook => "deed-overruled-gradebook",
    }
}

worded! {
    #[derive(Clone, Copy, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Setting: Phrase(words) {
        Title => "course-title",
        TimeZone => "course-time-zone",
        Opens => "course-opens",
        Deadline => "course-deadline",
        Closes => "course-closes",
        ScoredADay => "course-scored-a-day",
        Extension => "student-extension",
    }
}

fn shown(value: &str, words: &Words) -> String {
    if value.is_empty() {
        say!(words, "deed-none")
    } else {
        value.into()
    }
}
