//! Whose submission is judged next.
//!
//! The student who has had the least time goes first, and a slow submission gives
//! way to them and goes on later. Rejudging comes after all that is new.

use super::database::people::PersonNumber;
use super::database::submissions::SubmissionId;
use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

/// Time enough for most submissions.
const SHORTEST_TURN: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Queue {
    lines: HashMap<PersonNumber, Line>,
    /// All that wait or are being judged.
    ids: HashSet<SubmissionId>,
}

/// One student's submissions.
#[derive(Default)]
struct Line {
    new: VecDeque<SubmissionId>,
    again: VecDeque<SubmissionId>,
    /// Since they last had nothing in the queue, or nothing new.
    spent: Duration,
    playing: Option<Playing>,
}

#[derive(Clone, Copy)]
struct Playing {
    id: SubmissionId,
    matches_done: usize,
    is_unwanted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    New,
    Again,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub person: PersonNumber,
    pub id: SubmissionId,
    priority: Priority,
}

/// Where a submission stands.
#[derive(Clone, Copy)]
pub enum QueuePosition {
    Queued,
    Playing { matches_done: usize },
}

/// What one student has in the queue.
pub struct Waiting {
    pub person: PersonNumber,
    pub playing: Option<SubmissionId>,
    pub new: usize,
    pub again: usize,
}

impl Waiting {
    pub fn count(&self) -> usize {
        self.playing.iter().count() + self.new + self.again
    }
}

impl Line {
    fn next(&self) -> Option<(Priority, SubmissionId)> {
        let new = self.new.front().map(|&id| (Priority::New, id));
        new.or(self.again.front().map(|&id| (Priority::Again, id)))
    }

    fn of(&mut self, priority: Priority) -> &mut VecDeque<SubmissionId> {
        match priority {
            Priority::New => &mut self.new,
            Priority::Again => &mut self.again,
        }
    }
}

impl Queue {
    pub fn add(&mut self, person: PersonNumber, id: SubmissionId, priority: Priority) {
        if !self.ids.insert(id) {
            return;
        }
        let line = self.lines.entry(person).or_default();
        // Time spent on rejudging was not of their asking.
        if priority == Priority::New && line.new.is_empty() && !line.again.is_empty() {
            line.spent = Duration::ZERO;
        }
        line.of(priority).push_back(id);
    }

    /// A student has one submission judged at a time.
    pub fn take(&mut self) -> Option<Turn> {
        let idle = self
            .lines
            .iter_mut()
            .filter(|(_, line)| line.playing.is_none());
        let ready = idle.filter_map(|(person, line)| Some((line.next()?, *person, line)));
        let ((priority, id), person, line) =
            ready.min_by_key(|((priority, id), _, line)| (*priority, line.spent, *id))?;
        line.of(priority).pop_front();
        line.playing = Some(Playing {
            id,
            matches_done: 0,
            is_unwanted: false,
        });
        Some(Turn {
            person,
            id,
            priority,
        })
    }

    /// Turns among equals get longer and longer, so even the slowest match ends.
    pub fn must_give_way(&self, turn: Turn, elapsed: Duration) -> bool {
        let own = &self.lines[&turn.person];
        if own.playing.is_some_and(|playing| playing.is_unwanted) {
            return true;
        }
        let spent = own.spent + elapsed;
        self.lines.iter().any(|(&person, line)| {
            let is_ready = line.playing.is_none() || person == turn.person;
            match line.next().filter(|_| is_ready) {
                Some((priority, _)) if priority != turn.priority => priority < turn.priority,
                Some(_) => {
                    person != turn.person && elapsed > SHORTEST_TURN && spent > 2 * line.spent
                }
                None => false,
            }
        })
    }

    /// Ends its turn, if it is being judged.
    pub fn interrupt(&mut self, person: PersonNumber, id: SubmissionId) {
        let playing = self
            .lines
            .get_mut(&person)
            .and_then(|line| line.playing.as_mut());
        if let Some(playing) = playing.filter(|playing| playing.id == id) {
            playing.is_unwanted = true;
        }
    }

