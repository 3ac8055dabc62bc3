//! The custom games that this process has opened. They are the rest of the registry.
//!
//! A `GameKind` is a plain reference, so each different game stays until the process ends.

use super::description::{Description, Size, Translated};
use super::game::{CustomGame, Seat};
use super::pack::{MAX_PACK_BYTES, Pack};
use crate::games::GameKind;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;
use sweepbox_basics::threads::lock;
use sweepbox_basics::{BadInput, files, message};

/// By id: a slug, an `@`, and what tells it from every other game of that name.
static SHELF: Mutex<BTreeMap<String, &CustomGame>> = Mutex::new(BTreeMap::new());

const OF_A_REFEREE: &str = "@referee-";

pub fn read(path: &Path) -> Result<GameKind, BadInput> {
    let bytes = files::read(path, MAX_PACK_BYTES, message!("kind-game"))?;
    open(&bytes, &files::name_of(path))
}

/// `file` is what errors call it.
pub fn open(bytes: &[u8], file: &str) -> Result<GameKind, BadInput> {
    Ok(shelve(Pack::parse(bytes, file)?))
}

pub fn shelve(pack: Pack) -> GameKind {
    let id = format!("{}@{}", pack.description.slug(), &pack.hash()[..32]);
    // One that is there may have only its name, or other lines in its debug information.
    let is_the_same = |game: &CustomGame| game.pack.to_bytes() == pack.to_bytes();
    find_or_add(&id, is_the_same, || {
        CustomGame::new(&id, Seat::Player, pack.clone())
    })
}

/// What a strategy is built for. Unlike the game, it is the same whatever else is edited.
pub fn players_seat(size: Size) -> GameKind {
    seat(Seat::Player, "@player-", size)
}

/// What a referee is built for, loaded for and rehearsed in.
pub fn referees_seat(size: Size) -> GameKind {
    seat(Seat::Referee, OF_A_REFEREE, size)
}

fn seat(seat: Seat, kind: &str, size: Size) -> GameKind {
    let id = format!("{kind}{}x{}x{}", size.rows, size.cols, size.moves);
    let description = Description {
        size,
        ..Description::default()
    };
    let is_whole = |game: &CustomGame| game.size().rows == size.rows;
    find_or_add(&id, is_whole, || {
        CustomGame::new(&id, seat, of_only(description))
    })
}

/// A stored file or a worker may name a game that was never opened here. It then has only its
/// name and its ABI, which is all that they need. `None` if `id` is no custom game's.
pub fn with_id(id: &str) -> Option<GameKind> {
    let (slug, _) = id.split_once('@')?;
    let seat = if id.starts_with(OF_A_REFEREE) {
        Seat::Referee
    } else {
        Seat::Player
    };
    let by_name = || {
        let name = Translated::for_anyone(sweepbox_basics::escape::name(slug));
        CustomGame::new(
            id,
            seat,
            of_only(Description {
                name,
                ..Description::default()
            }),
        )
    };
    Some(find_or_add(id, |_| true, by_name))
}

fn of_only(description: Description) -> Pack {
    Pack {
        description,
        ..Pack::default()
    }
}

fn find_or_add(
    id: &str,
    will_do: impl Fn(&CustomGame) -> bool,
    make: impl FnOnce() -> CustomGame,
) -> GameKind {
    let mut shelf = lock(&SHELF);
    let known = shelf.get(id).copied().filter(|game| will_do(game));
    GameKind(known.unwrap_or_else(|| {
        let game = &*Box::leak(Box::new(make()));
        shelf.insert(id.into(), game);
        game
    }))
}
