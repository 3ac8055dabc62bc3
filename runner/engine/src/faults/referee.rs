//! How the referee of a custom game fails. That is never the strategy's doing.

use super::fault::Fault;
use crate::matches::MAX_SCORE;
use serde::{Deserialize, Serialize};
use sweepbox_basics::{Explain, Explanation, Phrase, Words, explain, say, worded};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RefereeFault {
    pub call: RefereeCall,
    pub flaw: RefereeFlaw,
}

worded! {
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    pub enum RefereeCall: Phrase(words) {
        Start => "referee-call-start",
        /// `answer` is what `fdm` returned.
        Move { number: usize, answer: i32 } => "referee-call-move",
        /// Its time ran out over the whole match.
        Any => "referee-call-any",
    }
}

worded! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum RefereeFlaw: Explain(words) {
        Stopped(fault: Box<Fault>) => { of_fault(fault, words.about_a_referee()) },
        /// The pointer to this row leads outside its memory.
        LostRow { row: usize } => "referee-lost-row",
        ScoreTooHigh => { explain!(words, "referee-score-too-high", most = MAX_SCORE) },
    }
}

/// With its line, or else its function, and what a failed assertion printed.
fn of_fault(fault: &Fault, words: &Words) -> Explanation {
    let Explanation { mut message, hint } = fault.explain(words);
    if let Some(complaint) = fault.complaint() {
        message += &format!(": {complaint}");
    }
    let function = fault.stack.iter().find(|frame| !frame.is_library);
    let function = function.map(|frame| &*frame.function);
    match fault.own_place().or(function) {
        Some(place) => Explanation::new(say!(words, "referee-flaw-at", message, place), hint),
        None => Explanation::new(message, hint),
    }
}

impl Explain for RefereeFault {
    fn explain(&self, words: &Words) -> Explanation {
        let Explanation { message, hint } = self.flaw.explain(words);
        let call = self.call.phrase(words);
        Explanation::new(say!(words, "referee-flaw-in", call, message), hint)
    }
}
