//! Mistakes in what an instructor gives to `grade` and `merge`.

use super::files::ReadFailure;
use super::values::ValueMistake;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClassMistake {
    Empty {
        path: String,
    },
    NotAFolderOrZip {
        path: String,
        cause: ReadFailure,
    },
    SeveralDownloads {
        path: String,
        names: Vec<String>,
    },
    /// `count` submissions do, and the rubric is for the other game.
    PlaysLeap {
        count: usize,
        of: usize,
    },
    PlaysRobot {
        count: usize,
        of: usize,
    },
    /// Of those whom the folder's last run graded.
    MostAreGone {
        gone: usize,
        of: usize,
    },
    /// Of those who have handed in, by the worksheet.
    MostAreMissing {
        missing: usize,
        of: usize,
    },
    /// They had a rank's bonus in the last run, and have handed in by the worksheet.
    BonusHolderIsMissing {
        name: String,
    },
    /// This and the next two: the rubric has a late penalty, and nothing says who is late.
    LatenessNeedsWorksheet,
    LatenessNeedsDeadline,
    DeadlineNeedsZone {
        deadline: String,
    },
    /// The other fills are whole.
    FillCutShort {
        file: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RubricMistake {
    Empty {
        file: String,
    },
    /// `detail` is in the TOML reader's words.
    Syntax {
        detail: String,
    },
    UnknownKey {
        key: String,
        closest: Option<RubricKey>,
        known: Vec<String>,
    },
    NotATable {
        key: String,
    },
    BadValue(ValueMistake),
    ScaleAboveCap {
        file: String,
        cap: f64,
    },
    PassAboveCap {
        file: String,
        cap: f64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RubricKey {
    Table { table: String },
    AtTheTop { name: String },
    InTable { table: String, name: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum AdjustmentsMistake {
    NoIdColumn {
        file: String,
        columns: String,
    },
    UnknownColumn {
        number: usize,
        heading: String,
        columns: String,
    },
    UnknownId {
        id: String,
        closest: Option<String>,
    },
    RepeatedId {
        id: String,
        other_line: usize,
    },
    NotAMark {
        column: String,
        cell: String,
        cap: f64,
    },
    NotMarksToAdd {
        cell: String,
        cap: f64,
    },
    NotDays {
        cell: String,
        most: u32,
    },
    NotYesOrNo {
        column: String,
        cell: String,
    },
    CommentIsANumber {
        cell: String,
    },
    NameOfAnother {
        name: String,
        id: String,
        own_id: String,
    },
    SplitDecimal {
        number: String,
    },
    OverrideWithoutReason,
    ReasonIsANumber {
        reason: String,
    },
    /// `files` are the first few of the `total` that the student has.
    NoSuchFile {
        file: String,
        id: String,
        files: Vec<String>,
        total: usize,
    },
    FileNotPlayedByShards,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WorksheetMistake {
    UnknownKind {
        file: String,
    },
    NoGradeColumn,
    ScaleOfWords,
    BadId {
        cell: String,
    },
    BadMaximum {
        cell: String,
    },
    NoAssignment,
    SeveralAssignments {
        titles: Vec<String>,
    },
    /// The submissions did not come from `system`, whose worksheet this is.
    OfAnotherSystem {
        system: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FolderMistake {
    HoldsOtherFiles {
        folder: String,
    },
    InUse {
        folder: String,
    },
    /// `detail` is in the JSON reader's words.
    DamagedFile {
        file: String,
        detail: String,
    },
    FillsChanged {
        folder: String,
    },
    ScoresChanged {
        file: String,
    },
    /// The command names another file in its place.
    EditedInput {
        file: String,
    },
    /// The rubric's `key` is not what the last run played under, and either may be the newer.
    UnclearLimit {
        key: String,
    },
    OpenToOthers {
        folder: String,
    },
}

/// `unfinished` lists the folders given that hold no finished shard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MergeMistake {
    NoShards {
        unfinished: Vec<String>,
    },
    MissingShards {
        missing: Vec<String>,
        unfinished: Vec<String>,
    },
    /// The merged folder's rubric differs from the shards' in a `key` that decides what is played.
    RubricNotPlayed {
        key: String,
    },
    /// The merged folder's `file` is as an earlier run left it, and the shards have another.
    OtherInput {
        file: String,
    },
    DifferentRuns {
        first: String,
        second: String,
        difference: ShardDifference,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ShardDifference {
    Fills,
    Conditions,
    Engine,
    ShardCount,
    Class,
    BuildFlag,
    Compiler,
    Inputs,
    Results,
}
