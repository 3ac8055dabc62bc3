//! Likely mistakes in a strategy, or in a fill generator.

use crate::games::robot::{Bias, Cell};
use crate::reports::language::{Explain, Explanation, Phrase, Words, explain, say};
use crate::trials::fill_check::FillFinding;
use crate::trials::{Finding, LeapGame};

impl Explain for Finding {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::SwappedAxes {
                score,
                mirrored_score,
            } => explain!(words, "finding-swapped-axes", score, mirrored_score),
            Self::OtherSymbols {
                score,
                shown,
                expected,
                expected_score,
            } => {
                let expected = expected.to_string();
                let [robot, garbage, empty] = [Cell::Robot, Cell::Garbage, Cell::Empty]
                    .map(|cell| char::from(shown.byte(cell)).to_string());
                explain!(words, "finding-other-symbols", score, expected, expected_score; robot, garbage, empty)
            }
            Self::RefusedMemory => explain!(words, "finding-refused-memory"),
            Self::WastedMoves { percent } => explain!(words, "finding-wasted-moves", percent),
            Self::WorseThanRandom => explain!(words, "finding-worse-than-random"),
            Self::MissedGames { count, smallest } => {
                explain!(
                    words,
                    "finding-missed-games",
                    count,
                    smallest = smallest.phrase(words)
                )
            }
            Self::FilesOutside { files } => {
                explain!(words, "finding-files-outside", files = files.join(", "))
            }
            Self::FilesBeside { files } => {
                explain!(words, "finding-files-beside", files = files.join(", "))
            }
            Self::SetUpInMain { .. } => explain!(words, "finding-set-up-in-main"),
            Self::StaleModule { module, source } => {
                explain!(words, "finding-stale-module", module, source)
            }
            Self::HasChecks => explain!(words, "finding-has-checks"),
            Self::InCode(found) => found.mistake.explain(words),
            Self::Text(text) => text.explain(words),
        }
    }
}

impl Phrase for LeapGame {
    fn phrase(&self, words: &Words) -> String {
        let Self { size, leap, cells } = self;
        say!(words, "leap-game-quoted", size, leap, cells)
    }
}

impl Explain for FillFinding {
    fn explain(&self, words: &Words) -> Explanation {
        let Self::Biased(bias) = self else {
            return explain!(words, "generator-not-ascii");
        };
        let Explanation {
            message: sign,
            hint,
        } = match bias {
            Bias::RepeatedLines { distinct } => explain!(words, "bias-repeated-lines", distinct),
            Bias::NeverDrawn { axis, number } => {
                explain!(words, "bias-never-drawn", axis = axis.phrase(words), number)
            }
            Bias::UnevenAxis { axis } => {
                explain!(words, "bias-uneven-axis", axis = axis.phrase(words))
            }
            Bias::UnevenCells => explain!(words, "bias-uneven-cells"),
        };
        Explanation::new(say!(words, "generator-biased", sign), hint)
    }
}
