//! The bytes that stand for cells on a strategy's board.

use super::board::Cell;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use sweepbox_basics::{Expected, message};

/// Robot, garbage and empty, in Latin-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Symbols([u8; 3]);

impl Symbols {
    /// Robot, garbage and empty.
    pub fn characters(self) -> [String; 3] {
        self.0.map(|byte| char::from(byte).to_string())
    }

    pub fn byte(self, cell: Cell) -> u8 {
        self.0[cell as usize]
    }
}

impl Default for Symbols {
    fn default() -> Self {
        Self(*b"Xo\xB7")
    }
}

impl FromStr for Symbols {
    type Err = Expected;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes: Option<Vec<u8>> = text
            .chars()
            .map(|c| u8::try_from(c).ok().filter(|_| !c.is_control()))
            .collect();
        match bytes.as_deref() {
            Some(&[a, b, c]) if a != b && b != c && a != c => Ok(Self([a, b, c])),
            _ => Err(message!("expected-symbols")),
        }
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&byte| char::from(byte).fmt(f))
    }
}

impl From<Symbols> for String {
    fn from(symbols: Symbols) -> Self {
        symbols.to_string()
    }
}

impl TryFrom<String> for Symbols {
    type Error = Expected;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
