//! Whose submission is judged next.
//!
//! The student who has had the least time goes first, and a slow submission gives
//! way to them and goes on later. Scores come before findings, and rejudging comes last.
//!
//! A build cannot go on where it stopped. So one at a time may take long, and other threads give way.

use super::database::people::PersonNumber;
use super::database::submissions::SubmissionId;
use std::cmp::Ordering;
use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

#[derive(Default)]
pub struct Queue {
    lines: HashMap<PersonNumber, Line>,
    /// All that wait or are being judged.
    ids: HashSet<SubmissionId>,
    /// Whose build may take long now.
    building_long: Option<PersonNumber>,
}

/// One student's submissions.
#[derive(Default)]
struct Line {
    new: VecDeque<SubmissionId>,
    findings: VecDeque<SubmissionId>,
    again: VecDeque<SubmissionId>,
    /// Since they last had nothing new.
    spent: Duration,
    playing: Option<Playing>,
}

#[derive(Clone, Copy)]
struct Playing {
    id: SubmissionId,
    priority: Priority,
    /// Until its matches begin.
    is_building: bool,
    matches_done: usize,
    is_unwanted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// It has no score yet.
    New,
    Findings,
    Again,
}

impl Priority {
    /// For a student who has had so much time. A slow score waits among the findings, or it
    /// could keep them all from coming.
    fn after(self, spent: Duration) -> Self {
        const SLOW: Duration = Duration::from_secs(10);
        match self {
            Self::New if spent > SLOW => Self::Findings,
            _ => self,
        }
    }

