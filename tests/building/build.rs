//! `sweepbox build` on C as students write it.

use crate::support::Desk;
use serde_json::json;

const TO_THE_LETTER: &str = r#"#include <math.h>
#include <stdio.h>
#include <time.h>
#include "juego.h"
dir_t fdm(char **tablero) {
    volatile int grande[1000][1000];
    grande[999][999] = clock() >= 0;
    printf("raíz %g", sqrt(doble(8)));
    return tablero[14][0] == '·' && tablero[14][1] == VACIA && grande[999][999] ? derecha : abajo + ajuste;
}
int main() { HANDLE consola = dlopen("robot.so", RTLD_NOW); pinta(); }
"#;

#[test]
fn a_real_folder_written_to_the_letter_of_the_assignment_just_works() {
    let latin1 = |text: &str| {
        text.replace('\n', "\r\n")
            .chars()
            .map(|c| c as u8)
            .collect::<Vec<u8>>()
    };
    let utf8_with_mark = |text: &str| format!("\u{feff}{text}").into_bytes();
    for save in [latin1, utf8_with_mark] {
        let desk = Desk::new();
        for (name, text) in [
            ("mi robot.c", TO_THE_LETTER),
            (
                "include/juego.h",
                "#include <windows.h>\n#include <dlfcn.h>\n#define VACIA '·'\ntypedef enum { arriba, derecha, abajo } dir_t;\nint doble(int); extern int ajuste;\nvoid pinta(void);",
            ),
            (
                "util.c",
                "int mitad(int);\nint doble(int n) { return mitad(4 * n); }\nint main(void) { return 0; }",
            ),
            (
                "más util.c",
                "int ajuste = 0;\nint mitad(int n) { return n / 2; }",
            ),
            (
                "pintor.c",
                "#include <dlfcn.h>\n#include <nowhere.h>\nvoid pinta(void) { fdm(0); }\nint main(void) { return 0; }",
            ),
        ] {
            desk.write(&format!("práctica 2/{name}"), save(text));
        }
        desk.shell(
            "sweepbox build 'práctica 2' -o s.wasm; sweepbox build 'práctica 2/mi robot.c' -o s.so --native",
        )
        .exits(0);
        for strategy in ["s.wasm", "s.so --native"] {
            let result = desk.play(strategy);
            assert_eq!(result["output"][0], json!({"move": 1, "text": "raíz 4"}));
            assert!(
                result["directions"]
                    .as_str()
                    .unwrap()
                    .starts_with("1111111111"),
                "{result}"
            );
        }
    }
}

#[test]
fn several_strategies_are_asked_about() {
    let desk = Desk::new();
    desk.write("p/a.c", "int fdm(char **b) { return 1; }");
    desk.write("p/b.c", "int fdm(char **b) { return 2; }");
    desk.sweepbox("build p")
        .exits(2)
        .says(&["which strategy?", "p/a.c, p/b.c"]);
    assert_eq!(desk.play("p/b.c")["directions"], "2".repeat(1000));
    desk.sweepbox("build p/a.c -o p/b.c")
        .exits(2)
        .says(&["source code"]);
}

#[test]
fn cpp_needs_no_extern_c() {
    let desk = Desk::new();
    for signature in [
        "dir_t fdm(char **b)",
        "int fdm(const char *const *b)",
        "dir_t fdm(const char *b[])",
    ] {
        desk.write(
            "s.cpp",
            format!("enum dir_t {{ UP, RIGHT }};\n{signature} {{ return RIGHT; }}"),
        );
        assert_eq!(desk.play("s.cpp")["score"], 20, "{signature}");
        assert_eq!(desk.play("s.cpp --native")["score"], 20, "{signature}");
    }
}

