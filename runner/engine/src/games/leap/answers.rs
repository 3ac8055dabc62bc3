//! Reads what another program answered.

use super::mistakes::LeapMistake;
use sweepbox_basics::{BadInput, Message, escape, text};

/// Whether each of `games` games was said to be winnable, and a warning if a
/// title was skipped.
pub fn parse_answers(
    text: &str,
    file: &str,
    games: usize,
) -> Result<(Vec<bool>, Option<Message>), BadInput> {
    let not_an_answer = |line, word: &str| {
        BadInput::at(
            file,
            line,
            LeapMistake::NotAnAnswer {
                word: escape::name(word),
            },
        )
    };
    let mut lines = text::content_lines(text).peekable();
    let title = lines.next_if(|(_, line)| words(line).all(|word| meaning(word).is_none()));
    let mut answers = Vec::new();
    for (number, line) in lines {
        for word in words(line) {
            answers.push(meaning(word).ok_or_else(|| not_an_answer(number, word))?);
        }
    }
    if answers.len() == games {
        let warning = title.map(|(number, line)| text::title_warning(file, number, line));
        return Ok((answers, warning));
    }
    Err(match title {
        // With one answer too few, the title was really a misspelt first answer.
        Some((number, line)) if answers.len() + 1 == games => not_an_answer(number, line.trim()),
        _ => LeapMistake::WrongAnswerCount {
            file: file.into(),
            answers: answers.len(),
            games,
        }
        .into(),
    })
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(text::is_separator)
        .filter(|word| !word.is_empty())
}

fn meaning(word: &str) -> Option<bool> {
    if word.eq_ignore_ascii_case("yes") {
        Some(true)
    } else if word.eq_ignore_ascii_case("no") {
        Some(false)
    } else {
        None
    }
}
