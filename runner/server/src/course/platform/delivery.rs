//! One cell of a gradebook: what we want there, what we have sent, and what it was seen to have.
//!
//! A mark is sent only to a cell that is empty, or has what we last put there. An attempt is stored
//! before it is made, so that one whose answer is lost is known again by its mark.

use crate::course::database::assignments::AssignmentNumber;
use crate::course::database::gradings::GradingNumber;
use crate::course::database::people::PersonNumber;
use crate::lti::Fault;
use crate::lti::services::Grade;
use serde::{Deserialize, Serialize};

/// After these, a mark that was taken and is not shown is held to be hidden by an override.
const MOST_READINGS: u32 = 3;

/// The database stores this.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Delivery {
    /// `None` if there is no mark to send.
    pub wanted: Option<Wanted>,
    /// When the gradebook was last read.
    pub found: Option<Grade>,
    /// The last of ours that it was seen to have.
    ours: Option<Grade>,
    /// Of that one. An account or a column may have become another's since.
    owner: Option<Owner>,
    attempt: Option<Attempt>,
}

/// Whose a mark is, and for what.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    pub person: PersonNumber,
    pub assignment: AssignmentNumber,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Wanted {
    pub grading: GradingNumber,
    pub owner: Owner,
    pub grade: Grade,
    /// A hash of the mark and its comment. Publishing the same ones again sends nothing.
    pub fingerprint: String,
}

#[derive(Clone, Serialize, Deserialize)]
struct Attempt {
    owner: Owner,
    grade: Grade,
    fingerprint: String,
    count: u32,
    outcome: Outcome,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome {
    /// It may have been stored all the same.
    Unknown(Option<Fault>),
    Refused(Fault),
    /// With how many readings of the gradebook have not shown it since.
    Taken(u32),
    Seen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// With what went wrong the last time.
    ToSend(Option<Fault>),
    /// The platform took it, and does not show it yet.
    Unconfirmed,
    Arrived,
    Refused(Fault),
    /// Someone has put another grade there, or has removed ours.
    Changed,
}

/// A gradebook converts a mark to its own maximum, and may round that to two decimals.
fn shows(found: Option<Grade>, sent: Option<Grade>) -> bool {
    const MOST_OF_THE_MAXIMUM: f64 = 0.0005;
    found.zip(sent).is_some_and(|(found, sent)| {
        let converted = sent.points / sent.out_of * found.out_of;
        let rounding = f64::min(0.005, found.out_of * MOST_OF_THE_MAXIMUM);
        (found.points - converted).abs() <= rounding + 1e-9
    })
}

impl Delivery {
    pub fn see(&mut self, found: Option<Grade>) {
        self.found = found;
        let Some(attempt) = &mut self.attempt else {
            return;
        };
        let could_be_it = match attempt.outcome {
            // If only its comment was new, the mark tells nothing.
            Outcome::Unknown(_) => !shows(found, self.ours),
            Outcome::Refused(_) => false,
            Outcome::Taken(_) | Outcome::Seen => true,
        };
        if could_be_it && shows(found, Some(attempt.grade)) {
            attempt.outcome = Outcome::Seen;
            self.ours = Some(attempt.grade);
            self.owner = Some(attempt.owner);
        } else if let Outcome::Taken(readings) = &mut attempt.outcome {
            *readings = MOST_READINGS.min(*readings + 1);
        }
    }

    /// The last, if it was of the mark that is now wanted.
    fn own_attempt(&self) -> Option<&Attempt> {
        let (wanted, attempt) = self.wanted.as_ref().zip(self.attempt.as_ref())?;
        let is_own = attempt.owner == wanted.owner && attempt.fingerprint == wanted.fingerprint;
        is_own.then_some(attempt)
    }

    /// `None` if there is no mark to send.
    pub fn state(&self) -> Option<State> {
        let has_it = shows(self.found, Some(self.wanted.as_ref()?.grade));
        let is_free = self.found.is_none() || shows(self.found, self.ours);
        Some(match self.own_attempt().map(|attempt| &attempt.outcome) {
            None if is_free => State::ToSend(None),
            Some(Outcome::Unknown(fault)) if is_free => State::ToSend(fault.clone()),
            _ if has_it => State::Arrived,
            Some(Outcome::Refused(fault)) if is_free => State::Refused(fault.clone()),
            Some(Outcome::Taken(..MOST_READINGS)) if is_free => State::Unconfirmed,
            _ => State::Changed,
        })
    }

    pub fn count_attempts(&self) -> u32 {
        self.own_attempt().map_or(0, |attempt| attempt.count)
    }

