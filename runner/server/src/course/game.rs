//! Gives an assignment another game: one that was uploaded, or one that ships with sweepbox.

use super::assignment::Assignment;
use super::database::log::Act;
use super::refusal::Refusal;
use super::rubric;
use super::seen::Seen;
use super::state::Course;
use std::sync::LazyLock;
use sweepbox_basics::{Explain, Language, Result, Words, escape, files, message};
use sweepbox_engine::games::GameKind;
use sweepbox_engine::games::custom::{self, MAX_PACK_BYTES};
use sweepbox_toolchain::example_games::{EXAMPLES, ExampleGame};
use sweepbox_trials::own_game::try_out;

/// The built-in games, and then the examples.
pub fn shipped_games() -> impl Iterator<Item = GameKind> {
    // Opening an example hashes all of it.
    static OPENED: LazyLock<Vec<GameKind>> =
        LazyLock::new(|| EXAMPLES.iter().map(ExampleGame::game).collect());
    GameKind::ALL.iter().chain(&*OPENED).copied()
}

pub fn shipped_game(name: &str) -> Option<GameKind> {
    shipped_games().find(|game| game.name() == name)
}

impl Course {
    /// Fails unless it is sound, and plays. `file` is what errors call it.
    pub fn unpack_game(&self, packed: Vec<u8>, file: &str) -> Result<GameKind> {
        let file = &escape::name(file);
        let packed = files::refuse_if_larger(packed, MAX_PACK_BYTES, file, message!("kind-game"))?;
        let game = rubric::with_its_baselines(custom::open(&packed, file)?, file)?;
        try_out(game, file, &self.workers)?;
        Ok(game)
    }

    /// The rubric keeps what its instructor has set. If that does not fit `game`, nothing changes.
    pub fn set_game(
        &self,
        assignment: &Assignment,
        game: GameKind,
        seen: &Seen,
        words: &Words,
        act: Act,
    ) -> Result<()> {
        self.change_rubric(assignment, act, |rules| {
            let old = &rules.rubric;
            seen.refuse_stale_change(&Seen::of(&old.game), &Seen::of(&game))?;
            let is_the_default =
                |language| rules.text == rubric::default_text(old.game, Words::of(&language));
            let text = match Language::all().into_iter().any(is_the_default) {
                true => rubric::default_text(game, words),
                false => old.carried_over(&rules.text, game),
            };
            let words = game.words(words);
            rubric::parse_for(text, Some(game)).map_err(|error| {
                let why = error.explain(words).message;
                Refusal::RubricDoesNotFit { why }.into()
            })
        })
    }
}
