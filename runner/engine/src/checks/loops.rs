//! Finds the line of a loop that never ends.
//!
//! Optimized code often has no line at the head of a loop, where its fuel runs out.
//! So the move is played with checks and stopped a few times. The loop is in the
//! innermost function that every stop is inside.

use crate::faults::{Cause, Clue, CodeMistake, Fault, Frame, MistakeAt, PlayFault};
use crate::matches::{Inquiry, Job, Supervisor};
use sweepbox_basics::Result;

/// To reach the move at all.
const FUEL_TO_GET_THERE: u64 = 1_000_000_000;
/// Into the move. They are uneven, so as not to fall in step with the loop.
const STOPS: [u64; 8] = [
    20_000_003, 23_141_593, 27_182_818, 31_622_777, 34_641_017, 38_729_833, 42_426_407, 47_958_315,
];
/// For as long as every stop is inside a function that the entry calls.
const MORE_STOPS: u64 = 24;

pub fn may_be_endless(fault: &Fault) -> bool {
    matches!(
        *fault.cause,
        Cause::Playing(PlayFault::MoveOutOfFuel { .. })
    ) && fault.clue != Some(Clue::WaitsForInput)
}

/// `job` ran out of fuel `at_move`. `checked` is the same strategy, with checks.
pub fn find(checked: &mut Supervisor, job: &Job, at_move: usize) -> Result<Option<MistakeAt>> {
    let mut ask = |inquiry, fuel| checked.play(job.clone().asking(inquiry).stopping_after(fuel));
    let mut play = |fuel| ask(Inquiry::Stop, fuel);
    let first = play(FUEL_TO_GET_THERE)?;
    if first.current_move() != at_move {
        return Ok(None);
    }
    let before = first.fuel_use().map_or(0, |fuel| fuel.total);

    let mut stacks: Vec<Vec<Frame>> = Vec::new();
    let mut allocates = false;
    let later = (1..=MORE_STOPS).map(|number| STOPS[0] + 7919 * number * number);
    for stop in STOPS.into_iter().chain(later) {
        // A loop may spend most of its time in what it calls, so a few stops can all fall there.
        if stacks.len() >= STOPS.len() && stacks.iter().any(|stack| stack.len() < 2) {
            break;
        }
        let record = play(before + stop)?;
        let is_there =
            |fault: &&Fault| fault.mistake().is_none() && record.current_move() == at_move;
        let Some(fault) = record.fault().filter(is_there) else {
            return Ok(None);
        };
        allocates |= fault.clue == Some(Clue::KeepsAllocating);
        let own = fault.stack.iter().rev().filter(|frame| !frame.is_library);
        stacks.push(own.cloned().collect());
    }
    let Some(place) = first_line_of_loop(&stacks).map(String::from) else {
        return Ok(None);
    };
    let record = ask(Inquiry::ValuesAt(place.clone()), before + STOPS[0])?;
    Ok(Some(MistakeAt {
        evidence: record.fault().and_then(|fault| fault.evidence.clone()),
        ..CodeMistake::EndlessLoop { allocates }.at(Some(place))
    }))
}

/// Each of `stacks` has its outermost call first.
fn first_line_of_loop(stacks: &[Vec<Frame>]) -> Option<&str> {
    let shortest = stacks.iter().map(Vec::len).min()?;
    let places_at = |depth: usize| {
        stacks
            .iter()
            .map(move |stack| stack[depth].place.as_deref())
    };
    let parting = (0..shortest)
        .find(|&depth| places_at(depth).any(|place| place != stacks[0][depth].place.as_deref()));
    let line_of = |place: &str| place.rsplit_once(':')?.1.parse::<u32>().ok();
    let places = places_at(parting.or(shortest.checked_sub(1))?).flatten();
    places
        .filter(|place| line_of(place).is_some())
        .min_by_key(|place| line_of(place))
}
