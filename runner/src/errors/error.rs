//! The one error type, and the kinds that it is made of.
//!
//! A shard can hold an error, as the reason why a row has no mark. So the
//! names of these types' variants and fields are part of a stored format.

use super::course::{
    AdjustmentsMistake, ClassMistake, FolderMistake, MergeMistake, RubricMistake, WorksheetMistake,
};
use super::files::FileMistake;
use super::games::{BoardMistake, FillMistake, LeapMistake};
use super::machine::Failure;
use super::place::{Excerpt, Place};
use super::replay::ReplayMistake;
use super::server::{Refusal, ServerMistake};
use super::tools::ToolMistake;
use super::usage::UsageMistake;
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Error {
    /// The user can mend it.
    BadInput(BadInput),
    /// The runner or the machine failed. No student is ever charged for it.
    Machine(Failure),
    /// The caller asked for the work to stop.
    Cancelled,
}

impl Error {
    pub fn is_of_the_machine(&self) -> bool {
        matches!(self, Self::Machine(_))
    }
}

/// Bad usage or a bad input file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BadInput {
    pub mistake: Box<Mistake>,
    pub place: Option<Box<Place>>,
}

impl BadInput {
    /// A mistake on one line of a file. Lines count from 1.
    pub fn at(file: &str, line: usize, mistake: impl Into<Mistake>) -> Self {
        let place = Place {
            file: file.into(),
            line,
            excerpt: None,
        };
        Self {
            mistake: Box::new(mistake.into()),
            place: Some(Box::new(place)),
        }
    }

    /// Whether a file could not be read as text.
    pub fn is_about_reading(&self) -> bool {
        matches!(
            *self.mistake,
            Mistake::File(
                FileMistake::TooLarge { .. }
                    | FileMistake::NotText { .. }
                    | FileMistake::Unreadable { .. }
            )
        )
    }

    /// Adds the text of that line, and the bytes of it that are to blame.
    pub fn pointing_at(mut self, line: &str, span: Range<usize>) -> Self {
        if let Some(place) = &mut self.place {
            place.excerpt = Some(Excerpt::new(line, span));
        }
        self
    }
}

impl From<BadInput> for Error {
    fn from(error: BadInput) -> Self {
        Self::BadInput(error)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Machine(failure)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Failure::System {
            cause: error.into(),
        }
        .into()
    }
}

/// Declares `Mistake`, and lets `?` and `into` turn each kind into an error.
macro_rules! mistakes {
    ($($variant:ident($kind:ty),)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Mistake {
            $($variant($kind),)*
        }

        $(
            impl From<$kind> for Mistake {
                fn from(mistake: $kind) -> Self {
                    Self::$variant(mistake)
                }
            }

            impl From<$kind> for BadInput {
                fn from(mistake: $kind) -> Self {
                    Self { mistake: Box::new(mistake.into()), place: None }
                }
            }

            impl From<$kind> for Error {
                fn from(mistake: $kind) -> Self {
                    Self::BadInput(mistake.into())
                }
            }
        )*
    };
}

mistakes! {
    Adjustments(AdjustmentsMistake),
    Board(BoardMistake),
    Class(ClassMistake),
    File(FileMistake),
    Fill(FillMistake),
    Folder(FolderMistake),
    Leap(LeapMistake),
    Merge(MergeMistake),
    Refusal(Refusal),
    Replay(ReplayMistake),
    Rubric(RubricMistake),
    Server(ServerMistake),
    Tool(ToolMistake),
    Usage(UsageMistake),
    Worksheet(WorksheetMistake),
}
