//! The files of a new project. They need no checkout and no published crate.

use super::SourceLanguage;
use crate::matches::GameKind;

pub use sweepbox_sdk::source::HEADER;

const LEAP_GAMES: &str = "3\n10 3\n0001100011\n11 4\n0 0 0 1 0 1 0 1 0 0 1\n6 2\n0 0 1 1 0 0\n";

/// Each file's path and contents. The first is the one to edit.
pub fn files(language: SourceLanguage, game: GameKind) -> Vec<(String, String)> {
    let source = match (game, language) {
        (GameKind::Robot, SourceLanguage::C) => include_str!("../../assets/starters/robot.c"),
        (GameKind::Robot, SourceLanguage::Cpp) => include_str!("../../assets/starters/robot.cpp"),
        (GameKind::Robot, SourceLanguage::Rust) => include_str!("../../assets/starters/robot.rs"),
        (GameKind::Robot, SourceLanguage::Zig) => include_str!("../../assets/starters/robot.zig"),
        (GameKind::Leap, SourceLanguage::C | SourceLanguage::Cpp) => {
            include_str!("../../assets/starters/leap.c")
        }
        (GameKind::Leap, SourceLanguage::Rust) => include_str!("../../assets/starters/leap.rs"),
        (GameKind::Leap, SourceLanguage::Zig) => include_str!("../../assets/starters/leap.zig"),
    };
    let name = game.name();
    let header = || vec![("sweepbox.h".to_owned(), HEADER.to_owned())];
    let (path, others) = match language {
        SourceLanguage::C => (format!("{name}.c"), header()),
        SourceLanguage::Cpp => (format!("{name}.cpp"), header()),
        SourceLanguage::Rust => ("src/lib.rs".into(), cargo_files(name, "src/lib.rs")),
        SourceLanguage::Zig => (format!("{name}.zig"), Vec::new()),
    };
    let source = source.replace("FILE", &path);
    let games = (game == GameKind::Leap).then(|| ("data.txt".to_owned(), LEAP_GAMES.to_owned()));
    [(path, source)]
        .into_iter()
        .chain(others)
        .chain(games)
        .collect()
}

/// A project around the file `source`, with its own copy of the SDK.
pub fn cargo_files(name: &str, source: &str) -> Vec<(String, String)> {
    let package = |name: &str, version: &str| {
        format!("[package]\nname = \"{name}\"\nversion = \"{version}\"\nedition = \"2024\"\n")
    };
    let manifest = format!(
        "{}\n[lib]\npath = {}\ncrate-type = [\"cdylib\"]\n\n[dependencies]\nsweepbox-sdk = {{ path = \"sweepbox-sdk\" }}\n\n\
         # Keeps this project apart from any Cargo workspace around it.\n[workspace]\n",
        package(name, "0.1.0"),
        serde_json::Value::from(source)
    );
    let manifests = [
        ("Cargo.toml".into(), manifest),
        (
            "sweepbox-sdk/Cargo.toml".into(),
            package("sweepbox-sdk", env!("CARGO_PKG_VERSION")) + "\n[features]\nsource = []\n",
        ),
    ];
    manifests
        .into_iter()
        .chain(
            sweepbox_sdk::source::FILES
                .map(|(file, text)| (format!("sweepbox-sdk/src/{file}"), text.into())),
        )
        .collect()
}
