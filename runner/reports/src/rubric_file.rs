//! A rubric as the file that gives it, with comments that explain each key.

use sweepbox_basics::units::{exact_bytes, exact_fuel};
use sweepbox_basics::{Words, say};
use sweepbox_engine::games::{GameKind, Scoring, scale};
use sweepbox_grading::{Beating, Criterion, Rubric, SourceRule, naming_game};
use sweepbox_toolchain::CompilerChoice;

/// For an instructor to begin with. It leaves the scale to a custom game, whose next version may
/// have another.
pub fn default_text(game: GameKind, words: &Words) -> String {
    let text = text(&Rubric::default_for(game), words);
    let text = naming_game(&text, game).unwrap_or(text);
    match game.custom() {
        Some(_) => text.replace(
            "\nscale = ",
            &format!(
                "\n# {}\n# scale = ",
                say!(words, "rubric-comment-games-scale")
            ),
        ),
        None => text,
    }
}

/// A custom game is named as its students have it.
pub fn text(rubric: &Rubric, words: &Words) -> String {
    let comment = |text: String| {
        text.lines()
            .map(|line| format!("# {line}"))
            .collect::<Vec<_>>()
            .join("\n")
    };
    let limits = rubric.conditions.limits;
    let words = rubric.game.words(words);
    let is_custom = rubric.game.custom().is_some();
    let beats: Vec<String> = rubric
        .beats
        .iter()
        .map(|Beating { built_in, bonus }| format!("{built_in} = {bonus}"))
        .collect();
    let symbols = match serde_json::Value::from(rubric.conditions.symbols.to_string()) {
        _ if is_custom => String::new(),
        quoted => format!(
            "\n{}\nsymbols = {quoted}",
            comment(say!(words, "rubric-comment-symbols"))
        ),
    };
    let strongest = rubric.game.facts().baselines.last().filter(|_| is_custom);
    let to_beat = strongest.map_or("eager", |one| one.name);
    let lines = [
        comment(say!(words, "rubric-comment-title")),
        comment(say!(words, "rubric-comment-language")),
        match &rubric.language {
            Some(language) => format!("language = \"{language}\""),
            None => format!("# language = \"{}\"", words.language()),
        },
        comment(say!(words, "rubric-comment-game")),
        match rubric.game {
            game if game == GameKind::default() => format!("# game = \"{}\"", game.name()),
            game => format!(
                "game = \"{}\"",
                game.custom()
                    .map_or(game.name().into(), |game| game.file_name())
            ),
        },
        "\n[limits]".into(),
        comment(say!(words, "rubric-comment-fuel")),
        format!("fuel = \"{}\"", exact_fuel(limits.fuel)),
        format!("fuel_per_move = \"{}\"", exact_fuel(limits.fuel_per_move)),
        format!("memory = \"{}\"", exact_bytes(limits.memory)),
        comment(say!(words, "rubric-comment-time")),
        format!("time_limit = {}{symbols}", limits.time_limit),
        match (rubric.compiler, rubric.source) {
            (CompilerChoice::Auto, SourceRule::Optional) => "\n# [build]".into(),
            _ => "\n[build]".into(),
        },
        comment(say!(words, "rubric-comment-compiler")),
        match rubric.compiler {
            CompilerChoice::Auto => "# compiler = \"pinned\"".into(),
            compiler => format!("compiler = \"{compiler}\""),
        },
        comment(say!(words, "rubric-comment-source")),
        match rubric.source {
            SourceRule::Optional => "# source = \"required\"".into(),
            SourceRule::Required => "source = \"required\"".into(),
        },
        "\n[marks]".into(),
        comment(match rubric.game.scoring() {
            Scoring::Points => say!(words, "rubric-comment-scale"),
            Scoring::RightAnswers => say!(words, "rubric-comment-percent-scale"),
        }),
        match &rubric.scale[..] {
            [] => "# scale = [[0, 0], [100, 10]]".into(),
            points => scale::line_of(points),
        },
        comment(say!(words, "rubric-comment-bonuses")),
        format!("bonuses = {:?}", rubric.bonuses),
        comment(say!(words, "rubric-comment-beats")),
        if beats.is_empty() {
            format!("# beats = {{ {to_beat} = 0.5 }}")
        } else {
            format!("beats = {{ {} }}", beats.join(", "))
        },
        comment(say!(words, "rubric-comment-cap")),
        format!("cap = {}", rubric.cap),
        format!("decimals = {}", rubric.decimals),
        comment(say!(words, "rubric-comment-pass")),
        match rubric.pass {
            Some(pass) => format!("pass = {pass}"),
            None => format!("# pass = {}", rubric.pass_mark()),
        },
        String::new(),
        comment(say!(words, "rubric-comment-criteria")),
        match &rubric.criteria[..] {
            [] => comment(format!(
                "[criteria]\n{}",
                say!(words, "rubric-example-criteria")
            )),
            criteria => criteria_table(criteria),
        },
        String::new(),
        comment(say!(words, "rubric-comment-late")),
        if rubric.late_per_day > 0.0 || rubric.deadline.is_some() {
            format!("[late]\nper_day = {}", rubric.late_per_day)
        } else {
            "# [late]\n# per_day = 1".into()
        },
        comment(say!(words, "rubric-comment-deadline")),
        match rubric.deadline {
            Some(deadline) => format!("deadline = \"{deadline}\""),
            None => "# deadline = \"2027-03-01T23:59+01:00\"".into(),
        },
    ];
    lines.join("\n") + "\n"
}

fn criteria_table(criteria: &[Criterion]) -> String {
    let lines = criteria.iter().map(|Criterion { name, worth }| {
        // The reader takes these for a word processor's, unless they are spelt out.
        let key = serde_json::Value::from(&**name)
            .to_string()
            .replace('“', r"\u201c")
            .replace('”', r"\u201d")
            .replace('\u{a0}', r"\u00a0");
        format!("\n{key} = {worth}")
    });
    format!("[criteria]{}", String::from_iter(lines))
}

#[cfg(test)]
mod tests {
    use super::*;
    use sweepbox_basics::Language;
    use sweepbox_engine::hosts::Limits;

    #[test]
    fn what_is_written_in_any_language_is_read_back() {
        let typed = "language = 'ES'\n[limits]\nfuel = 5e6\nfuel_per_move = 1_000_001\n\
            memory = “1.5 MiB”\nsymbols = '\"\\.'\n[marks]\nbonuses = []\n\
            beats = { Champion = 1, eager = 0.5 }\npass = 4\n[late]\nper_day = 0.25\n\
            deadline = 2027-03-01T23:59:00-03:30\n\
            [build]\ncompiler = 'Pinned'\nsource = 'Required'\n\
            [criteria]\nStyle = 1\n\"Año \\\"2\\\" \\u201c.\" = 0.25";
        let rubric = Rubric::parse(typed, "r").unwrap();
        let limits = Limits {
            fuel: 5_000_000,
            fuel_per_move: 1_000_001,
            memory: 3 << 19,
            time_limit: 60.0,
        };
        assert_eq!(rubric.conditions.limits, limits);
        assert_eq!(rubric.language, "es".parse().ok());
        for language in Language::all() {
            let defaults = GameKind::ALL.iter().copied().map(Rubric::default_for);
            for rubric in defaults.chain([rubric.clone()]) {
                assert_eq!(
                    Rubric::parse(&text(&rubric, Words::of(&language)), "r").unwrap(),
                    rubric
                );
            }
        }
    }
}
