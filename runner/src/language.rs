//! Chooses the language of this run: `--language`, else `SWEEPBOX_LANGUAGE`,
//! else the system's.

use std::ffi::OsString;
use std::sync::OnceLock;
use sweepbox_basics::{Language, Message, Words, message};

const VARIABLE: &str = "SWEEPBOX_LANGUAGE";

/// A global, because clap's attributes can reach nothing else.
static WORDS: OnceLock<&Words> = OnceLock::new();

/// Call it once, before the arguments are parsed: their help and their errors need it.
pub fn choose(arguments: &[OsString]) -> &'static Words {
    let parse = |text: String| text.parse::<Language>().ok();
    let language = value_of_flag(arguments)
        .and_then(parse)
        .or_else(|| parse(std::env::var(VARIABLE).ok()?))
        .unwrap_or_else(Language::of_system);
    WORDS.get_or_init(|| Words::of(&language))
}

pub fn chosen() -> &'static Words {
    WORDS.get().expect("the language is chosen first")
}

fn value_of_flag(arguments: &[OsString]) -> Option<String> {
    let mut rest = arguments.iter().map(|argument| argument.to_string_lossy());
    let mut value = None;
    while let Some(argument) = rest.next() {
        match &*argument {
            "--" => break,
            // Their values may look like flags.
            "--seed" | "--symbols" => drop(rest.next()),
            "--language" => value = rest.next().map(Into::into),
            other => value = other.strip_prefix("--language=").map(Into::into).or(value),
        }
    }
    value
}

/// A warning, if the variable names a language that has no catalogue.
pub fn unknown_setting() -> Option<Message> {
    let value = std::env::var(VARIABLE)
        .ok()
        .filter(|value| !value.is_empty())?;
    let expected = value.parse::<Language>().err()?;
    let variable = VARIABLE;
    Some(message!(
        "warning-language-setting",
        variable,
        value,
        expected
    ))
}