    /// Time enough for most. It is short where classmates wait for their scores.
    fn shortest_turn(self) -> Duration {
        Duration::from_secs(match self {
            Self::New => 3,
            Self::Findings | Self::Again => 15,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub person: PersonNumber,
    pub id: SubmissionId,
    pub priority: Priority,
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
    pub findings: usize,
    pub again: usize,
}

impl Waiting {
    pub fn count(&self) -> usize {
        self.playing.iter().count() + self.new + self.findings + self.again
    }
}

impl Line {
    fn next(&self) -> Option<(Priority, SubmissionId)> {
        let first_of = |priority, ids: &VecDeque<_>| Some((priority, *ids.front()?));
        first_of(Priority::New, &self.new)
            .or(first_of(Priority::Findings, &self.findings))
            .or(first_of(Priority::Again, &self.again))
    }

    /// Of its next turn. The least goes first.
    fn order(&self) -> Option<(Priority, Duration, SubmissionId)> {
        let (priority, id) = self.next()?;
        Some((priority.after(self.spent), self.spent, id))
    }

    fn has_new(&self) -> bool {
        let is_new = |playing: Playing| playing.priority == Priority::New;
        !self.new.is_empty() || self.playing.is_some_and(is_new)
    }

    fn of(&mut self, priority: Priority) -> &mut VecDeque<SubmissionId> {
        match priority {
            Priority::New => &mut self.new,
            Priority::Findings => &mut self.findings,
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
        // What has had its score is not held against them.
        if priority == Priority::New && !line.has_new() {
            line.spent = Duration::ZERO;
        }
        line.of(priority).push_back(id);
    }

    /// A student has one submission judged at a time.
    pub fn take(&mut self) -> Option<Turn> {
        let is_ready = |line: &Line| line.playing.is_none() && line.next().is_some();
        let ready = self.lines.iter_mut().filter(|(_, line)| is_ready(line));
        let (&person, line) = ready.min_by_key(|(_, line)| line.order())?;
        let (priority, id) = line.next()?;
        line.of(priority).pop_front();
        line.playing = Some(Playing {
            id,
            priority,
            is_building: true,
            matches_done: 0,
            is_unwanted: false,
        });
        Some(Turn {
            person,
            id,
            priority,
        })
    }

    pub fn must_give_way(&mut self, turn: Turn, elapsed: Duration) -> bool {
        let Some(playing) = self.lines[&turn.person].playing else {
            return false;
        };
        if playing.is_unwanted {
            return true;
        }
        if !self.is_anothers_turn(turn, elapsed) {
            return false;
        }
        let may_finish = playing.is_building
            && turn.priority == Priority::New
            && *self.building_long.get_or_insert(turn.person) == turn.person;
        !may_finish
    }

    /// Turns among equals get longer and longer, so even the slowest match ends.
    fn is_anothers_turn(&self, turn: Turn, elapsed: Duration) -> bool {
        let own = &self.lines[&turn.person];
        if own.next().is_some_and(|(next, _)| next < turn.priority) {
            return true;
        }
        let spent = own.spent + elapsed;
        let priority = turn.priority.after(spent);
        let has_had_time = elapsed > turn.priority.shortest_turn();
        let idle = self.lines.values().filter(|line| line.playing.is_none());
        idle.filter_map(Line::order)
            .any(|(theirs, their_time, _)| match theirs.cmp(&priority) {
                Ordering::Less => true,
                Ordering::Equal => has_had_time && spent > 2 * their_time,
                Ordering::Greater => false,
            })
    }

    /// Ends its turn, if it is being judged.
    pub fn interrupt(&mut self, person: PersonNumber, id: SubmissionId) {
        if let Some(playing) = self.playing(person).filter(|playing| playing.id == id) {
            playing.is_unwanted = true;
        }
    }

    /// Returns whether nothing of theirs is left. What is being judged only has its turn ended.
    pub fn drop_all_of(&mut self, person: PersonNumber) -> bool {
        let Some(line) = self.lines.get_mut(&person) else {
            return true;
        };
        while let Some((priority, id)) = line.next() {
            line.of(priority).pop_front();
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

    /// It has its score.
    pub fn leave_for_findings(&mut self, turn: Turn, elapsed: Duration) {
        // Their latest is the one that they are looking at.
        self.end(turn, elapsed).findings.push_front(turn.id);
    }

    pub fn finish(&mut self, turn: Turn, elapsed: Duration) {
        self.ids.remove(&turn.id);
        if self.end(turn, elapsed).next().is_none() {
            self.lines.remove(&turn.person);
        }
    }

    fn end(&mut self, turn: Turn, elapsed: Duration) -> &mut Line {
        self.end_building(turn);
        let line = self.lines.entry(turn.person).or_default();
        // A turn that their own new work has cut short is not held against that.
        if turn.priority == Priority::New || line.new.is_empty() {
            line.spent += elapsed;
        }
        line.playing = None;
        line
    }

    fn playing(&mut self, person: PersonNumber) -> Option<&mut Playing> {
        self.lines.get_mut(&person)?.playing.as_mut()
    }

    pub fn end_building(&mut self, turn: Turn) {
        self.building_long.take_if(|long| *long == turn.person);
        if let Some(playing) = self.playing(turn.person) {
            playing.is_building = false;
        }
    }

    pub fn count_matches(&mut self, turn: Turn, done: usize) {
        if let Some(playing) = self.playing(turn.person) {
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
        lines.sort_by_key(|(_, line)| (line.playing.is_none(), line.order()));
        let waiting = lines.into_iter().map(|(&person, line)| Waiting {
            person,
            playing: line.playing.map(|playing| playing.id),
            new: line.new.len(),
            findings: line.findings.len(),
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
            queue.end_building(turn);
            let seconds = (1..).find(|&seconds| queue.must_give_way(turn, seconds * SECOND));
            lengths.extend(seconds);
            queue.put_back(turn, seconds.unwrap() * SECOND);
        }
        assert_eq!(lengths, [4, 9, 7, 14, 36, 72]);

        let turn = queue.take().unwrap();
        queue.end_building(turn);
        assert!(!queue.must_give_way(turn, 4 * SECOND));
        queue.add(9, 3, Priority::New);
        assert!(queue.must_give_way(turn, 4 * SECOND));
    }

    #[test]
    fn scores_come_before_findings_and_those_before_rejudging() {
        let mut queue = Queue::default();
        queue.add(9, 1, Priority::Again);
        for (person, id) in [(7, 2), (7, 3), (8, 4)] {
            queue.add(person, id, Priority::New);
        }
        let order = std::iter::from_fn(|| {
            let turn = queue.take()?;
            match turn.priority {
                Priority::New => queue.leave_for_findings(turn, SECOND),
                _ => queue.finish(turn, SECOND),
            }
            Some(turn.id)
        });
        assert_eq!(Vec::from_iter(order), [2, 4, 3, 4, 3, 2, 1]);
        assert!(queue.waiting().is_empty());
    }

    #[test]
    fn findings_give_way_to_a_score_at_once_and_do_not_cost_their_student_a_place() {
        let mut queue = Queue::default();
        queue.add(7, 1, Priority::New);
        let turn = queue.take().unwrap();
        queue.leave_for_findings(turn, SECOND);
        let turn = queue.take().unwrap();
        queue.add(7, 2, Priority::New);
        queue.add(8, 3, Priority::New);
        assert!(queue.must_give_way(turn, Duration::ZERO));
        queue.put_back(turn, SECOND);
        assert_eq!(queue.take().unwrap().id, 2);
    }

    #[test]
    fn a_slow_score_does_not_keep_a_classmates_findings_from_coming() {
        let mut queue = Queue::default();
        queue.add(7, 1, Priority::New);
        queue.add(8, 2, Priority::New);
        let quick = queue.take().unwrap();
        queue.leave_for_findings(quick, SECOND);
        let slow = queue.take().unwrap();
        queue.end_building(slow);
        assert!(!queue.must_give_way(slow, 10 * SECOND));
        assert!(queue.must_give_way(slow, 11 * SECOND));
        queue.put_back(slow, 11 * SECOND);
        let findings = queue.take().unwrap();
        assert_eq!(findings.id, quick.id);
        assert!(!queue.must_give_way(findings, 15 * SECOND));
    }

    #[test]
    fn one_slow_build_at_a_time_is_left_to_finish() {
        let mut queue = Queue::default();
        for (person, id) in [(7, 1), (8, 2), (9, 3)] {
            queue.add(person, id, Priority::New);
        }
        let first = queue.take().unwrap();
        let second = queue.take().unwrap();
        assert!(!queue.must_give_way(first, 4 * SECOND));
        assert!(queue.must_give_way(second, 4 * SECOND));
        assert!(!queue.must_give_way(first, 50 * SECOND));

        queue.end_building(first);
        assert!(queue.must_give_way(first, 50 * SECOND));
        assert!(!queue.must_give_way(second, 4 * SECOND));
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
