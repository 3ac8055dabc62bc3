//! The pinned compiler: installing it, and what it promises.

use crate::support::{Compiler, Desk, assert_has, pinned_home};

const RIGHT: &str = "int fdm(char **b) { return 1; }";
/// Begins a script in which `$install` is the desk's own copy of the compiler.
const OWN_COPY: &str = "export SWEEPBOX_HOME=$PWD/home; install=$(echo home/yowasp-*)";

/// The machine code is shared by a link, since making it takes a minute.
fn desk_with_own_copy() -> Desk {
    let desk = Desk::new();
    desk.write("s.c", RIGHT);
    let home = pinned_home().display();
    desk.shell(&format!(
        "mkdir home; cp -rs '{home}'/yowasp-* home; cd home/*
         for file in *.tgz *.tar *.seal lock; do cp -p --remove-destination \"$(readlink $file)\" $file; done"
    ))
    .exits(0);
    desk
}

#[test]
fn with_no_other_program_source_plays_and_is_graded_confined() {
    let desk = Desk::with(Compiler::Pinned);
    desk.copy("tests/guests/student.c");
    desk.write("private.h", "\"the-hidden-answers\"");
    let private = desk.path("private.h").display().to_string();
    let leak = |path: &str| {
        format!(
            "char *leak =\n#include \"{path}\"\n;\nint n; int fdm(char **b) {{ return leak[n++ % 9]; }}"
        )
    };
    desk.write("class/absolute.c", leak(&private));
    desk.write(
        "class/relative.c",
        leak(&format!("../../../../..{private}")),
    );
    desk.write("class/good.c", RIGHT);
    let ran = desk.shell(
        "mkdir bin; ln -s \"$(command -v sweepbox)\" bin; PATH=$PWD/bin
         sweepbox run student.c fill.txt --json
         sweepbox grade class --build --out out --count 2 >&2",
    );
    let ran = ran.exits(0);
    assert_eq!(ran.json()["score"], 4300);
    assert!(!ran.stderr.contains("not confined"));
    assert_has(
        desk.submission("good.c")["compiler"].as_str().unwrap(),
        &["pinned"],
    );
    for id in ["absolute.c", "relative.c"] {
        assert_eq!(desk.submission(id)["status"], "rejected");
    }
    desk.shell("grep -r hidden-answers out").exits(1);
}

