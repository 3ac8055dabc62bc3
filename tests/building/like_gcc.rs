//! What gcc or MinGW builds also plays here, with either compiler. What cannot is explained.

use crate::support::{Compiler, Desk, assert_has};

/// A name, and the text of each file. Every strategy must always go right.
type Case = (&'static str, &'static [(&'static str, &'static str)]);

fn all_go_right(cases: &[Case]) {
    let mut failures = Vec::new();
    for desk in Desk::both() {
        for (name, files) in cases {
            for (file, text) in *files {
                desk.write(&format!("{name}/{file}"), text);
            }
            let ran = desk.sweepbox(&format!("run {name} fill.txt --json"));
            if ran.code != Some(0) || ran.json()["directions"] != "1".repeat(1000) {
                let start: String = ran.stdout.chars().take(400).collect();
                failures.push(format!(
                    "{name}, {:?}:\n{}{start}",
                    desk.compiler, ran.stderr
                ));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn the_compiler_says_what_a_file_defines() {
    all_go_right(&[
        (
            "dead-brace",
            &[(
                "s.c",
                "#ifdef OLD\nint old() { {\n#endif\nint fdm(char **b) { return 1; }",
            )],
        ),
        (
            "in-main",
            &[(
                "s.c",
                "int main() {\n/*\n# a title #\n*/\n#define WAY 1\n}\nint fdm(char **b) { return WAY; }",
            )],
        ),
        (
            "by-macro",
            &[(
                "s.c",
                "#define STRATEGY(n) int f##dm(char **b) { return n; }\nSTRATEGY(1)",
            )],
        ),
        (
            "in-header",
            &[
                ("m.c", "#include \"s.h\"\nint main() {}"),
                ("s.h", "int fdm(char **b) { return 1; }"),
            ],
        ),
        (
            "commented-out",
            &[
                ("a.c", "/* int fdm(char **b) { return 2; } */"),
                ("b.c", "int fdm(char **b) { return 1; }"),
            ],
        ),
        (
            "broken-main",
            &[(
                "s.c",
                "int fdm(char **b) { return 1; }\nint main() { CONSOLE_FONT_INFO font; }",
            )],
        ),
    ]);
}

#[test]
fn what_gcc_only_warns_of_builds() {
    all_go_right(&[
        (
            "bare-return",
            &[("s.c", "int fdm(char **b) { if (!b) return; return 1; }")],
        ),
        (
            "chained",
            &[(
                "s.c",
                "int fdm(char **b) { int x = 20; return 0 < x < 14; }",
            )],
        ),
        (
            "letters",
            &[(
                "s.c",
                "int fdm(char **b) { char n = 'ñ', a = 'á'; return n != a; }",
            )],
        ),
        (
            "void-below",
            &[(
                "s.c",
                "int n; int fdm(char **b) { set(1); return n; }\nvoid set(int to) { n = to; }",
            )],
        ),
        (
            "char-below",
            &[(
                "s.c",
                "int n; int fdm(char **b) { set('a'); return n; }\nvoid set(char c) { n = c == 'a'; }",
            )],
        ),
        (
            "label",
            &[(
                "s.c",
                "int fdm(char **b) {\n switch (1) {\n case 1:\n int way = 1; return way;\n default:\n }\n}",
            )],
        ),
        (
            "narrowing",
            &[(
                "s.cpp",
                "int fdm(char **b) { double d = 1.5; int way[] = {d}; return *way; }",
            )],
        ),
        (
            "no-return",
            &[(
                "s.cpp",
                "int n; int set() { n = 1; }\nint fdm(char **b) { set(); return n; }",
            )],
        ),
        (
            "zeroed",
            &[(
                "s.cpp",
                "int fdm(char **b) {\n volatile int n = 9;\n int seen[n][n] = {0};\n return 1 + seen[8][8]++;\n}",
            )],
        ),
        (
            "overflow",
            &[(
                "s.c",
                "volatile int big = 2147483647;\nint fdm(char **b) { int n = big; return n + 1 < n; }",
            )],
        ),
    ]);
}

#[test]
fn what_an_older_gcc_or_its_library_lets_pass_builds() {
    all_go_right(&[
        (
            "shared-variable",
            &[
                ("v.h", "int way, seen[9]; void set(void);"),
                (
                    "s.c",
                    "#include \"v.h\"\nint fdm(char **b) { set(); return way * seen[8]; }",
                ),
                (
                    "u.c",
                    "#include \"v.h\"\nint way = 1; void set(void) { seen[8] = 1; }",
                ),
            ],
        ),
        (
            "member-less",
            &[(
                "s.cpp",
                "#include <algorithm>\nstruct P { int n; bool operator<(P &o) { return n < o.n; } };\nint fdm(char **b) { P v[] = {{2}, {1}}; std::sort(v, v + 2); return v[0].n; }",
            )],
        ),
        (
            "free-less",
            &[(
                "s.cpp",
                "#include <algorithm>\nstruct P { int n; };\nbool operator < (P &a, P& b) { return a.n < b.n; }\nint fdm(char **b) { P v[] = {{2}, {1}}; std::sort(v, v + 2); return v[0].n; }",
            )],
        ),
        (
            "new-keywords",
            &[(
                "s.cpp",
                "#include <vector>\nstruct P { int requires; };\nint fdm(char **b) { std::vector<P> concept{{1}}; return concept[0].requires; }",
            )],
        ),
        (
            "typeless-main",
            &[(
                "s.cpp",
                "int fdm(char **b) { return 1; }\nmain() { fdm(0); }",
            )],
        ),
        (
            "wide-int",
            &[(
                "s.cpp",
                "#define int long long\nint fdm(char **b) { return 1; }\nsigned main() {}",
            )],
        ),
        (
            "types",
            &[(
                "s.c",
                "#include <windows.h>\nint fdm(char **b) { POINT at = {1, 0}; boolean yes = TRUE; u_int8_t n = at.x; return n * yes; }",
            )],
        ),
        (
            "gcd-sign",
            &[(
                "s.cpp",
                "#include <algorithm>\nint fdm(char **b) { return std::__gcd(4, -6) == -2; }",
            )],
        ),
    ]);
}

#[test]
fn a_header_that_is_not_really_needed_does_no_harm() {
    all_go_right(&[
        (
            "posix",
            &[(
                "s.c",
                "#include <pthread.h>\n#include <setjmp.h>\n#include <termios.h>\n#include <sys/wait.h>\n#include <sys/ioctl.h>\n#include <sys/mman.h>\n#include <signal.h>\nint fdm(char **b) { return 1; }",
            )],
        ),
        (
            "unknown",
            &[(
                "s.c",
                "#include <ncurses.h>\n#include <Windows.h>\n#include <process.h>\nint fdm(char **b) { return 1; }",
            )],
        ),
        (
            "cpp",
            &[(
                "s.cpp",
                "#include <thread>\n#include <mutex>\n#include <csetjmp>\nint fdm(char **b) { return 1; }",
            )],
        ),
        (
            "contest",
            &[(
                "s.cpp",
                "#include <bits/stdc++.h>\nusing namespace std;\nint fdm(char **b) { map<int, string> m{{3, \"a\"}}; return __gcd(3, 4) * m.size(); }",
            )],
        ),
        (
            "forgotten",
            &[(
                "s.cpp",
                "#include <iostream>\nint fdm(char **b) { std::set<int> s{INT_MAX}; return s.size(); }",
            )],
        ),
    ]);
}

#[test]
fn everyday_names_are_there() {
    all_go_right(&[
        (
            "text",
            &[(
                "s.c",
                "#include <stdlib.h>\n#include <string.h>\nint fdm(char **b) { char s[9]; return !stricmp(strrev(itoa(171, s, 16)), \"BA\") && *itoa(-5, s, 10) == '-'; }",
            )],
        ),
        (
            "c23",
            &[(
                "s.c",
                "int fdm(char **b) { bool yes = true; uint n = max(0, yes); return n; }",
            )],
        ),
        (
            "console",
            &[(
                "s.c",
                "#include <windows.h>\n#include <conio.h>\nint fdm(char **b) { system(\"cls || clear\"); SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 2); Sleep(500); return !kbhit(); }",
            )],
        ),
        (
            "shuffle",
            &[(
                "s.cpp",
                "#include <algorithm>\nint fdm(char **b) { int v[] = {1, 1}; std::random_shuffle(v, v + 2); return *v; }",
            )],
        ),
        (
            "long-double",
            &[(
                "s.c",
                "#include <stdio.h>\nint fdm(char **b) { char s[9]; volatile long double x = 1.5L; sprintf(s, \"%.1Lf\", x); return s[2] == '5'; }",
            )],
        ),
        (
            "try",
            &[(
                "s.cpp",
                "#include <stdexcept>\nint fdm(char **b) { try { if (!b) throw std::logic_error(\"x\"); return 1; } catch (std::exception &e) { return *e.what(); } }",
            )],
        ),
    ]);
}

#[test]
fn no_name_of_ours_or_of_a_library_clashes_with_a_students() {
    all_go_right(&[
        (
            "own",
            &[(
                "s.c",
                "int max(int a) { return a; } int itoa = 1; typedef int bool; int fdm(char **b) { bool Sleep = itoa; return max(Sleep); }",
            )],
        ),
        (
            "elsewhere",
            &[
                ("s.c", "int fdm(char **b) { return min(1, 0) * getch(); }"),
                (
                    "u.c",
                    "int min(int a, int b) { return a; } int getch() { return 1; }",
                ),
            ],
        ),
        (
            "index",
            &[(
                "s.c",
                "#include <stdio.h>\n#include <string.h>\nint index = 1; int fdm(char **b) { return index * strlen(\"a\"); }",
            )],
        ),
        (
            "variable-time",
            &[(
                "s.c",
                "unsigned sleep(unsigned); int time = 1; int fdm(char **b) { sleep(1); return time; }",
            )],
        ),
        (
            "y1",
            &[(
                "s.cpp",
                "#include <iostream>\nint x1, y1 = 1; int fdm(char **b) { return x1 + y1; }",
            )],
        ),
    ]);
}

#[test]
fn what_we_add_takes_nothing_of_the_students_own() {
    all_go_right(&[
        (
            "midpoint",
            &[(
                "s.cpp",
                "#include <vector>\nusing namespace std;\ndouble midpoint(double a, double b) { return (a + b) / 2; }\nint fdm(char **b) { return midpoint(0, 1) > 0; }",
            )],
        ),
        (
            "suffix",
            &[(
                "s.cpp",
                "#include <iostream>\nint y1; void set(int y1_) { y1 = y1_; }\nint fdm(char **b) { set(1); return y1; }",
            )],
        ),
        (
            "own-header",
            &[
                (
                    "src/s.c",
                    "#include \"search.h\"\nint fdm(char **b) { return WAY; }",
                ),
                ("inc/search.h", "#define WAY 1"),
            ],
        ),
        (
            "unrelated",
            &[
                ("s.c", "int fdm(char **b) { return 1; }"),
                ("sieve.c", "int sieve[300000000]; int main() {}"),
            ],
        ),
        (
            "odd-name",
            &[(
                "s\"\u{200e}.c",
                "#include <ncurses.h>\nint fdm(char **b) { return 1; }",
            )],
        ),
    ]);
}

#[test]
fn an_include_is_found_as_windows_would_find_it() {
    all_go_right(&[
        (
            "case",
            &[
                (
                    "s.c",
                    "#include \"Juego.H\"\n#include <Stdio.h>\nint fdm(char **b) { return WAY; }",
                ),
                ("juego.h", "#define WAY 1"),
            ],
        ),
        (
            "backslash",
            &[
                (
                    "src/s.c",
                    "#include \"..\\inc\\juego.h\"\nint fdm(char **b) { return WAY; }",
                ),
                ("inc/juego.h", "#define WAY 1"),
            ],
        ),
        (
            "any-ending",
            &[
                (
                    "s.c",
                    "int fdm(char **b) { return\n#include \"pesos.txt\"\n; }",
                ),
                ("pesos.txt", "\u{feff}1"),
            ],
        ),
    ]);
}

#[test]
fn the_library_behaves_as_students_expect() {
    all_go_right(&[
        ("qsort", &[("s.c", "#include <stdlib.h>
            typedef struct { int key, place; char more[5]; } Item;
            int after(const void *a, const void *b) { return ((Item *)a)->key > ((Item *)b)->key; }
            int fdm(char **b) {
                static int count;
                Item items[300];
                count = (count + 1) % 300;
                for (int i = 0; i < count; i++) items[i] = (Item){rand() % 9, i};
                qsort(items, count, sizeof *items, after);
                for (int i = 1; i < count; i++)
                    if (items[i - 1].key * 300 + items[i - 1].place >= items[i].key * 300 + items[i].place) return 0;
                return 1;
            }")]),
        ("clock", &[("s.c", "#include <time.h>\nint fdm(char **b) { clock_t start = clock(); int n = 0; while (clock() - start < 50) n++; return n > 9 && CLOCKS_PER_SEC == 1000000; }")]),
        ("sleep", &[("s.c", "#include <time.h>\n#include <unistd.h>\nint fdm(char **b) { time_t start = time(0); sleep(3); return time(0) - start >= 3; }")]),
    ]);
}

#[test]
fn a_direction_is_an_integer_in_cpp_too() {
    all_go_right(&[
        (
            "integer",
            &[(
                "s.cpp",
                "#include \"sweepbox.h\"\ndir_t fdm(char **b) { dir_t way = 0; way++; return way; }",
            )],
        ),
        (
            "scoped",
            &[(
                "s.cpp",
                "#include \"sweepbox.h\"\ndir_t fdm(char **b) { return dir_t::DIR_RIGHT; }",
            )],
        ),
        (
            "both",
            &[(
                "s.cpp",
                "#include \"sweepbox.h\"\ndir_t fdm(char **b) { return dir_t::DIR_UP + 1; }",
            )],
        ),
    ]);
}

#[test]
fn what_cannot_work_is_named_and_held_for_a_person() {
    let cases: [(&str, &str, &[&str]); 10] = [
        (
            "text.cpp",
            "#include <cstdio>\n#include <string>\nint fdm(char **b) { std::string s; printf(\"%s\", s); return 1; }",
            &["add .c_str()"],
        ),
        (
            "bits.cpp",
            "#include <bitset>\nint fdm(char **b) { return std::bitset<9>(2)._Find_first(); }",
            &["gcc's own library"],
        ),
        (
            "at.cpp",
            "#include <vector>\nint fdm(char **b) { try { return std::vector<int>().at(1); } catch (...) { return 1; } }",
            &["threw an exception", "`at`"],
        ),
        (
            "threads.c",
            "#include <pthread.h>\nvoid *work(void *p) { return p; }\nint fdm(char **b) { pthread_t t; pthread_create(&t, 0, work, 0); pthread_join(t, 0); return 1; }",
            &["uses threads", "function directly"],
        ),
        (
            "thread.cpp",
            "#include <thread>\nint fdm(char **b) { std::thread t([] {}); t.join(); return 1; }",
            &["uses threads"],
        ),
        (
            "nested.c",
            "int fdm(char **b) { int way(void) { return 1; } return way(); }",
            &["only gcc allows", "move it above"],
        ),
        (
            "jump.c",
            "#include <setjmp.h>\njmp_buf at;\nint fdm(char **b) { if (!setjmp(at)) longjmp(at, 1); return 1; }",
            &["`longjmp`", "`return`"],
        ),
        (
            "throw.cpp",
            "int fdm(char **b) { try { throw 1; } catch (int n) { return n; } }",
            &["threw an exception", "instead of `throw`"],
        ),
        (
            "program.c",
            "#include <stdlib.h>\nint fdm(char **b) { return system(\"echo 1 | python3 think.py\"); }",
            &["another program"],
        ),
        (
            "log.c",
            "#include <stdio.h>\nint fdm(char **b) { fclose(fopen(\"log\", \"w\")); return 1; }",
            &["has no files"],
        ),
    ];
    for desk in Desk::both() {
        for (file, source, says) in cases {
            desk.write(&format!("class/{file}"), source);
            desk.sweepbox(&format!("check class/{file}"))
                .exits(1)
                .says(says);
        }
        desk.write("class/python/robot.py", "def fdm(board): return 1");
        desk.sweepbox("run class/python/robot.py")
            .exits(2)
            .says(&["is Python", "C, C++, Rust or Zig"]);

        desk.grade("--build");
        assert_has(
            &desk.submission("python")["reason"].to_string(),
            &["Python"],
        );
        let rows = desk.submissions();
        assert_eq!(rows.len(), cases.len() + 1);
        for row in rows {
            assert!(row["mark"].is_null(), "{:?}: {row}", desk.compiler);
        }
    }
}

#[test]
fn what_builds_and_likely_means_something_else_is_explained() {
    let desk = Desk::with(Compiler::Pinned);
    for (source, explanation) in [
        (
            "int fdm(char **b) { return 0 < **b < 14; }",
            "0 < x && x < 14",
        ),
        (
            "#include <stdlib.h>\nint less(char *a, char *b) { return *a - *b; }\nint fdm(char **b) { qsort(*b, 2, 1, less); return 1; }",
            "const void *a",
        ),
    ] {
        desk.write("s.c", source);
        desk.sweepbox("build s.c").exits(0).says(&[explanation]);
    }
}

#[test]
fn a_long_that_is_too_narrow_is_explained() {
    for desk in Desk::both() {
        desk.write(
            "s.c",
            "unsigned long top = 1UL << 40;\nint fdm(char **b) { return 1; }",
        );
        desk.sweepbox("build s.c")
            .exits(0)
            .says(&["32 bits", "long long"]);
    }
}

#[test]
fn check_warns_of_a_file_that_would_not_be_handed_in() {
    for desk in Desk::both() {
        desk.write("common.h", "#define WAY 1");
        desk.write(
            "p/s.c",
            "#include \"../common.h\"\nint fdm(char **b) { return WAY; }",
        );
        desk.sweepbox("check p")
            .exits(1)
            .says(&["copy what is missing into the folder"]);
        desk.sweepbox("check p --compiler system --unconfined")
            .exits(0)
            .says(&["needed ../common.h, which would not be handed in"]);

        desk.write(
            "q/s.c",
            "int way(void); int fdm(char **b) { return way(); }",
        );
        desk.write("q/way.c", "int way(void) { return 1; }");
        desk.sweepbox("check q/s.c")
            .exits(0)
            .says(&["also needed way.c"]);
        assert!(!desk.sweepbox("check q").exits(0).stdout.contains("way.c"));
    }
    let desk = Desk::with(Compiler::Pinned);
    desk.write("p/s.c", "#include \"../fill.txt\"");
    desk.sweepbox("build p --compiler pinned")
        .exits(1)
        .says(&["sees only the strategy's own folder"]);
}
