//! The cache spares work, and never changes a result.

use crate::support::Desk;
use std::fs;
use std::os::unix::fs::PermissionsExt;

const GOES_ONE_WAY: &str = "int fdm(char **board) { return WAY; }\n";

/// The first move of `run ARGUMENTS`, as a digit.
fn first_move(desk: &Desk, before: &str, arguments: &str) -> char {
    let line = format!("{before} sweepbox run {arguments} fill.txt --replay replay.json");
    desk.shell(&line).exits(0);
    let replay: serde_json::Value = serde_json::from_str(&desk.read("replay.json")).unwrap();
    replay["directions"]
        .as_str()
        .unwrap()
        .chars()
        .next()
        .unwrap()
}

/// A desk whose `clang` writes a line in `calls` each time that it is started.
fn counting_desk() -> Desk {
    let desk = Desk::new();
    let calls = desk.path("calls");
    let script = format!(
        "#!/bin/sh\necho >>{}\nexec /usr/bin/clang \"$@\"\n",
        calls.display()
    );
    desk.write(".bin/clang", script);
    fs::set_permissions(desk.path(".bin/clang"), fs::Permissions::from_mode(0o755)).unwrap();
    desk
}

/// Inside a wall, it could not write that line.
fn calls_of_clang(desk: &Desk, arguments: &str) -> usize {
    desk.write("calls", "");
    desk.shell(&format!(
        "PATH=$PWD/.bin:$PATH sweepbox {arguments} --unconfined"
    ))
    .exits(0);
    desk.read("calls").len()
}

#[test]
fn an_edit_starts_the_compiler_once_and_unchanged_source_never() {
    let desk = counting_desk();
    desk.copy("tests/guests/student.c");
    let run = "run student.c fill.txt";
    assert!(calls_of_clang(&desk, run) > 1);
    assert_eq!(calls_of_clang(&desk, run), 0);
    desk.write("student.c", desk.read("student.c") + "int more;");
    assert_eq!(calls_of_clang(&desk, run), 1);

    desk.shell("echo '# upgraded' >>.bin/clang").exits(0);
    assert!(calls_of_clang(&desk, run) > 1);
}

#[test]
fn warnings_are_shown_again_with_the_path_as_typed() {
    for desk in Desk::both() {
        desk.write(
            "mine/robot.c",
            "int fdm(char **board) { int way; return way; }",
        );
        for _ in 0..2 {
            let from_above = desk.sweepbox("build mine/robot.c");
            from_above
                .exits(0)
                .says(&["mine/robot.c:1", "uninitialized"]);
            let inside = desk.shell("cd mine && sweepbox build robot.c");
            assert!(!inside.exits(0).stderr.contains("mine/"));
        }
    }
}

#[test]
fn a_changed_header_or_macro_is_built_again() {
    for desk in Desk::both() {
        for header in ["way.txt", "deep/way.h", "way.h"] {
            desk.write(
                "mine/robot.c",
                format!("#include \"{header}\"\n{GOES_ONE_WAY}"),
            );
            for way in ['1', '2', '1'] {
                desk.write(&format!("mine/{header}"), format!("#define WAY {way}"));
                assert_eq!(first_move(&desk, "", "mine/robot.c"), way, "{header}");
            }
        }
        assert_eq!(first_move(&desk, "", "mine/robot.c -D WAY=3"), '3');
        assert_eq!(first_move(&desk, "", "mine/robot.c -D WAY=0"), '0');
    }
}

#[test]
fn a_change_outside_the_folder_is_built_again() {
    const UNCONFINED: &str = "mine/robot.c --unconfined";
    let desk = Desk::new();
    let header = desk.path("common/way.h").display().to_string();
    let ways_to_reach_it = [
        ("", "#include \"../common/way.h\"".to_owned()),
        ("", format!("#include <{header}>")),
        ("CPATH=$PWD/common", "#include <way.h>".to_owned()),
    ];
    for (setting, include) in ways_to_reach_it {
        desk.write("mine/robot.c", format!("{include}\n{GOES_ONE_WAY}"));
        for way in ['1', '2'] {
            desk.write("common/way.h", format!("#define WAY {way}"));
            assert_eq!(first_move(&desk, setting, UNCONFINED), way, "{include}");
        }
    }

    let asks = "#if __has_include(\"../new.h\")\n#define WAY 2\n#else\n#define WAY 1\n#endif\n";
    desk.write("mine/robot.c", format!("{asks}{GOES_ONE_WAY}"));
    assert_eq!(first_move(&desk, "", UNCONFINED), '1');
    desk.write("new.h", "");
    assert_eq!(first_move(&desk, "", UNCONFINED), '2');
}

#[test]
fn a_cache_that_is_damaged_deleted_or_out_of_reach_changes_no_result() {
    let desk = Desk::new();
    desk.copy("tests/guests/student.c");
    let run = "sweepbox run student.c fill.txt --json";
    let first = desk.shell(run).exits(0).json();
    desk.shell("stat -c %a .sweepbox/cache").says(&["700"]);
    for trouble in [
        "true",
        "for entry in .sweepbox/cache/*/*; do printf XXXX | dd of=$entry bs=1 seek=40 conv=notrunc; done",
        "truncate -s 9 .sweepbox/cache/*/*",
        // What was compiled with room for 4 GiB of addresses cannot be loaded here.
        "ulimit -v 2000000",
        "rm -r .sweepbox/cache",
        "rm -r .sweepbox; touch .sweepbox",
    ] {
        let again = desk.shell(&format!("{trouble}; {run}"));
        assert_eq!(again.json(), first, "{trouble}");
    }
}

#[test]
fn a_cached_module_is_still_held_to_the_limits() {
    let desk = Desk::new();
    desk.write(
        "robot.c",
        "char big[20 << 20];\nint fdm(char **b) { return big[b[0][1]]++; }",
    );
    desk.sweepbox("run robot.c fill.txt").exits(0);
    let with_less = desk.sweepbox("run robot.c fill.txt --memory 16MiB --json");
    assert_ne!(with_less.exits(1).json()["status"], "completed");
}

#[test]
fn grading_neither_reads_nor_fills_it() {
    let desk = Desk::new();
    desk.write("class/ana.c", GOES_ONE_WAY.replace("WAY", "1"));
    desk.sweepbox("grade class --build --out marks --count 2")
        .exits(0);
    assert!(!desk.path(".sweepbox").exists());
}
