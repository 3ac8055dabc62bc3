//! The functions that a match's fuel went to.

use crate::columns::table;
use sweepbox_basics::{Words, escape, paragraph, say};
use sweepbox_trials::profile::Profile;

const SHOWN: usize = 12;

pub fn text(profile: &Profile, words: &Words) -> String {
    if profile.samples == 0 {
        return say!(words, "profile-none") + "\n";
    }
    let header = vec![
        say!(words, "column-function"),
        say!(words, "column-mostly-at"),
        say!(words, "column-itself"),
        say!(words, "column-with-calls"),
    ];
    let rows = profile.functions.iter().take(SHOWN).map(|cost| {
        vec![
            escape::shorten(&cost.function, 50),
            cost.place.clone().unwrap_or_default(),
            words.percent(cost.own / 100.0, 0),
            words.percent(cost.total / 100.0, 0),
        ]
    });
    paragraph([
        say!(words, "profile-heading", samples = profile.samples),
        table(header, rows, 2),
    ])
}
