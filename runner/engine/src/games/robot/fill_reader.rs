//! Reads a fill as people really type it, and refuses whatever would need a guess.

use super::board::{Position, SIZE};
use super::fill::{DROPS, Fill, PIECES_PER_DROP};
use super::fill_mistakes::{Axis, FillMistake};
use super::rules::MOVES_PER_DROP;
use std::ops::Range;
use sweepbox_basics::{BadInput, Message, escape, message, text};

pub const MAX_FILL_BYTES: u64 = 1 << 20;

/// The fill in a decoded `text`, and warnings about it.
pub fn parse_fill(text: &str, file: &str) -> Result<(Fill, Vec<Message>), BadInput> {
    let mut lines = text::content_lines(text).peekable();
    let mut warnings = Vec::new();
    if let Some((number, title)) = lines.next_if(|(_, line)| is_title(line)) {
        warnings.push(text::title_warning(file, number, title));
    }
    let drops = lines.map(|(number, line)| {
        Line {
            file,
            number,
            text: line,
            at: 0,
        }
        .read_drop()
    });
    let mut drops = drops.collect::<Result<Vec<_>, _>>()?;

    let count = drops.len();
    if count == 0 {
        return Err(FillMistake::NoDrop { file: file.into() }.into());
    } else if count < DROPS {
        let last_move = (count - 1) * MOVES_PER_DROP + 1;
        let file = file.to_owned();
        let drops = count;
        warnings.push(message!("warning-short-fill", file, drops, last_move));
    } else if count > DROPS {
        warnings.push(message!(
            "warning-long-fill",
            file = file.to_owned(),
            drops = count
        ));
        drops.truncate(DROPS);
    }
    Ok((Fill { drops }, warnings))
}

/// A mistyped first drop must not pass for a title: every later drop would then come ten moves early.
fn is_title(line: &str) -> bool {
    let tokens = || {
        line.split(|c: char| !c.is_alphanumeric())
            .filter(|token| !token.is_empty())
    };
    let numbers = tokens()
        .filter(|token| token.chars().all(char::is_numeric))
        .count();
    let words = tokens()
        .filter(|token| token.starts_with(char::is_alphabetic))
        .count();
    let pairs = line.match_indices(',').filter(|&(at, _)| {
        line[..at].trim_end().ends_with(char::is_numeric)
            && line[at + 1..].trim_start().starts_with(char::is_numeric)
    });
    words > 0 && numbers < 8 && pairs.count() < 2 && !is_mangled_drop(line)
}

/// A spreadsheet turns a pair into an error, or into a date such as `1-Feb`.
fn is_mangled_drop(line: &str) -> bool {
    let runs_of_digits = line
        .split(|c: char| !c.is_numeric())
        .filter(|run| !run.is_empty());
    let numeric_fields = line
        .split([' ', '\t', ';'])
        .filter(|field| field.starts_with(char::is_numeric));
    line.trim_start().starts_with('#')
        || numeric_fields.count() >= PIECES_PER_DROP
        || (line.starts_with(char::is_numeric) && runs_of_digits.count() > 4)
}

/// One line of a fill, read from left to right.
struct Line<'a> {
    file: &'a str,
    number: usize,
    text: &'a str,
    /// The first byte not yet read.
    at: usize,
}

