//! Mistakes in what an instructor gives to `grade` and `merge`.

use crate::errors::{
    AdjustmentsMistake, ClassMistake, FolderMistake, MergeMistake, RubricKey, RubricMistake,
    ShardDifference, WorksheetMistake,
};
use crate::reports::language::{Explain, Explanation, Phrase, Words, explain, say};

impl Explain for ClassMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::Empty { path } => explain!(words, "class-empty", path),
            Self::SeveralDownloads { path, names } => explain!(
                words,
                "class-several-downloads",
                path,
                names = names.join(", ")
            ),
            Self::PlaysLeap { count, of } => explain!(words, "class-plays-leap", count, of),
            Self::PlaysRobot { count, of } => explain!(words, "class-plays-robot", count, of),
            Self::MostAreGone { gone, of } => explain!(words, "class-most-are-gone", gone, of),
            Self::MostAreMissing { missing, of } => {
                explain!(words, "class-most-are-missing", missing, of)
            }
            Self::BonusHolderIsMissing { name } => {
                explain!(words, "class-bonus-holder-missing", name)
            }
            Self::LatenessNeedsWorksheet => explain!(words, "class-lateness-needs-worksheet"),
            Self::LatenessNeedsDeadline => explain!(words, "class-lateness-needs-deadline"),
            Self::DeadlineNeedsZone { deadline } => {
                explain!(words, "class-deadline-needs-zone"; deadline)
            }
            Self::FillCutShort { file } => explain!(words, "class-fill-cut-short", file),
            Self::NotAFolderOrZip { path, cause } => {
                explain!(words, "class-unreadable", path, cause = cause.phrase(words))
            }
        }
    }
}

impl Explain for RubricMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::Empty { file } => explain!(words, "rubric-empty", file),
            Self::Syntax { detail } => explain!(words, "rubric-syntax", detail),
            Self::UnknownKey {
                key,
                closest,
                known,
            } => {
                let error = explain!(words, "rubric-unknown-key", key; known = known.join(", "));
                match closest {
                    Some(RubricKey::Table { table }) => {
                        error.with_hint(say!(words, "rubric-meant-table", table))
                    }
                    Some(RubricKey::AtTheTop { name }) => {
                        error.with_hint(say!(words, "rubric-meant-top-key", name))
                    }
                    Some(RubricKey::InTable { table, name }) => {
                        error.with_hint(say!(words, "rubric-meant-key", name, table))
                    }
                    None => error,
                }
            }
            Self::NotATable { key } => explain!(words, "rubric-not-a-table", key; key),
            Self::BadValue(mistake) => {
                Explanation::new(mistake.phrase(words), say!(words, "rubric-line-form"))
            }
            Self::PassAboveCap { file, cap } => explain!(words, "rubric-pass-above-cap", file, cap),
            Self::ScaleAboveCap { file, cap } => {
                explain!(words, "rubric-scale-above-cap", file, cap)
            }
        }
    }
}

impl Explain for AdjustmentsMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::NoIdColumn { file, columns } => {
                explain!(words, "adjustments-no-id", file; columns)
            }
            Self::UnknownColumn {
                number,
                heading,
                columns,
            } => {
                explain!(words, "adjustments-unknown-column", number, heading; columns)
            }
            Self::UnknownId { id, closest } => {
                let error = explain!(words, "adjustments-unknown-id", id);
                match closest {
                    Some(closest) => error.with_hint(say!(words, "did-you-mean", closest)),
                    None => error,
                }
            }
            Self::RepeatedId { id, other_line } => {
                explain!(words, "adjustments-repeated-id", id, other_line)
            }
            Self::NotAMark { column, cell, cap } => {
                explain!(words, "adjustments-not-a-mark", column, cell, cap)
            }
            Self::NotMarksToAdd { cell, cap } => explain!(words, "adjustments-not-add", cell, cap),
            Self::NotDays { cell, most } => explain!(words, "adjustments-not-days", cell, most),
            Self::NotYesOrNo { column, cell } => {
                explain!(words, "adjustments-not-yes-or-no", column, cell)
            }
            Self::CommentIsANumber { cell } => explain!(words, "adjustments-numeric-comment", cell),
            Self::NameOfAnother { name, id, own_id } => {
                explain!(words, "adjustments-name-of-another", name, id, own_id)
            }
            Self::SplitDecimal { number } => explain!(words, "adjustments-split-decimal", number),
            Self::OverrideWithoutReason => explain!(words, "adjustments-no-reason"),
            Self::ReasonIsANumber { reason } => {
                explain!(words, "adjustments-numeric-reason", reason)
            }
            Self::NoSuchFile {
                file,
                id,
                files,
                total,
            } => {
                explain!(words, "adjustments-no-such-file", file, id; files = words.list(files, *total))
            }
            Self::FileNotPlayedByShards => explain!(words, "adjustments-file-not-played"),
        }
    }
}

