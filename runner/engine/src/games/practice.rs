//! The editor's *Run*, in a game that viewers can draw.

use super::played::{Played, Stage};
use super::showing::{Entrant, Practice};
use crate::faults::Status;
use crate::matches::Record;
use sweepbox_basics::{Result, Words, say};

const MOST_OUTPUT_BYTES: usize = 300 << 10;

/// `tell` gives the headline and the details of the student's own match.
pub fn on_stage(
    stage: &Stage,
    own: Entrant,
    rival: Option<Entrant>,
    words: &Words,
    tell: impl FnOnce(&Played) -> (String, Vec<String>),
) -> Result<Practice> {
    let play = |mut entrant: Entrant| -> Result<Played> {
        let mut played = stage.for_strategy(entrant.name, entrant.conditions);
        played.record = entrant.strategy.play(played.job())?;
        Ok(played)
    };
    let mut own = play(own)?;
    let mut rival = rival.map(play).transpose()?;
    // What a baseline prints, and where it fails, would tell of its code.
    if let Some(Played { record, .. }) = &mut rival {
        *record = std::mem::take(record).without_output();
        if let Some(fault) = record.ending.as_mut().and_then(|end| end.fault.as_mut()) {
            fault.stack.clear();
        }
    }

    let (headline, mut details) = tell(&own);
    details.extend(
        cut_output(&mut own.record).map(|at_move| say!(words, "practice-output-cut", at_move)),
    );
    let shown = [&own]
        .into_iter()
        .chain(&rival)
        .filter(|_| own.record.status() != Status::Rejected);
    Ok(Practice {
        headline,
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
