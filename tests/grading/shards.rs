//! `grade --shard` and `merge`, and grading under a cluster's limits.

use crate::support::Desk;
use crate::support::class::FEW_FILLS;
use crate::support::guests::always;

fn grade_shard(desk: &Desk, share: &str, out: &str, flags: &str) {
    desk.sweepbox(&format!("grade class --shard {share} --out {out} {flags}"))
        .exits(0);
}

#[test]
fn three_shards_merge_into_the_very_files_of_one_run() {
    let desk = Desk::with_class();
    desk.write("course.toml", "marks.bonuses = [2, 1]");
    desk.write("private.csv", "id,file,base\ntwo,new.wasm,\ntwin,,5");
    let inputs = "--rubric course.toml --adjustments private.csv";
    desk.grade(&format!("{inputs} --pseudonyms"));
    (1..=3).for_each(|number| {
        grade_shard(
            &desk,
            &format!("{number}/3"),
            &format!("s{number}"),
            &format!("{FEW_FILLS} {inputs}"),
        )
    });
    assert!(
        !desk.path("s1/results.json").exists(),
        "a share has no ranks or marks of its own"
    );

    desk.shell("cp -r s2 again; sweepbox merge s3 s1 s2 again s1 --out merged --pseudonyms")
        .exits(0);
    // The store holds the same lines, in the order in which matches happened to end.
    desk.shell(
        "diff -r --exclude=matches out merged; diff <(sort -u out/matches/*) <(sort -u merged/matches/*)",
    )
    .exits(0);
    desk.sweepbox("grade class --out merged --fuel-per-move 3e6")
        .exits(0)
        .says(&["matches played now: 0", "No mark changed"]);

    desk.write(
        "merged/adjustments.csv",
        "id,override,reason\nnative,7,appeal",
    );
    desk.sweepbox("merge s1 s2 s3 --out merged")
        .exits(0)
        .says(&["native: none -> 7", "not the shards' own"]);
    desk.sweepbox("merge s1 s2 s3 --out s1")
        .exits(2)
        .says(&["s1 is an input"]);
    desk.write("merged/adjustments.csv", "id,file\ntwo,old.wasm");
    desk.sweepbox("merge s1 s2 s3 --out merged")
        .exits(2)
        .says(&["another file than the shards played"]);
}

#[test]
fn missing_shards_are_named_and_strangers_refused() {
    let desk = Desk::with_class();
    desk.sweepbox("grade class --shard 1/3 --out s1")
        .exits(2)
        .says(&["needs --seed or --fills"]);
    desk.sweepbox("grade class --shard 0/3 --seed s --out s1")
        .exits(2)
        .says(&["K from 1 to N"]);
    let flags = "--count 2 --seed s --fuel 1e6";
    grade_shard(&desk, "1/3", "s1", flags);
    desk.sweepbox("merge s1 s2 --out out")
        .exits(2)
        .says(&["missing shards: 2/3, 3/3; no finished shard is in s2"]);

    desk.write("course.toml", "marks.bonuses = []");
    for (share, other, differs) in [
        ("2/3", "--count 2 --seed t --fuel 1e6", "their fills"),
        ("2/3", "--count 2 --seed s", "their limits"),
        ("2/3", &format!("{flags} --build"), "in --build"),
        ("2/4", flags, "the number of shards"),
        (
            "2/3",
            &format!("{flags} --rubric course.toml"),
            "their rubric",
        ),
    ] {
        desk.shell("rm -rf other").exits(0);
        grade_shard(&desk, share, "other", other);
        desk.sweepbox("merge s1 other --out out")
            .exits(2)
            .says(&["shards of different runs", differs]);
    }
    for change in ["two/new.wasm", "late.wasm"] {
        desk.write(&format!("class/{change}"), "");
        grade_shard(&desk, "2/3", "s2", flags);
        desk.sweepbox("merge s1 s2 --out out")
            .exits(2)
            .says(&["who is in the class, or what they handed in"]);
        grade_shard(&desk, "1/3", "s1", flags);
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn shards_agree_on_what_their_files_say_however_they_were_saved() {
    let desk = Desk::new();
    desk.write("class/a.wasm", always(1));
    let grade = |share: u8, rubric: &str, adjustments: &str| {
        desk.write("r.toml", rubric);
        desk.write("a.csv", adjustments);
        let flags = "--count 2 --seed s --rubric r.toml --adjustments a.csv";
        grade_shard(&desk, &format!("{share}/2"), &format!("s{share}"), flags);
    };
    grade(1, "marks.cap = 12", "id,add\na.wasm,1");
    grade(
        2,
        "\u{feff}[marks]\r\ncap = 12.0 # máx\r\n",
        "ID;base;add\r\na.wasm;;1\r\n",
    );
    desk.sweepbox("merge s1 s2 --out out").exits(0);
    grade(2, "marks.cap = 12", "id,base\na.wasm,1");
    desk.sweepbox("merge s1 s2 --out out")
        .exits(2)
        .says(&["their rubric or adjustments"]);
}

#[test]
fn a_clusters_limits_change_no_result() {
    let desk = Desk::with_class();
    desk.copy("tests/guests/student.c");
    desk.write("class/student.c", desk.bytes("student.c"));
    (0..300).for_each(|number| {
        desk.write(
            &format!("class/many-{number}.wasm"),
            format!("not a module {number}"),
        )
    });
    desk.grade("--build");
    // Not even root can write in /proc.
    desk.shell(&format!("ulimit -v 4000000 -n 256; HOME=/proc sweepbox grade class --out limited --build --jobs 64 {FEW_FILLS}")).exits(0);
    assert_eq!(
        desk.read("limited/results.json"),
        desk.read("out/results.json")
    );
}

#[test]
fn the_cluster_script_shows_why_it_failed() {
    let desk = Desk::new();
    desk.write("work/new-fills", "a file, where a folder must go");
    let submit = crate::support::project("cluster/submit");
    desk.shell(&format!("'{}' 2 class work", submit.display()))
        .exits(2)
        .says(&["error: ", "new-fills"]);
}