impl Explain for WorksheetMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::UnknownKind { file } => explain!(words, "worksheet-unknown-kind", file),
            Self::NoGradeColumn => explain!(words, "worksheet-no-grade-column"),
            Self::ScaleOfWords => explain!(words, "worksheet-scale-of-words"),
            Self::BadId { cell } => explain!(words, "worksheet-bad-id", cell),
            Self::BadMaximum { cell } => explain!(words, "worksheet-bad-maximum", cell),
            Self::NoAssignment => explain!(words, "worksheet-no-assignment"),
            Self::SeveralAssignments { titles } => {
                explain!(words, "worksheet-several-assignments"; titles = titles.join(", "))
            }
            Self::OfAnotherSystem { system } => {
                explain!(words, "worksheet-other-system", system; system)
            }
        }
    }
}

impl Explain for FolderMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::HoldsOtherFiles { folder } => explain!(words, "folder-holds-other-files", folder),
            Self::InUse { folder } => explain!(words, "folder-in-use", folder),
            Self::DamagedFile { file, detail } => {
                explain!(words, "folder-damaged-file", file, detail)
            }
            Self::ScoresChanged { file } => explain!(words, "folder-scores-changed", file),
            Self::EditedInput { file } => explain!(words, "folder-edited-input", file; file),
            Self::UnclearLimit { key } => {
                explain!(words, "folder-unclear-limit", key; flag = key.replace('_', "-"))
            }
            Self::OpenToOthers { folder } => explain!(words, "folder-open-to-others", folder),
            Self::FillsChanged { folder } => explain!(words, "folder-fills-changed", folder),
        }
    }
}

impl Explain for MergeMistake {
    fn explain(&self, words: &Words) -> Explanation {
        let (mut error, unfinished) = match self {
            Self::NoShards { unfinished } => (explain!(words, "merge-nothing"), unfinished),
            Self::MissingShards {
                missing,
                unfinished,
            } => (
                explain!(words, "merge-missing", missing = missing.join(", ")),
                unfinished,
            ),
            Self::RubricNotPlayed { key } => {
                return explain!(words, "merge-rubric-not-played", key);
            }
            Self::OtherInput { file } => return explain!(words, "merge-other-input", file),
            Self::DifferentRuns {
                first,
                second,
                difference,
            } => {
                return explain!(
                    words,
                    "merge-different-runs",
                    first,
                    second,
                    difference = difference.phrase(words)
                );
            }
        };
        if !unfinished.is_empty() {
            let folders = unfinished.join(", ");
            error = Explanation::new(
                say!(words, "merge-unfinished", message = error.message, folders),
                error.hint,
            );
        }
        error
    }
}

impl Phrase for ShardDifference {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Fills => say!(words, "shards-differ-fills"),
            Self::Conditions => say!(words, "shards-differ-conditions"),
            Self::Engine => say!(words, "shards-differ-engine"),
            Self::ShardCount => say!(words, "shards-differ-count"),
            Self::Class => say!(words, "shards-differ-class"),
            Self::BuildFlag => "--build".into(),
            Self::Compiler => say!(words, "shards-differ-compiler"),
            Self::Inputs => say!(words, "shards-differ-inputs"),
            Self::Results => say!(words, "shards-differ-results"),
        }
    }
}
