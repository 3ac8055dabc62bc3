//! What can be wrong in a file of games, or of answers.

use sweepbox_basics::mistakes;

mistakes! {
    pub enum LeapMistake {
        TooManyToGrade { file: String, most: u64 } => "leap-too-many-to-grade",
        NoGames { file: String } => "leap-no-games",
        ExpectedGameCount => "leap-expected-count",
        ExpectedSizeAndLeap => "leap-expected-size",
        TooFewGames { announced: u64, found: u64 } => "leap-too-few-games",
        TooManyGames { announced: u64, on_line: usize } => "leap-too-many-games",
        BadSize { most: u64 } => "leap-bad-size",
        NoCells => "leap-no-cells",
        StartIsBlocked => "leap-start-blocked",
        BadCell { index: usize, found: char } => "leap-bad-cell",
        WrongCellCount { found: usize, announced: usize, on_line: usize } => "leap-cell-count",
        NotAnAnswer { word: String } => "leap-not-an-answer",
        WrongAnswerCount { file: String, answers: usize, games: usize } => "leap-answer-count",
    }
}
