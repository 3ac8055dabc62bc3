//! Why the course server cannot start, or refuses a request.

use crate::errors::{Refusal, ServerMistake};
use crate::reports::language::{Explain, Explanation, Words, explain};

impl Explain for ServerMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::InUse { folder } => explain!(words, "server-in-use", folder),
            Self::NoCourse { folder } => explain!(words, "server-no-course", folder),
            Self::BackupExists { folder } => explain!(words, "server-backup-exists", folder),
            Self::CannotListen { address, detail } => {
                explain!(words, "server-cannot-listen", address, detail)
            }
        }
    }
}

impl Explain for Refusal {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::NotSignedIn => explain!(words, "refused-not-signed-in"),
            Self::DeadLink => explain!(words, "refused-dead-link"),
            Self::SignedInAsAnother => explain!(words, "refused-signed-in-as-another"),
            Self::OnlyForInstructor => explain!(words, "refused-only-instructor"),
            Self::OnlyForStudents => explain!(words, "refused-only-students"),
            Self::CrossSite => explain!(words, "refused-cross-site"),
            Self::NotFound => explain!(words, "refused-not-found"),
            Self::WrongMethod => explain!(words, "refused-wrong-method"),
            Self::Malformed => explain!(words, "refused-malformed"),
            Self::TooLarge { limit } => {
                explain!(words, "refused-too-large", limit = words.bytes(*limit))
            }
            Self::TooSlow => explain!(words, "refused-too-slow"),
            Self::TooOften { seconds } => explain!(words, "refused-too-often"; seconds),
            Self::Busy => explain!(words, "refused-busy"),
            Self::NotKept => explain!(words, "refused-not-kept"),
            Self::Closed => explain!(words, "refused-closed"),
            Self::NoFiles => explain!(words, "refused-no-files"),
            Self::TooManyFiles { most } => explain!(words, "refused-too-many-files", most),
            Self::RepeatedFile { name } => explain!(words, "refused-repeated-file", name),
            Self::OverQuota { limit } => {
                explain!(words, "refused-over-quota", limit = words.bytes(*limit))
            }
            Self::AlreadyRunning => explain!(words, "refused-already-running"),
            Self::RunTooLong { seconds } => explain!(words, "refused-run-too-long", seconds),
            Self::NoCompiler => explain!(words, "refused-no-compiler"),
            Self::BadId { id, most } => explain!(words, "refused-bad-id", id; most),
            Self::BadName { most } => explain!(words, "refused-bad-name", most),
            Self::IdTaken { id } => explain!(words, "refused-id-taken", id),
            Self::RepeatedId { id } => explain!(words, "refused-repeated-id", id),
            Self::NoStudents => explain!(words, "refused-no-students"),
            Self::RosterFull { most } => explain!(words, "refused-roster-full", most),
            Self::HasSubmissions => explain!(words, "refused-has-submissions"),
            Self::UnknownZone { zone } => explain!(words, "refused-unknown-zone", zone),
            Self::BadTime { text } => explain!(words, "refused-bad-time", text),
            Self::UnclearTime { text } => explain!(words, "refused-unclear-time", text),
            Self::ClosesBeforeDeadline => explain!(words, "refused-closes-first"),
            Self::ChangedElsewhere => explain!(words, "refused-changed-elsewhere"),
            Self::BadDailyLimit { most } => explain!(words, "refused-daily-limit", most),
            Self::NothingToGrade => explain!(words, "refused-nothing-to-grade"),
            Self::AlreadyGrading => explain!(words, "refused-already-grading"),
            Self::NotGraded => explain!(words, "refused-not-graded"),
            Self::NotConfirmed => explain!(words, "refused-not-confirmed"),
        }
    }
}
