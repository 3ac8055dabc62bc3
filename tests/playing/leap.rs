//! `sweepbox leap`.

use crate::support::Desk;
use crate::support::guests::NO_LIBC;

fn with_sample() -> Desk {
    let desk = Desk::new();
    desk.copy("fills/leap/data.txt");
    desk
}

fn compile_leap(desk: &Desk, body: &str) {
    let source = format!(
        "char buffer[99]; char *leap_buffer(int n) {{ return buffer; }}\nint leap_move(char *cells, int n, int leap, int at) {{ {body} }}"
    );
    desk.compile(
        &NO_LIBC.replace("fdm", "leap_move,--export=leap_buffer"),
        &source,
        "s.wasm",
    );
}

#[test]
fn eager_fails_where_backtracking_succeeds() {
    let desk = with_sample();
    let ran = desk.sweepbox("leap").exits(0);
    assert_eq!((&*ran.stdout, &*ran.stderr), ("YES\nYES\nNO\n", ""));
    assert_eq!(
        desk.shell("sweepbox leap - --strategy eager < data.txt")
            .exits(0)
            .stdout,
        "YES\nNO\nNO\n"
    );
    desk.sweepbox("leap --check")
        .exits(0)
        .says(&["Every answer is right"]);
    desk.sweepbox("leap --check --strategy eager")
        .exits(1)
        .says(&["game 2 (11 cells, leap 4)", "leads out: 0 4 8 12"]);
}

#[test]
fn a_trace_draws_every_step() {
    let expected = "game 1 (10 cells, leap 3)
* 0 0 1 1 0 0 0 1 1    start at 0
0 * 0 1 1 0 0 0 1 1    forward to 1
0 0 * 1 1 0 0 0 1 1    forward to 2
0 0 0 1 1 * 0 0 1 1    jump to 5
0 0 0 1 1 0 * 0 1 1    forward to 6
0 0 0 1 1 0 0 * 1 1    forward to 7
0 0 0 1 1 0 0 0 1 1 *  jump to 10: out
YES
";
    for strategy in ["backtracking", "eager"] {
        with_sample()
            .sweepbox(&format!("leap --trace --strategy {strategy}"))
            .exits(0)
            .says(&[expected]);
    }
}

#[test]
fn backtracking_is_exact_and_eager_claims_no_lost_game_up_to_ten_cells() {
    let desk = Desk::new();
    let (mut games, mut truth) = (String::new(), Vec::new());
    for n in 1..=10 {
        for (obstacles, leap) in (0..1_u32 << n)
            .step_by(2)
            .flat_map(|obstacles| (0..=n + 1).map(move |leap| (obstacles, leap)))
        {
            // The cells reached, as bits, spread until they can spread no more.
            let reached = (0..=n).fold(1_u64, |set, _| {
                let inside = set & ((1 << n) - 1);
                set | (inside << 1 | inside >> 1 | inside << leap) & !u64::from(obstacles)
            });
            truth.push(if reached >> n != 0 { "YES" } else { "NO" });
            games += &format!(
                "{n} {leap}\n{}\n",
                format!("{obstacles:0n$b}")
                    .chars()
                    .rev()
                    .collect::<String>()
            );
        }
    }
    desk.write("data.txt", format!("{}\n{games}", truth.len()));
    assert_eq!(
        desk.sweepbox("leap")
            .exits(0)
            .stdout
            .lines()
            .collect::<Vec<_>>(),
        truth
    );

    let eager = desk.sweepbox("leap --strategy eager").exits(0).stdout;
    assert_eq!(eager.lines().count(), truth.len());
    assert!(eager.lines().zip(&truth).all(|pair| pair != ("YES", &"NO")));
    desk.write("answers.txt", truth.join("\n"));
    desk.sweepbox("leap --answers answers.txt").exits(0);
}

#[test]
fn a_million_cells_fit_the_default_limits() {
    let desk = Desk::new();
    let free = "0".repeat(999_996);
    desk.write(
        "data.txt",
        format!(
            "3\n1000000 3\n{free}0111\n1000000 3\n{free}0000\n1000000 4\n{}0111\n",
            "0001".repeat(249_999)
        ),
    );
    assert_eq!(desk.sweepbox("leap").exits(0).stdout, "NO\nYES\nYES\n");
}

