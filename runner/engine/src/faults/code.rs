//! Mistakes in a strategy's own code, which a build with checks or the compiler
//! points out. Some stop a match, as a fault. All are reported as findings.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum CodeMistake {
    OutOfBounds {
        region: Region,
        reach: Reach,
    },
    UseAfterFree(BlockHistory),
    DoubleFree(BlockHistory),
    /// Of something that is not the start of a block.
    BadFree,
    /// Its front, back or top was asked for.
    EmptyContainer,
    NullPointer,
    WildPointer,
    /// Of a local, once its function has returned.
    UseAfterReturn,
    Overflow {
        of: Overflowing,
    },
    Uninitialized {
        /// `None` for the heap.
        variable: Option<String>,
    },
    MissingReturn,
    EmptyBody,
    /// With the same seed, in move after move.
    Reseeds,
    ReadsInput,
    /// Or one that is far too long: the move ran out of fuel in it.
    EndlessLoop {
        allocates: bool,
    },
}

impl CodeMistake {
    /// The library tells neither the index nor the size.
    pub const OUTSIDE_CONTAINER: Self = Self::OutOfBounds {
        region: Region::Container,
        reach: Reach::Unknown,
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MistakeAt {
    #[serde(flatten)]
    pub mistake: CodeMistake,
    /// `file:line`, if it is known.
    pub place: Option<String>,
}

/// What an access missed. Names are safe to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Region {
    Variable {
        name: String,
    },
    /// One whose name is not known.
    Array,
    Block {
        bytes: u32,
        made_at: Option<String>,
    },
    Vector,
    /// A string, or whatever refused an `at`.
    Container,
    /// The pointers to the board's rows.
    Board,
    BoardRow {
        row: u32,
    },
}

/// How far an access went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    /// As the source wrote it. An array of variable size has no `count`.
    Index {
        index: i32,
        count: Option<u32>,
    },
    /// Through a pointer, which tells only the `width` of the value in bytes.
    Value {
        index: i32,
        count: u32,
        width: u32,
    },
    /// A copy or a string, from `offset` up to `end`, in a region of `size` bytes.
    Bytes {
        offset: i32,
        end: i64,
        size: u32,
    },
    Unknown,
}

/// Each place is `file:line`, if it is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlockHistory {
    pub made_at: Option<String>,
    pub freed_at: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Overflowing {
    Long,
    Shift { places: i32, bits: u32 },
}