    /// Returns whether nothing of theirs is left. What is being judged only has its turn ended.
    pub fn drop_all_of(&mut self, person: PersonNumber) -> bool {
        let Some(line) = self.lines.get_mut(&person) else {
            return true;
        };
        for id in line.new.drain(..).chain(line.again.drain(..)) {
            self.ids.remove(&id);
        }
        if let Some(playing) = &mut line.playing {
            playing.is_unwanted = true;
            return false;
        }
        self.lines.remove(&person);
        true
    }

    /// It goes on when its student's turn comes again.
    pub fn put_back(&mut self, turn: Turn, elapsed: Duration) {
        self.end(turn, elapsed)
            .of(turn.priority)
            .push_front(turn.id);
    }

    pub fn finish(&mut self, turn: Turn, elapsed: Duration) {
        self.ids.remove(&turn.id);
        if self.end(turn, elapsed).next().is_none() {
            self.lines.remove(&turn.person);
        }
    }

    fn end(&mut self, turn: Turn, elapsed: Duration) -> &mut Line {
        let line = self.lines.entry(turn.person).or_default();
        line.spent += elapsed;
        line.playing = None;
        line
    }

    pub fn count_matches(&mut self, turn: Turn, done: usize) {
        let line = self.lines.get_mut(&turn.person);
        if let Some(playing) = line.and_then(|line| line.playing.as_mut()) {
            playing.matches_done += done;
        }
    }

    pub fn position(&self, person: PersonNumber, id: SubmissionId) -> QueuePosition {
        match self.lines.get(&person).and_then(|line| line.playing) {
            Some(playing) if playing.id == id => QueuePosition::Playing {
                matches_done: playing.matches_done,
            },
            _ => QueuePosition::Queued,
        }
    }

    /// Those being judged first, and then in the order of their turns.
    pub fn waiting(&self) -> Vec<Waiting> {
        let mut lines = Vec::from_iter(&self.lines);
        lines.sort_by_key(|(_, line)| {
            let next = line.next().map(|(priority, id)| (priority, line.spent, id));
            (line.playing.is_none(), next)
        });
        let waiting = lines.into_iter().map(|(&person, line)| Waiting {
            person,
            playing: line.playing.map(|playing| playing.id),
            new: line.new.len(),
            again: line.again.len(),
        });
        waiting.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn students_take_turns_and_rejudging_goes_last() {
        let mut queue = Queue::default();
        queue.add(9, 1, Priority::Again);
        for (person, id) in [(7, 2), (7, 3), (7, 4), (8, 5), (8, 6), (7, 2)] {
            queue.add(person, id, Priority::New);
        }
        let order = std::iter::from_fn(|| {
            let turn = queue.take()?;
            queue.finish(turn, SECOND);
            Some(turn.id)
        });
        assert_eq!(Vec::from_iter(order), [2, 5, 3, 6, 4, 1]);
        assert!(queue.waiting().is_empty());
    }

    #[test]
    fn slow_work_gives_way_to_a_newcomer_and_still_gets_ever_longer_turns() {
        let mut queue = Queue::default();
        queue.add(7, 1, Priority::New);
        queue.add(8, 2, Priority::New);
        let mut lengths = Vec::new();
        for _ in 0..6 {
            let turn = queue.take().unwrap();
            let seconds = (1..).find(|&seconds| queue.must_give_way(turn, seconds * SECOND));
            lengths.extend(seconds);
            queue.put_back(turn, seconds.unwrap() * SECOND);
        }
        assert_eq!(lengths, [4, 9, 15, 30, 60, 120]);

        let turn = queue.take().unwrap();
        assert!(!queue.must_give_way(turn, 4 * SECOND));
        queue.add(9, 3, Priority::New);
        assert!(queue.must_give_way(turn, 4 * SECOND));
    }

    #[test]
    fn rejudging_gives_way_at_once_even_to_its_own_student() {
        let mut queue = Queue::default();
        queue.add(7, 1, Priority::Again);
        let turn = queue.take().unwrap();
        queue.add(7, 2, Priority::New);
        assert!(queue.must_give_way(turn, Duration::ZERO));
    }
}
