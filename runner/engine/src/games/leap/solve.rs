//! The truth about a game, which answers are checked against.

use super::rules::{Puzzle, Step};
use std::collections::VecDeque;

/// The cells of a shortest way out, from 0 to past the end, if there is one.
pub fn winning_path(puzzle: Puzzle<'_>) -> Option<Vec<usize>> {
    let mut came_from = vec![None; puzzle.cells.len()];
    let mut frontier = VecDeque::from([0]);
    while let Some(here) = frontier.pop_front() {
        for to in Step::ALL
            .into_iter()
            .filter_map(|step| puzzle.target(here, step))
        {
            if to >= puzzle.cells.len() {
                let way_back = std::iter::successors(Some(here), |&cell| came_from[cell]);
                let mut path: Vec<usize> = [to].into_iter().chain(way_back).collect();
                path.reverse();
                return Some(path);
            } else if to != 0 && came_from[to].is_none() {
                came_from[to] = Some(here);
                frontier.push_back(to);
            }
        }
    }
    None
}
