//! What a reader accepts, but the user should know of.

#[derive(Clone, Debug, PartialEq)]
pub enum ReadWarning {
    TitleSkipped {
        file: String,
        line: usize,
        title: String,
    },
    /// `last_move` is the move before which the last drop falls.
    ShortFill {
        file: String,
        drops: usize,
        last_move: usize,
    },
    LongFill {
        file: String,
        drops: usize,
    },
}
