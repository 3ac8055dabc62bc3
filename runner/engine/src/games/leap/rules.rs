//! Steps, and how a walk ends.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Forward,
    Back,
    Jump,
}

impl Step {
    /// In the order of their values in the ABI.
    pub const ALL: [Self; 3] = [Self::Forward, Self::Back, Self::Jump];
    const GIVE_UP: i32 = 3;

    pub fn from_value(value: i32) -> Option<Self> {
        Self::ALL.get(usize::try_from(value).ok()?).copied()
    }
}

/// One game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle<'a> {
    /// 0 for free and 1 for an obstacle. There is at least one, and the first is free.
    pub cells: &'a [u8],
    pub leap: usize,
}

impl Puzzle<'_> {
    /// Where `step` leads, allowed or not. `None` below cell 0.
    pub fn aim(&self, from: usize, step: Step) -> Option<usize> {
        match step {
            Step::Forward => Some(from + 1),
            Step::Back => from.checked_sub(1),
            Step::Jump => Some(from + self.leap),
        }
    }

    /// Where `step` leads, if it is allowed.
    pub fn target(&self, from: usize, step: Step) -> Option<usize> {
        self.aim(from, step)
            .filter(|&to| self.cells.get(to) != Some(&1))
    }

    fn max_steps(&self) -> usize {
        4 * self.cells.len() + 16
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won,
    GaveUp,
    /// With the value that the strategy returned.
    Illegal(i32),
    TooManySteps,
}

#[derive(Clone, Copy, Debug)]
pub struct Walk<'a> {
    pub puzzle: Puzzle<'a>,
    pub position: usize,
    pub steps: usize,
    pub end: Option<End>,
}

impl<'a> Walk<'a> {
    pub fn new(puzzle: Puzzle<'a>) -> Self {
        Self {
            puzzle,
            position: 0,
            steps: 0,
            end: None,
        }
    }

    pub fn after(puzzle: Puzzle<'a>, answers: &[i32]) -> Self {
        let mut walk = Self::new(puzzle);
        answers.iter().for_each(|&answer| walk.play(answer));
        walk
    }

    pub fn is_won(&self) -> bool {
        self.end == Some(End::Won)
    }

    /// Takes the step that a strategy answered with, whatever the value.
    #[inline]
    pub fn play(&mut self, answer: i32) {
        let target =
            Step::from_value(answer).and_then(|step| self.puzzle.target(self.position, step));
        self.end = match target {
            _ if answer == Step::GIVE_UP => Some(End::GaveUp),
            _ if self.steps == self.puzzle.max_steps() => Some(End::TooManySteps),
            None => Some(End::Illegal(answer)),
            Some(to) => {
                self.position = to;
                self.steps += 1;
                (to >= self.puzzle.cells.len()).then_some(End::Won)
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_end() {
        let end = |answers: &[i32]| {
            Walk::after(
                Puzzle {
                    cells: &[0, 0, 1],
                    leap: 2,
                },
                answers,
            )
            .end
        };
        assert_eq!(
            [end(&[0]), end(&[0, 2]), end(&[3])],
            [None, Some(End::Won), Some(End::GaveUp)]
        );
        assert_eq!(
            [end(&[1]), end(&[2]), end(&[4])],
            [1, 2, 4].map(|answer| Some(End::Illegal(answer)))
        );
        let pacing = |last: &[i32]| end(&[&[0, 1].repeat(13), last].concat());
        assert_eq!(
            pacing(&[0, 2]),
            Some(End::Won),
            "the 28th step of 4n + 16 counts"
        );
        assert_eq!(
            (pacing(&[0, 1, 0]), pacing(&[0, 1, 3])),
            (Some(End::TooManySteps), Some(End::GaveUp))
        );
    }
}
