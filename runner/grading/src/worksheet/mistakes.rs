//! What can be wrong in a worksheet.

use sweepbox_basics::mistakes;

mistakes! {
    pub enum WorksheetMistake {
        UnknownKind { file: String } => "worksheet-unknown-kind",
        NoGradeColumn => "worksheet-no-grade-column",
        ScaleOfWords => "worksheet-scale-of-words",
        BadId { cell: String } => "worksheet-bad-id",
        BadMaximum { cell: String } => "worksheet-bad-maximum",
        NoAssignment => "worksheet-no-assignment",
        SeveralAssignments { titles: Vec<String> } => "worksheet-several-assignments",
        /// The submissions did not come from `system`, whose worksheet this is.
        OfAnotherSystem { system: String } => "worksheet-other-system",
    }
}
