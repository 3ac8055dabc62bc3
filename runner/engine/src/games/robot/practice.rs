//! The public fills: the editor's *Run*, and the match that a student's page shows.

use super::board::Board;
use super::played::Played;
use super::rules::Lost;
use super::seed::Seed;
use crate::faults::Status;
use crate::games::choice::PUBLIC_SEED;
use crate::games::showing::{Entrant, Practice};
use crate::matches::{Conditions, Record};
use sweepbox_basics::{Result, Words, say};

const MOST_OUTPUT_BYTES: usize = 300 << 10;

/// Of the public fill of this `number`.
pub fn public_match(name: String, number: u64, record: Record, conditions: Conditions) -> Played {
    let fill = Seed::new(PUBLIC_SEED).fill(number);
    Played {
        name,
        start: Board::default(),
        fill,
        conditions,
        record,
    }
}

pub fn practise(
    own: Entrant,
    rival: Option<Entrant>,
    number: u64,
    words: &Words,
) -> Result<Practice> {
    let play = |mut entrant: Entrant| -> Result<Played> {
        let mut played = public_match(entrant.name, number, Record::default(), entrant.conditions);
        played.record = entrant.strategy.play(played.setup().job())?;
        Ok(played)
    };
    let mut own = play(own)?;
    let rival = rival.map(play).transpose()?;

    let Lost { overlap, left } = own.last_game().lost();
    let mut details = vec![say!(words, "result-lost", overlap, left)];
    details.extend(
        cut_output(&mut own.record).map(|at_move| say!(words, "practice-output-cut", at_move)),
    );
    let shown = [&own]
        .into_iter()
        .chain(&rival)
        .filter(|_| own.record.status() != Status::Rejected);
    Ok(Practice {
        headline: say!(
            words,
            "practice-score",
            score = own.outcome().score,
            possible = own.fill.points(),
            number
        ),
        details,
        timelines: shown.map(|played| played.timeline(words)).collect(),
        record: own.record,
        ..Practice::default()
    })
}

/// Returns the move from which output was dropped, if any was.
fn cut_output(record: &mut Record) -> Option<usize> {
    let mut bytes = 0;
    let first_dropped = record.output.iter().position(|printed| {
        bytes += printed.bytes.len();
        bytes > MOST_OUTPUT_BYTES
    })?;
    let at_move = record.output[first_dropped].at_move;
    record.output.truncate(first_dropped);
    Some(at_move)
}