    pub fn begin_attempt(&mut self) {
        self.attempt = self.wanted.as_ref().map(|wanted| Attempt {
            owner: wanted.owner,
            grade: wanted.grade,
            fingerprint: wanted.fingerprint.clone(),
            count: self.count_attempts() + 1,
            outcome: Outcome::Unknown(None),
        });
    }

    pub fn end_attempt(&mut self, fault: Option<Fault>) {
        if let Some(attempt) = &mut self.attempt {
            attempt.outcome = match fault {
                None => Outcome::Taken(0),
                Some(fault) if fault.is_final() => Outcome::Refused(fault),
                fault => Outcome::Unknown(fault),
            };
        }
    }

    /// For one that was refused.
    pub fn try_again(&mut self) {
        if let Some(attempt) = &mut self.attempt
            && matches!(attempt.outcome, Outcome::Refused(_))
        {
            attempt.outcome = Outcome::Unknown(None);
        }
    }

    /// On the instructor's word, what was found is taken for ours, and so is replaced.
    pub fn overrule(&mut self) {
        self.ours = self.found;
        self.attempt = None;
    }

    /// Whether the gradebook has a mark of ours, though there is now none to send.
    pub fn has_leftover(&self) -> bool {
        self.wanted.is_none() && shows(self.found, self.ours)
    }

    /// Whether that mark was never `owner`'s.
    pub fn has_leftover_of_another_than(&self, owner: Owner) -> bool {
        self.has_leftover() && self.owner.is_some_and(|own| own != owner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use State::*;

    /// Each step is a letter, and may have a number: **w**ant that mark, of 10, with this step's
    /// text as its comment; **s**ee that grade, of 100; or send it, and have it **t**aken,
    /// **r**efused, or its answer **l**ost. The instructor may ask **a**gain, or **o**verrule.
    fn after(steps: &str) -> State {
        let mut delivery = Delivery::default();
        for step in steps.split(' ') {
            let points = step[1..].parse().ok();
            let grade = |out_of| points.map(|points| Grade { points, out_of });
            match &step[..1] {
                "w" => {
                    delivery.wanted = Some(Wanted {
                        grading: 1,
                        owner: Owner {
                            person: 2,
                            assignment: 1,
                        },
                        grade: grade(10.0).unwrap(),
                        fingerprint: step.into(),
                    })
                }
                "s" => delivery.see(grade(100.0)),
                "a" => delivery.try_again(),
                "o" => delivery.overrule(),
                outcome => {
                    assert_eq!(delivery.state(), Some(ToSend(None)), "{steps}");
                    delivery.begin_attempt();
                    match outcome {
                        "t" => delivery.end_attempt(None),
                        "r" => delivery.end_attempt(Some(refusal())),
                        _ => {}
                    }
                }
            }
        }
        delivery.state().unwrap()
    }

    fn refusal() -> Fault {
        Fault::Answered {
            host: "moodle".into(),
            reason: String::new(),
            status: 400,
        }
    }

    #[test]
    fn a_mark_goes_only_where_the_gradebook_is_empty_or_has_our_last() {
        for (steps, expected) in [
            ("w8 s", ToSend(None)),
            ("w8 s t s80", Arrived),
            ("w0 s t s0", Arrived),
            ("w8.5678 s t s85.68", Arrived),
            ("w8 s t s", Unconfirmed),
            ("w8 s t s80 w9 s80 t", Unconfirmed),
            ("w8 s t a s80 w9 s80", ToSend(None)),
            ("w8 s r a s", ToSend(None)),
            ("w8 s r s", Refused(refusal())),
            ("w8 s r w9 s", ToSend(None)),
            ("w8 s l s", ToSend(None)),
            ("w8 s l s80", Arrived),
            ("w8 s l w9 s80", ToSend(None)),
            ("w8 s t s80 w8.0 s80 l s80", ToSend(None)),
            // Typed there before we came, after, and by an override that hides ours.
            ("w8 s50", Changed),
            ("w8 s80", Arrived),
            ("w8 s80 w9 s80", Changed),
            ("w8 s t s80 s80.01", Changed),
            ("w8 s t s80 s", Changed),
            ("w8 s t s80 s50 w9 s50", Changed),
            ("w8 s t s80 s50 w9 s50 s80", ToSend(None)),
            ("w8 s t s80 w9 s80 t s80 s80 s80", Changed),
            ("w8 s t s s s", Changed),
            ("w8 s50 o s50", ToSend(None)),
            ("w8 s50 o s60", Changed),
            ("w8 s t s80 w9 s80 t s90 s80 w7 s80", Changed),
        ] {
            assert_eq!(after(steps), expected, "{steps}");
        }
    }
}
