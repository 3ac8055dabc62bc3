//! What `check` tries on one strategy.

mod handing_in;
mod leap;
mod result;
mod robot;

pub use handing_in::findings_of_build;
pub use result::{Check, Corner, FaultOn, Situation};
pub use robot::SEED;

use super::tally::Incident;
use crate::errors::Result;
use crate::matches::{Code, Conditions, GameKind, Supervisor, Workers};

/// Tries `code` in whichever game it plays.
pub fn check(code: &Code, conditions: Conditions, workers: &Workers) -> Result<Check> {
    let mut strategy = Supervisor::load(workers, code, &GameKind::ALL, conditions.limits)?;
    let mut check = Check::new(strategy.game());
    match (strategy.refusal().cloned(), check.game) {
        (Some(fault), _) => check.add_fault(
            Situation::Loading,
            Incident {
                fault,
                at_move: 0,
                board: None,
            },
        ),
        (None, GameKind::Robot) => {
            robot::try_robot(&mut check, &mut strategy, conditions, workers)?
        }
        (None, GameKind::Leap) => leap::try_leap(&mut check, &mut strategy)?,
    }
    Ok(check)
}
