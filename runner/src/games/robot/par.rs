//! Par: a score that a player who knows the whole fill can reach. It is not the optimum.
//!
//! A beam search, move by move. Knowing the fill gives each piece a deadline, the next drop on its cell, and
//! a position is valued by its pickups plus the chance of still getting each piece that lies there.
//! Only whole numbers are used, so par is the same on every machine.

use super::{Direction, Fill, MOVES, MOVES_PER_DROP, Position, SIZE};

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

#[derive(Clone, Copy, Default)]
struct State {
    garbage: [u64; 4],
    /// Of `garbage`.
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

    fn take_drop(&mut self, drop: &[Position], chances: &[i32; 256]) {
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
                self.value += chances[64 * word + bits.trailing_zeros() as usize];
                bits &= bits - 1;
            }
        }
    }
}

fn key(number: usize) -> u64 {
    let mixed = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// What a piece on each cell is worth while it lies there, just after drop number `drop`.
fn chances(fill: &Fill, drop: usize) -> [i32; 256] {
    let mut deadlines = [MOVES; CELLS];
    for (later, pieces) in fill.drops.iter().enumerate().skip(drop + 1).rev() {
        pieces
            .iter()
            .for_each(|piece| deadlines[piece.index()] = later * MOVES_PER_DROP);
    }
    let mut chances = [0; 256];
    for (at, deadline) in Position::all().zip(deadlines) {
        // What can wait only until the next drop is worth nothing unless it is fetched now.
        let time = (deadline - (drop + 1) * MOVES_PER_DROP) as i32;
        let remoteness = (at.row().abs_diff(SIZE / 2) + at.col().abs_diff(SIZE / 2)) as i32;
        chances[at.index()] = (PICKUP - remoteness) * time / (time + HALF_LIFE);
    }
    chances
}

/// A step from a position of the beam: its index times four, plus the direction.
type Child = u32;

/// The moves of the best match found. Time and memory grow in proportion to `effort`.
pub fn par_moves(fill: &Fill, effort: usize) -> Vec<i32> {
    let width = WIDTH * effort;
    let steps: Vec<[Option<u8>; 4]> = Position::all()
        .map(|at| Direction::ALL.map(|direction| Some(at.step(direction)?.index() as u8)))
        .collect();
    let (mut beam, mut next) = (vec![State::default()], Vec::with_capacity(width));
    let mut history: Vec<Vec<Child>> = Vec::with_capacity(MOVES);
    let (mut children, mut ranked, mut seen) = (
        Vec::new(),
        Vec::new(),
        vec![0_u32; (4 * width).next_power_of_two()],
    );
    let mut worth = [0; 256];
    for moves in 0..MOVES {
        if moves.is_multiple_of(MOVES_PER_DROP) {
            worth = chances(fill, moves / MOVES_PER_DROP);
            let drop = fill
                .drops
                .get(moves / MOVES_PER_DROP)
                .map_or(&[][..], |drop| drop);
            beam.iter_mut()
                .for_each(|state| state.take_drop(drop, &worth));
        }
        let gain = |state: &State, cell: usize| i32::from(state.has(cell)) * (PICKUP - worth[cell]);

        let ceiling = beam.iter().map(|state| state.value).max().unwrap_or(0) + PICKUP;
        children.clear();
        for (index, state) in beam.iter().enumerate() {
            for (direction, cell) in steps[usize::from(state.robot)].iter().enumerate() {
                let Some(cell) = *cell else { continue };
                let behind = (ceiling - state.value - gain(state, cell.into())) as usize;
                children.push((
                    behind.min(SPREAD) as u16,
                    cell,
                    (4 * index + direction) as Child,
                ));
            }
        }
        rank(&children, &mut ranked);

        let (mut kept, mut crowds) = (Vec::with_capacity(width), [0; 256]);
        seen.fill(0);
        next.clear();
        for &(_, robot, child) in &ranked {
            let (parent, cell) = (&beam[child as usize / 4], usize::from(robot));
            if crowds[cell] * CROWDING >= width {
                continue;
            }
            // The best of equal positions comes first. A clash in this table only lets a twin through.
            let hash = parent.hash ^ (u64::from(parent.has(cell)) * key(cell)) ^ key(CELLS + cell);
            let slot = (hash >> 40) as usize & (seen.len() - 1);
            if std::mem::replace(&mut seen[slot], hash as u32 | 1) == hash as u32 | 1 {
                continue;
            }
            let mut state = State {
                robot,
                value: parent.value + gain(parent, cell),
                ..*parent
            };
            if state.has(cell) {
                state.flip(cell);
                state.pickups += 1;
            }
            crowds[cell] += 1;
            next.push(state);
            kept.push(child);
            if kept.len() == width {
                break;
            }
        }
        history.push(kept);
        std::mem::swap(&mut beam, &mut next);
    }

    let mut index = (0..beam.len())
        .max_by_key(|&index| beam[index].pickups)
        .unwrap_or(0);
    let way_back = history.iter().rev().map(|kept| {
        let child = kept[index];
        index = child as usize / 4;
        (child % 4) as i32
    });
    let mut moves: Vec<i32> = way_back.collect();
    moves.reverse();
    moves
}

/// A counting sort by how far each child is behind, which at these widths is several times quicker than
/// comparing.
fn rank(children: &[(u16, u8, Child)], ranked: &mut Vec<(u16, u8, Child)>) {
    let mut starts = [0_u32; SPREAD + 2];
    children
        .iter()
        .for_each(|(behind, ..)| starts[usize::from(*behind) + 1] += 1);
    (1..starts.len()).for_each(|behind| starts[behind] += starts[behind - 1]);
    ranked.resize(children.len(), (0, 0, 0));
    for child in children {
        let start = &mut starts[usize::from(child.0)];
        ranked[*start as usize] = *child;
        *start += 1;
    }
}
