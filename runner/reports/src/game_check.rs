//! What `game check` says.

use crate::columns::table;
use sweepbox_basics::{Error, Explain, Words, paragraph, say};
use sweepbox_engine::games::custom::Size;
use sweepbox_engine::games::{Topic, scale};
use sweepbox_trials::own_game::{Measured, PRECISION, TRIAL_MATCHES, Vetting};

pub fn text(vetting: &Vetting, words: &Words) -> String {
    let mistakes = vetting
        .mistakes
        .iter()
        .map(|mistake| Error::from(mistake.clone()).report(words) + "\n");
    let cautions = vetting
        .cautions
        .iter()
        .map(|caution| caution.explain(words).as_warning(words) + "\n");
    let mut paragraphs = vec![
        what_was_tried(vetting, words),
        baselines(&vetting.baselines, words),
    ];
    paragraphs.extend(mistakes.chain(cautions));
    paragraphs.push(ending(vetting, words));
    paragraphs.retain(|text| !text.is_empty());
    paragraphs.join("\n")
}

fn what_was_tried(vetting: &Vetting, words: &Words) -> String {
    let Size { rows, cols, moves } = vetting
        .game
        .custom()
        .map(|game| game.size())
        .unwrap_or_default();
    let game = vetting.game.say(Topic::Title, words);
    paragraph([
        say!(words, "game-check-heading", game, rows, cols, moves),
        say!(
            words,
            "game-check-rehearsed",
            matches = vetting.rehearsed,
            checked = vetting.with_checks
        ),
    ])
}

fn baselines(measured: &[Measured], words: &Words) -> String {
    if measured.is_empty() {
        return String::new();
    }
    let header = vec![
        say!(words, "column-strategy"),
        say!(words, "column-mean"),
        say!(words, "column-spread"),
    ];
    let rows = measured.iter().map(|one| {
        vec![
            one.name.into(),
            words.tenths(one.mean()),
            words.tenths(one.spread()),
        ]
    });
    paragraph([
        say!(words, "game-check-baselines", matches = TRIAL_MATCHES),
        table(header, rows, 1),
    ])
}

fn ending(vetting: &Vetting, words: &Words) -> String {
    let mut lines = vec![match (vetting.mistakes.len(), vetting.cautions.len()) {
        (0, 0) => say!(words, "game-check-ready"),
        (0, _) => say!(words, "game-check-has-doubts"),
        _ => say!(words, "game-check-not-ready"),
    }];
    if let Some(matches) = vetting.matches_needed {
        lines.push(say!(
            words,
            "game-check-matches",
            matches,
            precision = PRECISION
        ));
    }
    if !vetting.suggested_scale.is_empty() {
        lines.push(say!(words, "game-check-scale"));
        lines.push(format!("\n{}", scale::line_of(&vetting.suggested_scale)));
    }
    paragraph(lines)
}
