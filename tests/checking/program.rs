//! A sound strategy, with room for a mistake.

use crate::support::Desk;
use serde_json::Value;

/// Correct, though the compiler cannot tell that `row` and `col` are always set.
const NEAREST: &str = "#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
static int nearest(char **board) {
    int row, col, to_row = 7, to_col = 7, best = 99;
    for (int r = 0; r < 15; r++)
        for (int c = 0; c < 15; c++)
            if (board[r][c] == 'X') { row = r; col = c; }
    for (int r = 0; r < 15; r++)
        for (int c = 0; c < 15; c++)
            if (board[r][c] == 'o' && abs(r - row) + abs(c - col) < best) {
                best = abs(r - row) + abs(c - col); to_row = r; to_col = c;
            }
    return to_row < row ? 0 : to_col > col ? 1 : to_row > row ? 2 : 3;
}
";

/// `body` runs in each move, with `turn` counting them from 1, before a sound answer.
pub fn program(outside: &str, body: &str) -> String {
    format!(
        "{NEAREST}{outside}\nint turn;\nint fdm(char **board) {{\nturn++;\n{body}\nreturn nearest(board);\n}}\n"
    )
}

pub fn place_of(marker: &str, source: &str, file: &str) -> String {
    let line = source.lines().position(|line| line.ends_with(marker));
    line.map_or_else(String::new, |index| format!("{file}:{}", index + 1))
}

pub fn findings(desk: &Desk, file: &str) -> Vec<Value> {
    let result = desk
        .sweepbox(&format!("check {file} --json"))
        .exits(0)
        .json();
    assert_eq!(
        result["checked"].is_null(),
        file.ends_with(".wasm"),
        "{file}"
    );
    result["findings"].as_array().unwrap().clone()
}
