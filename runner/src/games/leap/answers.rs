//! Reads what another program answered.

use crate::basics::{error::BadInput, escape, text, units::plural};

/// One answer for each of `games`, and a warning if a title was skipped.
pub fn parse_answers(
    text: &str,
    file: &str,
    games: usize,
) -> Result<(Vec<bool>, Option<String>), BadInput> {
    const FORM: &str = "the program should print YES or NO, a line a game, and nothing else";
    let meaning = |word: &str| {
        ["no", "yes"]
            .iter()
            .position(|answer| word.eq_ignore_ascii_case(answer))
            .map(|index| index == 1)
    };
    let words = |line| {
        str::split(line, |c: char| c.is_whitespace() || c == ',' || c == ';')
            .filter(|word| !word.is_empty())
    };

    let mut lines = text::content_lines(text).peekable();
    let title = lines.next_if(|(_, line)| words(line).all(|word| meaning(word).is_none()));
    let mut answers = Vec::new();
    for (number, line) in lines {
        for word in words(line) {
            let unknown = || {
                BadInput::at(
                    file,
                    number,
                    format!("`{}` is neither YES nor NO", escape::name(word)),
                )
                .hint(FORM)
            };
            answers.push(meaning(word).ok_or_else(unknown)?);
        }
    }
    match title {
        Some((number, line)) if answers.len() + 1 == games => Err(BadInput::at(
            file,
            number,
            format!("`{}` is neither YES nor NO", escape::name(line.trim())),
        )
        .hint(FORM)),
        _ if answers.len() != games => Err(BadInput::new(format!(
            "{file} has {} for {}",
            plural(answers.len(), "answer"),
            plural(games, "game")
        ))
        .hint(FORM)),
        _ => Ok((
            answers,
            title.map(|(number, line)| text::title_warning(file, number, line)),
        )),
    }
}
