//! Finds blocks of the heap that nothing points to any longer, and that come in move after move.
//!
//! Any word that holds a block's address counts as a pointer to it. So a block that the
//! strategy can still reach, such as a history that it keeps, is never taken for a leak.

use super::leads::Leads;
use super::report::{Event, words_at};
use super::shadow::{self, BEFORE_BLOCK, ENDED_FRAME, GRANULE, HEADER_BYTES};
use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

/// In so many different moves, blocks must have been lost.
const FEWEST_MOVES: usize = 5;

pub struct Leak {
    /// Of the first block, among those of the size that wastes the most.
    pub made: Event,
    /// Of all the lost blocks, and the moves that they were lost in.
    pub bytes: u64,
    pub moves: u32,
}

struct Block {
    bytes: Range<usize>,
    made: Event,
    made_in_move: u32,
    is_freed: bool,
    is_reached: bool,
}

impl Leak {
    /// Whether, in a match of so many `moves`, it would take a good part of the `memory`. Beginners
    /// often leave a few blocks to the end of the program, and that costs them nothing.
    pub fn matters(&self, moves: u32, memory: u64) -> bool {
        const SHARE: u64 = 16;
        self.bytes * u64::from(moves) / u64::from(self.moves) >= memory / SHARE
    }

    pub(super) fn find(memory: &[u8], leads: &Leads) -> Option<Self> {
        if (leads.live_blocks.min(leads.moves_begun) as usize) < FEWEST_MOVES {
            return None;
        }
        let mut blocks = blocks_of(memory);
        // The last move may not have come to its `free`.
        let is_lost = |block: &Block| {
            !block.is_freed && !block.is_reached && block.made_in_move < leads.moves_begun
        };
        let is_growing = |blocks: &[Block]| {
            let lost = blocks.iter().filter(|block| is_lost(block));
            HashSet::<u32>::from_iter(lost.map(|block| block.made_in_move)).len() >= FEWEST_MOVES
        };
        if !is_growing(&blocks) {
            return None;
        }
        mark_reached(&mut blocks, memory);
        if !is_growing(&blocks) {
            return None;
        }

        let mut by_size: BTreeMap<usize, Vec<Event>> = BTreeMap::new();
        for block in blocks.iter().filter(|block| is_lost(block)) {
            by_size
                .entry(block.bytes.len())
                .or_default()
                .push(block.made);
        }
        let bytes_of = |(size, made): &(&usize, &Vec<Event>)| (*size * made.len()) as u64;
        let (_, worst) = by_size.iter().max_by_key(bytes_of)?;
        Some(Self {
            made: *worst.iter().min()?,
            bytes: by_size.iter().map(|of_size| bytes_of(&of_size)).sum(),
            moves: leads.moves_begun - 1,
        })
    }
}

/// By address. The shadow has a mark before each.
fn blocks_of(memory: &[u8]) -> Vec<Block> {
    let granule = GRANULE as usize;
    let last = memory.len().min(shadow::COVERED as usize) / granule;
    let mut blocks: Vec<Block> = Vec::new();
    for index in shadow::END as usize / granule..last {
        let start = index * granule;
        let follows_a_header = memory[index - 1] == BEFORE_BLOCK && memory[index] != BEFORE_BLOCK;
        if follows_a_header && blocks.last().is_none_or(|last| last.bytes.end <= start) {
            blocks.extend(block_at(memory, start));
        }
    }
    blocks
}

fn block_at(memory: &[u8], start: usize) -> Option<Block> {
    let mut header = words_at(memory, start - HEADER_BYTES as usize);
    let size = header.next()? as usize;
    let _used_by_a_vector = header.next();
    Some(Block {
        bytes: Some(start..start + size).filter(|bytes| bytes.end <= memory.len())?,
        made: Event::new(header.next()?)?,
        is_freed: header.next()? != 0,
        made_in_move: header.next()?,
        is_reached: false,
    })
}

/// From all the memory that lies between blocks.
fn mark_reached(blocks: &mut [Block], memory: &[u8]) {
    let starts = [shadow::END as usize]
        .into_iter()
        .chain(blocks.iter().map(|block| block.bytes.end));
    let ends = blocks
        .iter()
        .map(|block| block.bytes.start)
        .chain([memory.len()]);
    let mut to_search = Vec::from_iter(
        starts
            .zip(ends)
            .map(|(start, end)| start.next_multiple_of(4)..end),
    );
    let lowest = blocks.first().map_or(0, |first| first.bytes.start);

    while let Some(range) = to_search.pop() {
        let words = words_at(memory.get(range.clone()).unwrap_or_default(), 0);
        for (place, address) in range.step_by(4).zip(words.map(|word| word as usize)) {
            let is_a_local_that_ended = || {
                place < shadow::COVERED as usize && memory[place / GRANULE as usize] == ENDED_FRAME
            };
            if !(lowest..memory.len()).contains(&address) || is_a_local_that_ended() {
                continue;
            }
            let after = blocks.partition_point(|block| block.bytes.start <= address);
            // A pointer just past the end keeps a block too.
            if let Some(block) = blocks[..after].last_mut()
                && address <= block.bytes.end
                && !block.is_reached
                && !block.is_freed
            {
                block.is_reached = true;
                to_search.push(block.bytes.clone());
            }
        }
    }
}
