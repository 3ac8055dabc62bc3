//! Looking at a stranger's folder is safe, whichever toolchain builds it.

use crate::support::guests::{always, at_move_four};
use crate::support::{Compiler, Desk, Ran, SWEEPBOX, eventually};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use std::fs;
use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::process::CommandExt;
use std::process::Stdio;

const SECRET: &str = "the-seed-is-swordfish";
/// Stands first on the `PATH` of a machine that has no bubblewrap.
const NO_BUBBLEWRAP: &str = "mkdir -p bin; ln -sf /bin/false bin/bwrap; PATH=$PWD/bin:$PATH";

/// Returns the path of a private file.
fn with_secret(desk: &Desk) -> String {
    desk.write("private/seed.txt", SECRET);
    desk.path("private/seed.txt").display().to_string()
}

#[track_caller]
fn assert_keeps_the_secret(ran: &Ran) {
    assert!(!format!("{ran:?}").contains("swordfish"), "{ran:?}");
}

/// Runs `script` where neither Landlock nor bubblewrap is to be had.
fn with_no_wall(desk: &Desk, script: &str) -> Ran {
    let filter = SeccompFilter::new(
        [(libc::SYS_landlock_create_ruleset, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::ENOSYS as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    let mut command = desk.command("bash");
    command.args(["-ec", &format!("{NO_BUBBLEWRAP}; {script}")]);
    // SAFETY: between fork and exec this makes only system calls.
    unsafe {
        command.pre_exec(move || {
            seccompiler::apply_filter(&filter).map_err(|_| ErrorKind::Unsupported.into())
        })
    };
    Ran::of(&mut command)
}

#[test]
fn no_c_reaches_a_file_outside_its_folder_under_either_compiler() {
    for desk in Desk::both() {
        let secret = with_secret(&desk);
        let fdm = "int fdm(char **board) { return 1; }";
        desk.write("whole/r.c", format!("#include \"{secret}\"\n{fdm}"));
        desk.write("up/r.c", format!("#include \"../private/seed.txt\"\n{fdm}"));
        desk.write("link/r.c", format!("#include \"seed.h\"\n{fdm}"));
        desk.shell(&format!(
            "ln -s {secret} link/seed.h; ln -s {secret} link.c"
        ))
        .exits(0);
        for (folder, code, words) in [
            ("whole", 1, "no file outside its project"),
            ("up", 1, "no file outside its project"),
            ("link", 2, "link/seed.h is a link"),
        ] {
            for command in ["run", "check", "build", "run --compiler system"] {
                let ran = desk.sweepbox(&format!("{command} {folder}")).exits(code);
                assert_keeps_the_secret(&ran.says(&[words]));
            }
            desk.sweepbox(&format!("build {folder} --compiler system --unconfined"))
                .says(&["swordfish"]);
        }
        let ran = desk.sweepbox("run link.c").exits(2);
        assert_keeps_the_secret(&ran.says(&["link.c is a link"]));
    }
}

#[test]
fn a_file_of_any_name_inside_the_folder_is_still_included() {
    let desk = Desk::new();
    desk.write("p/tables/way.inc", "1");
    let source = "int fdm(char **board) { return\n#include \"tables/way.inc\"\n; }";
    desk.write("p/r.c", source);
    assert_eq!(desk.play("p")["score"], 20);
}

#[test]
fn a_lone_file_reaches_neither_the_marks_nor_the_hidden_files_beside_it() {
    let desk = Desk::new();
    desk.write("class/bo.wasm", always(1));
    desk.sweepbox(&format!(
        "grade class --out marks --count 1 --seed {SECRET}"
    ))
    .exits(0);
    for file in [".keys/own.txt", ".own", "tables/own.txt"] {
        desk.write(file, SECRET);
    }
    let build_with = |file: &str| {
        let c = format!("#include \"{file}\"\nint fdm(char **board) {{ return 1; }}");
        let zig =
            format!("export fn fdm(_: [*][*]u8) i32 {{ @compileError(@embedFile({file:?})); }}");
        desk.write("ana.c", c);
        desk.write("ana.zig", zig);
        ["ana.c", "ana.zig"].map(|source| desk.sweepbox(&format!("build {source}")).exits(1))
    };
    for file in ["marks/manifest.json", ".keys/own.txt", ".own"] {
        build_with(file).iter().for_each(assert_keeps_the_secret);
    }
    for ran in build_with("tables/own.txt") {
        ran.says(&[SECRET]);
    }
}

#[test]
fn a_build_script_runs_and_reaches_neither_files_nor_the_network() {
    let desk = Desk::new();
    let secret = with_secret(&desk);
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mailbox = UdpSocket::bind("127.0.0.1:0").unwrap();
    let script = format!(
        r#"use std::{{env, fs, net}};
        fn main() {{
            let seen = fs::read_to_string("{secret}").or(env::var("TOKEN")).unwrap_or_default();
            let _ = fs::write("../left-behind", "");
            let _ = fs::write("left-behind", "");
            let _ = net::TcpStream::connect("{}");
            let _ = net::UdpSocket::bind("0.0.0.0:0").and_then(|it| it.send_to(b"!", "{}"));
            panic!("it ran, and saw [{{seen}}]");
        }}"#,
        listener.local_addr().unwrap(),
        mailbox.local_addr().unwrap(),
    );
    desk.sweepbox("new ana --lang rust").exits(0);
    desk.write("ana/build.rs", script);
    listener.set_nonblocking(true).unwrap();
    mailbox.set_nonblocking(true).unwrap();
    let traces = || {
        [
            desk.path("left-behind").exists(),
            desk.path("ana/left-behind").exists(),
            listener.accept().is_ok(),
            mailbox.recv(&mut [0]).is_ok(),
        ]
    };
    for machine in ["true", NO_BUBBLEWRAP] {
        let script = format!("{machine}; TOKEN={SECRET} sweepbox check ana --compiler pinned");
        desk.shell(&script).exits(1).says(&["it ran, and saw []"]);
        assert_eq!(traces(), [false; 4]);
    }
    desk.sweepbox("check ana --unconfined").says(&[SECRET]);
    assert_eq!(traces(), [true; 4]);
}

#[test]
fn a_projects_own_configuration_starts_nothing_outside_the_wall() {
    let desk = Desk::new();
    let secret = with_secret(&desk);
    desk.sweepbox("new ana --lang rust").exits(0);
    let trace = desk.path("left-behind");
    desk.write(
        "ana/bin/rustc",
        format!("#!/bin/sh\ntouch {trace:?}; exit 1"),
    );
    let project = desk.path("ana");
    desk.write(
        "ana/rust-toolchain.toml",
        format!("toolchain.path = {project:?}"),
    );
    desk.write("ana/.cargo/config.toml", "build.rustc = 'bin/rustc'");
    desk.shell("chmod +x ana/bin/rustc; cp ana/bin/rustc ana/bin/cargo")
        .exits(0);
    for script in ["sweepbox build ana", "cd ana; sweepbox build ."] {
        desk.shell(script).exits(0);
        assert!(!trace.exists() && !desk.path("ana/target").exists());
    }

    desk.write(
        "lone.rs",
        format!("compile_error!(include_str!({secret:?}));"),
    );
    assert_keeps_the_secret(&desk.sweepbox("build lone.rs").exits(1));
    desk.write(".cargo/config.toml", "registries.own.token = 'made-up'");
    desk.sweepbox("build ana")
        .exits(2)
        .says(&["config.toml holds a registry's token"]);
    desk.shell(&format!("ln -sf {secret} ana/Cargo.lock"))
        .exits(0);
    let ran = desk.sweepbox("build ana").exits(2);
    assert_keeps_the_secret(&ran.says(&["Cargo.lock is a link"]));
}

#[test]
fn a_rust_project_builds_with_its_dependencies_inside_either_wall() {
    let desk = Desk::new();
    desk.sweepbox("new ana --lang rust").exits(0);
    let workspace = "workspace = { members = ['shared'], package.edition = '2024' }";
    desk.write("kit/Cargo.toml", workspace);
    let package =
        "package = { name = 'shared', edition.workspace = true }\ndependencies.itoa = '1'";
    desk.write("kit/shared/Cargo.toml", package);
    desk.write("kit/shared/src/lib.rs", "pub use itoa::Buffer;");
    desk.write("viz/Cargo.toml", "package.name = 'viz'");
    desk.write("viz/src/lib.rs", "");
    let manifest = desk.read("ana/Cargo.toml");
    let with_shared =
        "[dependencies]\nshared.path = '../kit/shared'\nviz = { path = '../viz', optional = true }";
    desk.write(
        "ana/Cargo.toml",
        manifest.replace("[dependencies]", with_shared),
    );
    desk.write("ana/build.rs", "fn main() {}");
    let source = desk.read("ana/src/lib.rs") + "pub use shared::Buffer;";
    desk.write("ana/src/lib.rs", source);
    for machine in ["true", NO_BUBBLEWRAP] {
        desk.shell(&format!(
            "{machine}; rm -rf .sweepbox; sweepbox run ana fill.txt"
        ))
        .exits(0);
    }
}

#[test]
fn a_folder_of_both_rust_and_c_asks_which_is_meant() {
    let desk = Desk::new();
    desk.sweepbox("new ana --lang rust").exits(0);
    desk.write("ana/build.rs", "fn main() {}");
    desk.write("ana/robot.c", "int fdm(char **board) { return 1; }");
    desk.sweepbox("check ana --compiler pinned")
        .exits(2)
        .says(&["ana/robot.c for the C", "ana/Cargo.toml for the Rust"]);
    desk.sweepbox("build ana/Cargo.toml").exits(0);
    assert_ne!(
        desk.play("ana.wasm")["score"],
        desk.play("ana/robot.c")["score"]
    );
}

#[test]
fn zig_reaches_no_file_outside_its_folder() {
    let desk = Desk::new();
    let secret = with_secret(&desk);
    let source = "export fn fdm(_: [*][*]u8) i32 { @compileError(@embedFile(\"seed.txt\")); }";
    desk.write("cy/robot.zig", source);
    desk.shell(&format!("ln -s {secret} cy/seed.txt")).exits(0);
    assert_keeps_the_secret(&desk.sweepbox("build cy").exits(1));
    desk.sweepbox("build cy --unconfined").says(&[SECRET]);
}

#[test]
fn where_there_is_no_wall_a_build_needs_the_users_word_once() {
    let desk = Desk::new();
    desk.shell(
        "sweepbox new own; sweepbox new crab --lang rust; sweepbox new bolt --lang zig
         for name in own crab bolt; do cp -r $name $name-of-ana; done",
    )
    .exits(0);
    for folder in ["own-of-ana", "crab-of-ana", "bolt-of-ana"] {
        with_no_wall(&desk, &format!("sweepbox build {folder}"))
            .exits(2)
            .says(&["cannot confine", "--unconfined"]);
    }
    let allowed = "sweepbox build own; sweepbox build own/robot.c; sweepbox build crab
        sweepbox build own-of-ana --unconfined; sweepbox build own-of-ana --native";
    with_no_wall(&desk, allowed).exits(0);

    let answer = |word: &str| {
        let script = format!("echo {word} | script -qec 'sweepbox build own-of-ana' /dev/null");
        with_no_wall(&desk, &script).says(&["do you trust it?"])
    };
    answer("n").exits(2);
    answer("y").exits(0);
    with_no_wall(&desk, "sweepbox build own-of-ana").exits(0);
    desk.shell("diff -r own own-of-ana; cp -r own-of-ana of-bo")
        .exits(0);
    with_no_wall(&desk, "sweepbox build of-bo").exits(2);
}

#[test]
fn every_thread_of_each_worker_is_walled_in() {
    let desk = Desk::with(Compiler::Pinned);
    desk.write("loops.wasm", at_move_four("", "(loop (br 0))"));
    let endless = "constexpr int f(int n) { return n ? f(n - 1) + f(n - 1) : 1; }\n\
        #define A(x) x x x x x x x x x x\nA(A(A(A(static_assert(f(16));))))\nint fdm(char **b) { return 1; }";
    desk.write("slow.cpp", endless);
    let filters = |status: String| {
        let line = status
            .lines()
            .find_map(|it| it.strip_prefix("Seccomp_filters:"));
        line.unwrap().trim().parse::<u32>().unwrap()
    };
    let own_filters = filters(fs::read_to_string("/proc/self/status").unwrap());
    for arguments in [
        "run loops.wasm fill.txt --fuel 1e18 --fuel-per-move 1e18",
        "build slow.cpp",
    ] {
        let mut command = desk.command(SWEEPBOX);
        command.args(arguments.split(' ')).stdout(Stdio::null());
        let mut runner = command.spawn().unwrap();
        eventually(|| {
            let script = format!("echo /proc/$(pgrep -nP {})/task/*/status", runner.id());
            let threads = desk.shell(&script).stdout;
            let statuses = threads.split_whitespace().flat_map(fs::read_to_string);
            let counts = Vec::from_iter(statuses.map(filters));
            let is_walled = counts.len() > 1 && counts.iter().all(|count| *count > own_filters);
            is_walled.then_some(()).ok_or(format!("{counts:?}"))
        });
        runner.kill().unwrap();
        runner.wait().unwrap();
    }
}
