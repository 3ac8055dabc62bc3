//! What `replay --verify` says.

use sweepbox_basics::{Explain, Phrase, Words, escape, paragraph, say};
use sweepbox_engine::faults::FaultReport;
use sweepbox_engine::games::Replay;
use sweepbox_trials::verify::{Act, Difference, FuelCheck, Verification};

/// Why fuel was not compared, if it was not.
pub fn note(verification: &Verification, replay: &Replay, words: &Words) -> Option<String> {
    match verification.fuel_check {
        FuelCheck::Made => None,
        FuelCheck::SkippedForOtherModule => Some(say!(words, "verify-other-module")),
        FuelCheck::SkippedForOtherEngine => {
            Some(say!(words, "verify-other-engine", engine = &replay.engine))
        }
    }
}

pub fn text(verification: &Verification, replay: &Replay, words: &Words) -> String {
    let played = &verification.fresh;
    let name = escape::line(&played.name);
    match verification.difference {
        None => {
            say!(
                words,
                "verify-agrees",
                moves = played.moves(),
                score = played.outcome().score
            ) + "\n"
        }
        Some(Difference::Score { recorded, fresh }) => {
            say!(words, "verify-other-score", recorded, fresh) + "\n"
        }
        Some(Difference::Fuel {
            at_move,
            recorded,
            fresh,
        }) => say!(words, "verify-other-fuel", at_move, recorded, name, fresh) + "\n",
        Some(Difference::Move {
            agreed,
            recorded,
            fresh,
        }) => {
            let recorded = recorded.phrase(words);
            let mut lines = vec![say!(
                words,
                "verify-other-move",
                number = agreed + 1,
                recorded,
                name,
                fresh = fresh.phrase(words)
            )];
            if let Act::Ends(_) = fresh {
                lines.extend(
                    FaultReport::of_record(&played.record)
                        .map(|report| report.explain(words).message),
                );
            }
            lines.push(say!(words, "verify-board", moves = agreed));
            paragraph(lines) + &replay.played.board_after(agreed)
        }
    }
}