/// The source, the command, its exit code, and the cause and next step that it must name.
#[test]
fn each_beginners_mistake_is_named_with_its_fix() {
    let desk = Desk::new();
    let mistakes: [(&str, &str, i32, &[&str]); 27] = [
        (
            "typedef char t[15][15];\nint fdm(t b) { return 1; }",
            "build",
            1,
            &["line 2: `fdm` has the wrong parameter"],
        ),
        (
            "int fdm(char *b) { return 1; }",
            "build",
            1,
            &["array of pointers to rows"],
        ),
        (
            "int fdm(int **b) { return 1; }",
            "build",
            1,
            &["rows of `char`", "dir_t fdm(char **board)"],
        ),
        (
            "int leap_move(int *c, int n, int l, int p) { return 1; }",
            "build",
            1,
            &["each cell is one `char`"],
        ),
        (
            "inline int fdm(char **b) { return 1; }",
            "build",
            1,
            &["`fdm` is inline"],
        ),
        (
            "dir_t fdm(char **b) { return 1; }",
            "build",
            1,
            &["#include \"sweepbox.h\""],
        ),
        (
            "int fdm(char **b) { return **b == '•'; }",
            "build",
            1,
            &["CELL_EMPTY"],
        ),
        (
            "int fdm(char **b) { int i = 0; while (b[1][i] != 'o') {} return i; }",
            "run",
            1,
            &["a loop that never ends"],
        ),
        (
            "#include <stdio.h>\nint fdm(char **b) { int n; while (scanf(\"%d\", &n) != 1) {} return n; }",
            "run",
            1,
            &["no keyboard"],
        ),
        (
            "#include <stdio.h>\nint fdm(char **b) { fprintf(fopen(\"log\", \"w\"), \"x\"); return 1; }",
            "run",
            1,
            &["no files, so fopen gives NULL"],
        ),
        (
            "int rand(int);\nint fdm(char **b) { return rand(4); }",
            "run",
            1,
            &["called `rand` with other types", "include its header"],
        ),
        (
            "int *t;\nint fdm(char **b) {\n  return t[3]++;\n}",
            "run --debug",
            1,
            &["Stopped at move 1", "fdm at robot.c:3"],
        ),
        (
            "int fdm(char **b) {\n  return 1\n}",
            "build",
            1,
            &["week 1/robot.c:2:11: error: expected ';'", "first error"],
        ),
        (
            "int fmd(char **b) { return 1; }",
            "build",
            1,
            &["does not define `fdm`", "rename `fmd` to `fdm`"],
        ),
        (
            "int main(void) { return 0; }",
            "check",
            1,
            &["will not be accepted", "does not call `main`"],
        ),
        (
            "\nstatic int fdm(char **b) { return 1; }",
            "build",
            1,
            &[
                "robot.c, line 2: `fdm` is static",
                "dir_t fdm(char **board)",
            ],
        ),
        ("void fdm(char **b) {}", "build", 1, &["returns nothing"]),
        (
            "int fdm(char b[15][15]) { return 1; }",
            "run",
            1,
            &["array of pointers to rows"],
        ),
        (
            "int fdm(char **b, int n) { return 1; }",
            "build",
            1,
            &["but it is (i32, i32) -> i32", "declare it as"],
        ),
        (
            "int helpr(void);\nint fdm(char **b) { return helpr(); }",
            "build",
            1,
            &["uses `helpr`, which nothing defines", "spelling"],
        ),
        (
            "#include <windows.h>\nint fdm(char **b) { return GetAsyncKeyState(38); }",
            "build",
            1,
            &["`GetAsyncKeyState`", "remove the call"],
        ),
        (
            "int fdm(char **b) {\n  int best;\n  if (**b) return best;\n}",
            "build",
            0,
            &[
                "robot.c:3:19: warning: variable 'best' is uninitialized",
                "robot.c:4:1: warning: non-void",
            ],
        ),
        (
            "int fdm(char **b) { return b[1][1] == 0xB7; }",
            "build",
            0,
            &["always false"],
        ),
        (
            "int fdm(char **b) {\n  for (int r = 0; r <= 15; r++)\n    if (b[r][0] == '?') return 0;\n  return 1;\n}",
            "run",
            1,
            &["outside its memory", "fdm at robot.c:3"],
        ),
        (
            "char data[9] = \"intact\";\nint fdm(char **b) {\n  volatile char pad[9999];\n  pad[0] = *data;\n  return fdm(b) + pad[0];\n}",
            "run",
            1,
            &["Stopped at move 1", "(again and again)", "recursion"],
        ),
        (
            "int *p;\nint fdm(char **b) {\n  *p = 1;\n  return 1;\n}",
            "run --debug",
            1,
            &["fdm at robot.c:3", "NULL pointer", "--debug"],
        ),
        (
            "int seen[15], n;\nint fdm(char **b) {\n  return seen[n++];\n}",
            "run --debug",
            1,
            &[
                "Stopped at move 16",
                "fdm at robot.c:3",
                "index 15 is past the end of `seen`",
            ],
        ),
    ];
    for (source, command, code, says) in mistakes {
        desk.write("week 1/robot.c", source);
        desk.shell(&format!(
            "rm -f robot.wasm; sweepbox {command} 'week 1/robot.c'"
        ))
        .exits(code)
        .says(says);
        assert_eq!(desk.path("robot.wasm").exists(), code == 0);
    }
}

#[test]
fn source_that_does_not_compile_is_a_rejected_strategy() {
    let desk = Desk::new();
    desk.write("bad.c", "int fdm(char **b) { return }");
    assert_eq!(desk.play("bad.c")["status"], "rejected");
    desk.sweepbox("compare eager bad.c --count 2")
        .exits(0)
        .says(&["bad.c could not be played: the source does not compile"]);
}

