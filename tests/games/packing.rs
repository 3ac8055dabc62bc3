//! A packed game: what each copy holds, and what becomes of one that is damaged or hostile.

use crate::support::Desk;
use crate::support::games::{answering, packed_example};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use sweepbox_basics::sha256_hex;
use sweepbox_engine::games::custom;

pub fn holds(bytes: &[u8], text: &str) -> bool {
    bytes
        .windows(text.len())
        .any(|part| part == text.as_bytes())
}

/// With what follows its checksum edited, and a checksum that fits.
fn edited(packed: &[u8], edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut body = packed
        .splitn(3, |&byte| byte == b'\n')
        .nth(2)
        .unwrap()
        .to_vec();
    edit(&mut body);
    [
        format!("sweepbox game 1\n{}\n", sha256_hex(&body)).into_bytes(),
        body,
    ]
    .concat()
}

fn replacing(packed: &[u8], old: &str, new: &str) -> Vec<u8> {
    edited(packed, |body| {
        let at = body
            .windows(old.len())
            .position(|part| part == old.as_bytes())
            .expect(old);
        body.splice(at..at + old.len(), new.bytes());
    })
}

#[test]
fn the_students_copy_has_the_means_and_nothing_else_of_what_is_private() {
    let desk = Desk::with_counting_game();
    desk.append("g/game.toml", "# PRIVATE\n");
    desk.sweepbox("game pack g")
        .exits(0)
        .says(&["count.game", "for students"]);
    desk.sweepbox("game pack g --with-baselines")
        .exits(0)
        .says(&["do not give it to students"]);
    assert!(holds(&desk.bytes("count-private.game"), "PRIVATE"));

    desk.sweepbox("new mine --game count-private.game").exits(0);
    assert_eq!(desk.bytes("mine/count.game"), desk.bytes("count.game"));
    for private in ["PRIVATE", "referee.c", ".debug_"] {
        assert!(!holds(&desk.bytes("count.game"), private), "{private}");
    }

    desk.write(
        "rubric.toml",
        "game = 'count.game'\nmarks.scale = [['starter', 2], ['five', 6], [90, 10]]",
    );
    desk.write("class/ana/s.c", answering(3));
    let checked = desk
        .sweepbox("check class/ana/s.c --rubric rubric.toml --json")
        .exits(0)
        .json();
    assert_eq!(
        (&checked["mark"], &checked["built_in"]["five"]),
        (&4.0.into(), &50.0.into())
    );
    desk.sweepbox("run class/ana/s.c --game count.game --vs five")
        .exits(2)
        .says(&["has only its mean"]);
    desk.sweepbox("grade class --build --rubric rubric.toml --out out")
        .exits(2)
        .says(&["names the baseline starter", "--with-baselines"]);

    desk.write(
        "rubric.toml",
        "game = 'count.game'\nmarks.scale = [[0, 0], [100, 10]]",
    );
    desk.sweepbox("grade class --build --rubric rubric.toml --out out")
        .exits(0);
    assert_eq!(desk.submission("ana")["mark"], 3.0);
}

#[test]
fn packing_replaces_only_a_packed_game() {
    let desk = Desk::with_counting_game();
    for out in ["g/game.toml", "g/referee.c", "g/rules.md"] {
        let before = desk.bytes(out);
        desk.sweepbox(&format!("game pack g -o {out}"))
            .exits(2)
            .says(&[out]);
        assert_eq!(desk.bytes(out), before);
    }
    desk.shell(
        "sweepbox game pack g; cp count.game first; sweepbox game pack g; cmp first count.game",
    )
    .exits(0);
}

#[test]
fn a_damaged_or_hostile_file_is_refused_with_its_place_and_its_fix() {
    let desk = Desk::new();
    desk.write("s.c", answering(0));
    let sound = packed_example("snake");
    let with_crlf = sound
        .split(|&byte| byte == b'\n')
        .collect::<Vec<_>>()
        .join(&b"\r\n"[..]);
    for (bytes, what) in [
        (Vec::new(), "is not a packed game"),
        (b"name = 'snake'".into(), "is not a packed game"),
        (sound[..sound.len() - 1].into(), "does not fit the checksum"),
        (with_crlf, "its first line"),
        (b"sweepbox game 2\n".into(), "newer"),
        (vec![0; 9 << 20], "8 MiB"),
        (
            replacing(&sound, "\"greedy\",", "\"../../x\","),
            "the index",
        ),
        (
            replacing(&sound, "\"referee_bytes\":", "\"referee_bytes\":99999999"),
            "the modules",
        ),
        (
            replacing(&sound, r#"rows\":12"#, r#"rows\":9999"#),
            "does not describe a game",
        ),
        (
            replacing(&sound, "Snake", r"\\u001b[2J"),
            "does not describe a game",
        ),
        (
            replacing(&sound, "referee_move", "referee_mode"),
            "referee_move",
        ),
        (
            replacing(&sound, "referee_start", "referee_smart"),
            "referee_start",
        ),
    ] {
        desk.write("x.game", bytes);
        desk.sweepbox("run s.c --game x.game --seed s")
            .exits(2)
            .says(&["x.game", what, "hint: "]);
    }
}

#[test]
fn a_strangers_starter_and_rules_cannot_steer_a_terminal() {
    let desk = Desk::new();
    let hostile = replacing(&packed_example("snake"), "You steer", r"\u001b[2J");
    desk.write(
        "x.game",
        replacing(&hostile, "int head_row", r"\u001b]0;x\u0007 int head_row"),
    );
    desk.sweepbox("new mine --game x.game").exits(0);
    let built = desk.sweepbox("run mine --seed s");
    let shown = [
        desk.read("mine/rules.md"),
        desk.read("mine/snake.c"),
        built.stdout,
        built.stderr,
    ];
    assert!(!shown.concat().contains('\x1b'));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_edit_of_an_index_makes_its_reader_panic(at in any::<Index>(), cut in 0..6_usize, piece in r#"[\[\]{}",:0-9\\-]{0,4}"#) {
        let packed = edited(&packed_example("snake"), |body| {
            let at = at.index(body.iter().position(|&byte| byte == b'\n').unwrap());
            body.splice(at..at + cut, piece.bytes());
        });
        match custom::open(&packed, "f") {
            Ok(game) => prop_assert!(game.name().chars().all(|c| c.is_ascii_alphanumeric() || c == '-')),
            Err(error) => prop_assert!(error.to_string().contains("f is damaged")),
        }
    }
}

#[test]
fn packing_tells_of_a_mistake_that_check_would_find() {
    let desk = Desk::with_counting_game();
    assert_eq!(desk.sweepbox("game pack g").exits(0).stderr, "");
    desk.write_game("", "if (move == -1) __builtin_trap();");
    desk.sweepbox("game pack g")
        .exits(0)
        .says(&["do not give it to a class yet", "the game's referee failed"]);
}

#[test]
fn a_referee_that_could_give_a_wrong_score_is_not_packed() {
    let desk = Desk::with_counting_game();
    desk.sweepbox("game pack g").exits(0);
    let sound = desk.bytes("count.game");
    for (on_move, what) in [
        ("board[0][move] = 'x';", "referee.c:4"),
        (
            "int n; if (move > 0) n = 1; referee_score(n);",
            "the score passed",
        ),
        // The first answer that is tried stops it, before any bad index.
        (
            "if (move < 0) __builtin_trap(); board[0][move] = 'x';",
            "referee.c:4",
        ),
    ] {
        desk.write_game("", on_move);
        desk.sweepbox("game pack g").exits(2).says(&[what]);
        assert!(desk.bytes("count.game") == sound, "{on_move}");
    }
}
