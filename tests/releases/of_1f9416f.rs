//! What release 1f9416f does, which every later one must too. That release wrote all that
//! `stored/release-1` holds, apart from `inputs`. Those files never change, and
//! `as_now` has the only differences that the changelog allows.

use super::same_data::assert_keeps;
use crate::support::{Desk, project};
use serde_json::Value;
use std::fs;

fn stored(name: &str) -> String {
    fs::read_to_string(project(&format!("tests/stored/release-1/{name}"))).unwrap()
}

/// A folder with the inputs, and a copy of each of `folders`.
fn desk_with(folders: &[&str]) -> Desk {
    let desk = Desk::new();
    let release = project("tests/stored/release-1");
    for folder in ["inputs/."].iter().chain(folders) {
        desk.shell(&format!("cp -r '{}/{folder}' .", release.display()))
            .exits(0);
    }
    desk
}

/// What that release wrote, with what has changed on purpose: a held entry is out of the
/// ranks, and a new folder has pseudonyms.
fn as_now(mut then: Value, is_new_folder: bool) -> Value {
    if let Some(pseudonyms) = then.get_mut("pseudonyms").filter(|_| is_new_folder) {
        *pseudonyms = true.into();
    }
    let Some(Value::Array(rows)) = then.get_mut("submissions") else {
        return then;
    };
    let held = rows.iter().filter(|row| row["mark"].is_null()).count() as u64;
    let last_rank = rows.len() as u64 - held;
    for row in rows {
        if row["mark"].is_null() {
            row["rank"] = Value::Null;
            row["rank_range"] = Value::Null;
        } else {
            let worst = row["rank_range"][1].as_u64().unwrap();
            row["rank_range"][1] = worst.min(last_rank).into();
        }
    }
    then
}

#[track_caller]
fn assert_keeps_file(desk: &Desk, written: &str, stored_name: &str) {
    let now = serde_json::from_str(&desk.read(written)).unwrap();
    let then = serde_json::from_str(&stored(stored_name)).unwrap();
    assert_keeps(&now, &as_now(then, false), written);
}

#[test]
fn every_command_keeps_its_exit_code_and_its_data() {
    for line in stored("commands.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let script = case["script"].as_str().unwrap();
        let ran = desk_with(&[]).shell(&format!("set +eo pipefail; {script}"));
        assert_eq!(Value::from(ran.code), case["exit"], "{script}: {ran:?}");
        if let Some(json) = case.get("json") {
            assert_keeps(&ran.json(), &as_now(json.clone(), true), script);
        }
        if let Some(stdout) = case.get("stdout") {
            assert_eq!(ran.stdout, *stdout, "{script}");
        }
    }
}

#[test]
fn an_output_folder_is_graded_again_with_its_own_seed_rubric_and_results() {
    let desk = desk_with(&["output"]);
    desk.sweepbox("grade class --out output").exits(0);
    assert_keeps_file(&desk, "output/results.json", "output/results.json");
    assert_keeps_file(&desk, "output/manifest.json", "output/manifest.json");
    // A match that is played again adds a line to its file. Only the four built-ins,
    // which a release may rebuild, may have new files.
    let matches = project("tests/stored/release-1/output/matches");
    let differences = desk.shell(&format!("diff -r output/matches '{}'", matches.display()));
    let lines: Vec<&str> = differences.stdout.lines().collect();
    let is_new_file = |line: &&str| line.starts_with("Only in output/matches");
    assert!(
        lines.len() <= 4 && lines.iter().all(is_new_file),
        "{lines:?}"
    );
    desk.shell("cat output/handout/feedback/*").says(&[
        "the strategy divided by zero",
        "it seems to have rows and columns swapped",
    ]);
}

#[test]
fn shards_merge() {
    let desk = desk_with(&["shard-1", "shard-2"]);
    desk.sweepbox("merge shard-1 shard-2 --out old").exits(0);
    assert_keeps_file(&desk, "old/results.json", "merged-results.json");
    desk.shell("cat old/handout/feedback/gema-*")
        .says(&["the source does not compile", "expected"]);
}

