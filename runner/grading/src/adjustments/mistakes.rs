//! What can be wrong in the adjustments.

use crate::review::FileList;
use sweepbox_basics::{Message, message, mistakes};

mistakes! {
    pub enum AdjustmentsMistake {
        NoIdColumn { file: String, columns: String } => "adjustments-no-id",
        UnknownColumn { number: usize, heading: String, columns: String } => "adjustments-unknown-column",
        UnknownId { id: String, closest: Option<String> } => unknown_id,
        RepeatedId { id: String, other_line: usize } => "adjustments-repeated-id",
        NotAMark { column: String, cell: String, cap: f64 } => "adjustments-not-a-mark",
        NotMarksToAdd { cell: String, cap: f64 } => "adjustments-not-add",
        NotMarksOfCriterion { name: String, cell: String, worth: f64 } => "adjustments-not-of-criterion",
        NotDays { cell: String, most: u32 } => "adjustments-not-days",
        NotYesOrNo { column: String, cell: String } => "adjustments-not-yes-or-no",
        CommentIsANumber { cell: String } => "adjustments-numeric-comment",
        NameOfAnother { name: String, id: String, own_id: String } => "adjustments-name-of-another",
        SplitDecimal { number: String } => "adjustments-split-decimal",
        OverrideWithoutReason => "adjustments-no-reason",
        ReasonIsANumber { reason: String } => "adjustments-numeric-reason",
        /// `files` are those that the student has.
        NoSuchFile { file: String, id: String, files: FileList } => "adjustments-no-such-file",
        FileNotPlayedByShards => "adjustments-file-not-played",
    }
}

fn unknown_id(id: String, closest: Option<String>) -> Message {
    message!("adjustments-unknown-id", id).suggesting(closest)
}
