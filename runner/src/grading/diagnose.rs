//! Finds out why a strategy scores little, by letting it play under the misunderstandings that it may have.

use crate::games::robot::{Fill, PIECES_PER_DROP, POINTS, Symbols};
use crate::hosts::Status;
use crate::matches::robot::{Outcome, Setup};
use crate::matches::{Job, Supervisor};
use anyhow::Result;
use serde::{Deserialize, Serialize};

/// As shares of a fill's points. Random moves get a third, and anything that seeks garbage over 70%.
const POOR: f64 = 0.5;
const GOOD: f64 = 0.65;

/// What other hosts of this assignment use, and the default.
const USUAL_SYMBOLS: [&str; 7] = ["Xo·", "Xo.", "xo·", "xo.", "Xo ", "XO·", "XO."];

/// A likely mistake and its fix, safe to show.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub message: String,
    pub hint: String,
}

impl Finding {
    pub fn refused_memory() -> Self {
        Self {
            message: "it asked for more memory than the limit, so malloc returned NULL".into(),
            hint: "free what each move allocates, and check what malloc returns".into(),
        }
    }
}

fn share(score: u32, fill: &Fill) -> f64 {
    f64::from(score) / f64::from(POINTS) / (fill.drops.len() * PIECES_PER_DROP) as f64
}

pub fn is_poor(score: u32, fill: &Fill) -> bool {
    share(score, fill) < POOR
}

/// For a strategy whose `score` on `fill` [`is_poor`].
pub fn diagnose(
    player: &mut Supervisor,
    fill: &Fill,
    symbols: Symbols,
    score: u32,
) -> Result<Option<Finding>> {
    let others = USUAL_SYMBOLS
        .iter()
        .map(|text| text.parse().expect("they are valid"))
        .filter(|&other| other != symbols);
    for (other, transposed) in [(symbols, true)]
        .into_iter()
        .chain(others.map(|other| (other, false)))
    {
        let outcome = Outcome::of(
            fill,
            &player.play(Job::Robot(Setup {
                transposed,
                ..Setup::new(fill, other)
            }))?,
        );
        if outcome.status == Status::Timeout {
            break;
        } else if share(outcome.score, fill) >= GOOD {
            let gain = format!("scores {} instead of {score}", outcome.score);
            let [robot, garbage, empty] = symbols.to_string().chars().collect::<Vec<_>>()[..]
            else {
                unreachable!("there are three")
            };
            return Ok(Some(match transposed {
                true => Finding {
                    message: format!(
                        "it seems to have rows and columns swapped: with the board mirrored it {gain}"
                    ),
                    hint:
                        "the board is board[row][col]; up and down change the row, the first index"
                            .into(),
                },
                false => Finding {
                    message: format!(
                        "it seems written for other symbols: with --symbols '{other}' it {gain}"
                    ),
                    hint: format!(
                        "here the robot is '{robot}', garbage '{garbage}' and an empty cell '{empty}'"
                    ),
                },
            }));
        }
    }
    Ok(None)
}