impl Line<'_> {
    fn read_drop(mut self) -> Result<[Position; PIECES_PER_DROP], BadInput> {
        let mut pieces = [Position::new(0, 0); PIECES_PER_DROP];
        for (found, piece) in pieces.iter_mut().enumerate() {
            if self.next_pair().is_none() {
                return Err(self.error(FillMistake::TooFewPairs { found }, self.at..self.at));
            }
            *piece = self.pair()?;
        }
        match self.next_pair() {
            None => Ok(pieces),
            Some(start) => Err(self.error(FillMistake::TooManyPairs, start..self.text.len())),
        }
    }

    /// Skips what may stand between pairs. Returns where the next begins, if the line goes on.
    fn next_pair(&mut self) -> Option<usize> {
        self.take(|c| c.is_whitespace() || c == ';');
        (self.at < self.text.len()).then_some(self.at)
    }

    fn pair(&mut self) -> Result<Position, BadInput> {
        let row = self.coordinate(Axis::Row)?;
        self.take(char::is_whitespace);
        if !self.text[self.at..].starts_with(',') {
            return Err(self.unexpected(message!("fill-expected-comma")));
        }
        self.at += 1;
        self.take(char::is_whitespace);
        let col = self.coordinate(Axis::Column)?;
        Ok(Position::new(row, col))
    }

    fn coordinate(&mut self, axis: Axis) -> Result<usize, BadInput> {
        let start = self.at;
        if self.text[start..].starts_with('-') {
            self.at += 1;
        }
        if self.take(|c| c.is_ascii_digit()).is_empty() {
            self.at = start;
            return Err(self.unexpected(message!("fill-expected-coordinate", axis)));
        }
        let digits = &self.text[start..self.at];
        let mistake = match digits.parse() {
            Ok(value) if value < SIZE => return Ok(value),
            Ok(SIZE) => FillMistake::OnePastTheEdge { axis },
            _ => FillMistake::OffTheBoard {
                axis,
                number: escape::shorten(digits, 20),
            },
        };
        Err(self.error(mistake, start..self.at))
    }

    /// Moves past the characters that are `wanted`, and returns where they lie.
    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Range<usize> {
        let start = self.at;
        self.at = self.text[start..]
            .find(|c| !wanted(c))
            .map_or(self.text.len(), |length| start + length);
        start..self.at
    }

    fn unexpected(&self, expected: Message) -> BadInput {
        let found = self.text[self.at..].chars().next();
        let end = self.at + found.map_or(0, char::len_utf8);
        self.error(FillMistake::Unexpected { expected, found }, self.at..end)
    }

    fn error(&self, mistake: FillMistake, span: Range<usize>) -> BadInput {
        BadInput::at(self.file, self.number, mistake).pointing_at(self.text, span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::robot::Seed;
    use crate::testing::seeded;
    use proptest::prelude::*;

    const LINE: &str = "1,2 12,4 5,8 4,2 11,10";

    fn error(text: &str) -> String {
        parse_fill(text, "f.txt").unwrap_err().to_string()
    }

    #[test]
    fn other_spellings_give_the_same_fill() {
        for text in [
            LINE,
            "1,2\t12,4\t5,8\t4,2\t11,10\t\n",
            "1,2;12,4; 5,8 ;4,2;11,10;\n;;;;\n",
            "  1, 2  12 , 4\u{a0}5,\u{a0}8 04,002 11,10 # the first\n\n",
            "#TODO!\n1,2 12,4 5,8 4,2 11,10 #¡OJO!",
            "# comment\n\nWeek 3, 2026\n\n1,2 12,4 5,8 4,2 11,10",
            "r1,c1 r2,c2 r3,c3 r4,c4 r5,c5\n1,2 12,4 5,8 4,2 11,10",
        ] {
            assert_eq!(
                parse_fill(text, "f").unwrap().0.to_string(),
                format!("{LINE}\n"),
                "{text}"
            );
        }
    }

    #[test]
    fn an_error_shows_the_place_and_the_fix() {
        let expected = "f.txt, line 3: row 15 is off the board, which runs from 0 to 14\n  \
            15,2 3,4 5,6 7,8 9,9\n  ^^\nhint: if this file counts from 1, subtract 1 from every number";
        assert_eq!(error(&format!("{LINE}\n\n15,2 3,4 5,6 7,8 9,9")), expected);
    }

    #[test]
    fn doubtful_lines_are_refused_even_as_the_first() {
        for (line, cause) in [
            ("1,2 12,4 5,8 4,2", "has 4 pairs, not five"),
            ("1,2 12,4 5,8 4,2 11,10 3,3", "goes on after its five pairs"),
            (
                "l,2 12,4 5,8 4,2 11,10",
                "expected a row from 0 to 14, found `l`",
            ),
            ("drop 1 2 12 4 5 8 4 2 11 10", "found `d`"),
            ("1,2,12,4,5,8,4,2,11,10", "not a comma"),
            ("1 2 12 4 5 8 4 2 11 10", "expected a comma after the row"),
            ("1.2 12.4 5.8 4.2 11.1", "found `.`"),
            ("1,-2 12,4 5,8 4,2 11,10", "column -2 is off the board"),
            ("1,2 12,4 5,8 4,2 11,", "but the line ends"),
            (
                "1,99999999999999999999999 12,4 5,8 4,2 11,1",
                "off the board",
            ),
            ("#N/A,2 12,4 5,8 4,2 11,10", "found `#`"),
            ("#¡VALOR!,2 12,4 5,8 4,2 11,10", "found `#`"),
            ("#N/A;#N/A;#N/A;#N/A;5,8", "found `#`"),
            ("1-Feb 12-Apr 5-Aug 4-Feb 11-Oct", "found `-`"),
            ("1,2 l2.4 5.8", "found `l`"),
            ("1,2 12,4 5,8 4,2 11,1#0", "goes on after its five pairs"),
            ("100", "row 100 is off the board"),
        ] {
            let error = error(&format!("{line}\n{LINE}"));
            assert!(
                error.starts_with("f.txt, line 1: ") && error.contains(cause),
                "{error}"
            );
        }
        assert!(error(&format!("{LINE}\nthe end")).contains("line 2"));
        assert!(error("Title\n# nothing\n").starts_with("f.txt has no drop"));
    }

    #[test]
    fn a_short_or_long_fill_gets_a_warning() {
        let read = |lines| parse_fill(&format!("{LINE}\n").repeat(lines), "f").unwrap();
        assert_eq!(
            read(2).1,
            [message!(
                "warning-short-fill",
                file = "f",
                drops = 2_u32,
                last_move = 11_u32
            )]
        );
        assert!(read(100).1.is_empty());
        assert_eq!(
            read(101),
            (
                read(100).0,
                vec![message!("warning-long-fill", file = "f", drops = 101_u32)]
            )
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn what_is_written_is_read_back(seed: String) {
            let fill = Seed::new(&seed).fill(1);
            prop_assert_eq!(parse_fill(&fill.to_string(), "f").unwrap(), (fill, vec![]));
        }

        #[test]
        fn one_typo_never_loses_a_line_silently(at in 0..LINE.len(), typo in "[^#\n]") {
            let mut line = LINE.to_owned();
            line.replace_range(at..=at, &typo);
            if let Ok((fill, _)) = parse_fill(&format!("{line}\n{LINE}"), "f") {
                prop_assert_eq!(fill.drops.len(), 2);
            }
        }
    }
}