#[test]
fn a_profile_finds_the_fuel_even_in_inlined_functions_and_endless_loops() {
    let desk = Desk::new();
    let spin = |name: &str| {
        format!("static void {name}(int n) {{\n  for (volatile int i = 0; i < n; i++) {{}}\n}}\n")
    };
    for (last, status) in [("1", "completed"), ("n++ > 9 ? 1 << 30 : 1", "out-of-fuel")] {
        desk.write(
            "s.c",
            format!(
                "int n;\n{}{}{}int fdm(char **b) {{ heavy(300); light(100); late({last}); return 1; }}",
                spin("heavy"),
                spin("light"),
                spin("late")
            ),
        );
        let result = desk.play("s.c --profile --fuel-per-move 1e7");
        let top = &result["profile"]["functions"][0];
        let (function, place, share) = if status == "completed" {
            ("heavy", "s.c:3", 68.0..80.0)
        } else {
            ("late", "s.c:9", 95.0..100.1)
        };
        assert_eq!(
            json!([result["status"], top["function"], top["place"]]),
            json!([status, function, place])
        );
        assert!(share.contains(&top["own"].as_f64().unwrap()), "{top}");
    }
}

#[test]
fn two_versions_of_a_needed_file_are_never_guessed_between() {
    let desk = Desk::new();
    desk.write(
        "class/p/fdm.c",
        "int n = 0, way(void);\nint fdm(char **b) { return way() + n; }",
    );
    desk.write("class/p/util.c", "int way(void) { return 1; }");
    desk.write("class/p/old/util.c", "int way(void) { return 2; }");
    assert_eq!(desk.play("class/p")["directions"], "1".repeat(1000));
    desk.write("class/p/copia de util.c", "int way(void) { return 2; }");
    desk.sweepbox("build class/p")
        .exits(1)
        .says(&["both class/p/copia de util.c and class/p/util.c define `way`"]);
    desk.grade("--build");
    assert_eq!(desk.submission("p")["mark"], json!(null));

    desk.shell("rm class/p/copia*; echo 'int n = 5;' >> class/p/util.c")
        .exits(0);
    desk.sweepbox("build class/p").exits(1).says(&[
        "duplicate symbol: n",
        "defined in class/p/fdm.c",
        "defined in class/p/util.c",
        "`extern`",
    ]);
}

#[test]
fn source_given_in_the_wrong_place_is_spared_and_explained() {
    let desk = Desk::new();
    let source = "int leap_move(const char *c, int n, int leap, int at) { return 3; }";
    desk.write("s.c", source);
    desk.sweepbox("run eager fill.txt --replay r.json").exits(0);
    for (command, code, says) in [
        ("generate -o s.c", 2, "a name for source code"),
        ("run eager --replay new.c", 2, "a name for source code"),
        ("replay r.json --html s.c", 2, "a name for source code"),
        ("replay r.json --svg s.c", 2, "a name for source code"),
        ("build s.c util.c", 2, "name only the file that defines"),
        ("run eager s.c", 2, "s.c is source code, not a fill"),
        ("leap s.c", 2, "with --strategy"),
        ("run s.c", 1, "it plays the leap game"),
    ] {
        desk.sweepbox(command).exits(code).says(&[says]);
        assert_eq!(desk.read("s.c"), source);
    }
}

/// The strategy's file, another beside it, and a header of both. Each must come to go right.
#[test]
fn what_another_file_defines_is_found_however_it_is_written() {
    let class = "struct P { int n; P(int); int size(); virtual int way(); };";
    let cases = [
        (
            "c",
            "",
            "int fdm(char **b) { return random(); }",
            "int random(void) { return 1; }",
        ),
        (
            "c",
            "int read(int);",
            "int fdm(char **b) { return read(0); }",
            "int read(int n) { return 1; }",
        ),
        (
            "c",
            "int way();",
            "int fdm(b) char **b; { return way(1); }",
            "int way(n) int n; { return n; }",
        ),
        (
            "c",
            "",
            "int n; int fdm(char **b) { set(&n); return n; }",
            "void set(int *n) { *n = 1; }",
        ),
        (
            "cpp",
            class,
            "int fdm(char **b) { return P(1).n; }",
            "P::P(int a) : n(a) {} int P::way() { return 2; }",
        ),
        (
            "cpp",
            "struct P {}; bool operator==(P, P);",
            "int fdm(char **b) { return P() == P(); }",
            "bool operator==(P, P) { return true; }",
        ),
        (
            "cpp",
            "struct V { int n; V(int n) : n(n) {} }; extern V v;",
            "int fdm(char **b) { return v.n; }",
            "V v(1);",
        ),
        (
            "cpp",
            class,
            "int fdm(char **b) { return ((P *)b)->size(); }",
            "int P::size() { return 1; }",
        ),
    ];
    for (extension, header, strategy, other) in cases {
        let desk = Desk::new();
        desk.write("p/p.h", header);
        desk.write(
            &format!("p/s.{extension}"),
            format!("#include \"p.h\"\n{strategy}"),
        );
        desk.write(
            &format!("p/other.{extension}"),
            format!("#include \"p.h\"\n{other}"),
        );
        desk.write(
            "p/stranger.cpp",
            "struct Q { int size(); }; int Q::size() { return 2; }",
        );
        for flags in ["", "--native"] {
            assert_eq!(
                desk.play(&format!("p {flags}"))["directions"],
                "1".repeat(1000),
                "{other} {flags}"
            );
        }
    }
}

