//! Custom games for the tests.

use super::{Desk, project};
use serde_json::Value;

/// Each move from 0 to 9 scores so many points, and 99 makes the referee fail.
const COUNTING: &str = "
    if (move == 99) __builtin_trap();
    if (move >= 0 && move <= 9) referee_score(move);
    board[0][referee_random() % BOARD_COLS] = '#';";

/// With its baselines.
pub fn packed_example(name: &str) -> Vec<u8> {
    std::fs::read(project(&format!(
        "runner/toolchain/assets/games/{name}.game"
    )))
    .unwrap()
}

/// The source of a strategy that always gives this `answer`.
pub fn answering(answer: i32) -> String {
    format!("int fdm(char **board) {{ return {answer}; }}\n")
}

/// `on_move` is the body of its `referee_move`, which is on line 4.
pub fn referee(on_start: &str, on_move: &str) -> String {
    format!(
        "#include <stdio.h>\n#include \"sweepbox-referee.h\"\n\
         void referee_start(char **board) {{ {on_start} }}\n\
         void referee_move(char **board, int move) {{ {on_move} }}\n"
    )
}

impl Desk {
    /// The folder `g`, with a board of 2 by 3 and ten moves.
    pub fn write_game(&self, on_start: &str, on_move: &str) {
        self.write(
            "g/game.toml",
            "name = \"Count\"\nrows = 2\ncols = 3\nmoves = 10\n",
        );
        self.write("g/referee.c", referee(on_start, on_move));
    }

    /// With that game, in which the starter scores 10 and the baseline `five` 50.
    pub fn with_counting_game() -> Self {
        let desk = Self::new();
        desk.write_game("", COUNTING);
        desk.write("g/starter.c", answering(1));
        desk.write("g/baselines/five.c", "int fdm(char **board) { static volatile char secret[] = \"PRIVATE\"; return secret[0] - 'K'; }");
        desk.write("g/rules.md", "# Count\n\nReturn **a lot**.\n");
        desk
    }

    /// Adds lines to the end of a file.
    pub fn append(&self, name: &str, text: &str) {
        self.write(name, self.read(name) + text);
    }

    /// The JSON of the first match of the seed `s`, in the game `g`.
    pub fn play_in_game(&self, source: &str) -> Value {
        self.write("s.c", source);
        self.sweepbox("run s.c --game g --seed s --json").json()
    }
}