#[test]
fn a_strategy_is_refereed_step_by_step() {
    let desk = with_sample();
    for (body, report) in [
        (
            "return 0;",
            "move 3, illegal step: forward from 2 onto the obstacle at 3\n  0 0 * 1",
        ),
        ("cells[at + 1] = 0; return 0;", "onto the obstacle at 3"),
        ("return 1;", "back from cell 0"),
        ("return 9;", "illegal answer 9"),
        ("return at;", "not out after 56 steps"),
        (
            "return at ? 5 / cells[at] : 0;",
            "game 1 (10 cells, leap 3): Stopped at move 2: the strategy divided by zero",
        ),
        (
            "for (volatile int i;; i = 0) {}",
            "at move 1: one move did more work",
        ),
    ] {
        compile_leap(&desk, body);
        let ran = desk
            .sweepbox("leap --strategy s.wasm")
            .exits(1)
            .says(&[report, "sweepbox leap data.txt --strategy s.wasm --trace"]);
        assert_eq!(ran.stdout, "NO\nNO\nNO\n");
    }
    compile_leap(
        &desk,
        "static int steps; return steps++ > 6 ? 3 : at + 1 < n && cells[at + 1] && !cells[at + leap] ? 2 : cells[at + 1] ? 3 : 0;",
    );
    desk.write("data.txt", "2\n6 2\n000100\n6 2\n000100");
    assert_eq!(
        desk.sweepbox("leap --strategy s.wasm").exits(0).stdout,
        "YES\nYES\n",
        "each game gets a fresh instance"
    );
    desk.sweepbox("run s.wasm")
        .exits(1)
        .says(&["must export `fdm`", "`leap_move`"]);
}

#[test]
fn another_programs_answers_are_checked() {
    let desk = with_sample();
    for (answers, code, says) in [
        (
            "\u{feff}Results\r\nyes\r\n\r\nYES \r\nNo",
            0,
            "Every answer is right (3 games)",
        ),
        (
            "NO\nYES\nYES\n",
            1,
            "Wrong on 2 of 3 games. The smallest is game 3",
        ),
        (
            "YES\nYES\nYES\n",
            1,
            "The answer was YES, but no way leads out",
        ),
        ("YES\nYES\n", 2, "has 2 answers for 3 games"),
        ("YSE\nYES\nNO\n", 2, "line 1: `YSE` is neither YES nor NO"),
    ] {
        desk.write("answers.txt", answers);
        desk.sweepbox("leap --answers answers.txt")
            .exits(code)
            .says(&[says]);
    }
}

#[test]
fn a_bad_file_gives_no_answer_at_all() {
    let desk = Desk::new();
    desk.sweepbox("leap")
        .exits(2)
        .says(&["no data.txt in this folder"]);
    desk.write("data.txt", "2\n1 1\n0\n2 1\n02");
    assert_eq!(
        desk.sweepbox("leap")
            .exits(2)
            .says(&["data.txt, line 5"])
            .stdout,
        ""
    );
    desk.shell("sweepbox leap - < /dev/zero")
        .exits(2)
        .says(&["larger than 64 MiB"]);
}

#[test]
fn one_worker_compiles_the_module_for_the_whole_file() {
    let desk = with_sample();
    desk.write(
        "counted",
        "#!/bin/sh\necho started >> starts\nexec sweepbox \"$@\"\n",
    );
    assert_eq!(
        desk.shell("chmod +x counted; SWEEPBOX_WORKER=./counted sweepbox leap")
            .exits(0)
            .stdout,
        "YES\nYES\nNO\n"
    );
    assert_eq!(desk.read("starts"), "started\n");
}

#[test]
fn half_of_the_generated_games_can_be_won_and_eager_loses_most_of_those() {
    let desk = Desk::new();
    for (flags, games) in [("--seed one", 100), ("--seed two --count 2000", 2000)] {
        desk.sweepbox(&format!("generate --game leap {flags} -o data.txt"))
            .exits(0);
        let wins = |strategy: &str| {
            let ran = desk.sweepbox(&format!("leap --strategy {strategy}"));
            ran.exits(0).stdout.matches("YES").count()
        };
        assert_eq!(wins("backtracking"), games / 2);
        assert_eq!(wins("eager"), games / 5);
    }
}

#[test]
fn an_answer_that_is_right_only_since_its_game_went_wrong_is_not_called_right() {
    let desk = Desk::new();
    desk.write("lost.txt", "1\n3 1\n0 1 1\n");
    desk.write(
        "stuck.c",
        "int leap_move(const char *c, int n, int leap, int at) { __builtin_trap(); }",
    );
    let ran = desk
        .sweepbox("leap lost.txt --strategy stuck.c --check")
        .exits(1);
    assert!(!ran.stdout.contains("Every answer is right"), "{ran:?}");
    ran.says(&["1 of the 1 games went wrong"]);
}
