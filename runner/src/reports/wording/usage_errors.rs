//! Arguments and values that a command cannot take.

use crate::basics::escape;
use crate::basics::language::Language;
use crate::errors::{UsageMistake, ValueMistake};
use crate::reports::language::{Explain, Explanation, Phrase, Words, explain, say};

impl Explain for UsageMistake {
    fn explain(&self, words: &Words) -> Explanation {
        match self {
            Self::UnknownStrategy {
                name,
                closest,
                built_in,
            } => {
                let name = escape::shorten(name, 300);
                let error =
                    explain!(words, "usage-unknown-strategy", name; built_in = built_in.join(", "));
                match closest {
                    Some(closest) => error.with_hint(say!(words, "did-you-mean", closest)),
                    None => error,
                }
            }
            Self::SeveralSources => explain!(words, "usage-several-sources"),
            Self::SourceAsOutput { file } => explain!(words, "usage-source-as-output", file),
            Self::SourceAsFill { file } => explain!(words, "usage-source-as-fill", file),
            Self::SourceAsGames { file } => explain!(words, "usage-source-as-games", file),
            Self::ReplayWouldOverwrite { file } => explain!(words, "usage-replay-overwrites", file),
            Self::PageWouldOverwrite { file } => explain!(words, "usage-page-overwrites", file),
            Self::NothingToWatch => explain!(words, "usage-nothing-to-watch"),
            Self::StarterWouldOverwrite { file } => {
                explain!(words, "usage-starter-overwrites", file)
            }
            Self::TwoFromStandardInput => explain!(words, "usage-two-from-stdin"),
            Self::NoDefaultGames => explain!(words, "usage-no-default-games"),
            Self::ShardWithoutFills => explain!(words, "usage-shard-without-fills"),
            Self::ParOfLeap => explain!(words, "usage-par-of-leap"),
            Self::FillsWithoutFolder => explain!(words, "usage-fills-without-folder"),
        }
    }
}

impl Phrase for ValueMistake {
    fn phrase(&self, words: &Words) -> String {
        match self {
            Self::Fuel => say!(words, "expected-fuel"),
            Self::Memory => say!(words, "expected-memory"),
            Self::Seconds => say!(words, "expected-seconds"),
            Self::Symbols => say!(words, "expected-symbols"),
            Self::YesOrNo => say!(words, "expected-yes-or-no"),
            Self::Deadline => say!(words, "expected-deadline"),
            Self::Speed => say!(words, "expected-speed"),
            Self::Share => say!(words, "expected-share"),
            Self::Language => {
                let codes: Vec<String> = Language::all().iter().map(Language::to_string).collect();
                say!(words, "expected-one-of", choices = codes.join(", "))
            }
            Self::WholeNumber {
                least,
                most: u64::MAX,
            } => say!(words, "expected-at-least", least),
            Self::WholeNumber { least, most } => say!(words, "expected-whole-number", least, most),
            Self::Scale => say!(words, "expected-scale"),
            Self::PercentScale => say!(words, "expected-percent-scale"),
            Self::SourceRule => say!(words, "expected-source-rule"),
            Self::Address => say!(words, "expected-address"),
            Self::Url => say!(words, "expected-url"),
            Self::Game => say!(words, "expected-game"),
            Self::Bonuses => say!(words, "expected-bonuses"),
            Self::Cap => say!(words, "expected-cap"),
            Self::Marks => say!(words, "expected-marks"),
            Self::Beats { built_in } => {
                say!(words, "expected-beats", built_in = built_in.join(", "))
            }
            Self::Macro => say!(words, "expected-macro"),
            Self::Compiler => say!(words, "expected-compiler"),
        }
    }
}
