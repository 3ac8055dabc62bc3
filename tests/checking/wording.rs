//! What a beginner reads.

use crate::support::Desk;

#[test]
fn the_help_of_every_command_ends_with_an_example_of_it() {
    let desk = Desk::new();
    for command in desk.commands() {
        let help = desk.sweepbox(&format!("{command} --help")).exits(0).stdout;
        let last_paragraph = help.trim_end().rsplit("\n\n").next().unwrap();
        assert!(last_paragraph.starts_with("Example: "), "{help}");
        assert!(
            last_paragraph.contains(&format!("sweepbox {command}")),
            "{help}"
        );
    }
}

#[test]
fn the_help_lists_arguments_in_the_order_that_they_are_typed() {
    let help = Desk::new().sweepbox("run --help").stdout;
    assert!(help.contains("Arguments:\n  <STRATEGY>"), "{help}");
}

#[test]
fn a_strategy_in_the_current_folder_is_named_after_it() {
    let desk = Desk::new();
    desk.shell("sweepbox new mine; mkdir mine/inner").exits(0);
    for command in [
        "cd mine; sweepbox run .",
        "cd mine/inner; sweepbox run ..",
        "cd mine; sweepbox run ./",
    ] {
        desk.shell(command).says(&["\nmine finished the match"]);
    }
    desk.shell("cd mine; sweepbox check .")
        .says(&["mine plays the robot game"]);
    desk.shell("cd mine; sweepbox compare eager . --count 20")
        .says(&["mine is worse than eager"]);
}

/// Each body of `fdm`, with a part of its explanation.
const COMMON_ERRORS: [(&str, &str); 22] = [
    ("int row = 1\nreturn row;", "a semicolon (;) is missing"),
    ("if (board) { return 1;", "a { is never closed"),
    ("return 1; } return 2;", "outside any function"),
    ("return (1 + 2;", "brackets do not pair up"),
    ("char *text = \"hola;\nreturn 1;", "a quote is opened"),
    ("return “o”[0];", "curly quotes"),
    ("return 1 + ;", "a value should come here"),
    ("return row;", "this name is not declared"),
    ("cell_t cell; return 1;", "is not"),
    ("\n#include \"mine.h\"\nreturn 1;", "#include is not found"),
    ("int a = 1; int a = 2; return a;", "defined twice"),
    ("return fdm();", "does not have the arguments"),
    ("board[0][0] + 1 = 2; return 1;", "cannot be given a value"),
    ("return board[0][0][0];", "not an array"),
    ("struct { int a; } p = {1}; return p.b;", "no such field"),
    ("struct { int a; } p = {1}; return p;", "not of the type"),
    ("return board[0][0] == \"o\";", "single quotes"),
    (
        "int a; if (a = board[0][0]) return a; return 1;",
        "write ==",
    ),
    ("int a; return a;", "before it is given a value"),
    (
        "for (int i = 0; i < 3; i++); break; return 1;",
        "only inside a loop",
    ),
    (
        "int printf(const char *, ...); return printf(\"%y\");",
        "means nothing to printf",
    ),
    ("char exit(char *); return exit(*board);", "rename yours"),
];

#[test]
fn common_errors_are_explained_beside_the_words_of_clang_and_gcc() {
    let desk = Desk::new();
    for (body, explanation) in COMMON_ERRORS {
        desk.write("robot.c", format!("int fdm(char **board) {{\n{body}\n}}\n"));
        for flags in ["-o robot.wasm", "--native -o robot.so"] {
            let said = desk.sweepbox(&format!("build robot.c {flags}")).stderr;
            let (compilers, ours) = said.split_once("in plain words: ").unwrap_or((&said, ""));
            assert!(compilers.contains("robot.c:"), "{body} {flags}\n{said}");
            assert!(ours.contains(explanation), "{body} {flags}\n{said}");
        }
    }
}
