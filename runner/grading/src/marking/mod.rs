//! The rules of marking, in their order. They read no file and play no match.

use crate::absent;
use crate::assess::Assessment;
use crate::baselines::Baseline;
use crate::copies::{self, Copies};
use crate::history::History;
use crate::holds::{self, Reviewer};
use crate::inputs::Inputs;
use crate::marks::{Policy, Standing};
use crate::submissions::name_order;

#[cfg(test)]
mod tests;

pub struct Marks {
    /// In name order.
    pub standings: Vec<Standing>,
    pub copies: Copies,
}

/// Everyone played as many `matches`. `history` is moved on to this run.
pub fn mark(
    assessment: Assessment,
    inputs: &Inputs,
    baselines: &[Baseline],
    matches: usize,
    history: &mut History,
) -> Marks {
    let Assessment {
        layout,
        mut entries,
        nameless,
        ..
    } = assessment;
    let reviewer = Reviewer { inputs, layout };
    reviewer.review_all(&mut entries, history);
    for mut entry in absent::entries(&inputs.absentees, &inputs.adjustments, matches) {
        reviewer.review(&mut entry, None, history);
        entries.push(entry);
    }
    entries.sort_by_cached_key(|entry| name_order(entry.submission.identity()));

    reviewer.add_of_baselines(&mut entries, baselines);
    let copies = copies::find(&entries, baselines, inputs.rubric.game);
    holds::add_of_copies(&mut entries, &copies);
    reviewer.add_of_criteria(&mut entries);

    let policy = Policy {
        rubric: &inputs.rubric,
        adjustments: &inputs.adjustments,
        baselines,
        nameless: &nameless,
    };
    Marks {
        standings: policy.standings(entries),
        copies,
    }
}
