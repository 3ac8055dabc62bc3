//! Mistakes in a strategy's own code.

use crate::faults::{BlockHistory, CodeMistake, Overflowing, Reach, Region};
use sweepbox_basics::words::{Explain, Explanation, Words};
use sweepbox_basics::{explain, say};

impl Explain for CodeMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::OutOfBounds { region, reach } => out_of_bounds(region, *reach, words),
            Self::UseAfterFree(block) => {
                explain!(
                    words,
                    "code-use-after-free",
                    history = history(block, words)
                )
            }
            Self::DoubleFree(block) => {
                explain!(words, "code-double-free", history = history(block, words))
            }
            Self::BadFree => explain!(words, "code-bad-free"),
            Self::EmptyContainer => explain!(words, "code-empty-container"),
            Self::NullPointer => explain!(words, "code-null-pointer"),
            Self::WildPointer => explain!(words, "code-wild-pointer"),
            Self::UseAfterReturn => explain!(words, "code-use-after-return"),
            Self::Overflow {
                of: Overflowing::Long,
            } => explain!(words, "code-long-overflow"),
            Self::Overflow {
                of: Overflowing::Shift { places, bits },
            } => explain!(words, "code-shift", places = *places, bits),
            Self::Uninitialized {
                variable: Some(name),
            } => explain!(words, "code-unset-variable", name),
            Self::Uninitialized { variable: None } => explain!(words, "code-unset-memory"),
            Self::MissingReturn => explain!(words, "code-missing-return"),
            Self::EmptyBody => explain!(words, "code-empty-body"),
            Self::Reseeds => explain!(words, "code-reseeds"),
            Self::EndlessLoop { allocates: false } => explain!(words, "code-endless-loop"),
            Self::EndlessLoop { allocates: true } => explain!(words, "code-endless-allocation"),
            Self::ReadsInput => explain!(words, "code-reads-input"),
        }
    }
}

fn history(block: &BlockHistory, words: &Words) -> String {
    let or_library = |place: &Option<String>| match place {
        Some(place) => say!(words, "code-at-line", place),
        None => say!(words, "code-in-library"),
    };
    say!(
        words,
        "code-block-history",
        made = or_library(&block.made_at),
        freed = or_library(&block.freed_at)
    )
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
    match (region, reach) {
        (Region::Board, Reach::Value { index, .. }) => say!(words, "reach-row", index),
        (
            Region::BoardRow { row },
            Reach::Value {
                index, width: 1, ..
            },
        ) => {
            say!(words, "reach-column", index, row)
        }
        (_, Reach::Index { index, .. } | Reach::Value { index, .. }) if index < 0 => {
            say!(words, "reach-before", index, array)
        }
        (_, Reach::Index { index, count: None }) => say!(words, "reach-past", index, array),
        (
            _,
            Reach::Index {
                index,
                count: Some(count),
            }
            | Reach::Value {
                index,
                count,
                width: 1,
            },
        ) => {
            say!(words, "reach-past-count", index, array, count)
        }
        (
            _,
            Reach::Value {
                index,
                count,
                width,
            },
        ) => {
            say!(words, "reach-past-values", index, array, count, width)
        }
        (
            _,
            Reach::Bytes {
                offset: 0..,
                end,
                size,
            },
        ) => say!(words, "reach-bytes", end, array, size),
        (_, Reach::Bytes { .. } | Reach::Unknown) => say!(words, "reach-outside", array),
    }
}
