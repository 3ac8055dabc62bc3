//! One program with calls, recursion and a fault, and what gdb sees of it in a native build.

use crate::support::Desk;
use serde_json::{Value, json};

/// It stays where it starts, so that it sees one board until it divides by zero in move 3.
/// gdb is asked for what follows `//=` before that line runs, and for what follows `//!` at the fault.
pub const SOURCE: &str = r#"#include <stdio.h>
#include "sweepbox.h"
typedef struct { int row, col; } cell;
enum mood { CALM, BUSY };
int turn;
static int ways(int down, int right) {
    if (down == 0 || right == 0) //= down; right
        return 1;
    int sum = ways(down - 1, right);
    sum += ways(down, right - 1); //= down; right; sum
    return sum; //= sum
}
static cell last_piece(char **board, int *count) {
    cell found = {-1, -1};
    for (int r = 0; r < 15; r++)
        for (int c = 0; c < 15; c++)
            if (board[r][c] == 'o') {
                found = (cell){r, c}; //= r; c; found
                *count += board[r][c] == 'o'; //= board[r][c]
            }
    return found; //= found
}
dir_t fdm(char **board) {
    int count = 0, steps[4] = {3, 1, 4, 1}, near[15][15] = {{0}};
    cell piece = last_piece(board, &count);
    enum mood mood = count > 2 ? BUSY : CALM; //= piece; count; steps
    near[piece.row][piece.col] = ways(2, 2); //= mood; piece.row
    double share = count / 4.0;
    char word[8] = "a[1]", bracket = word[1];
    unsigned long long big = 1ULL << 40;
    printf("\033[32mturn %d\033[0m\n", ++turn); //= turn; share; bracket; big
    int mean = near[piece.row][piece.col] / (3 - turn); //! turn; count; near[piece.row][piece.col]
    return mean > 0 ? DIR_UP : DIR_LEFT;
}
"#;

const MAIN: &str = r#"#include <stdio.h>
#include <string.h>
int fdm(char **board);
int main(void) {
    char cells[15][16] = {{0}}, *board[15];
    for (int r = 0; r < 15; r++) board[r] = memset(cells[r], 0xB7, 15);
    FILE *fill = fopen("public.txt", "r");
    for (int r, c, left = 5; left-- && fscanf(fill, "%d,%d", &r, &c) == 2;) cells[r][c] = 'o';
    cells[0][0] = 'X';
    for (;;) {
        puts("@move");
        fflush(stdout);
        fdm(board);
    }
}
"#;

pub const FAULTY_MOVE: usize = 3;

/// Each time that a watched line was about to run: its `line`, and its `values` by name.
pub struct Seen {
    pub in_faulty_move: Vec<Value>,
    pub at_fault: Value,
}

/// The names that follow `sign`, by the number of their line.
pub fn watched(sign: &str) -> Vec<(usize, Vec<&'static str>)> {
    let names = |(number, line): (usize, &'static str)| {
        Some((number, line.split_once(sign)?.1.split("; ").collect()))
    };
    (1..).zip(SOURCE.lines()).filter_map(names).collect()
}

/// Writes `robot.c`, and plays it on the first public fill.
pub fn seen_natively(desk: &Desk) -> Seen {
    desk.write("robot.c", SOURCE);
    desk.write("native/main.c", MAIN);
    desk.write("native/sweepbox.h", sweepbox_sdk::source::HEADER);
    let print = |(line, names): &(usize, Vec<&str>)| {
        let each = names
            .iter()
            .map(|name| format!("echo |{name}|\noutput {name}\n"));
        format!("echo @{line}\n{}echo \\n\n", String::from_iter(each))
    };
    let breakpoint = |one: &(usize, Vec<&str>)| {
        format!(
            "break robot.c:{}\ncommands\nsilent\n{}continue\nend\n",
            one.0,
            print(one)
        )
    };
    let breakpoints = String::from_iter(watched("//= ").iter().map(breakpoint));
    desk.write(
        "native/script",
        format!("{breakpoints}run\n{}", print(&watched("//! ")[0])),
    );
    let ran = desk.shell(
        "cd native; sweepbox generate --seed check > public.txt
         gcc -g -O0 -I. main.c ../robot.c; gdb -q -batch -x script ./a.out",
    );
    let printed = ran.exits(0).says(&["SIGFPE"]).stdout;

    let last_move = printed.split("@move\n").nth(FAULTY_MOVE).unwrap();
    let stop = |text: &str| {
        let fields = Vec::from_iter(text.lines().next().unwrap().split('|'));
        let values = Value::from_iter(fields[1..].chunks(2).map(|pair| (pair[0], pair[1])));
        json!({"line": fields[0].parse::<usize>().unwrap(), "values": values})
    };
    let mut in_faulty_move = Vec::from_iter(last_move.split('@').skip(1).map(stop));
    let at_fault = in_faulty_move.pop().unwrap();
    assert!(in_faulty_move.len() > 20, "{printed}");
    Seen {
        in_faulty_move,
        at_fault,
    }
}
