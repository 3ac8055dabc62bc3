//! A game of an instructor's own. Its rules are a module, the referee, so all that sweepbox
//! knows of it is its [`Pack`] and what that referee decides.

mod check;
mod description;
mod description_reader;
mod facts;
mod game;
mod look;
mod matches;
mod mistakes;
mod pack;
mod referee;
pub mod rehearsal;
mod replay;
mod shelf;
mod table;
mod view;

pub use check::Situation;
pub use description::{Description, Size, Translated};
pub use description_reader::MAX_DESCRIPTION_BYTES;
pub use facts::{REFEREE_ABI, REFEREE_LIMITS};
pub use game::CustomGame;
pub use look::{Colour, Sign};
pub use matches::Match;
pub use mistakes::GameMistake;
pub use pack::{
    Baseline, ENDING, FORMAT, MAX_BASELINES, MAX_PACK_BYTES, MAX_TEXT_BYTES, Pack, STARTER,
    is_a_name,
};
pub(crate) use referee::{blame_referee, too_slow};
pub(super) use replay::Part as ReplayPart;
pub(super) use shelf::with_id;
pub use shelf::{open, players_seat, read, referees_seat, shelve};
pub use view::{Scene, View};
