//! Says what is wrong with a command line. clap finds the mistake, but it has
//! only English for it.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::values::language_named;
use clap::Command;
use clap::error::{ContextKind, ErrorKind};
use std::error::Error;
use std::ffi::OsString;
use sweepbox_basics::{Expected, Explanation, Language, Phrase, Words, say};

/// For `arguments` that do not parse. They may be asking for help.
pub fn report(mut command: Command, arguments: &[OsString], console: &Console) -> Exit {
    let Err(error) = command.try_get_matches_from_mut(arguments) else {
        return Exit::BadInput;
    };
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let _ = error.print();
            return Exit::Done;
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            console.note(innermost(&command, arguments).clone().render_help());
            return Exit::BadInput;
        }
        _ => {}
    }
    let words = console.words();
    let name = innermost(&command, arguments)
        .get_bin_name()
        .unwrap_or("sweepbox");
    let asks_for_help = format!("{name} --help");
    let hint = suggestion(&error, words)
        .unwrap_or_else(|| say!(words, "usage-see-help", command = asks_for_help));
    console.note(Explanation::new(message(&error, words), hint).as_error(words));
    Exit::BadInput
}

/// The command that `arguments` name, such as `game pack`.
fn innermost<'a>(command: &'a Command, arguments: &[OsString]) -> &'a Command {
    let inner = |outer: &'a Command, argument| outer.find_subcommand(argument).unwrap_or(outer);
    arguments.iter().skip(1).fold(command, inner)
}

/// Empty if clap did not note it.
fn context(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}

fn message(error: &clap::Error, words: &Words) -> String {
    let argument = context(error, ContextKind::InvalidArg);
    let value = context(error, ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let command = context(error, ContextKind::InvalidSubcommand);
            say!(words, "usage-unknown-command", command)
        }
        ErrorKind::UnknownArgument => say!(words, "usage-unknown-argument", argument),
        ErrorKind::MissingRequiredArgument => say!(words, "usage-missing-argument", argument),
        ErrorKind::ArgumentConflict => match context(error, ContextKind::PriorArg) {
            other if other == argument => say!(words, "usage-repeated", argument),
            other => say!(words, "usage-conflict", argument, other),
        },
        ErrorKind::InvalidValue if value.is_empty() => say!(words, "usage-missing-value", argument),
        ErrorKind::InvalidValue => {
            let choices = context(error, ContextKind::ValidValue);
            let expected = say!(words, "expected-one-of", choices);
            say!(words, "usage-bad-value", value, argument, expected)
        }
        ErrorKind::TooManyValues => say!(words, "usage-takes-no-value", argument, value),
        _ => match error
            .source()
            .and_then(|source| source.downcast_ref::<Expected>())
        {
            Some(mistake) => say!(
                words,
                "usage-bad-value",
                value,
                argument,
                expected = mistake.phrase(words)
            ),
            None => say!(words, "usage-unreadable"),
        },
    }
}

fn suggestion(error: &clap::Error, words: &Words) -> Option<String> {
    // `--lang` and `--language` are easy to mix up.
    let argument = context(error, ContextKind::InvalidArg);
    let value = context(error, ContextKind::InvalidValue);
    if argument.starts_with("--lang ") && value.parse::<Language>().is_ok() {
        return Some(say!(words, "usage-meant-language", value));
    }
    if argument.starts_with("--language ") && language_named(&value).is_some() {
        return Some(say!(words, "usage-meant-lang", value));
    }
    let kinds = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ];
    let suggested = kinds
        .into_iter()
        .find_map(|kind| error.get(kind))?
        .to_string();
    // clap lists the likeliest last.
    let closest = suggested.rsplit(", ").next()?;
    Some(say!(words, "did-you-mean", closest))
}
