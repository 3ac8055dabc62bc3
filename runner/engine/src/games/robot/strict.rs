//! Holds a generator's output to the plain form that `generate` writes, and to chance.

use super::board::{Indexed, Position, SIZE};
use super::fill::{DROPS, Fill};
use super::fill_mistakes::{Axis, FillMistake};
use super::fill_reader::parse_fill;
use statrs::distribution::{ChiSquared, ContinuousCDF};
use std::collections::HashSet;
use sweepbox_basics::BadInput;
use sweepbox_basics::worded;

/// A fair generator is warned about once in some thousands of fills.
const UNLIKELY: f64 = 1e-4;

/// The fill in a decoded `text`, if that is in the strict form.
pub fn parse_strictly(text: &str, file: &str) -> Result<Fill, BadInput> {
    let (fill, _) = parse_fill(text, file)?;
    let plain = fill.to_string();
    for (index, (line, expected)) in text.lines().zip(plain.lines()).enumerate() {
        // `printf("%d,%d ")` leaves a space after the last pair.
        if line.trim_end_matches(' ') != expected {
            let at = line
                .bytes()
                .zip(expected.bytes())
                .take_while(|(a, b)| a == b)
                .count();
            let mistake = FillMistake::NotStrict {
                expected: expected.into(),
            };
            let culprit = at..line.ceil_char_boundary(at + 1);
            return Err(BadInput::at(file, index + 1, mistake).pointing_at(line, culprit));
        }
    }
    match text.lines().count() {
        DROPS => Ok(fill),
        lines => Err(FillMistake::WrongLineCount {
            file: file.into(),
            lines,
        }
        .into()),
    }
}

worded! {
    /// A sign that the cells of a fill were not drawn uniformly.
    #[derive(Clone, Debug, PartialEq, serde::Serialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Bias: Explain(words) {
        RepeatedLines { distinct: usize } => "bias-repeated-lines",
        NeverDrawn { axis: Axis, number: usize } => "bias-never-drawn",
        UnevenAxis { axis: Axis } => "bias-uneven-axis",
        UnevenCells => "bias-uneven-cells",
    }
}

pub fn bias(fill: &Fill) -> Option<Bias> {
    let distinct: HashSet<_> = fill
        .drops
        .iter()
        .map(|drop| drop.map(Position::index))
        .collect();
    if distinct.len() < fill.drops.len() {
        return Some(Bias::RepeatedLines {
            distinct: distinct.len(),
        });
    }
    let rows = count_pieces(fill, SIZE, Position::row);
    let columns = count_pieces(fill, SIZE, Position::col);
    for (axis, counts) in [(Axis::Row, rows), (Axis::Column, columns)] {
        if let Some(number) = counts.iter().position(|&count| count == 0.0) {
            return Some(Bias::NeverDrawn { axis, number });
        }
        if is_uneven(&counts) {
            return Some(Bias::UnevenAxis { axis });
        }
    }
    is_uneven(&count_pieces(fill, SIZE * SIZE, Position::index)).then_some(Bias::UnevenCells)
}

/// How many pieces fall in each of `bins` bins.
fn count_pieces(fill: &Fill, bins: usize, bin_of: fn(Position) -> usize) -> Vec<f64> {
    let mut counts = vec![0.0; bins];
    for &piece in fill.drops.iter().flatten() {
        counts[bin_of(piece)] += 1.0;
    }
    counts
}

/// Pearson's chi-squared test against equal counts.
fn is_uneven(counts: &[f64]) -> bool {
    let bins = counts.len() as f64;
    let expected = counts.iter().sum::<f64>() / bins;
    let misfit = counts
        .iter()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    ChiSquared::new(bins - 1.0)
        .expect("there are several bins")
        .sf(misfit)
        < UNLIKELY
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robot::Seed;

    #[test]
    fn fair_fills_pass_and_biased_ones_do_not() {
        for fill in (1..=300).map(|number| Seed::new("fair").fill(number)) {
            assert_eq!(bias(&parse_strictly(&fill.to_string(), "f").unwrap()), None);
        }
        let bent = |bend: fn(usize, usize) -> (usize, usize)| {
            let mut fill = Seed::new("fair").fill(1);
            for cell in fill.drops.iter_mut().flatten() {
                let (row, col) = bend(cell.row(), cell.col());
                *cell = Position::new(row, col);
            }
            bias(&fill).unwrap()
        };
        assert_eq!(
            bent(|row, col| (row, col % 14)),
            Bias::NeverDrawn {
                axis: Axis::Column,
                number: 14
            }
        );
        assert_eq!(bent(|row, _| (row, row)), Bias::UnevenCells);
        assert_eq!(bent(|_, _| (1, 1)), Bias::RepeatedLines { distinct: 1 });
    }
}
