//! `grade --build`.

use crate::support::class::{FEW_FILLS, like};
use crate::support::downloads::zip;
use crate::support::guests::always;
use crate::support::{Compiler, Desk, assert_has};
use serde_json::{Value, json};

#[test]
fn source_is_graded_by_the_rules_of_build_and_compiled_once() {
    let desk = Desk::new();
    desk.copy("tests/guests/student.c");
    desk.write(
        "class/ana.zip",
        zip(&[
            ("p/robot.c", &desk.bytes("student.c")),
            ("p/pintor.c", b"#include <nowhere.h>"),
            ("p/Makefile", b"all:\n\ttouch ran"),
        ]),
    );
    desk.write(
        "class/bo/robot.cpp",
        "#include <vector>\n#include \"n.h\"\nint fdm(char **) { return std::vector<int>{N}[0]; }",
    );
    desk.write("class/bo/n.h", "#define N 1");
    desk.write("class/broken.c", "int fdm(char **b) {\n  return <b>;\n}");
    desk.write("class/module/fdm.c", "not even C");
    desk.write("class/module/fdm.wasm", always(1));
    desk.write("class/two/a.c", "int fdm(char **b) { return 1; }");
    desk.write("class/two/b.c", "int fdm(char **b) { return 2; }");
    desk.grade("")
        .says(&["only source code, which `grade --build` compiles"]);
    assert_eq!(desk.submission("ana.zip")["mark"], json!(null));

    desk.grade("--build").says(&[
        "submissions compiled now: 5",
        "module: the module was graded, but it could not be compared with its source",
        "2 files that define a strategy: a.c, b.c",
    ]);
    let ana = desk.submission("ana.zip");
    assert_eq!(
        ana["scores"][0],
        desk.sweepbox("run student.c out/fills/fill-001.txt --json")
            .json()["score"]
    );
    assert_eq!(
        json!([ana["file"], ana["unused"]]),
        json!([
            "ana.zip/p/robot.c",
            ["ana.zip/p/Makefile", "ana.zip/p/pintor.c"]
        ])
    );
    assert_has(ana["compiler"].as_str().unwrap(), &["clang version"]);
    assert_eq!(
        desk.submission("bo")["scores"],
        desk.submission("module")["scores"]
    );
    assert_eq!(
        json!([
            desk.submission("broken.c")["status"],
            desk.submission("broken.c")["mark"]
        ]),
        json!(["rejected", 0.0])
    );
    assert_has(
        &desk.feedback("broken"),
        &[
            "broken.c:2:10: error: expected expression",
            "return &#60;b&#62;;",
        ],
    );

    let results = desk.read("out/results.json");
    desk.grade("--build")
        .says(&["submissions compiled now: 0", "matches played now: 0"]);
    assert_eq!(desk.read("out/results.json"), results);
    desk.write("out/adjustments.csv", "id,file\ntwo,a.c");
    desk.grade("--build").says(&["submissions compiled now: 1"]);
    assert_eq!(
        desk.submission("two")["scores"],
        desk.submission("module")["scores"]
    );
}