#[test]
fn replays_open_and_verify() {
    let desk = desk_with(&["replays"]);
    for (name, shown) in [
        ("nearest", "4130"),
        ("divides", "the strategy divided by zero"),
        ("misnamed", "rename `fmd` to `fdm`"),
    ] {
        desk.sweepbox(&format!("replay replays/{name}.json"))
            .exits(0)
            .says(&[shown]);
        desk.sweepbox(&format!("replay replays/{name}.json --html page.html"))
            .exits(0);
        desk.sweepbox(&format!("replay replays/{name}.json --verify {name}.wasm"))
            .exits(0);
    }
}

#[test]
fn every_name_of_the_c_header_keeps_its_meaning() {
    let source = r#"
        #include <assert.h>
        #include "sweepbox.h"
        static_assert(BOARD_SIZE == 15 && CELL_ROBOT == 'X' && CELL_GARBAGE == 'o', "");
        static_assert(DIR_UP == 0 && DIR_RIGHT == 1 && DIR_DOWN == 2 && DIR_LEFT == 3, "");
        static_assert(LEAP_FORWARD == 0 && LEAP_BACK == 1 && LEAP_JUMP == 2, "");
        static const leap_step_t last = LEAP_GIVE_UP;
        dir_t fdm(char **board) {
            assert(last == 3 && board[14][14] == CELL_EMPTY && fuel_left() > 1000000);
            return DIR_RIGHT;
        }"#;
    let desk = Desk::new();
    desk.write("one.txt", "1,1 2,2 3,3 4,4 0,5");
    for file in ["c/robot.c", "cpp/robot.cpp"] {
        desk.write(file, source);
        let result = desk
            .sweepbox(&format!("run {file} one.txt --json"))
            .exits(0)
            .json();
        assert_eq!(result["score"], 10);
    }
}

#[test]
fn every_name_of_the_rust_sdk_keeps_its_meaning() {
    let source = r#"
        use sweepbox_sdk::leap::{self, Step, Track};
        use sweepbox_sdk::{Board, Direction, ParseBoardError, Position, SIZE, Strategy};
        use sweepbox_sdk::{eprintln, fuel_left, print, println};

        struct Leaper;
        impl leap::Strategy for Leaper {
            fn choose(&mut self, track: &Track<'_>) -> Step {
                let _: (&[u8], usize) = (track.cells(), track.leap());
                let steps = [Step::Forward, Step::Jump, Step::Back, Step::GiveUp];
                let is_open = |step: &Step| track.target(track.position(), *step).is_some();
                steps[..2].iter().copied().find(is_open).unwrap_or(Step::GiveUp)
            }
        }
        sweepbox_sdk::leap_strategy!(Leaper);

        struct Robot;
        impl Strategy for Robot {
            fn choose(&mut self, board: &Board) -> Direction {
                let parsed: Result<Board, ParseBoardError> = board.to_string().parse();
                assert_eq!(parsed.as_ref(), Ok(board));
                assert!(board.garbage().all(|piece| board.has_garbage(piece)));
                assert_eq!((Position::all().count(), SIZE), (225, 15));
                assert_eq!(Direction::ALL.map(|way| way.opposite() as i32), [2, 3, 0, 1]);
                assert_eq!(Position::new(0, 1).distance(Position::CENTER), 13);
                assert_eq!(Position::new(0, 0).step(Direction::Left), None);
                assert_eq!(Track::new(&[0, 1], 2, 0).target(0, Step::Jump), Some(2));
                assert!(fuel_left() > 1_000_000);
                print!("{}", board.robot().row());
                println!(" {}", board.robot().col());
                eprintln!("{}", Position::CENTER);
                board.robot().toward(Position::new(0, 14))
            }
        }
        sweepbox_sdk::strategy!(Robot);"#;
    let desk = desk_with(&[]);
    desk.write("both.rs", source);
    desk.sweepbox("build both.rs").exits(0);
    let result = desk.play("both.wasm");
    assert_eq!(result["output"][1]["text"], "0 1\n7,7\n");
    assert_eq!(result["status"], "completed");
    let answers = |strategy: &str| {
        desk.sweepbox(&format!("leap --strategy {strategy}"))
            .exits(0)
            .stdout
    };
    assert_eq!(answers("both.wasm"), answers("eager"));
}
