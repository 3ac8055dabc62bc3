//! Tunes the champion's weights, and prints them for `src/champion/weights.rs`:
//!
//! ```sh
//! cargo run --release -p sweepbox-strategies --example tune -- 200
//! ```
//!
//! Each round tries random changes and their opposites on the same fills, and steps toward the better. The
//! fills come from this file's own generator, so no seed that `sweepbox compare` plays was tuned on.

use std::thread;
use sweepbox_sdk::{Position, SIZE};
use sweepbox_strategies::champion::{MOVES_PER_DROP, Weights, plan};

const PAIRS: u64 = 48;
const FILLS_A_TRIAL: u64 = 2;
/// Narrower than the champion's, for speed.
const WIDTH: usize = 12;
const STEP: f32 = 0.02;

/// Each weight, and the size of a change that is worth trying.
fn knobs(weights: &mut Weights) -> [(&mut f32, f32); 9] {
    let Weights {
        early_decay,
        late_decay,
        drop_decay: [first, second],
        wall,
        corner,
        company: [a, b, c],
        ..
    } = weights;
    [
        (early_decay, 0.006),
        (late_decay, 0.01),
        (first, 0.08),
        (second, 0.1),
        (wall, 0.08),
        (corner, 0.15),
        (a, 0.06),
        (b, 0.04),
        (c, 0.025),
    ]
}

/// SplitMix64.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }
}

/// The mean number of pieces lying when a drop falls. Each costs about 32 points a match, and it varies far
/// less than the score, which also hangs on where the drops happen to land.
fn clutter(weights: &Weights, fill: u64) -> f32 {
    let (mut random, mut robot, mut pieces, mut total) =
        (Random(fill), Position::new(0, 0), Vec::new(), 0);
    for _ in 0..100 {
        for _ in 0..5 {
            let piece = Position::new(random.below(SIZE), random.below(SIZE));
            pieces.extend(Some(piece).filter(|piece| *piece != robot && !pieces.contains(piece)));
        }
        let mut moves =
            plan(robot, &pieces[..pieces.len().min(48)], 1000, WIDTH, weights).into_iter();
        for _ in 0..MOVES_PER_DROP {
            robot = robot
                .step(moves.next().unwrap_or(robot.toward(Position::CENTER)))
                .unwrap_or(robot);
            pieces.retain(|piece| *piece != robot);
        }
        total += pieces.len();
    }
    total as f32 / 100.0
}

fn shifted(mut weights: Weights, direction: &[f32], by: f32) -> Weights {
    knobs(&mut weights)
        .into_iter()
        .zip(direction)
        .for_each(|((weight, size), sign)| *weight += by * sign * size);
    weights
}

/// A random direction, and the clutter with a change that way and the opposite way.
fn trial(weights: Weights, number: u64) -> ([f32; 9], [f32; 2]) {
    let mut random = Random(!number);
    let direction = [(); 9].map(|()| [-1.0, 1.0][random.below(2)]);
    let fills = || (0..FILLS_A_TRIAL).map(|fill| number * FILLS_A_TRIAL + fill);
    let mean = |by| {
        fills()
            .map(|fill| clutter(&shifted(weights, &direction, by), fill))
            .sum::<f32>()
            / FILLS_A_TRIAL as f32
    };
    (direction, [mean(1.0), mean(-1.0)])
}

fn main() {
    let rounds: u64 = std::env::args()
        .nth(1)
        .map_or(200, |rounds| rounds.parse().expect("the number of rounds"));
    let mut weights = Weights::TUNED;
    for round in 0..rounds {
        let trials: Vec<_> = thread::scope(|scope| {
            let running: Vec<_> = (0..PAIRS)
                .map(|pair| scope.spawn(move || trial(weights, round * PAIRS + pair)))
                .collect();
            running
                .into_iter()
                .map(|trial| trial.join().expect("a trial does not panic"))
                .collect()
        });
        // The steps shrink to nothing, so that the last rounds average the noise out.
        let step = STEP * (1.0 - round as f32 / rounds as f32);
        for (direction, [this_way, that_way]) in &trials {
            weights = shifted(weights, direction, step * (that_way - this_way));
        }
        let mean = trials
            .iter()
            .flat_map(|(_, clutters)| clutters)
            .sum::<f32>()
            / (2 * PAIRS) as f32;
        eprintln!("round {round}: {mean:.2} pieces lying");
    }
    println!("{weights:#.4?}");
}
