//! The functions that a match's fuel went to.

use super::comparison::table;
use crate::basics::escape;
use crate::hosts::Frame;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const SHOWN: usize = 12;

#[derive(Serialize)]
pub struct Profile {
    samples: usize,
    /// The costliest first.
    functions: Vec<Share>,
}

#[derive(Serialize)]
struct Share {
    function: String,
    /// Percentages: in the function itself, and with what it calls.
    own: f64,
    total: f64,
    /// Where in it the most went.
    place: Option<String>,
}

impl Profile {
    pub fn of(stacks: &[Vec<Frame>]) -> Self {
        // With no stack, the sample fell after the last check on the way out of the entry.
        let entry = [Frame {
            function: "fdm".into(),
            place: None,
        }];
        let stacks: Vec<&[Frame]> = stacks
            .iter()
            .map(|stack| if stack.is_empty() { &entry } else { &stack[..] })
            .collect();
        let names: BTreeSet<&str> = stacks
            .iter()
            .flat_map(|stack| stack.iter().map(|frame| &*frame.function))
            .collect();
        let percent = |count: usize| 100.0 * count as f64 / stacks.len() as f64;
        let shares = names.into_iter().map(|name| {
            let frames: Vec<&Frame> = stacks
                .iter()
                .filter_map(|stack| stack.iter().find(|frame| frame.function == name))
                .collect();
            let mut places = BTreeMap::new();
            frames
                .iter()
                .filter_map(|frame| frame.place.as_ref())
                .for_each(|place| *places.entry(place).or_insert(0) += 1);
            let place = places
                .into_iter()
                .max_by_key(|&(place, count)| (place.contains(':'), count))
                .map(|(place, _)| place.clone());
            let own = stacks
                .iter()
                .filter(|stack| stack[0].function == name)
                .count();
            Share {
                function: name.into(),
                own: percent(own),
                total: percent(frames.len()),
                place,
            }
        });
        let mut functions: Vec<Share> = shares.collect();
        functions.sort_by(|a, b| b.own.total_cmp(&a.own).then(b.total.total_cmp(&a.total)));
        Self {
            samples: stacks.len(),
            functions,
        }
    }
}

impl fmt::Display for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.samples == 0 {
            return writeln!(
                f,
                "There is no profile: the match burnt no fuel, or timed out."
            );
        }
        let rows = self.functions.iter().take(SHOWN).map(|share| {
            vec![
                escape::shorten(&share.function, 50),
                share.place.clone().unwrap_or_default(),
                format!("{:.0}%", share.own),
                format!("{:.0}%", share.total),
            ]
        });
        writeln!(
            f,
            "Where the fuel went, from {} samples:\n{}",
            self.samples,
            table(
                &["function", "mostly at", "itself", "with its calls"],
                rows,
                2
            )
        )
    }
}