#[test]
fn source_gets_no_byte_of_a_private_file() {
    let desk = Desk::new();
    desk.write("private.h", "\"the-hidden-answers\"\n");
    let private = desk.path("private.h").display().to_string();
    let reads = "int n;\nint fdm(char **b) { return leak[n++ % 9]; }";
    desk.write(
        "class/include.c",
        format!("const char leak[] =\n#include \"{private}\"\n;\n{reads}"),
    );
    desk.write(
        "class/relative.c",
        format!("const char leak[] =\n#include \"../../../../../..{private}\"\n;\n{reads}"),
    );
    desk.write("class/incbin.c", format!(r#"__asm__(".section .rodata.leak,\"\",@\n.globl leak\nleak:\n.incbin \"{private}\"\n.size leak, 20\n"); extern const char leak[]; {reads}"#));
    desk.write(
        "class/link/fdm.c",
        format!("const char leak[] =\n#include \"mine.h\"\n;\n{reads}"),
    );
    desk.shell("ln -s ../../private.h class/link/mine.h")
        .exits(0);
    // Unconfined, each of them does get it.
    desk.shell("for source in include.c relative.c incbin.c link; do sweepbox build class/$source --unconfined -o s.wasm; grep -q hidden-answers s.wasm; done").exits(0);

    let ran = desk.grade("--build");
    assert!(
        desk.submissions()
            .iter()
            .all(|row| row["status"] == "rejected"),
        "{}",
        ran.stdout
    );
    desk.shell("grep -r hidden-answers out").exits(1);
}

#[test]
fn a_compile_that_never_ends_costs_only_its_own_row() {
    let desk = Desk::new();
    desk.write("class/endless/fdm.cpp", "constexpr long f(int n) { return n ? f(n - 1) + f(n - 1) : 1; }\n#include \"again.h\"\nint fdm(char **) { return 1; }");
    desk.write("class/endless/again.h", "#if __INCLUDE_LEVEL__ < 60\nstatic_assert(f(15));\n#include \"again.h\"\n#include \"again.h\"\n#endif");
    desk.write("class/good.c", "int fdm(char **b) { return 1; }");
    desk.grade("--build")
        .says(&["compiling the source took more than 30 s"]);
    assert_eq!(
        json!([
            desk.submission("endless")["mark"],
            desk.submission("good.c")["status"]
        ]),
        json!([null, "completed"])
    );
}

#[test]
fn a_compiler_that_cannot_be_confined_is_refused_unless_allowed() {
    let desk = Desk::new();
    desk.write("class/good.c", "int fdm(char **b) { return 1; }");
    let with_zig_alone = "mkdir -p bin; ln -sf \"$(command -v python-zig)\" \"$(command -v sweepbox)\" bin/; PATH=$PWD/bin; sweepbox grade class --out out --count 2 --build";
    desk.shell(with_zig_alone)
        .exits(2)
        .says(&["cannot be confined", "--unconfined"]);
    desk.shell(&format!("{with_zig_alone} --unconfined"))
        .exits(0)
        .says(&["the compiler is not confined", "completed"]);
}

/// What each one is marked, in this order: a slip, and three that may build elsewhere.
fn marks_of_source_that_does_not_build(desk: &Desk, script: &str) -> Value {
    let sources = [
        ("slip.c", "int fdm(char **b) { return 1 }"),
        (
            "header.c",
            "#include \"curso.h\"\nint fdm(char **b) { return 1; }",
        ),
        ("function.cpp", "int fdm(char **b) { clrscr(); return 1; }"),
        (
            "only-gcc.cpp",
            "#include <set>\n#include \"sweepbox.h\"\nconstexpr int ONE = __builtin_sqrt(1);\n\
             dir_t fdm(char **b) { dir_t way = 0; way++; return std::set<int>{ONE}.contains(way); }",
        ),
    ];
    for (file, source) in sources {
        desk.write(&format!("class/{file}"), source);
    }
    desk.shell(script).exits(0);
    json!(sources.map(|(file, _)| desk.submission(file)["mark"].clone()))
}

#[test]
fn source_that_does_not_build_gets_0_only_when_that_is_surely_the_students_doing() {
    let grade = "sweepbox grade class --build --out out --count 2";
    for desk in Desk::both() {
        let marks = marks_of_source_that_does_not_build(&desk, grade);
        assert_eq!(marks, json!([0.0, null, null, null]));
        assert_has(&desk.feedback("header"), &["curso.h", "a person decides"]);
    }

    let desk = Desk::with(Compiler::Pinned);
    let without_gcc =
        format!("mkdir -p bin; ln -sf \"$(command -v sweepbox)\" bin; PATH=$PWD/bin; {grade}");
    let marks = marks_of_source_that_does_not_build(&desk, &without_gcc);
    assert_eq!(marks, json!([null, null, null, null]));

    desk.write("rubric.toml", "[build]\ncompiler = 'pinned'");
    let marks =
        marks_of_source_that_does_not_build(&desk, &format!("{without_gcc} --rubric rubric.toml"));
    assert_eq!(marks, json!([0.0, 0.0, 0.0, 0.0]));
    let overruled = format!("{grade} --compiler system 2>&1 | grep 'the rubric pins'");
    let marks = marks_of_source_that_does_not_build(&desk, &overruled);
    assert_eq!(marks, json!([0.0, null, null, null]));
}

#[test]
fn a_temporary_file_that_cannot_be_written_is_neither_charged_nor_stored() {
    let desk = Desk::new();
    let comment = "// a long comment\n".repeat(200_000);
    desk.write("class/long.c", comment + "int fdm(char **b) { return 1; }");
    desk.shell(&format!(
        "trap '' XFSZ; ulimit -f 3000; sweepbox grade class --build --out out {FEW_FILLS}"
    ))
    .says(&["File too large"]);
    assert_eq!(desk.submission("long.c")["mark"], json!(null));
    desk.grade("--build").says(&["submissions compiled now: 1"]);
    assert_eq!(desk.submission("long.c")["status"], "completed");
}

#[test]
fn large_and_odd_files_cost_only_their_own_row() {
    let declarators: Vec<String> = (0..490).map(|number| format!("v{number}")).collect();
    let odd = format!("{} {};", "t".repeat(4_000_000), declarators.join(","));
    for desk in Desk::both() {
        for name in ["a", "b", "c"] {
            desk.write(&format!("class/odd/{name}.c"), &odd);
        }
        desk.write("class/good.c", "int fdm(char **b) { return 1; }");
        desk.shell("ulimit -d 2000000; sweepbox grade class --build --out out --count 2")
            .exits(0);
        assert_eq!(desk.submission("odd")["status"], "rejected");
        assert_eq!(desk.submission("good.c")["status"], "completed");
    }
}

#[test]
fn a_build_that_rests_on_a_guess_plays_for_its_author_and_is_held_by_grade() {
    let calls = |function: &str| {
        format!("#include <stdlib.h>\nint fdm(char **b) {{ return {function} > 0; }}")
    };
    for desk in Desk::both() {
        desk.write("class/twice/s.c", calls("random()"));
        desk.write("class/twice/new.c", "long random(void) { return 1; }");
        desk.write("class/twice/old.c", "long random(void) { return 0; }");
        desk.write("class/broken/s.c", calls("max(1, 0)"));
        desk.write(
            "class/broken/u.c",
            "int max(int a, int b) { int in(void) { return a; } return in(); }",
        );
        desk.write(
            "class/header/src/s.c",
            "#include \"way.h\"\nint fdm(char **b) { return WAY; }",
        );
        desk.write("class/header/backup/way.h", "#define WAY 2");
        desk.write("class/header/include/way.h", "#define WAY 1");
        desk.write(
            "class/painter/s.c",
            "void paint(void); int main() { paint(); }\nint fdm(char **b) { return 1; }",
        );
        desk.write("class/painter/paint.c", "void paint(void) { syntax error }");

        desk.sweepbox("build class/header")
            .exits(0)
            .says(&["backup/way.h", "include/way.h"]);
        desk.grade("--build")
            .says(&["the `random` of new.c is not used"]);
        let is_held = |id| desk.submission(id)["mark"].is_null();
        assert_eq!(
            ["twice", "broken", "header", "painter"].map(is_held),
            [true, true, true, false]
        );
    }
}

#[test]
fn a_module_that_is_not_its_source_is_noted_or_not_graded_at_all() {
    for desk in Desk::both() {
        desk.shell("sweepbox new class/cheat; sweepbox new class/honest; cd class/honest; sweepbox build robot.c")
            .exits(0);
        desk.write("class/cheat/robot.wasm", like("eager"));
        desk.write("class/module.wasm", like("eager"));
        let column = |field: &str| -> Value {
            let rows = desk.submissions();
            rows.iter().map(|row| row[field].clone()).collect()
        };
        desk.grade("--build")
            .says(&["cheat: the module plays differently from its source: it scores 4280.0"]);
        assert_eq!(column("note_kinds"), json!([["source-differs"], [], []]));
        let of_starter = column("mean")[1].clone();
        assert_eq!(column("mean"), json!([4280.0, of_starter, 4280.0]));

        desk.write("rubric.toml", "[build]\nsource = \"required\"");
        desk.grade("--rubric rubric.toml");
        assert_eq!(column("mean"), json!([of_starter, of_starter, 0.0]));
        assert_eq!(column("file"), json!(["robot.c", "robot.c", null]));
        assert_eq!(column("kind"), json!([null, null, "source-required"]));
        assert_eq!(column("mark")[2], json!(null));
    }
}
