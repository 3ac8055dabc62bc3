//! Fill files and `sweepbox generate`.

use crate::support::{Desk, project};
use std::fs;

#[test]
fn a_seed_gives_the_same_fills_to_every_command() {
    let desk = Desk::new();
    desk.sweepbox("generate --count 3 --seed a -o set").exits(0);
    assert_eq!(
        desk.sweepbox("generate --seed a").exits(0).stdout,
        desk.read("set/fill-001.txt")
    );
    let directions = |fill: &str| {
        desk.sweepbox(&format!("run eager --json {fill}")).json()["directions"].clone()
    };
    assert_eq!(directions("--seed a"), directions("set/fill-001.txt"));
    assert_eq!(
        directions("--seed a --nth 3"),
        directions("set/fill-003.txt")
    );
    assert_ne!(directions("--seed a"), directions("--seed b"));
    desk.sweepbox("generate --count 2 --seed b -o set")
        .exits(0)
        .says(&["also holds 1 other file"]);
}

#[test]
fn a_fresh_seed_is_reported() {
    let desk = Desk::new();
    let fresh = desk.sweepbox("generate").exits(0);
    let seed = fresh.stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(seed.len(), 32);
    assert_eq!(
        desk.sweepbox(&format!("generate --seed {seed}")).stdout,
        fresh.stdout
    );
    assert_ne!(desk.sweepbox("generate").stdout, fresh.stdout);
}

#[test]
fn the_ready_fills_are_those_of_their_seed() {
    let desk = Desk::new();
    desk.sweepbox("generate --count 5 --seed practice -o set")
        .exits(0);
    for number in 1..=5 {
        let name = format!("fill-00{number}.txt");
        assert_eq!(
            fs::read_to_string(project("fills").join(&name)).unwrap(),
            desk.read(&format!("set/{name}"))
        );
    }
}

#[test]
fn a_fill_saved_by_windows_plays_the_same() {
    let desk = Desk::new();
    let clean = desk.play("eager");
    let text = format!(
        "\u{feff}Semana 3\r\n{}",
        desk.read("fill.txt")
            .replace(' ', "\t")
            .replace('\n', "\r\n")
    );
    desk.write(
        "fill.txt",
        text.trim_end()
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    assert_eq!(desk.play("eager"), clean);
}

#[test]
fn bad_files_and_places_are_refused() {
    let desk = Desk::new();
    desk.write("bad.txt", "1,1 2,2 3,3 4,4 5,5\n1,1 2,2 3,15 4,4 5,5");
    desk.sweepbox("run eager bad.txt")
        .exits(2)
        .says(&["bad.txt, line 2: column 15", "counts from 1"]);
    desk.sweepbox("run eager /dev/zero")
        .exits(2)
        .says(&["larger than 1 MiB"]);
    desk.sweepbox("run eager .").exits(2).says(&["is a folder"]);
    desk.sweepbox("generate -o no/such/folder.txt")
        .exits(2)
        .says(&["check that its folder exists"]);
    desk.sweepbox("generate -o /dev/full")
        .exits(3)
        .says(&["the disk is full"]);
}
