//! The forms in which students hand in their work.

use crate::support::Desk;
use crate::support::guests::always;
use serde_json::json;

const RIGHT: &str = "int fdm(char **b) { return 1; }";

#[test]
fn every_usual_archive_is_opened() {
    let desk = Desk::new();
    desk.write("work/práctica/robot.wasm", always(1));
    desk.write(
        "work/práctica/notes.txt",
        "so long that it is compressed ".repeat(99),
    );
    desk.write("work/práctica/fdm.c", RIGHT.to_owned() + &" ".repeat(999));
    desk.shell(
        "mkdir class; cd work; export LC_ALL=C.UTF-8; ln -s /etc/passwd práctica/link.wasm
         for kind in tar tar.gz tgz tar.xz tar.bz2; do tar -caf ../class/a.$kind práctica; done
         rm práctica/link.wasm; 7z a ../class/a.7z práctica; cp ../class/a.7z ../class/renamed.zip
         gzip < práctica/robot.wasm > ../class/lone.wasm.gz
         rm práctica/robot.wasm
         for method in Deflate64 LZMA BZip2; do 7z a -tzip -mm=$method ../class/$method.zip práctica; done",
    )
    .exits(0);
    desk.grade("--build");
    let rows = desk.submissions();
    assert_eq!(rows.len(), 11);
    for row in &rows {
        assert_eq!(row["status"], "completed", "{row}");
    }
    assert_eq!(
        desk.submission("a.tar.xz")["file"],
        "a.tar.xz/práctica/robot.wasm"
    );
}

#[test]
fn other_archives_keep_to_the_limits_of_zips() {
    let desk = Desk::new();
    desk.write("class/good.wasm", always(1));
    desk.shell(
        "truncate -s 140M zeros; mkdir many; (cd many; seq 5001 | xargs touch)
         tar -c zeros | gzip -1 > class/bomb.tgz; 7z a -mx=1 class/bomb.7z zeros
         tar -czf class/crowd.tgz many; 7z a class/crowd.7z many
         head -c 200 class/crowd.7z > class/cut.7z; 7z a -psecret class/locked.7z fill.txt",
    )
    .exits(0);
    desk.grade("").says(&[
        "bomb.7z: the submission unpacks to more than 128 MiB",
        "bomb.tgz: the submission unpacks to more than 128 MiB",
        "crowd.7z cannot be read: it has more than 5000",
        "crowd.tgz cannot be read: it has more than 5000",
        "cut.7z cannot be read",
        "locked.7z cannot be read",
    ]);
    let marked: Vec<_> = desk
        .submissions()
        .into_iter()
        .filter(|row| !row["mark"].is_null())
        .collect();
    assert_eq!(marked.len(), 1);
}

#[test]
fn source_that_notepad_named_is_built() {
    let desk = Desk::new();
    desk.write(
        "class/ana/fdm.c.txt",
        "#include \"way.h\"\nint fdm(char **b) { return WAY; }",
    );
    desk.write("class/ana/way.h.txt", "#define WAY 1");
    desk.write("class/bo/fdm.c", RIGHT);
    desk.write("class/bo/old.c.txt", "int fdm(char **b) { return 2; }");
    desk.grade("--build");
    let files = |id| json!([desk.submission(id)["file"], desk.submission(id)["unused"]]);
    assert_eq!(files("ana"), json!(["fdm.c.txt", []]));
    assert_eq!(files("bo"), json!(["fdm.c", ["old.c.txt"]]));
    assert_eq!(desk.play("class/ana")["directions"], "1".repeat(1000));
}

#[test]
fn a_project_may_bring_its_git_and_its_build_folders() {
    let desk = Desk::new();
    desk.write("p/robot.wasm", always(1));
    desk.write("p/target/wasm32/debug/robot.wasm", always(2));
    desk.write("p/target/wasm32/debug/deps/robot-1a.wasm", always(3));
    desk.shell(
        "for folder in .git/objects target/wasm32/debug/deps; do mkdir -p p/$folder; (cd p/$folder; seq 5001 | xargs touch); done
         mkdir class; tar -czf class/a.tgz p; 7z a class/a.zip p; mv p class/a",
    )
    .exits(0);
    desk.grade("");
    for (id, prefix) in [("a", ""), ("a.tgz", "a.tgz/p/"), ("a.zip", "a.zip/p/")] {
        let row = desk.submission(id);
        assert_eq!(row["file"], format!("{prefix}robot.wasm"), "{row}");
        let unused =
            ["deps/", "robot.wasm"].map(|name| format!("{prefix}target/wasm32/debug/{name}"));
        assert_eq!(row["unused"], json!(unused));
    }
}