#[test]
fn a_needed_file_that_does_not_compile_is_named() {
    let desk = Desk::new();
    desk.write(
        "p/s.c",
        "int way(void);\nint fdm(char **b) { return way(); }",
    );
    desk.write("p/u.c", "int way(void) { return 1 }");
    desk.sweepbox("build p")
        .exits(1)
        .says(&["p/u.c:1:25: error: expected ';'"]);
    desk.shell("sed -i s/way/rand/ p/*; sweepbox build p")
        .says(&["the `rand` of p/u.c is not used, since that file does not compile"]);
}

#[test]
fn one_file_may_be_a_dll_with_its_painter_and_without_its_headers() {
    let desk = Desk::new();
    desk.write(
        "s.c",
        "#include <windows.h>\n#include <conio.h>\ntypedef char **board_t;
        void go(int x) { COORD at = {x, x}; SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), at); getch(); }
        __declspec(dllexport) int fdm(board_t board) { srand(time(NULL)); return 1; }",
    );
    for flags in ["", "--native"] {
        assert_eq!(
            desk.play(&format!("s.c {flags}"))["directions"],
            "1".repeat(1000)
        );
    }
}

/// The strategy, which must go right, and the files beside it.
#[test]
fn what_the_strategy_does_not_need_stays_out() {
    let dead = "void paint(void); int n = 1;\nvoid demo(void) { paint(); }\nint fdm(char **b) { return n; }";
    let cases: [(&str, &[&str]); 5] = [
        (
            "#include <time.h>\nint fdm(char **b) { return time(0) > 0; }",
            &["int time = 100;"],
        ),
        (
            "#include <stdlib.h>\nint fdm(char **b) { return rand() >= 0; }",
            &["int rand(void) { return -1; } int main() {}"],
        ),
        (dead, &["int n = 2; void paint(void) {}"]),
        (dead, &["void paint(void) {}", "void paint(void) { ; }"]),
        (
            "int way(void);\nint fdm(char **b) { return way(); }",
            &[
                "int way(void) { return 1; }",
                "int way(void);\n#include \"0.c\"",
            ],
        ),
    ];
    for (strategy, others) in cases {
        let desk = Desk::new();
        desk.write("p/s.c", strategy);
        others
            .iter()
            .enumerate()
            .for_each(|(number, other)| desk.write(&format!("p/{number}.c"), other));
        for flags in ["", "--native"] {
            assert_eq!(
                desk.play(&format!("p {flags}"))["directions"],
                "1".repeat(1000),
                "{others:?} {flags}"
            );
        }
    }
}

#[test]
fn an_odd_but_right_parameter_is_not_refused() {
    let desk = Desk::new();
    for (file, head) in [
        ("s.c", "int fdm(char **b __attribute__((unused)))"),
        (
            "s.c",
            "#if 0\nvoid fdm(char *b) {}\n#endif\nint fdm(char **b)",
        ),
        (
            "s.c",
            "typedef struct { char *rows[15]; } Board;\nint fdm(Board *b)",
        ),
        ("s.c", "typedef void *board_t;\nint fdm(board_t b)"),
        (
            "s.cpp",
            "struct R { void fdm(int); };\nvoid R::fdm(int n) {}\nint fdm(char **b)",
        ),
    ] {
        desk.write(file, format!("{head} {{ return 1; }}"));
        assert_eq!(desk.play(file)["directions"], "1".repeat(1000), "{head}");
    }
    desk.write(
        "s.cpp",
        "struct Board { char cells[15][15]; };\nint fdm(Board b) { return 1; }",
    );
    desk.sweepbox("build s.cpp")
        .exits(1)
        .says(&["has the wrong parameters"]);
}
