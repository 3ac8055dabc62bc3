//! Mistakes in a strategy's own code, which a build with checks or the compiler
//! points out. Some stop a match, as a fault. All are reported as findings.

use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explanation, Message, Phrase, Words, explain, message, say, worded};

use super::evidence::Evidence;

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum CodeMistake: Explain(words) {
        OutOfBounds { region: Region, reach: Reach } => { out_of_bounds(region, *reach, words) },
        UseAfterFree(block: BlockHistory) => {
            let explanation = explain!(words, "code-use-after-free", history = block.phrase(words));
            match block.is_of_a_vector {
                true => explanation.with_hint(say!(words, "code-hint-moved-vector")),
                false => explanation,
            }
        },
        DoubleFree(block: BlockHistory) => {
            explain!(words, "code-double-free", history = block.phrase(words))
        },
        /// Of something that is not the start of a block.
        BadFree => "code-bad-free",
        /// Its front, back or top was asked for.
        EmptyContainer => "code-empty-container",
        /// `refused_at` is the place of the `malloc` that had just failed, if one had.
        NullPointer {
            #[serde(default, skip_serializing_if = "Option::is_none")]
            refused_at: Option<String>
        } => null_pointer,
        WildPointer => "code-wild-pointer",
        /// Of a local, once its function has returned.
        UseAfterReturn => "code-use-after-return",
        Overflow { of: Overflowing } => { of.explain(words) },
        DivisionByZero => "fault-divided-by-zero",
        /// So many `bytes` were lost in the first so many `moves`.
        Leak { bytes: u64, moves: u32 } => {
            explain!(words, "code-leak", size = words.bytes(*bytes), moves = *moves)
        },
        /// `variable` may be an element or a field. It is `None` if no name leads there.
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

    pub fn at(self, place: Option<String>) -> MistakeAt {
        MistakeAt {
            mistake: self,
            place,
            evidence: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MistakeAt {
    #[serde(flatten)]
    pub mistake: CodeMistake,
    /// `file:line`, if it is known.
    pub place: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Box<Evidence>>,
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
        /// Whether the line that made it seems to count values, and not bytes.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        lacks_sizeof: bool,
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_of_a_vector: bool,
}

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    pub enum Overflowing: Explain(words) {
        Long => "code-long-overflow",
        Shift { places: i32, bits: u32 } => "code-shift",
        /// It wrapped, and that changed a move.
        Int { left: i32, sign: char, right: i32 } => wrapped,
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

fn wrapped(left: i32, sign: char, right: i32) -> Message {
    let result = match sign {
        '+' => left.wrapping_add(right),
        '-' => left.wrapping_sub(right),
        _ => left.wrapping_mul(right),
    };
    let operation = format!("{left} {sign} {right}");
    let result = result.to_string();
    let is_a_limit = |number: i32| number.unsigned_abs() >= i32::MAX.unsigned_abs();
    if is_a_limit(left) || is_a_limit(right) {
        message!("code-limit-wrapped", operation, result)
    } else {
        message!("code-int-wrapped", operation, result)
    }
}

fn null_pointer(refused_at: Option<String>) -> Message {
    match refused_at {
        Some(place) => message!("code-null-from-malloc", place),
        None => message!("code-null-pointer"),
    }
}

fn unset(variable: Option<String>) -> Message {
    match variable {
        Some(name) if name.contains(['[', '.', '>']) => message!("code-unset-part", name),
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
        Region::Block {
            lacks_sizeof: true, ..
        } => say!(words, "code-hint-block"),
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
            ..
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
