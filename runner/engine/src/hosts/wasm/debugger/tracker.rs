//! Follows the calls and the lines of a traced module.

use super::recorder::Recorder;
use super::rewrite::{Site, Traced};
use super::view::{BytesSeen, Inspection};
use crate::hosts::wasm::checks::SourceTexts;
use crate::matches::Trace;
use std::sync::Arc;

pub struct Tracker {
    traced: Arc<Traced>,
    sources: Arc<SourceTexts>,
    /// What memory holds until it is set.
    unset_byte: u8,
    /// Of the student's functions, the outermost first.
    calls: Vec<Call>,
    /// Two runs that agree in this have most likely gone the same way.
    pub sites_reached: u64,
    bytes_seen: BytesSeen,
    recorder: Option<Recorder>,
    /// Whether, in the recorded move, a block's variables are unset again each time that it begins.
    /// Otherwise they show what a loop's round before has left in them.
    pub renews_blocks: bool,
}

/// One call in progress.
#[derive(Default)]
pub(super) struct Call {
    /// The last that it reached. `None` while it sets its frame up.
    pub site: Option<usize>,
    site_before: Option<usize>,
    /// The lowest site since it came to its line.
    first_of_line: usize,
    pub frame_base: u32,
    /// The number and the value of each WebAssembly local that holds a variable's address.
    pub locals: Vec<(u32, u32)>,
    /// Its place among a trace's calls, for as long as it stays on its line.
    pub recorded: Option<usize>,
}

impl Tracker {
    pub fn new(traced: &Arc<Traced>, sources: &Arc<SourceTexts>, unset_byte: u8) -> Self {
        Self {
            traced: Arc::clone(traced),
            sources: Arc::clone(sources),
            unset_byte,
            calls: Vec::new(),
            sites_reached: 0,
            bytes_seen: BytesSeen::default(),
            recorder: None,
            renews_blocks: false,
        }
    }

    pub(super) fn enter(&mut self) {
        self.calls.push(Call::default());
    }

    pub(super) fn leave(&mut self) {
        self.calls.pop();
    }

    pub(super) fn note_local(&mut self, local: u32, value: u32) {
        if let Some(call) = self.calls.last_mut() {
            call.locals.retain(|(known, _)| *known != local);
            call.locals.push((local, value));
        }
    }

    /// Returns whether this is a step: another line, or another round of a loop on one line.
    #[inline]
    pub(super) fn reach(&mut self, site: usize, frame_base: u32) -> bool {
        self.sites_reached += 1;
        let Some(call) = self.calls.last_mut() else {
            return false;
        };
        let sites: &[Site] = &self.traced.sites;
        let is_a_step = call.site.is_none_or(|last| {
            sites[last].line != sites[site].line || (call.first_of_line..=last).contains(&site)
        });
        if is_a_step {
            call.recorded = None;
        }
        if is_a_step || site < call.first_of_line {
            call.first_of_line = site;
        }
        call.site_before = call.site.replace(site);
        call.frame_base = frame_base;
        is_a_step
    }

    pub fn begin_recording(&mut self) {
        self.recorder = Some(Recorder::default());
    }

    #[inline]
    pub(super) fn is_recording(&self) -> bool {
        self.recorder.as_ref().is_some_and(Recorder::has_room)
    }

    /// Unsets the variables of any block that has just begun.
    pub(super) fn renew_blocks(&self, memory: &mut [u8]) {
        if !self.renews_blocks {
            return;
        }
        let Some(&Call {
            site: Some(site),
            site_before: Some(before),
            ..
        }) = self.calls.last()
        else {
            return;
        };
        let Traced { program, sites } = &*self.traced;
        let function = &program.functions[sites[site].function];
        let is_new = |scope: &usize| {
            function
                .numbers_around(sites[before].scope)
                .all(|old| old != *scope)
        };
        let begun = Vec::from_iter(sites[site].opens.iter().copied().filter(is_new));
        if begun.is_empty() {
            return;
        }
        for bytes in self.inspect(memory).bytes_of(&begun) {
            memory
                .get_mut(bytes)
                .unwrap_or_default()
                .fill(self.unset_byte);
        }
    }

    /// `printed` is all that this move has printed.
    pub(super) fn record_step(&mut self, memory: &[u8], printed: &[u8]) {
        if let Some(mut recorder) = self.recorder.take() {
            let caller = recorder.callers(&mut self.calls, &self.traced);
            recorder.add_step(&self.inspect(memory), caller, printed);
            self.recorder = Some(recorder);
        }
    }

    /// `None` if the move to record was not reached. `printed` is all that it printed.
    pub fn finish_recording(&mut self, memory: &[u8], printed: &[u8]) -> Option<Trace> {
        let mut recorder = self.recorder.take()?;
        // Calls are left in progress only by a move that was stopped.
        self.calls.pop_if(|call| call.site.is_none());
        let caller = recorder.callers(&mut self.calls, &self.traced);
        Some(recorder.finish(&self.inspect(memory), caller, printed))
    }

    pub fn inspect<'a>(&'a self, memory: &'a [u8]) -> Inspection<'a> {
        Inspection {
            traced: &self.traced,
            sources: &self.sources,
            memory,
            unset_byte: self.unset_byte,
            calls: &self.calls,
            bytes_seen: &self.bytes_seen,
        }
    }

    /// A `char` may hold the unset byte by chance. If one that was shown did, this is
    /// another byte to play again with, which none held.
    pub fn clearer_unset_byte(&self) -> Option<u8> {
        // Each of these too is odd, and is no small number. The first half keep an `int` positive.
        let mut others = (0x5D..=0x7D)
            .chain(0xE3..=0xFD)
            .filter(|byte| byte % 2 == 1);
        let unseen = others.find(|&byte| !self.bytes_seen.has(byte));
        unseen.filter(|_| self.bytes_seen.has(self.unset_byte))
    }
}
