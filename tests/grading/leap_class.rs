//! Grading the leap game.

use crate::support::class::like;
use crate::support::{Desk, assert_has};
use serde_json::{Value, json};

const QUITTER: &str = "int leap_move(const char *cells, int n, int leap, int at) { return 3; }";
const CRASHER: &str =
    "#include <stdlib.h>\nint leap_move(const char *cells, int n, int leap, int at) { abort(); }";

/// A game, and rules for it that share nothing with the product's.
struct Game {
    leap: usize,
    is_free: Vec<bool>,
}

impl Game {
    fn all_of(file: &str) -> Vec<Self> {
        let lines: Vec<&str> = file.lines().skip(1).collect();
        let game = |pair: &[&str]| Self {
            leap: pair[0].split(' ').nth(1).unwrap().parse().unwrap(),
            is_free: pair[1].split(' ').map(|cell| cell == "0").collect(),
        };
        lines.chunks(2).map(game).collect()
    }

    fn may_land_on(&self, cell: usize) -> bool {
        self.is_free.get(cell).copied().unwrap_or(true)
    }

    fn can_be_won(&self) -> bool {
        let mut seen = vec![false; self.is_free.len()];
        let mut open = vec![0];
        while let Some(cell) = open.pop() {
            if cell >= seen.len() {
                return true;
            }
            if self.is_free[cell] && !std::mem::replace(&mut seen[cell], true) {
                open.extend([cell + 1, cell.saturating_sub(1), cell + self.leap]);
            }
        }
        false
    }

    fn is_won_eagerly(&self) -> bool {
        let mut cell = 0;
        loop {
            while cell < self.is_free.len() && self.may_land_on(cell + 1) {
                cell += 1;
            }
            if cell >= self.is_free.len() {
                return true;
            }
            let end = cell;
            while !self.may_land_on(cell + self.leap) && cell > 0 && self.is_free[cell - 1] {
                cell -= 1;
            }
            cell += self.leap;
            if cell <= end || !self.may_land_on(cell) {
                return false;
            }
        }
    }
}

fn leap_class() -> Desk {
    let desk = Desk::new();
    for (owner, file, contents) in [
        ("Ana_1", "a.wasm", like("leap_backtracking")),
        ("Bo_2", "b.wasm", like("leap_eager")),
        ("Cy_3", "quit.c", QUITTER.into()),
        ("Di_4", "crash.c", CRASHER.into()),
        ("Ed_5", "robot.wasm", like("eager")),
    ] {
        let path = format!("class/{owner}_assignsubmission_file/{file}");
        desk.write(&path, contents);
    }
    desk.write("leap.toml", "game = \"leap\"\n");
    desk
}

fn column(desk: &Desk, field: &str) -> Value {
    let rows = desk.submissions();
    rows.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_leap_class_gets_the_marks_that_the_rules_give() {
    let desk = leap_class();
    desk.write("sheet.csv", "Identifier,Grade\n1,\n2,\n3,\n4,\n5,\n");
    desk.sweepbox(
        "grade class --out out --rubric leap.toml --build --seed s --count 47 --worksheet sheet.csv",
    )
    .exits(0)
    .says(&["on 47 games", "Ed (5): it plays the robot game"]);

    let file = desk
        .sweepbox("generate --game leap --seed s --count 47")
        .stdout;
    assert_eq!(desk.read("out/games.txt"), file);
    let games = Game::all_of(&file);
    let scores = |is_right: fn(&Game) -> bool| -> Vec<u32> {
        games.iter().map(|game| is_right(game).into()).collect()
    };
    let expected = [
        scores(|_| true),
        scores(|game| game.is_won_eagerly() == game.can_be_won()),
        scores(|game| !game.can_be_won()),
        scores(|_| false),
        scores(|_| false),
    ];
    assert_eq!(column(&desk, "scores"), json!(expected));
    // Of 47 games, eager has 33 right. That is 70.21%, and 20.21 above 50 gives 4.04.
    assert_eq!(expected[1].iter().sum::<u32>(), 33);
    assert_eq!(column(&desk, "mark"), json!([10.0, 4.04, 0.0, 0.0, null]));
    assert_has(
        &desk.read("out/upload.csv"),
        &["1,10\n2,4.04\n3,0\n4,0\n5,\n"],
    );

    let page = desk.feedback("bo");
    let mut secret_cells = file.lines().skip(2).step_by(2);
    assert!(!secret_cells.any(|cells| page.contains(&format!("\n{cells}\n"))));

    let file = desk.sweepbox("generate --game leap --seed check").stdout;
    let games = Game::all_of(&file);
    let lost = (0..games.len()).filter(|&at| games[at].is_won_eagerly() != games[at].can_be_won());
    let smallest = lost
        .min_by_key(|&index| games[index].is_free.len())
        .unwrap();
    let lines: Vec<&str> = file.lines().skip(1 + 2 * smallest).take(2).collect();
    assert_has(
        &page,
        &[
            "Wrong on 14 of 47 games",
            &format!("<pre>1\n{}\n", lines.join("\n")),
        ],
    );
    let (_, way) = page.split_once("cell by cell from 0: ").unwrap();
    let way = way.split('<').next().unwrap().split(' ');
    let way: Vec<usize> = way.map(|cell| cell.parse().unwrap()).collect();
    let game = &games[smallest];
    let is_step = |pair: &[usize]| {
        (pair[0].abs_diff(pair[1]) == 1 || pair[1] == pair[0] + game.leap)
            && game.may_land_on(pair[1])
    };
    assert!(way[0] == 0 && way.windows(2).all(is_step) && way[way.len() - 1] >= game.is_free.len());
    assert_has(&desk.feedback("di"), &["The first failure, on game 1"]);
    assert!(!desk.feedback("ana").contains("went wrong"));
}

#[test]
fn shards_of_a_leap_class_merge_into_the_same_results() {
    let desk = leap_class();
    desk.write(
        "leap.toml",
        "game = 'leap'\nmarks.beats.eager = 1\nmarks.cap = 12",
    );
    desk.shell(
        "sweepbox generate --game leap --seed s --count 30 -o games.txt
         flags='--rubric leap.toml --build --fills games.txt'
         for k in 1 2; do sweepbox grade class --out shard-$k --shard $k/2 $flags; done
         sweepbox merge shard-1 shard-2 --out merged
         sweepbox grade class --out out $flags
         diff merged/results.json out/results.json
         diff -r merged/handout out/handout
         rm games.txt
         sweepbox grade class --out merged --build",
    )
    .exits(0)
    .says(&["No mark changed"]);
    assert_eq!(column(&desk, "mark"), json!([11.0, 4.0, 0.0, 0.0, null]));

    desk.write("other/rubric.toml", "marks.cap = 10");
    desk.sweepbox("merge shard-1 shard-2 --out other")
        .exits(2)
        .says(&["another `game`"]);
}

#[test]
fn a_folder_that_was_begun_for_the_robot_turns_to_the_leap_game() {
    let desk = leap_class();
    desk.sweepbox("grade class --out out --build --count 10")
        .exits(2)
        .says(&["game = \"leap\""]);
    let rubric = format!("game = \"leap\"\n{}", desk.read("out/rubric.toml"));
    desk.write("out/rubric.toml", rubric);
    desk.sweepbox("grade class --out out --build")
        .exits(2)
        .says(&["percentage right", "delete this line"]);
    desk.shell(
        "sed -i '/^scale/d; /^bonuses/d' out/rubric.toml; sweepbox grade class --out out --build",
    )
    .exits(0);
    assert_eq!(column(&desk, "mark"), json!([10.0, 4.0, 0.0, 0.0, null]));
}
