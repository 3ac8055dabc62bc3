//! Fills from a seed. Users rely on fill K of a seed never changing, so nothing here may.

use super::board::{Indexed, Position};
use super::fill::{DROPS, Fill, PIECES_PER_DROP};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Deserialize, Serialize};
use sweepbox_basics::sha256;
use unicode_normalization::UnicodeNormalization;

/// The key to a series of fills. ChaCha20 is a cipher, so seeing fills reveals neither it nor the others.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Seed([u8; 32]);

impl Seed {
    pub fn new(text: &str) -> Self {
        // Systems differ in how they compose an accented letter.
        Self(sha256(format!("sweepbox fills\n{}", text.nfc())))
    }

    /// The stream of match `number`, counting from 1.
    pub fn words(&self, number: u64) -> impl Iterator<Item = u32> + use<> {
        let mut stream = ChaCha20Rng::from_seed(self.0);
        stream.set_stream(number);
        std::iter::repeat_with(move || stream.next_u32())
    }

    /// Fill `number` of this seed, counting from 1.
    pub fn fill(&self, number: u64) -> Fill {
        // Sampled here, because rand's samplers may change between its versions.
        let mut cells = self
            .words(number)
            .filter_map(|word| Position::from_index((word as u8).into()));
        let drops = (0..DROPS).map(|_| {
            let mut drop = [Position::new(0, 0); PIECES_PER_DROP];
            for next in 0..PIECES_PER_DROP {
                drop[next] = cells
                    .find(|cell| !drop[..next].contains(cell))
                    .expect("the stream is endless");
            }
            drop
        });
        Fill {
            drops: drops.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sweepbox_basics::sha256_hex;

    #[test]
    fn the_fills_of_a_seed_never_change() {
        let seed = Seed::new("golden");
        assert_eq!(
            sha256_hex(seed.fill(1).to_string()),
            "74e2fd2a0cbae80bb026afec97b807826209faa8c8d89929a4d0b1ba596af5b8"
        );
        assert_eq!(
            sha256_hex(seed.fill(1000).to_string()),
            "e15e62381ef34d9aa4f52191c14aa49c72601b671744bae961cda9daa7e5c631"
        );
        assert_eq!(
            Seed::new("a\u{f1}o").fill(1),
            Seed::new("an\u{303}o").fill(1)
        );
    }

    #[test]
    fn cells_are_distinct_in_a_drop_and_uniform_overall() {
        let mut counts = [0.0_f64; 225];
        for drop in (1..=450).flat_map(|number| Seed::new("uniform").fill(number).drops) {
            for (index, cell) in drop.iter().enumerate() {
                assert!(!drop[..index].contains(cell));
                counts[cell.index()] += 1.0;
            }
        }
        let chi_squared: f64 = counts
            .iter()
            .map(|count| (count - 1000.0).powi(2) / 1000.0)
            .sum();
        assert!(
            (160.0..295.0).contains(&chi_squared),
            "{chi_squared} with 224 degrees of freedom"
        );
    }
}
