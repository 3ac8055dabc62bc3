//! Par: a score that a player who knows the whole fill can reach. It is not the optimum.
//!
//! A beam search, move by move. Knowing the fill gives each piece a deadline, the next drop on its cell, and
//! a position is valued by its pickups plus the chance of still getting each piece that lies there.
//! Only whole numbers are used, so par is the same on every machine.

use super::board::{Board, Direction, Indexed, Position, SIZE};
use super::fill::Fill;
use super::rules::{GameState, MOVES, MOVES_PER_DROP};

const CELLS: usize = SIZE * SIZE;
/// The positions kept at each move, for each unit of effort.
const WIDTH: usize = 12_000;
/// What a pickup is worth.
const PICKUP: i32 = 256;
/// A piece that can wait this many moves is worth half a pickup, and one that can wait for ever nearly a whole.
const HALF_LIFE: i32 = 40;
/// No cell holds the robot in more than one of this many positions, so that long walks get their chance.
const CROWDING: usize = 80;
/// Children this far below the best are not looked at.
const SPREAD: usize = 4 * PICKUP as usize;

/// What a piece on each cell is worth while it lies there. The length lets any
/// byte index it unchecked.
type PieceValues = [i32; 256];

#[derive(Clone, Copy, Default)]
struct State {
    /// A bit for each cell.
    garbage: [u64; 4],
    /// The exclusive or of the keys of the cells in `garbage`.
    hash: u64,
    pickups: u16,
    robot: u8,
    value: i32,
}

impl State {
    fn has(&self, cell: usize) -> bool {
        self.garbage[cell / 64 % 4] >> (cell % 64) & 1 == 1
    }

    fn flip(&mut self, cell: usize) {
        self.garbage[cell / 64 % 4] ^= 1 << (cell % 64);
        self.hash ^= key(cell);
    }

    /// How much the value rises if the robot steps onto `cell`.
    fn gain(&self, cell: usize, values: &PieceValues) -> i32 {
        i32::from(self.has(cell)) * (PICKUP - values[cell])
    }

    fn take_drop(&mut self, drop: &[Position], values: &PieceValues) {
        for cell in drop.iter().map(|piece| piece.index()) {
            if cell == usize::from(self.robot) {
                self.pickups += 1;
            } else if !self.has(cell) {
                self.flip(cell);
            }
        }
        self.value = i32::from(self.pickups) * PICKUP;
        for (word, mut bits) in self.garbage.into_iter().enumerate() {
            while bits != 0 {
                self.value += values[64 * word + bits.trailing_zeros() as usize];
                bits &= bits - 1;
            }
        }
    }
}

