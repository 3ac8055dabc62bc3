//! The ways in which a machine's own clang may be installed.

use crate::support::Desk;

fn desk_with_a_class() -> Desk {
    let desk = Desk::new();
    desk.write(
        "class/good.c",
        "#include <stdlib.h>\nint fdm(char **b) { return atoi(\"1\"); }",
    );
    desk
}

/// Makes `sdk/`, whose clang is the system's under another name, and has no linker of its own.
const SDK_WITHOUT_LINKER: &str = "mkdir -p sdk/bin sdk/share/wasi-sysroot/{lib,include}
    real=$(realpath \"$(command -v clang)\")
    cp $real sdk/bin/clang; ln -s \"$(dirname $real)/../lib\" sdk/lib
    cp -rL /usr/lib/wasm32-wasi sdk/share/wasi-sysroot/lib/
    cp -rL /usr/include/wasm32-wasi sdk/share/wasi-sysroot/include/
    export WASI_SDK_PATH=$PWD/sdk";

#[test]
fn a_linker_outside_the_usual_folders_is_found_inside_the_wall() {
    let desk = desk_with_a_class();
    desk.write("class/too.cpp", "int fdm(char **b) { return 1; }");
    // It leaves its mark in what it links.
    let linker = "#!/bin/sh\nexec /usr/bin/wasm-ld \"$@\" --export=__heap_base";
    desk.write("elsewhere/wasm-ld", linker);
    desk.shell(&format!(
        "{SDK_WITHOUT_LINKER}
         chmod +x elsewhere/wasm-ld
         for name in $(cd /usr/bin; echo wasm-ld-*); do ln -s wasm-ld elsewhere/$name; done
         PATH=$PWD/elsewhere:$PATH sweepbox grade class --build --out out --count 2
         test $(grep -l __heap_base out/modules/* | wc -l) = 2"
    ))
    .exits(0);
    assert_eq!(desk.submission("good.c")["status"], "completed");
}

#[test]
fn a_toolchain_that_cannot_link_stops_the_run_and_blames_nobody() {
    let desk = desk_with_a_class();
    desk.shell(&format!(
        "{SDK_WITHOUT_LINKER}
         echo damaged > sdk/share/wasi-sysroot/lib/wasm32-wasi/libc.a
         sweepbox grade class --build --out out --count 2"
    ))
    .exits(2)
    .says(&["the fault is not in the source", "sweepbox setup"]);
    assert!(!desk.path("out/builds").exists());
}

#[test]
fn an_optimizer_on_the_path_is_not_run() {
    let desk = desk_with_a_class();
    desk.write("bin/wasm-opt", "#!/bin/sh\necho ran >&2; exit 1");
    desk.shell("chmod +x bin/wasm-opt; PATH=$PWD/bin:$PATH sweepbox build class/good.c")
        .exits(0);
}

#[test]
fn no_header_comes_from_the_machines_own_library() {
    let desk = Desk::new();
    desk.write(
        "s.c",
        "#if __has_include(<gnu-versions.h>)\n#error\n#endif\nint fdm(char **b) { return 1; }",
    );
    desk.shell("test -e /usr/include/gnu-versions.h; sweepbox build s.c")
        .exits(0);
}

#[test]
fn zig_as_the_c_compiler_adds_checks_too() {
    let desk = Desk::new();
    desk.write(
        "s.c",
        "int xs[3], n;\nint fdm(char **b) { return xs[n++] + b[0][15]; }",
    );
    desk.shell(
        "mkdir bin; ln -s \"$(command -v python-zig)\" \"$(command -v sweepbox)\" bin
         PATH=$PWD/bin sweepbox run s.c fill.txt --debug",
    )
    .exits(1)
    .says(&["index 3 is past the end of `xs`"]);
}