#[test]
fn the_same_source_gives_the_same_bytes_wherever_it_lies() {
    let desk = Desk::with(Compiler::Pinned);
    let header =
        "#include <assert.h>\nstatic int way(char **b) { assert(b); return *__DATE__ + 1; }";
    let cpp = "#include <iostream>\n#include \"inc/way.h\"\nint fdm(char **b) { std::cout << __FILE__; return way(b); }";
    let c = "#include <stdio.h>\n#include \"inc/way.h\"\nint fdm(char **b) { printf(__FILE__); return way(b); }";
    for (file, source) in [("s.c", c), ("s.cpp", cpp)] {
        desk.shell("rm -rf here class out").exits(0);
        for folder in ["here", "class/ana/práctica 2"] {
            desk.write(&format!("{folder}/{file}"), source);
            desk.write(&format!("{folder}/inc/way.h"), header);
        }
        desk.write("class/ana/an old one/notes.h", "");
        desk.grade("--build");
        desk.shell(&format!(
            "sweepbox build here -o first.wasm
             (cd here && sweepbox build {file} -o ../second.wasm)
             sweepbox build \"$PWD/class/ana/práctica 2/{file}\" -o third.wasm
             for other in second.wasm third.wasm out/modules/*; do cmp first.wasm $other; done"
        ))
        .exits(0);
        assert_eq!(desk.play("first.wasm")["output"][0]["text"], file);
    }
}

#[test]
fn without_it_or_with_the_wrong_package_the_way_to_get_it_is_named() {
    let desk = Desk::new();
    desk.write("s.c", RIGHT);
    desk.write("rubric.toml", "[build]\ncompiler = 'pinned'");
    for command in [
        "run s.c --compiler pinned",
        "check s.c --rubric rubric.toml",
    ] {
        desk.sweepbox(command)
            .exits(2)
            .says(&["is not installed", "sweepbox setup"]);
    }
    desk.sweepbox("setup --from fill.txt")
        .exits(2)
        .says(&["fill.txt is not the compiler's package", "npm pack"]);

    let alone = "mkdir -p bin; ln -sf \"$(command -v sweepbox)\" bin; PATH=$PWD/bin";
    desk.shell(&format!("{alone}; sweepbox run s.c"))
        .exits(2)
        .says(&["there is no clang", "sweepbox setup"]);
    desk.shell(&format!("{alone}; sweepbox setup"))
        .exits(2)
        .says(&["there is no npm", "--from"]);
    desk.write("bin/npm", "#!/bin/sh\necho offline >&2; exit 1");
    desk.shell(&format!("chmod +x bin/npm; {alone}; sweepbox setup"))
        .exits(3)
        .says(&["could not download", "offline"]);
    let home = std::fs::read_dir(desk.path(".sweepbox")).unwrap();
    let left = Vec::from_iter(home.map(|entry| entry.unwrap().file_name()));
    assert_eq!(left, ["cache"]);
}

#[test]
fn a_damaged_or_interrupted_install_is_mended() {
    let desk = desk_with_own_copy();
    let build = "sweepbox build s.c --compiler pinned";
    for (damage, command) in [
        ("truncate -s 1000 $install/sysroot.tar", build),
        ("rm $install/sysroot.tar.seal; touch $install/.sweepbox-draft", build),
        // With its size and its date kept.
        (
            "cp -p $install/sysroot.tar dated; dd if=/dev/zero of=$install/sysroot.tar bs=1M count=25 conv=notrunc
             touch -r dated $install/sysroot.tar",
            build,
        ),
    ] {
        desk.shell(&format!("{OWN_COPY}; rm -rf home/cache; {damage}; {command}")).exits(0).says(&["sysroot.tar is damaged"]);
    }
    desk.shell("ls -A home/* | grep draft").exits(1);

    let both = "mv $install/*.tgz good.tgz; echo bad > $install/sysroot.tar";
    desk.shell(&format!("{OWN_COPY}; {both}; {build}"))
        .exits(2)
        .says(&["is damaged", "sweepbox setup"]);
    desk.shell(&format!(
        "{OWN_COPY}; sweepbox setup --from good.tgz; {build}"
    ))
    .exits(0)
    .says(&["The compiler is ready"]);
}

#[test]
fn two_at_once_prepare_it_once() {
    let desk = desk_with_own_copy();
    let ran = desk.shell(&format!(
        "{OWN_COPY}; rm $install/sysroot.tar*
         sweepbox build s.c -o a.wasm & first=$!
         sweepbox build s.c -o b.wasm; wait $first; cmp a.wasm b.wasm"
    ));
    assert_eq!(ran.exits(0).stderr.matches("unpacking").count(), 1);
}

#[test]
fn it_works_in_4_gb_of_addresses_with_a_home_that_cannot_be_written() {
    let desk = desk_with_own_copy();
    desk.write(
        "class/s.cpp",
        "#include <vector>\nint fdm(char **) { return std::vector<int>{1}[0]; }",
    );
    // Permissions do not stop root. A lock that cannot be made does, and the listing shows any other write.
    desk.shell(&format!(
        "{OWN_COPY}; rm $install/lock; mkdir $install/lock"
    ))
    .exits(0);
    let grade = "ulimit -v 4000000; listing() { find home -printf '%p %s %T@\\n'; }
        before=$(listing)
        sweepbox grade class --build --out out --count 2
        test \"$before\" = \"$(listing)\"";
    let ran = desk.shell(&format!("{OWN_COPY}; {grade}")).exits(0);
    assert!(!ran.stderr.contains("cannot be written"));
    assert_eq!(desk.submission("s.cpp")["status"], "completed");

    desk.shell(&format!(
        "{OWN_COPY}; rm -r out $install/sysroot.tar; {grade}"
    ))
    .exits(0)
    .says(&["for this run only"]);
    assert_eq!(desk.submission("s.cpp")["status"], "completed");
}

#[test]
fn a_build_that_takes_too_much_memory_costs_only_its_own_row() {
    let desk = Desk::with(Compiler::Pinned);
    desk.write(
        "class/huge.c",
        "char all[1 << 30] = {[(1 << 30) - 1] = 1};\nint fdm(char **b) { return all[**b]; }",
    );
    desk.write("class/good.c", RIGHT);
    desk.write("rubric.toml", "[build]\ncompiler = 'pinned'");
    desk.grade("--build --rubric rubric.toml")
        .says(&["ran out of memory"]);
    assert!(desk.submission("huge.c")["mark"].is_null());
    assert_eq!(desk.submission("good.c")["status"], "completed");
}

#[test]
fn an_output_folder_keeps_to_the_compiler_that_it_began_with() {
    let desk = Desk::with(Compiler::Pinned);
    desk.write("class/good.c", RIGHT);
    let is_pinned = || {
        desk.submission("good.c")["compiler"]
            .as_str()
            .unwrap()
            .contains("pinned")
    };
    desk.grade("--build --compiler system");
    desk.grade("--build").says(&["submissions compiled now: 0"]);
    assert!(!is_pinned());
    desk.grade("--build --compiler pinned")
        .says(&["with the other compiler", "submissions compiled now: 1"]);
    assert!(is_pinned());

    desk.shell(
        "grade='sweepbox grade class --build --seed some-long-seed --count 2'
         $grade --shard 1/2 --out one --compiler system; $grade --shard 2/2 --out two
         sweepbox merge one two --out merged",
    )
    .exits(2)
    .says(&["they differ in their compiler"]);
}

#[test]
fn setup_removes_what_other_releases_prepared_but_not_another_machines_code() {
    let desk = desk_with_own_copy();
    let listing = format!("{OWN_COPY}; ls $install");
    let before = desk.shell(&listing).exits(0).stdout;
    let ran = desk.shell(&format!(
        "{OWN_COPY}; cp $install/*.tgz compiler.tgz
         own=$(basename $install/*.code); other=clang-sparc64-sun-solaris-0.code
         for old in clang-0.code ${{own%-*}}-0.code headers-0.pch checks-0.o; do
             touch $install/$old $install/$old.seal
         done
         touch $install/$other
         sweepbox setup --from compiler.tgz
         rm $install/$other"
    ));
    assert!(!ran.exits(0).stderr.contains("preparing"));
    assert_eq!(desk.shell(&listing).stdout, before);
}

#[test]
fn setup_gets_its_packages_wherever_npm_is_told_to_pack() {
    let desk = desk_with_own_copy();
    // The real npm, given the editor's package from the disk in place of a registry.
    let npm = format!(
        "#!/bin/sh\nshift 2; exec \"$REAL_NPM\" pack '{}'/ace-builds-*.tgz \"$@\"",
        pinned_home().display()
    );
    desk.write("bin/npm", npm);
    desk.write(
        "npmrc",
        "pack-destination=..\ndry-run=true\njson=true\nglobal=true\nworkspaces=true",
    );
    let ran = desk.shell(&format!(
        "{OWN_COPY}; export REAL_NPM=$(command -v npm) npm_config_userconfig=$PWD/npmrc
         chmod +x bin/npm; PATH=$PWD/bin:$PATH sweepbox setup; ls home"
    ));
    ran.exits(0).says(&["ace-builds-"]);
}