/// A random-looking number for each cell, for hashing positions.
fn key(number: usize) -> u64 {
    let mixed = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// What a piece on each cell is worth, just after drop number `drop`.
fn piece_values(fill: &Fill, drop: usize) -> PieceValues {
    let mut deadlines = [MOVES; CELLS];
    for (later, pieces) in fill.drops.iter().enumerate().skip(drop + 1).rev() {
        pieces
            .iter()
            .for_each(|piece| deadlines[piece.index()] = later * MOVES_PER_DROP);
    }
    let mut values = [0; 256];
    for (at, deadline) in Position::all().zip(deadlines) {
        // What can wait only until the next drop is worth nothing unless it is fetched now.
        let moves_to_spare = (deadline - (drop + 1) * MOVES_PER_DROP) as i32;
        // The robot passes less often through cells far from the centre.
        let remoteness = (at.row().abs_diff(SIZE / 2) + at.col().abs_diff(SIZE / 2)) as i32;
        values[at.index()] = (PICKUP - remoteness) * moves_to_spare / (moves_to_spare + HALF_LIFE);
    }
    values
}

/// A step from a position of the beam: its index times four, plus the direction.
type Origin = u32;

/// A position one step after one of the beam.
#[derive(Clone, Copy, Default)]
struct Child {
    /// How far its value is below the best possible.
    behind: u16,
    robot: u8,
    origin: Origin,
}

/// The positions that the search keeps, and room that each move uses again.
struct Beam {
    width: usize,
    states: Vec<State>,
    /// For each cell, where each direction leads.
    neighbours: Vec<[Option<u8>; 4]>,
    children: Vec<Child>,
    ranked: Vec<Child>,
    next_states: Vec<State>,
    /// A hash table of the positions kept at this move.
    seen: Vec<u32>,
}

pub struct ParMatch {
    pub score: u32,
    pub moves: Vec<i32>,
}

/// The ordinary rules say what the moves score, not the search.
pub fn par_match(fill: &Fill, effort: usize) -> ParMatch {
    let moves = par_moves(fill, effort);
    ParMatch {
        score: GameState::starting_from(Board::default(), fill)
            .after(&moves)
            .score(),
        moves,
    }
}

/// The moves of the best match found. Time and memory grow in proportion to `effort`.
fn par_moves(fill: &Fill, effort: usize) -> Vec<i32> {
    let mut beam = Beam::new(WIDTH * effort);
    let mut history: Vec<Vec<Origin>> = Vec::with_capacity(MOVES);
    for drop in 0..MOVES / MOVES_PER_DROP {
        let values = piece_values(fill, drop);
        let pieces = fill.drops.get(drop).map_or(&[][..], |pieces| pieces);
        for state in &mut beam.states {
            state.take_drop(pieces, &values);
        }
        for _ in 0..MOVES_PER_DROP {
            beam.find_children(&values);
            beam.rank_children();
            history.push(beam.keep_best_children(&values));
        }
    }

    let states = &beam.states;
    let mut index = (0..states.len())
        .max_by_key(|&index| states[index].pickups)
        .unwrap_or(0);
    let mut moves = Vec::with_capacity(MOVES);
    for origins in history.iter().rev() {
        moves.push((origins[index] % 4) as i32);
        index = origins[index] as usize / 4;
    }
    moves.reverse();
    moves
}

impl Beam {
    fn new(width: usize) -> Self {
        let neighbours_of =
            |at: Position| Direction::ALL.map(|direction| Some(at.step(direction)?.index() as u8));
        Self {
            width,
            states: vec![State::default()],
            neighbours: Position::all().map(neighbours_of).collect(),
            children: Vec::new(),
            ranked: Vec::new(),
            next_states: Vec::with_capacity(width),
            seen: vec![0; (4 * width).next_power_of_two()],
        }
    }

    fn find_children(&mut self, values: &PieceValues) {
        let ceiling = self
            .states
            .iter()
            .map(|state| state.value)
            .max()
            .unwrap_or(0)
            + PICKUP;
        self.children.clear();
        for (index, state) in self.states.iter().enumerate() {
            for (direction, cell) in self.neighbours[usize::from(state.robot)].iter().enumerate() {
                let Some(robot) = *cell else { continue };
                let behind = (ceiling - state.value - state.gain(robot.into(), values)) as usize;
                self.children.push(Child {
                    behind: behind.min(SPREAD) as u16,
                    robot,
                    origin: (4 * index + direction) as Origin,
                });
            }
        }
    }

    /// A counting sort, which at these widths is several times quicker than comparing.
    fn rank_children(&mut self) {
        let mut starts = [0_u32; SPREAD + 2];
        for child in &self.children {
            starts[usize::from(child.behind) + 1] += 1;
        }
        for behind in 1..starts.len() {
            starts[behind] += starts[behind - 1];
        }
        self.ranked.resize(self.children.len(), Child::default());
        for child in &self.children {
            let start = &mut starts[usize::from(child.behind)];
            self.ranked[*start as usize] = *child;
            *start += 1;
        }
    }

    /// Makes the best children the new beam, and returns where each came from.
    fn keep_best_children(&mut self, values: &PieceValues) -> Vec<Origin> {
        let mut origins = Vec::with_capacity(self.width);
        let mut robots_on = [0; 256];
        self.seen.fill(0);
        self.next_states.clear();
        for &Child { robot, origin, .. } in &self.ranked {
            let parent = &self.states[origin as usize / 4];
            let cell = usize::from(robot);
            if robots_on[cell] * CROWDING >= self.width {
                continue;
            }
            // The best of equal positions comes first. A clash in this table
            // only lets a twin through.
            let hash = parent.hash ^ (u64::from(parent.has(cell)) * key(cell)) ^ key(CELLS + cell);
            let slot = (hash >> 40) as usize & (self.seen.len() - 1);
            let fingerprint = hash as u32 | 1;
            if std::mem::replace(&mut self.seen[slot], fingerprint) == fingerprint {
                continue;
            }
            let mut state = State {
                robot,
                value: parent.value + parent.gain(cell, values),
                ..*parent
            };
            if state.has(cell) {
                state.flip(cell);
                state.pickups += 1;
            }
            robots_on[cell] += 1;
            self.next_states.push(state);
            origins.push(origin);
            if origins.len() == self.width {
                break;
            }
        }
        std::mem::swap(&mut self.states, &mut self.next_states);
        origins
    }
}
