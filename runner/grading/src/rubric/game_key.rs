//! Which game a rubric is for. Its `game` is a built-in one, or a packed game beside it.

use super::keys::GAME;
use super::mistakes::RubricMistake;
use super::policy::Rubric;
use std::ops::Range;
use std::path::Path;
use sweepbox_basics::{BadInput, escape, message, text};
use sweepbox_engine::games::custom::{self, ENDING};
use sweepbox_engine::games::{GameKind, scale};
use toml::de::DeTable;

/// All that has a say in it, besides the rubric's own text.
#[derive(Clone, Copy, Default)]
pub struct GameSource<'a> {
    /// It takes the place of whichever packed game the rubric names.
    pub given: Option<GameKind>,
    /// That of the rubric's file.
    pub folder: Option<&'a Path>,
    /// A packed game, for a rubric that names none.
    pub otherwise: Option<&'a Path>,
}

/// What `rubric` gives as its game, if it gives one.
pub fn game_key_of(rubric: &str) -> Option<String> {
    let text = text::as_typed(rubric);
    let document = DeTable::parse(&text).ok()?;
    let value = document.get_ref().get(GAME)?.get_ref();
    Some(value.as_str()?.trim().into())
}

impl GameSource<'_> {
    /// With no file to look at.
    pub fn of(given: Option<GameKind>) -> Self {
        Self {
            given,
            ..Self::default()
        }
    }

    /// `at` puts a mistake at its place in the rubric.
    pub(super) fn game_of(
        &self,
        document: &DeTable<'_>,
        at: impl Fn(Range<usize>, RubricMistake) -> BadInput,
    ) -> Result<GameKind, BadInput> {
        let Some(value) = document.get(GAME) else {
            return match (self.given, self.otherwise) {
                (None, Some(file)) => custom::read(file),
                (given, _) => Ok(given.unwrap_or_default()),
            };
        };
        let name = value.get_ref().as_str().unwrap_or_default().trim();
        let built_in = GameKind::named(name);
        let is_a_file = Path::new(name)
            .extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(ENDING));
        let mistake = match (built_in, self.given) {
            (None, _) if !is_a_file => RubricMistake::BadValue {
                expected: message!("expected-game"),
            },
            (Some(game), given) if given.is_none_or(|given| given == game) => return Ok(game),
            (None, Some(given)) if given.custom().is_some() => return Ok(given),
            (_, Some(given)) => RubricMistake::OtherGame {
                given: given.name(),
            },
            (_, None) => match self.folder.map(|folder| folder.join(name)) {
                Some(path) if path.is_file() => return custom::read(&path),
                _ => RubricMistake::NoGameFile {
                    file: escape::name(name),
                },
            },
        };
        Err(at(value.span(), mistake))
    }
}

/// The text of a sound `rubric`, changed so that it names `game` by itself. `None` if it does.
pub fn naming_game(rubric: &str, game: GameKind) -> Option<String> {
    let names_it = match game_key_of(rubric) {
        Some(key) => key == game.in_a_rubric() || GameKind::named(&key) == Some(game),
        None => game == GameKind::default(),
    };
    (!names_it).then(|| with_game_key(rubric, game))
}

fn with_game_key(rubric: &str, game: GameKind) -> String {
    let mut text = text::as_typed(rubric);
    let quoted = format!("\"{}\"", game.in_a_rubric());
    match span_of(&text, &[GAME]) {
        Some(span) => text.replace_range(span, &quoted),
        None => text.insert_str(0, &format!("{GAME} = {quoted}\n")),
    }
    text
}

/// Of the value that these `keys` lead to.
fn span_of(text: &str, keys: &[&str]) -> Option<Range<usize>> {
    let document = DeTable::parse(text).ok()?;
    let (last, tables) = keys.split_last()?;
    let mut table = document.get_ref();
    for name in tables {
        table = table.get(*name)?.get_ref().as_table()?;
    }
    Some(table.get(*last)?.span())
}

impl Rubric {
    /// Its `text`, for another `game`. What was only its own game's default becomes that one's.
    pub fn carried_over(&self, text: &str, game: GameKind) -> String {
        let old = Self::default_for(self.game);
        let new = Self::default_for(game);
        let is_another_game = self.game.name() != game.name();
        let mut text = with_game_key(text, game);
        if let Some(span) = span_of(&text, &["marks", "bonuses"])
            .filter(|_| is_another_game && self.bonuses == old.bonuses)
        {
            text.replace_range(span, &format!("{:?}", new.bonuses));
        }
        // A custom game's default is only a comment, so a scale that is written there was meant.
        let is_the_default = self.game.custom().is_none() && self.scale == old.scale;
        if let Some(span) = span_of(&text, &["marks", "scale"]).filter(|_| is_the_default) {
            // With no scale of its own, it follows each version of a custom game.
            let line_start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
            text.replace_range(span, &scale::as_typed(&new.scale));
            if game.custom().is_some() {
                text.insert_str(line_start, "# ");
            }
        }
        text
    }
}
