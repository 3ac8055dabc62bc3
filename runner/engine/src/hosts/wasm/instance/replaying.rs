//! An instance that plays a match again: under a script, or traced.

use super::Instance;
use crate::hosts::host::{Answer, Numbers, Stop};
use crate::hosts::wasm::debugger::Tracker;

impl Instance<'_> {
    pub fn set_tracker(&mut self, tracker: Tracker) {
        self.store.data_mut().tracker = Some(Box::new(tracker));
    }

    /// With all of the module's memory.
    pub fn tracker(&mut self) -> Option<(&mut Tracker, &[u8])> {
        let (bytes, state) = self
            .store
            .data()
            .memory?
            .data_and_store_mut(&mut self.store);
        Some((state.tracker.as_mut()?, bytes))
    }

    /// Makes the script's next move.
    #[cold]
    pub(super) fn call_under_script(&mut self, numbers: Numbers) -> Result<Answer, Stop> {
        /// A second or two, to find out how a move ends that is too long to be shown whole.
        const FUEL_FOR_RECORDED_MOVE: u64 = 4_000_000_000;
        let index = self.own_answers.len();
        let script = self.script.as_ref().expect("it was just seen");
        let scripted = script.answers.get(index).copied();
        if self.records_last_move && index + 1 == script.moves {
            self.stop_after = self.fuel_burnt() + FUEL_FOR_RECORDED_MOVE;
            self.tracker().expect("it is traced").0.begin_recording();
        }
        let own = self.call_entry(numbers)?;
        self.own_answers.push(own.value);
        Ok(Answer {
            value: scripted.unwrap_or(own.value),
            ..own
        })
    }
}
