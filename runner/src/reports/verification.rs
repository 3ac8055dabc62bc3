//! Where a match that is played again parts from its recording.

use crate::basics::{escape, units::plural};
use crate::games::robot::Direction;
use crate::matches::Played;
use std::fmt::Write;

/// `None` if they agree. Fuel counts only `with_fuel`: another module, host or engine burns other amounts.
pub fn difference(recorded: &Played, fresh: &Played, with_fuel: bool) -> Option<String> {
    let act = |played: &Played, index: usize| match played.record.answers.get(index) {
        Some(&answer) => Direction::from_value(answer)
            .map_or("answers no direction", |direction| {
                ["goes up", "goes right", "goes down", "goes left"][direction as usize]
            })
            .into(),
        None => format!("ends as {}", played.record.status()),
    };
    let name = escape::line(&fresh.name);
    let Some(index) =
        (0..=recorded.moves()).find(|&index| act(recorded, index) != act(fresh, index))
    else {
        let fuel = |played: &Played| {
            played
                .record
                .startup_fuel
                .iter()
                .chain(&played.record.fuel)
                .copied()
                .collect::<Vec<_>>()
        };
        let (number, (then, now)) = fuel(recorded)
            .into_iter()
            .zip(fuel(fresh))
            .enumerate()
            .find(|(_, (then, now))| with_fuel && then != now)?;
        return Some(format!(
            "The moves agree, but at move {number} the replay burns {then} units of fuel and {name} burns {now}.\n"
        ));
    };
    let mut text = format!(
        "Move {} is the first that differs: the replay {}, and {name} {}.\n",
        index + 1,
        act(recorded, index),
        act(fresh, index)
    );
    if let Some(fault) = fresh.record.fault().filter(|_| index == fresh.moves()) {
        let _ = writeln!(text, "{}", fault.full_message());
    }
    let _ = write!(
        text,
        "The board after {}:\n{}",
        plural(index, "move"),
        recorded.game_after(index).board
    );
    Some(text)
}
