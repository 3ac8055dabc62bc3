//! The lines of source at a fault or a finding, and the values there.

use serde::{Deserialize, Serialize};
use sweepbox_basics::{Phrase, Words, escape, say};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// The number of the line to blame. It is among `lines`, if the source was at hand.
    pub line: usize,
    pub lines: Vec<SourceLine>,
    /// Those of that line come first, and then the others in scope.
    pub values: Vec<Value>,
    pub of_the_line: usize,
    /// In which the values were seen. 0 is start-up.
    pub at_move: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SourceLine {
    pub number: usize,
    pub text: String,
}

/// Of a variable, an element or a field.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Value {
    pub name: String,
    /// `None` if it was never set.
    pub value: Option<String>,
}

impl Phrase for Value {
    fn phrase(&self, words: &Words) -> String {
        match &self.value {
            Some(value) => format!("{} = {value}", self.name),
            None => say!(words, "value-never-set", name = &self.name),
        }
    }
}

impl Evidence {
    /// Lines that are safe to show, wherever it was read from.
    pub fn text(&self, words: &Words) -> Vec<String> {
        let mut lines = self.listing();
        let (own, others) = self
            .values
            .split_at(self.of_the_line.min(self.values.len()));
        if !self.values.is_empty() {
            lines.push(match self.at_move {
                Some(number @ 1..) => say!(words, "values-at-move", number),
                _ => say!(words, "values-there"),
            });
        }
        lines.extend(own.iter().map(|value| format!("  {}", value.phrase(words))));
        if !own.is_empty() && !others.is_empty() {
            lines.push(say!(words, "values-others"));
        }
        lines.extend(side_by_side(others, words));
        lines.iter().map(|line| escape::line(line)).collect()
    }

    /// Without the indent that all its lines share.
    fn listing(&self) -> Vec<String> {
        let indent_of =
            |line: &SourceLine| line.text.len() - line.text.trim_start_matches(' ').len();
        let indent = self.lines.iter().map(indent_of).min().unwrap_or(0);
        let shown = |SourceLine { number, text }: &SourceLine| {
            let pointer = if *number == self.line { '>' } else { ' ' };
            format!("{pointer}{number:>4} | {}", &text[indent..])
        };
        self.lines.iter().map(shown).collect()
    }
}

/// As many to a line as fit.
fn side_by_side(values: &[Value], words: &Words) -> Vec<String> {
    const WIDTH: usize = 79;
    let mut lines: Vec<String> = Vec::new();
    for text in values.iter().map(|value| value.phrase(words)) {
        match lines.last_mut() {
            Some(last) if last.chars().count() + text.chars().count() + 3 <= WIDTH => {
                *last += &format!("   {text}");
            }
            _ => lines.push(format!("  {text}")),
        }
    }
    lines
}
