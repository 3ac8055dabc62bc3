//! The values that flags take, where clap's own parsers would not do.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::net::SocketAddr;
use sweepbox_basics::{Expected, message, table};
use sweepbox_engine::games::SourceLanguage;
use sweepbox_toolchain::example_games::{EXAMPLES, ExampleGame};

/// A parser of the whole numbers from `least` to `most`.
pub fn whole_number(least: u64, most: u64) -> impl Fn(&str) -> Result<u64, Expected> + Clone {
    move |text| {
        let number = text
            .parse()
            .ok()
            .filter(|number| (least..=most).contains(number));
        number.ok_or(if most == u64::MAX {
            message!("expected-at-least", least)
        } else {
            message!("expected-whole-number", least, most)
        })
    }
}

/// Of a flag that an output folder keeps, and that `=no` therefore takes back.
pub fn yes_or_no(text: &str) -> Result<bool, Expected> {
    table::yes_or_no(text).ok_or(message!("expected-yes-or-no"))
}

/// In moves a second.
pub fn speed(text: &str) -> Result<f64, Expected> {
    text.parse()
        .ok()
        .filter(|speed| (0.1..=1e6).contains(speed))
        .ok_or(message!("expected-speed"))
}

pub fn address(text: &str) -> Result<SocketAddr, Expected> {
    let numeric = text.replace("localhost:", "127.0.0.1:");
    numeric.parse().map_err(|_| message!("expected-address"))
}

pub fn example_game() -> impl TypedValueParser<Value = &'static ExampleGame> {
    let names = PossibleValuesParser::new(EXAMPLES.iter().map(|example| example.name));
    names.map(|name| ExampleGame::named(&name).expect("it is one of them"))
}

pub fn source_language() -> impl TypedValueParser<Value = SourceLanguage> {
    let cpp = PossibleValue::new("cpp").alias("c++");
    let names = PossibleValuesParser::new(["c".into(), cpp, "rust".into(), "zig".into()]);
    names.map(|name| language_named(&name).expect("it is one of them"))
}

pub fn language_named(name: &str) -> Option<SourceLanguage> {
    match &*name.to_lowercase() {
        "c" => Some(SourceLanguage::C),
        "cpp" | "c++" => Some(SourceLanguage::Cpp),
        "rust" => Some(SourceLanguage::Rust),
        "zig" => Some(SourceLanguage::Zig),
        _ => None,
    }
}
