//! One language's messages, and how it writes amounts.

use crate::say;
use crate::threads::lock;
use crate::units::BINARY_UNITS;
use crate::words::language::Language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::Mutex;

pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    has_decimal_comma: bool,
    edition: Edition,
}

/// Which smaller catalogues take the place of messages of the main one.
#[derive(Clone, Copy, Default, PartialEq)]
struct Edition {
    is_for_browser: bool,
    subject: Subject,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Subject {
    #[default]
    BuiltInGame,
    CustomGame,
    Referee,
}

impl Edition {
    /// The last wins.
    fn catalogues(self) -> Vec<&'static str> {
        let of_subject: &[&str] = match self.subject {
            Subject::BuiltInGame => &[],
            Subject::CustomGame => &["custom-game"],
            Subject::Referee => &["custom-game", "referee"],
        };
        let of_reader = self.is_for_browser.then_some("browser");
        let smaller = of_subject.iter().copied().chain(of_reader);
        ["sweepbox"].into_iter().chain(smaller).collect()
    }
}

impl Words {
    /// For JSON, which is the same in every language.
    pub fn english() -> &'static Self {
        Self::of(&Language::english())
    }

    pub fn of(language: &Language) -> &'static Self {
        Self::lasting(language, Edition::default())
    }

    /// The same, for the course server's pages. Their readers have no flags and no output folder,
    /// so the messages of `browser.ftl` take the place of those that name one.
    pub fn for_browser(language: &Language) -> &'static Self {
        let edition = Edition {
            is_for_browser: true,
            ..Edition::default()
        };
        Self::lasting(language, edition)
    }

    /// An instructor's own game has no robot, no fills and no built-in strategies, so the
    /// messages of `custom-game.ftl` take the place of those that speak of them.
    pub fn about_a_custom_game(&self) -> &'static Self {
        self.about(Subject::CustomGame)
    }

    /// For the faults and the mistakes of such a game's referee, with `referee.ftl`.
    pub fn about_a_referee(&self) -> &'static Self {
        self.about(Subject::Referee)
    }

    pub fn about_a_built_in_game(&self) -> &'static Self {
        self.about(Subject::BuiltInGame)
    }

    fn about(&self, subject: Subject) -> &'static Self {
        Self::lasting(
            &self.language,
            Edition {
                subject,
                ..self.edition
            },
        )
    }

    /// For the same kind of reader, and about the same.
    pub fn in_language(&self, language: &Language) -> &'static Self {
        Self::lasting(language, self.edition)
    }

    fn lasting(language: &Language, edition: Edition) -> &'static Self {
        static ALL: Mutex<Vec<&Words>> = Mutex::new(Vec::new());
        let mut all = lock(&ALL);
        let is_it = |words: &&&Self| words.language == *language && words.edition == edition;
        if let Some(words) = all.iter().find(is_it) {
            return words;
        }
        let words = Box::leak(Box::new(Self::of_edition(language, edition)));
        all.push(words);
        words
    }

    fn of_edition(language: &Language, edition: Edition) -> Self {
        let code = language.to_string().parse();
        let code = code.expect("each folder of locales is named by a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![code]);
        for name in edition.catalogues() {
            let resource = FluentResource::try_new(language.catalogue(name).into());
            bundle.add_resource_overriding(resource.expect("a test reads it"));
        }
        // Fluent would put invisible marks around each value, which get into
        // the commands that people copy.
        bundle.set_use_isolating(false);

        let mut words = Self {
            language: language.clone(),
            bundle,
            has_decimal_comma: false,
            edition,
        };
        words.has_decimal_comma = say!(words, "decimal-mark") == ",";
        if words.has_decimal_comma {
            words.bundle.set_formatter(Some(with_decimal_comma));
        }
        words
    }

    pub fn is_for_browser(&self) -> bool {
        self.edition.is_for_browser
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    /// Only for the macros, which check `id` and `values`.
    #[doc(hidden)]
    pub fn look_up(&self, id: &str, values: Vec<(&str, FluentValue<'_>)>) -> String {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => {
                let message = self.bundle.get_message(id);
                message.and_then(|message| Some(message.get_attribute(attribute)?.value()))
            }
            None => self
                .bundle
                .get_message(id)
                .and_then(|message| message.value()),
        };
        // A test holds every language to the same messages, but an id may come from a stored file.
        let Some(pattern) = pattern else {
            return id.into();
        };
        let values = FluentArgs::from_iter(values);
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&values), &mut errors);
        text.into_owned()
    }

    /// Takes a number as Rust writes it, such as `format!("{mark:.2}")`.
    pub fn number(&self, number: impl ToString) -> String {
        let text = number.to_string();
        if self.has_decimal_comma {
            text.replace('.', ",")
        } else {
            text
        }
    }

    /// With one decimal, as a mean is shown.
    pub fn tenths(&self, number: f64) -> String {
        self.number(format!("{number:.1}"))
    }

    /// `91.2%` for 0.912.
    pub fn percent(&self, share: f64, decimals: usize) -> String {
        let number = self.number(format!("{:.decimals$}", 100.0 * share));
        say!(self, "percent", number)
    }

    /// `31200`, `4.31 million`, `2000 million`. All large amounts have the one
    /// unit, so that a beginner can compare them at a glance.
    pub fn fuel(&self, amount: u64) -> String {
        let precision = match amount {
            ..1_000_000 => return amount.to_string(),
            1_000_000..10_000_000 => 100.0,
            10_000_000..100_000_000 => 10.0,
            _ => 1.0,
        };
        let count = (amount as f64 / 1e6 * precision).round() / precision;
        say!(self, "millions", count)
    }

    /// `64 MiB`, `1.1 MiB` or `300 bytes`.
    pub fn bytes(&self, size: u64) -> String {
        match BINARY_UNITS.into_iter().find(|&(_, scale)| size >= scale) {
            Some((unit, scale)) if size.is_multiple_of(scale) => format!("{} {unit}", size / scale),
            Some((unit, scale)) => self.number(format!("{:.1} {unit}", size as f64 / scale as f64)),
            None => say!(self, "bytes", count = size),
        }
    }

    /// The `first` few items of a list that has `total`.
    pub fn list(&self, first: &[String], total: usize) -> String {
        let listed = first.join(", ");
        match total.saturating_sub(first.len()) {
            0 => listed,
            more => say!(self, "list-and-more", listed, more),
        }
    }
}

fn with_decimal_comma<Memoizer>(value: &FluentValue<'_>, _: &Memoizer) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    Some(number.as_string().replace('.', ","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_written_as_each_language_does() {
        let amounts = [31_200, 1_000_000, 4_314_000, 107_400_000, 2_000_000_000];
        let english = Words::english();
        assert_eq!(
            amounts.map(|amount| english.fuel(amount)),
            [
                "31200",
                "1 million",
                "4.31 million",
                "107 million",
                "2000 million"
            ]
        );
        assert_eq!(
            [1, 64 << 20, 17 << 16].map(|size| english.bytes(size)),
            ["1 byte", "64 MiB", "1.1 MiB"]
        );

        let spanish = Words::of(&"es".parse().unwrap());
        assert_eq!(
            amounts.map(|amount| spanish.fuel(amount)),
            [
                "31200",
                "1 millón",
                "4,31 millones",
                "107 millones",
                "2000 millones"
            ]
        );
        assert_eq!(spanish.bytes(17 << 16), "1,1 MiB");
        assert_eq!(spanish.percent(0.912, 1), "91,2 %");
    }
}
