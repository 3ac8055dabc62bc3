//! Writes a move down, step by step.

use super::accesses;
use super::objects::{Object, Reader};
use super::program::Line;
use super::rewrite::{Site, Traced};
use super::tracker::Call;
use super::view::{CallView, Inspection};
use crate::faults::Value;
use crate::matches::{MOST_STEPS, Position, Shown, Step, Trace};
use std::collections::HashMap;
use std::ops::Range;
use sweepbox_basics::escape;

/// About what a trace may take in memory. Past it, a move is cut before [`MOST_STEPS`].
const MOST_BYTES: usize = 32 << 20;
/// Of the calls that one step adds. Only the last step of a move that was cut can add more.
const MOST_NEW_CALLS: usize = 200;
/// A deep recursion has new variables at every step.
const MOST_READINGS: usize = 500;

#[derive(Default)]
pub(super) struct Recorder {
    trace: Trace,
    bytes: usize,
    bytes_printed: usize,
    numbers: HashMap<Shown, usize>,
    /// Few variables change in a step, and those that do not are not read again.
    last_shown: HashMap<(String, Object), Reading>,
    lines: HashMap<Line, String>,
    /// For each call in progress: whether its last line has a `return`.
    may_return: Vec<bool>,
}

/// What a variable was made of, when it was last shown.
struct Reading {
    ranges: Vec<Range<usize>>,
    bytes: Vec<u8>,
    number: usize,
}

impl Reading {
    fn still_holds(&self, memory: &[u8]) -> bool {
        let mut kept = &self.bytes[..];
        let mut is_same =
            |range: &Range<usize>| kept.split_off(..range.len()) == memory.get(range.clone());
        self.ranges.iter().all(&mut is_same)
    }
}

fn position_of(site: &Site, caller: Option<usize>) -> Position {
    Position {
        function: site.function,
        file: site.line.file,
        line: site.line.number as usize,
        caller,
    }
}

impl Recorder {
    #[inline]
    pub fn has_room(&self) -> bool {
        !self.trace.was_cut
    }

    /// Adds the calls around the innermost. Returns the number of the nearest.
    pub fn callers(&mut self, calls: &mut [Call], traced: &Traced) -> Option<usize> {
        let (_, outer) = calls.split_last_mut()?;
        let known = outer.iter().rposition(|call| call.recorded.is_some());
        let first_new = known.map_or(0, |index| index + 1);
        let mut caller = known.and_then(|index| outer[index].recorded);
        let first_kept = first_new.max(outer.len().saturating_sub(MOST_NEW_CALLS));
        for call in &mut outer[first_kept..] {
            if let Some(site) = call.site {
                self.trace
                    .callers
                    .push(position_of(&traced.sites[site], caller));
                caller = Some(self.trace.callers.len() - 1);
            }
            call.recorded = caller;
        }
        caller
    }

    /// Before its line runs.
    pub fn add_step(&mut self, inspection: &Inspection<'_>, caller: Option<usize>, printed: &[u8]) {
        self.trace.was_cut = self.trace.steps.len() == MOST_STEPS || self.bytes > MOST_BYTES;
        let Some(view) = inspection.calls().next().filter(|_| self.has_room()) else {
            return;
        };
        // After a `return`, what was returned may have been moved out of its variable.
        let depth = inspection.calls.len();
        let tokens = accesses::tokens(self.text_of(view.site.line, inspection));
        let is_a_brace = tokens == ["}"];
        let may_return = tokens.contains(&"return");
        self.may_return.resize(depth, false);
        let may_have_returned = std::mem::replace(&mut self.may_return[depth - 1], may_return);
        if !(is_a_brace && may_have_returned) {
            let step = self.step(inspection, &view, caller, printed);
            self.trace.steps.push(step);
        }
    }

    fn text_of(&mut self, line: Line, inspection: &Inspection<'_>) -> &str {
        self.lines.entry(line).or_insert_with(|| {
            let place = inspection.traced.program.place(line);
            inspection
                .sources
                .written_line(&place)
                .unwrap_or_default()
                .into()
        })
    }

    pub fn finish(
        mut self,
        inspection: &Inspection<'_>,
        caller: Option<usize>,
        printed: &[u8],
    ) -> Trace {
        let view = inspection.calls().next();
        self.trace.stopped_at = view.map(|view| self.step(inspection, &view, caller, printed));
        let program = &inspection.traced.program;
        Trace {
            files: program.files.clone(),
            functions: program
                .functions
                .iter()
                .map(|one| one.name.clone())
                .collect(),
            printed_last: self.newly_printed(printed),
            ..self.trace
        }
    }

    fn newly_printed(&mut self, printed: &[u8]) -> String {
        let new = printed.get(self.bytes_printed..).unwrap_or_default();
        self.bytes_printed = printed.len();
        escape::output_text(new)
    }

    fn step(
        &mut self,
        inspection: &Inspection<'_>,
        view: &CallView<'_>,
        caller: Option<usize>,
        printed: &[u8],
    ) -> Step {
        const BYTES_OF_A_STEP: usize = 120;
        let parts = view.parts(&accesses::tokens(self.text_of(view.site.line, inspection)));
        let variables = view.in_scope.iter();
        let variables =
            variables.map(|one| self.show(one.variable.name.clone(), &one.object, &view.reader));
        let variables = Vec::from_iter(variables);
        let part = |(name, object): (String, Object)| {
            let value = view.reader.short(&object);
            self.add(Shown {
                value: Value { name, value },
                grid: None,
            })
        };
        let parts = Vec::from_iter(parts.into_iter().map(part));
        self.bytes += BYTES_OF_A_STEP + 6 * (variables.len() + parts.len());
        Step {
            position: position_of(view.site, caller),
            depth: inspection.calls.len(),
            variables,
            parts,
            printed: self.newly_printed(printed),
        }
    }

    /// Returns the object's number among the trace's values.
    fn show(&mut self, name: String, object: &Object, reader: &Reader<'_>) -> usize {
        let key = (name, object.clone());
        if let Some(last) = self
            .last_shown
            .get(&key)
            .filter(|last| last.still_holds(reader.memory))
        {
            return last.number;
        }
        if self.last_shown.len() == MOST_READINGS {
            self.last_shown.clear();
        }
        reader.touched.take();
        let number = self.add(Shown {
            value: Value {
                name: key.0.clone(),
                value: reader.short(object),
            },
            grid: reader.grid(object),
        });
        let ranges = reader.touched.take();
        let bytes = ranges
            .iter()
            .flat_map(|range| &reader.memory[range.clone()])
            .copied()
            .collect();
        self.last_shown.insert(
            key,
            Reading {
                ranges,
                bytes,
                number,
            },
        );
        number
    }

    fn add(&mut self, shown: Shown) -> usize {
        *self.numbers.entry(shown).or_insert_with_key(|shown| {
            self.bytes += shown.bytes();
            self.trace.values.push(shown.clone());
            self.trace.values.len() - 1
        })
    }
}
