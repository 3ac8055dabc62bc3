//! From nothing to a checked submission, with each real toolchain, and with each one missing.

use crate::support::{Desk, Ran, SWEEPBOX, project};

fn from_nothing_to_accepted(language: &str) {
    for game in ["robot", "leap"] {
        let desk = Desk::new();
        let started = Ran::of(desk.command(SWEEPBOX).args([
            "new",
            "mi práctica",
            "--lang",
            language,
            "--game",
            game,
        ]))
        .exits(0);
        let steps: Vec<&str> = started
            .stdout
            .lines()
            .filter(|line| line.starts_with("  "))
            .collect();
        let ran = desk
            .shell(&steps.join("\n"))
            .exits(0)
            .says(&[&format!("plays the {game} game"), "It will be accepted"]);
        assert!(!ran.stderr.contains("warning"), "{}", ran.stderr);

        if game == "robot" {
            let moves = |flag: &str| {
                desk.shell(&format!(
                    "sweepbox run 'mi práctica' fill.txt --json {flag}"
                ))
                .exits(0)
                .json()["directions"]
                    .clone()
            };
            assert_eq!(moves("--native"), moves(""));
        }
    }
}

#[test]
fn c_starters_are_accepted() {
    from_nothing_to_accepted("c");
}

#[test]
fn cpp_starters_are_accepted() {
    from_nothing_to_accepted("cpp");
}

#[test]
fn rust_starters_are_accepted() {
    from_nothing_to_accepted("rust");
}

#[test]
fn zig_starters_are_accepted() {
    from_nothing_to_accepted("zig");
}

#[test]
fn a_rust_starter_has_a_test_and_a_lone_file_builds_too() {
    let desk = Desk::new();
    desk.shell("sweepbox new p --lang rust; cp p/src/lib.rs lone.rs; cd p; cargo test --offline")
        .exits(0)
        .says(&["2 passed"]);
    assert_eq!(
        desk.play("lone.rs")["directions"],
        desk.play("p/src/lib.rs")["directions"]
    );
    desk.write("lone.rs", "\nfn choose() -> u8 { \"up\" }");
    desk.sweepbox("build lone.rs")
        .exits(1)
        .says(&["lone.rs:2:", "mismatched types"]);
}

#[test]
fn new_overwrites_nothing() {
    let desk = Desk::new();
    desk.write("p/robot.c", "mine");
    desk.sweepbox("new p")
        .exits(2)
        .says(&["p/robot.c already exists"]);
    assert!(desk.read("p/robot.c") == "mine" && !desk.path("p/sweepbox.h").exists());
    desk.shell("sweepbox new q; sweepbox new q --game leap")
        .exits(0);
}

#[test]
fn a_new_project_gets_the_whole_sdk() {
    let desk = Desk::new();
    desk.shell("sweepbox new c; sweepbox new r --lang rust")
        .exits(0);
    let sdk = project("guest-sdk").display().to_string();
    let differences = desk.shell(&format!(
        "diff -r r/sweepbox-sdk/src '{sdk}/src'; diff c/sweepbox.h '{sdk}/include/sweepbox.h'"
    ));
    assert_eq!(differences.code, Some(0), "{differences:?}");
}

/// Runs sweepbox with only `bin/` of the desk on the path.
fn with_own_path(desk: &Desk, arguments: &str) -> Ran {
    Ran::of(
        desk.command(SWEEPBOX)
            .args(arguments.split(' '))
            .env("PATH", desk.path("bin"))
            .env("WASI_SDK_PATH", desk.path("sdk")),
    )
}

#[test]
fn each_missing_tool_is_named_with_the_command_that_installs_it() {
    let desk = Desk::new();
    desk.shell("mkdir bin; for language in c cpp rust zig; do sweepbox new $language --lang $language; done")
        .exits(0);
    with_own_path(&desk, "build c")
        .exits(2)
        .says(&["there is no clang", "sudo apt install clang lld wasi-libc"]);
    with_own_path(&desk, "build cpp")
        .exits(2)
        .says(&["libc++-dev-wasm32"]);
    with_own_path(&desk, "build c --native")
        .exits(2)
        .says(&["sudo apt install build-essential"]);
    with_own_path(&desk, "build rust")
        .exits(2)
        .says(&["there is no cargo", "rustup"]);
    with_own_path(&desk, "run zig")
        .exits(2)
        .says(&["Zig is not installed", "install ziglang"]);

    // Each stand-in answers as the real tool does when one of its parts is not installed.
    let stand_in = |path: &str, script: &str| {
        desk.write(path, format!("#!/bin/sh\n{script}\n"));
        desk.shell(&format!("chmod +x {path}")).exits(0);
    };
    stand_in("bin/cargo", "");
    stand_in("bin/rustc", "echo /no/such/folder");
    with_own_path(&desk, "build rust")
        .exits(2)
        .says(&["rustup target add wasm32-unknown-unknown"]);
    stand_in("bin/clang", "echo wasm-ld");
    with_own_path(&desk, "build c")
        .exits(2)
        .says(&["clang has no wasm-ld"]);
    stand_in(
        "bin/clang",
        r#"case "$*" in *wasm-ld) echo /bin/sh;; *) echo /no/such/file;; esac"#,
    );
    with_own_path(&desk, "build c")
        .exits(2)
        .says(&["no runtime library"]);
    stand_in("sdk/bin/clang", "echo /bin/sh");
    with_own_path(&desk, "build c")
        .exits(2)
        .says(&["clang has no wasi-libc"]);
    desk.write("sdk/share/wasi-sysroot/lib/wasm32-wasip1/libc.a", "");
    with_own_path(&desk, "build cpp")
        .exits(2)
        .says(&["no C++ library"]);
}

#[test]
fn zig_compiles_c_where_there_is_no_clang() {
    let desk = Desk::new();
    desk.copy("tests/guests/student.c");
    desk.shell("mkdir bin; ln -s \"$(command -v python-zig)\" bin/")
        .exits(0);
    with_own_path(&desk, "build student.c").exits(0);
    assert_eq!(
        desk.play("student.wasm")["output"],
        desk.play("student.c")["output"]
    );
    desk.write(
        "deep.c",
        "int fdm(char **b) { volatile char pad[9999]; pad[0] = **b; return fdm(b) + pad[0]; }",
    );
    with_own_path(&desk, "run deep.c")
        .exits(1)
        .says(&["Stopped at move 1", "fdm at deep.c:1"]);
}

#[test]
fn a_shell_completes_the_commands() {
    let script = "source <(sweepbox completions bash); COMP_WORDS=(sweepbox gra); COMP_CWORD=1; _sweepbox sweepbox gra sweepbox; echo ${COMPREPLY[@]}";
    assert_eq!(Desk::new().shell(script).exits(0).stdout, "grade\n");
}
