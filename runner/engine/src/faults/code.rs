//! Mistakes in a strategy's own code, which a build with checks or the compiler
//! points out. Some stop a match, as a fault. All are reported as findings.

use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explanation, Message, Phrase, Words, explain, message, say, worded};

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum CodeMistake: Explain(words) {
        OutOfBounds { region: Region, reach: Reach } => { out_of_bounds(region, *reach, words) },
        UseAfterFree(block: BlockHistory) => {
            explain!(words, "code-use-after-free", history = block.phrase(words))
        },
        DoubleFree(block: BlockHistory) => {
            explain!(words, "code-double-free", history = block.phrase(words))
        },
        /// Of something that is not the start of a block.
        BadFree => "code-bad-free",
        /// Its front, back or top was asked for.
        EmptyContainer => "code-empty-container",
        NullPointer => "code-null-pointer",
        WildPointer => "code-wild-pointer",
        /// Of a local, once its function has returned.
        UseAfterReturn => "code-use-after-return",
        Overflow { of: Overflowing } => { of.explain(words) },
        /// `variable` is `None` for the heap.
        Uninitialized { variable: Option<String> } => unset,
        MissingReturn => "code-missing-return",
        EmptyBody => "code-empty-body",
        /// With the same seed, in move after move.
        Reseeds => "code-reseeds",
        ReadsInput => "code-reads-input",
        /// Or one that is far too long: the move ran out of fuel in it.
        EndlessLoop { allocates: bool } => endless_loop,
    }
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

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Overflowing: Explain(words) {
        Long => "code-long-overflow",
        Shift { places: i32, bits: u32 } => "code-shift",
    }
}

impl Phrase for BlockHistory {
    fn phrase(&self, words: &Words) -> String {
        let [made, freed] = [&self.made_at, &self.freed_at].map(|place| match place {
            Some(place) => say!(words, "code-at-line", place),
            None => say!(words, "code-in-library"),
        });
        say!(words, "code-block-history", made, freed)
    }
}

fn unset(variable: Option<String>) -> Message {
    match variable {
        Some(name) => message!("code-unset-variable", name),
        None => message!("code-unset-memory"),
    }
}

fn endless_loop(allocates: bool) -> Message {
    if allocates {
        message!("code-endless-allocation")
    } else {
        message!("code-endless-loop")
    }
}

fn out_of_bounds(region: &Region, reach: Reach, words: &Words) -> Explanation {
    let hint = match region {
        Region::Board | Region::BoardRow { .. } => say!(words, "code-hint-board"),
        _ if matches!(reach, Reach::Bytes { .. }) => say!(words, "code-hint-copy"),
        Region::Block { .. } => say!(words, "code-hint-block"),
        Region::Vector | Region::Container => say!(words, "code-hint-vector"),
        _ => say!(words, "code-hint-index"),
    };
    Explanation::new(how_far(region, reach, words), hint)
}

fn how_far(region: &Region, reach: Reach, words: &Words) -> String {
    let array = match region {
        Region::Variable { name } => format!("`{name}`"),
        Region::Array => say!(words, "region-array"),
        Region::Block {
            bytes,
            made_at: Some(place),
        } => say!(words, "region-block-from", bytes, place),
        Region::Block { bytes, .. } => say!(words, "region-block", bytes),
        Region::Vector => say!(words, "region-vector"),
        Region::Container => say!(words, "region-container"),
        Region::Board => say!(words, "region-board"),
        Region::BoardRow { row } => say!(words, "region-board-row", row),
    };
    match reach {
        Reach::Value { index, .. } if *region == Region::Board => say!(words, "reach-row", index),
        Reach::Value { index, width, .. }
            if let (Region::BoardRow { row }, 1) = (region, width) =>
        {
            say!(words, "reach-column", index, row)
        }
        Reach::Index { index, .. } | Reach::Value { index, .. } if index < 0 => {
            say!(words, "reach-before", index, array)
        }
        Reach::Index { index, count } => match count {
            Some(count) => say!(words, "reach-past-count", index, array, count),
            None => say!(words, "reach-past", index, array),
        },
        Reach::Value {
            index,
            count,
            width,
        } => match width {
            1 => say!(words, "reach-past-count", index, array, count),
            _ => say!(words, "reach-past-values", index, array, count, width),
        },
        Reach::Bytes { offset, end, size } if offset >= 0 => {
            say!(words, "reach-bytes", end, array, size)
        }
        Reach::Bytes { .. } | Reach::Unknown => say!(words, "reach-outside", array),
    }
}
