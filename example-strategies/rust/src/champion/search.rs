//! A beam search over tours. Tours are kept by the time of their latest pickup, so that only those which
//! have spent the same number of moves compete.

use super::weights::Weights;
use sweepbox_sdk::{Direction, Position};

pub const MOVES_PER_DROP: usize = 10;
/// A set of pieces is a `u64`, and the robot's start takes one more number.
pub const MAX_PIECES: usize = 48;
/// In moves.
const HORIZON: usize = 44;
/// From each piece, a tour goes on to one of this many nearest.
const BRANCHES: usize = 6;
const STOP_BITS: usize = 6;

#[derive(Clone, Copy)]
struct Tour {
    value: f32,
    at: u8,
    /// The pieces still lying.
    lying: u64,
    /// The numbers of the pieces set out for before the next drop, each plus one, the latest lowest.
    stops: u64,
}

/// A piece, or the robot's start.
struct Stop {
    worth: f32,
    /// The pieces at each of the distances that `Weights::company` weighs.
    company: [u64; 3],
    /// The distance and the number of every other piece, the nearest first.
    others: Vec<(u8, u8)>,
}

/// The moves until the next drop; fewer if the pieces run out.
pub fn plan(
    robot: Position,
    pieces: &[Position],
    moves_left: usize,
    width: usize,
    weights: &Weights,
) -> Vec<Direction> {
    let tour = best_tour(robot, pieces, moves_left, width, weights);
    let stops = (0..MOVES_PER_DROP)
        .rev()
        .map(|index| (tour.stops >> (STOP_BITS * index)) as usize % (1 << STOP_BITS));
    let (mut here, mut moves) = (robot, Vec::new());
    for target in stops.filter(|&stop| stop > 0).map(|stop| pieces[stop - 1]) {
        while here != target && moves.len() < MOVES_PER_DROP {
            // The drop may call the robot elsewhere on the way, so of two ways take the one nearer the pieces.
            let appeal = |at: Position| {
                pieces
                    .iter()
                    .map(|piece| 1.0 / (2 + at.distance(*piece)) as f32)
                    .sum::<f32>()
            };
            let steps = Direction::ALL
                .into_iter()
                .filter_map(|direction| Some((direction, here.step(direction)?)));
            let closer = steps.filter(|(_, next)| next.distance(target) < here.distance(target));
            let (direction, next) = closer
                .max_by(|a, b| appeal(a.1).total_cmp(&appeal(b.1)))
                .expect("some step leads closer");
            here = next;
            moves.push(direction);
        }
    }
    moves
}

fn best_tour(
    robot: Position,
    pieces: &[Position],
    moves_left: usize,
    width: usize,
    weights: &Weights,
) -> Tour {
    let future = (moves_left.saturating_sub(MOVES_PER_DROP) as f32 / weights.fade).min(1.0);
    let stops: Vec<Stop> = pieces
        .iter()
        .chain([&robot])
        .map(|&place| Stop::new(place, pieces, 1.0 + future * weights.place(place)))
        .collect();
    let company = weights.company.map(|weight| future * weight);
    let horizon = HORIZON.min(moves_left);
    let discounts: Vec<f32> = (0..=horizon).map(|time| weights.discount(time)).collect();

    let mut best = Tour {
        value: 0.0,
        at: pieces.len() as u8,
        lying: (1 << pieces.len()) - 1,
        stops: 0,
    };
    let mut beams = vec![Beam::new(width); horizon + 1];
    beams[0].offer(best);
    for time in 0..=horizon {
        for tour in beams[time].take() {
            if best.stops == 0 || tour.value > best.value {
                best = tour;
            }
            let from = &stops[usize::from(tour.at)];
            for &(distance, next) in from
                .others
                .iter()
                .filter(|(_, piece)| tour.lying >> piece & 1 == 1)
                .take(BRANCHES)
            {
                let (arrival, to) = (time + usize::from(distance), &stops[usize::from(next)]);
                let Some(discount) = discounts.get(arrival) else {
                    break;
                };
                let crowding: f32 = (0..company.len())
                    .map(|ring| company[ring] * (to.company[ring] & tour.lying).count_ones() as f32)
                    .sum();
                let mut longer = Tour {
                    value: tour.value + discount * (to.worth - crowding),
                    at: next,
                    lying: tour.lying & !(1 << next),
                    ..tour
                };
                if time < MOVES_PER_DROP {
                    longer.stops = tour.stops << STOP_BITS | u64::from(next + 1);
                }
                beams[arrival].offer(longer);
            }
        }
    }
    best
}

impl Stop {
    fn new(place: Position, pieces: &[Position], worth: f32) -> Self {
        let mut others: Vec<(u8, u8)> = (0..)
            .zip(pieces)
            .map(|(number, piece)| (place.distance(*piece) as u8, number))
            .collect();
        others.retain(|&(distance, _)| distance > 0);
        others.sort_unstable();
        let mut company = [0; 3];
        for &(distance, number) in others.iter().take_while(|(distance, _)| *distance <= 3) {
            company[usize::from(distance - 1)] |= 1 << number;
        }
        Self {
            worth,
            company,
            others,
        }
    }
}

/// The best tours that end at one time.
#[derive(Clone)]
struct Beam {
    width: usize,
    tours: Vec<Tour>,
    /// No tour below this value can still be among the best.
    floor: f32,
}

impl Beam {
    fn new(width: usize) -> Self {
        Self {
            width,
            tours: Vec::new(),
            floor: f32::MIN,
        }
    }

    fn offer(&mut self, tour: Tour) {
        if tour.value > self.floor {
            self.tours.push(tour);
            if self.tours.len() == 3 * self.width {
                self.narrow();
            }
        }
    }

    fn narrow(&mut self) {
        if self.tours.len() > self.width {
            self.floor = self
                .tours
                .select_nth_unstable_by(self.width, |a, b| b.value.total_cmp(&a.value))
                .1
                .value;
            self.tours.truncate(self.width);
        }
    }

    /// Of tours that took the same pieces and end at the same one, only the best has a future.
    fn take(&mut self) -> Vec<Tour> {
        self.narrow();
        let mut tours = std::mem::take(&mut self.tours);
        tours.sort_unstable_by(|a, b| {
            (a.lying, a.at)
                .cmp(&(b.lying, b.at))
                .then(b.value.total_cmp(&a.value))
        });
        tours.dedup_by_key(|tour| (tour.lying, tour.at));
        tours
    }
}
