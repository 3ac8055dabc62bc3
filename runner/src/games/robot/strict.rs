//! Holds a generator's output to the plain form that `generate` writes, and to chance.

use super::{DROPS, Fill, PIECES_PER_DROP, Position, SIZE, parse_fill};
use crate::basics::error::BadInput;
use statrs::distribution::{ChiSquared, ContinuousCDF};
use std::collections::HashSet;

/// A fair generator is warned about once in some thousands of fills.
const UNLIKELY: f64 = 1e-4;

/// The fill in a decoded `text`, if that is in the strict form.
pub fn parse_strictly(text: &str, file: &str) -> Result<Fill, BadInput> {
    let (fill, _) = parse_fill(text, file)?;
    let plain = fill.to_string();
    for (number, ((line, expected), drop)) in
        (1..).zip(text.lines().zip(plain.lines()).zip(&fill.drops))
    {
        if line != expected {
            let at = line
                .bytes()
                .zip(expected.bytes())
                .take_while(|(a, b)| a == b)
                .count();
            let error = BadInput::at(file, number, "this is not the strict form")
                .excerpt(line, at..line.ceil_char_boundary(at + 1));
            return Err(error.hint(format!(
                "print only the pairs, with one space between them and none around: `{expected}`"
            )));
        } else if let Some(twice) =
            (1..PIECES_PER_DROP).find(|&piece| drop[..piece].contains(&drop[piece]))
        {
            let error = BadInput::at(
                file,
                number,
                format!("the cell {} is there twice", drop[twice]),
            );
            return Err(error.hint("draw again when a cell is already in the line"));
        }
    }
    match text.lines().count() {
        DROPS => Ok(fill),
        lines => Err(
            BadInput::new(format!("{file} has {lines} lines, not {DROPS}"))
                .hint("print one line for each of the 100 drops, and no other"),
        ),
    }
}

/// Why the cells are plainly not drawn uniformly, and the likely cause.
pub fn bias(fill: &Fill) -> Option<(String, &'static str)> {
    let distinct: HashSet<_> = fill
        .drops
        .iter()
        .map(|drop| drop.map(Position::index))
        .collect();
    if distinct.len() < fill.drops.len() {
        return Some((
            format!("only {} of its lines are different", distinct.len()),
            "call srand once, before the loop",
        ));
    }
    type KindOf = fn(Position) -> usize;
    let ways: [(&str, usize, KindOf); 3] = [
        ("row", SIZE, Position::row),
        ("column", SIZE, Position::col),
        ("cell", SIZE * SIZE, Position::index),
    ];
    ways.into_iter().find_map(|(what, kinds, kind_of)| {
        let mut counts = vec![0.0_f64; kinds];
        fill.drops
            .iter()
            .flatten()
            .for_each(|&cell| counts[kind_of(cell)] += 1.0);
        if let Some(never) = counts
            .iter()
            .position(|&count| count == 0.0)
            .filter(|_| kinds == SIZE)
        {
            return Some((
                format!("{what} {never} never appears"),
                "rand() % 15 gives every number from 0 to 14",
            ));
        }
        let expected = counts.iter().sum::<f64>() / kinds as f64;
        let misfit = counts
            .iter()
            .map(|count| (count - expected).powi(2) / expected)
            .sum();
        let chance = ChiSquared::new(kinds as f64 - 1.0)
            .expect("there are several kinds")
            .sf(misfit);
        (chance < UNLIKELY).then(|| {
            (
                format!("some {what}s are far more common than others"),
                "draw each row and each column with its own rand() % 15",
            )
        })
    })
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
                *cell = Position::new(row, col).unwrap();
            }
            bias(&fill).unwrap().0
        };
        assert_eq!(bent(|row, col| (row, col % 14)), "column 14 never appears");
        assert_eq!(
            bent(|row, _| (row, row)),
            "some cells are far more common than others"
        );
        assert_eq!(bent(|_, _| (1, 1)), "only 1 of its lines are different");
    }
}
