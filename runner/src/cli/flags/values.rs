//! The values that flags take, where clap's own parsers would not do.

use crate::basics::table;
use crate::errors::ValueMistake;
use crate::matches::GameKind;
use crate::toolchains::SourceLanguage;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use std::net::SocketAddr;

/// A parser of the whole numbers from `least` to `most`.
pub fn whole_number(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, ValueMistake> + Clone {
    move |text| {
        let number = text
            .parse()
            .ok()
            .filter(|number| (least..=most).contains(number));
        number.ok_or(ValueMistake::WholeNumber { least, most })
    }
}

/// Of a flag that an output folder keeps, and that `=no` therefore takes back.
pub fn yes_or_no(text: &str) -> Result<bool, ValueMistake> {
    table::yes_or_no(text).ok_or(ValueMistake::YesOrNo)
}

/// In moves a second.
pub fn speed(text: &str) -> Result<f64, ValueMistake> {
    text.parse()
        .ok()
        .filter(|speed| (0.1..=1e6).contains(speed))
        .ok_or(ValueMistake::Speed)
}

pub fn address(text: &str) -> Result<SocketAddr, ValueMistake> {
    let numeric = text.replace("localhost:", "127.0.0.1:");
    numeric.parse().map_err(|_| ValueMistake::Address)
}

impl ValueEnum for GameKind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for SourceLanguage {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::C, Self::Cpp, Self::Rust, Self::Zig]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::C => PossibleValue::new("c"),
            Self::Cpp => PossibleValue::new("cpp").alias("c++"),
            Self::Rust => PossibleValue::new("rust"),
            Self::Zig => PossibleValue::new("zig"),
        })
    }
}
