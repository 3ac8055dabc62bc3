//! A whole term's marking: lateness, bonuses, appeals, and what reaches each student.

use crate::support::class::{FEW_FILLS, built_in, like};
use crate::support::guests::{NO_LIBC, always};
use crate::support::moodle::Moodle;
use crate::support::{Desk, assert_has};
use serde_json::{Value, json};

const ON_TIME: &str = "Submitted for grading";
/// A mean of 4280 gets 8.56.
const RUBRIC: &str = "[marks]
scale = [[0, 0], [5000, 10]]
bonuses = [1.5, 0.5]
beats = { random = 0.25 }
[late]
per_day = 1
";

/// A student's id, their mark, and each line of the arithmetic or other words on their page.
type Expected<'a> = (u32, Option<f64>, &'a [&'a str]);

/// The words of a page, with single spaces.
fn words_of(page: &str) -> String {
    let (_, body) = page.split_once("<body>").unwrap();
    let texts = body
        .split('<')
        .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    let words: Vec<&str> = texts.flat_map(str::split_whitespace).collect();
    words.join(" ")
}

/// Grades with a fresh worksheet, uploads, and checks what everyone then has.
#[track_caller]
fn grade_and_upload(desk: &Desk, moodle: &mut Moodle, expected: &[Expected<'_>]) -> String {
    moodle.download_worksheet(desk);
    let said = desk
        .grade("--rubric rubric.toml --worksheet sheet.csv")
        .stdout;
    moodle.upload(desk);
    assert_eq!(
        [desk.submissions().len(), moodle.pages.len()],
        [expected.len(); 2]
    );
    for &(id, mark, on_page) in expected {
        assert_eq!(
            desk.submission(&id.to_string())["mark"],
            json!(mark),
            "{id}"
        );
        let page = words_of(&moodle.pages[&id]);
        let headline = mark.map_or("No mark yet".into(), |mark| format!("{mark} out of 10"));
        let name = moodle.participants[&id].name;
        assert_has(&page, &[&format!("Feedback for {name} {headline}")]);
        assert_has(&page, on_page);
    }
    said
}

fn grades(moodle: &Moodle) -> Vec<&str> {
    moodle
        .participants
        .values()
        .map(|one| &*one.grade)
        .collect()
}

#[test]
fn a_term_on_moodle() {
    let desk = Desk::new();
    desk.write("rubric.toml", RUBRIC);
    desk.compile_guest(NO_LIBC, "search.c", "search.wasm");
    desk.compile_guest(NO_LIBC, "nearest.c", "nearest.wasm");
    let compared = desk.sweepbox(&format!(
        "compare search.wasm nearest.wasm random --json {FEW_FILLS}"
    ));
    let means = [0, 1, 2].map(|index| {
        compared.json()["strategies"][index]["mean"]
            .as_f64()
            .unwrap()
            .round()
    });
    assert_eq!(
        means,
        [4345.0, 4280.0, 1622.0],
        "the marks below follow from these"
    );
    let adjust = |rows: &str| {
        let header = "id,override,reason,ranked,add,days_late,comment";
        desk.write("out/adjustments.csv", format!("{header}\n{rows}"));
    };
    let mut moodle = Moodle::default();
    for (id, name) in (1..).zip(["Ana López", "Bo", "Cy", "Di", "Ed", "Flo"]) {
        moodle.enrol(id, name, "");
    }

    // The deadline.
    moodle.hand_in(&desk, 1, &desk.bytes("search.wasm"), ON_TIME);
    moodle.hand_in(&desk, 2, &desk.bytes("nearest.wasm"), ON_TIME);
    moodle.hand_in(&desk, 3, &like("random"), ON_TIME);
    let first = "+ 1.5 for rank 1 + 0.25 for beating random − 0.44 over the highest mark of 10";
    let ana: Expected<'_> = (
        1,
        Some(10.0),
        &["8.69 for the score", first, "= 10 your mark"],
    );
    let second = "8.56 for the score + 0.5 for rank 2 + 0.25 for beating random = 9.31";
    let bo: Expected<'_> = (2, Some(9.31), &[second]);
    let cy: Expected<'_> = (3, Some(3.24), &["3.24 for the score = 3.24"]);
    grade_and_upload(&desk, &mut moodle, &[ana, bo, cy]);
    assert_eq!(grades(&moodle), ["10.00", "9.31", "3.24", "", "", ""]);
    assert_has(
        &moodle.participants[&2].comment,
        &["9.31 out of 10", second],
    );
    let published = moodle.pages.clone();

    // Late work, which is kept out of the ranks, changes nobody else's page.
    let late = "Submitted for grading - 1 day 3 hours late";
    moodle.hand_in(&desk, 4, &like("eager"), late);
    adjust("4,,,no");
    let di: Expected<'_> = (
        4,
        Some(6.56),
        &[
            "8.56 for the score − 2 for 2 days late = 6.56",
            "out of the ranking",
        ],
    );
    grade_and_upload(&desk, &mut moodle, &[ana, bo, cy, di]);
    assert!(published.iter().all(|(id, page)| moodle.pages[id] == *page));
    let row = desk.submission("4");
    assert_eq!(
        json!([row["days_late"], row["penalty"], row["ranked"], row["rank"]]),
        json!([2, 2.0, false, null])
    );

    // An extension of a day from the instructor, and then a whole one in Moodle.
    adjust("4,,,no,,1");
    let di: Expected<'_> = (
        4,
        Some(7.56),
        &[
            "− 1 for 1 day late",
            "counts 2 days late, and the instructor counts 1",
        ],
    );
    grade_and_upload(&desk, &mut moodle, &[ana, bo, cy, di]);
    adjust("4,,,no");
    moodle.participant(4).status = "Submitted for grading - Extension granted until: Sunday";
    let di: Expected<'_> = (4, Some(8.56), &["8.56 for the score = 8.56"]);
    grade_and_upload(&desk, &mut moodle, &[ana, bo, cy, di]);

    // A copy takes Bo's bonus, until it is taken out of the ranks.
    moodle.hand_in(&desk, 6, &desk.bytes("search.wasm"), ON_TIME);
    let third: Expected<'_> = (
        2,
        Some(8.81),
        &["8.56 for the score + 0.25 for beating random = 8.81"],
    );
    let said = grade_and_upload(
        &desk,
        &mut moodle,
        &[ana, third, cy, di, (6, Some(10.0), &[first])],
    );
    assert_has(&said, &["Identical files: Ana López (1), Flo (6)"]);
    let decided = "4,,,no\n6,,,no,-9,,\"<b>See me</b>, please\"\n";
    adjust(decided);
    let flo: Expected<'_> = (
        6,
        Some(0.0),
        &[
            "− 9 from the instructor + 0.31 since no mark is below 0",
            "See me&#60;/b&#62;, please",
        ],
    );
    grade_and_upload(&desk, &mut moodle, &[ana, bo, cy, di, flo]);
    assert!(published.iter().all(|(id, page)| moodle.pages[id] == *page));
    assert!(
        moodle.participants[&6]
            .comment
            .ends_with("<b>See me</b>, please")
    );

    // An appeal, and a mark for Ed, who handed in nothing.
    let decided = format!("{decided}5,,,,2,,for the oral exam\n");
    adjust(&format!("{decided}3,6,a private reason"));
    let appealed: Expected<'_> = (3, Some(6.0), &["Your instructor set this mark"]);
    let ed: Expected<'_> = (
        5,
        Some(2.0),
        &[
            "0 with nothing handed in + 2 from the instructor",
            "for the oral exam",
        ],
    );
    grade_and_upload(&desk, &mut moodle, &[ana, bo, appealed, di, ed, flo]);
    assert_eq!(
        grades(&moodle),
        ["10.00", "9.31", "6.00", "8.56", "2.00", "0.00"]
    );
    assert!(
        !format!("{}{}", moodle.pages[&3], moodle.participants[&3].comment).contains("private")
    );

    // Cy hands in again. The override is held, and so is work that no worksheet has seen.
    moodle.hand_in(
        &desk,
        3,
        &desk.bytes("nearest.wasm"),
        "Submitted for grading - 3 days late - Graded",
    );
    grade_and_upload(&desk, &mut moodle, &[ana, bo, (3, None, &[]), di, ed, flo]);
    assert_eq!(moodle.participants[&3].grade, "6.00");
    adjust(&decided);
    moodle.hand_in(
        &desk,
        3,
        &like("eager"),
        "Submitted for grading - 4 days late - Graded",
    );
    desk.grade("")
        .says(&["Cy (3): nothing that can be read says whether this work is late"]);
    assert_eq!(desk.submission("5")["mark"], 2.0);

    // The last upload spares what a person has typed in Moodle.
    moodle.participant(1).grade = "9.90".into();
    moodle.participant(2).comment = "Well done".into();
    let cy: Expected<'_> = (
        3,
        Some(5.31),
        &["+ 0.5 for rank 2 + 0.25 for beating random − 4 for 4 days late"],
    );
    let said = grade_and_upload(&desk, &mut moodle, &[ana, bo, cy, di, ed, flo]);
    assert_has(&said, &["(1) keeps the 9.90", "Bo (2) keeps the comment"]);
    assert_eq!(
        grades(&moodle),
        ["9.90", "9.31", "5.31", "8.56", "2.00", "0.00"]
    );
    assert_eq!(moodle.participants[&2].comment, "Well done");
    assert!(
        moodle.participants[&3]
            .comment
            .starts_with("Mark: 5.31 out of 10")
    );
    assert_has(
        &desk.read("out/report.html"),
        &[second, "− 4 for 4 days late = 5.31"],
    );
}

#[test]
fn a_teams_members_share_its_page_and_comment_and_its_number_is_nobody_elses() {
    let desk = Desk::new();
    let mut moodle = Moodle::default();
    for (id, name, group) in [
        (1, "Ana", "A & B"),
        (2, "Bo", "A & B"),
        (7, "Cy", "Empty"),
        (8, "Di", "Empty"),
    ] {
        moodle.enrol(id, name, group);
    }
    desk.write("class/A amp; B_7_assignsubmission_file/a.wasm", always(1));
    moodle.participant(1).status = "Submitted for grading - 2 days late";
    moodle.participant(2).status = "Submitted for grading - Extension granted until: Sunday";
    moodle.download_worksheet(&desk);
    desk.write("rubric.toml", "late.per_day = 0.1");
    desk.grade("--rubric rubric.toml --worksheet sheet.csv")
        .says(&[
            "it is late, but the days are not known",
            "Cy (participant-7)",
        ]);

    desk.write(
        "out/adjustments.csv",
        "id,days_late,base\n7,3,\nparticipant-7,,4\n8,,3",
    );
    desk.grade("--worksheet sheet.csv");
    moodle.upload(&desk);
    assert_eq!(grades(&moodle), ["0.73", "0.73", "4.00", "3.00"]);
    assert_has(&moodle.participants[&2].comment, &["− 0.3 for 3 days late"]);
    assert_eq!(
        moodle.participants[&1].comment,
        moodle.participants[&2].comment
    );
    assert_eq!(Vec::from_iter(moodle.pages.keys()), [&7]);
    assert_has(&moodle.pages[&7], &["<b>0.73</b>"]);
}

#[test]
fn late_work_whose_days_are_unknown_is_held_only_under_a_penalty() {
    let desk = Desk::new();
    desk.write("class/ana_LATE_11_501_fdm.wasm", like("eager"));
    desk.write("class/bo_12_502_fdm.wasm", like("eager"));
    let rows = || -> Value {
        let rows = desk.submissions();
        rows.iter()
            .map(|row| json!([row["days_late"], row["mark"]]))
            .collect()
    };
    desk.grade("");
    assert_eq!(rows(), json!([[null, 9.3], [0, 9.3]]));
    desk.write("rubric.toml", "[late]\nper_day = 0.5");
    desk.grade("--rubric rubric.toml")
        .says(&["give them in `days_late`"]);
    assert_eq!(rows(), json!([[null, null], [0, 9.3]]));
    desk.write("out/adjustments.csv", "id,days_late\n11,3");
    desk.grade("");
    assert_eq!(rows(), json!([[3, 7.8], [0, 9.3]]));
}

#[test]
fn only_the_best_built_in_that_is_beaten_beyond_luck_gives_a_bonus() {
    let desk = Desk::new();
    for name in ["backtracking", "eager", "random"] {
        desk.write(&format!("class/{name}.wasm"), built_in(name));
    }
    desk.write(
        "out/adjustments.csv",
        "id,accept\nbacktracking.wasm,yes\neager.wasm,yes\nrandom.wasm,yes",
    );
    let rubric = "[marks]\nscale = [[0, 5], [1, 5]]\nbonuses = []\nbeats = { random = 1, eager = 2, champion = 4 }";
    desk.write("rubric.toml", rubric);
    // One fill tells nothing from luck.
    for (count, expected) in [(1, [5.0; 3]), (20, [7.0, 6.0, 5.0])] {
        desk.sweepbox(&format!(
            "grade class --out out --rubric rubric.toml --seed s --count {count}"
        ))
        .exits(0);
        let marks: Value = desk
            .submissions()
            .iter()
            .map(|row| row["mark"].clone())
            .collect();
        assert_eq!(marks, json!(expected));
    }
}

#[test]
fn shards_leave_someone_who_handed_in_nothing_to_the_merge() {
    let desk = Desk::new();
    desk.write("class/Ana_1_assignsubmission_file/a.wasm", always(1));
    desk.write("sheet.csv", "Identifier,Full name,Grade\n1,Ana,\n2,Bo,\n");
    desk.write("private.csv", "id,override,reason\n2,5,oral exam");
    desk.sweepbox(&format!(
        "grade class --out shard --shard 1/1 --adjustments private.csv {FEW_FILLS}"
    ))
    .exits(0);
    desk.sweepbox("merge shard --out out")
        .exits(2)
        .says(&["has theirs from --worksheet"]);
    desk.sweepbox("merge shard --out out --worksheet sheet.csv")
        .exits(0);
    assert_has(&desk.read("out/upload.csv"), &["2,Bo,5\n"]);
}

#[test]
fn what_was_decided_before_work_arrived_is_not_believed_of_it() {
    let desk = Desk::new();
    let mut moodle = Moodle::default();
    moodle.enrol(1, "Ana", "");
    moodle.enrol(2, "Bo", "");
    moodle.hand_in(&desk, 1, &always(1), ON_TIME);
    moodle.download_worksheet(&desk);
    desk.write("out/rubric.toml", "late.per_day = 1");
    desk.write("out/adjustments.csv", "id,base\n2,0");
    let kinds = || -> Value {
        desk.grade("--worksheet sheet.csv");
        desk.submissions()
            .iter()
            .map(|row| row["kind"].clone())
            .collect()
    };
    assert_eq!(kinds(), json!([null, "nothing-handed-in"]));

    moodle.hand_in(&desk, 1, &always(2), "Submitted for grading - 2 days late");
    moodle.hand_in(&desk, 2, &always(1), ON_TIME);
    for _ in 0..2 {
        assert_eq!(kinds(), json!(["lateness-unknown", "marked-as-absent"]));
    }
    moodle.download_worksheet(&desk);
    desk.write("out/adjustments.csv", "id,base\n");
    assert_eq!(kinds(), json!([null, null]));
    assert_eq!(desk.submission("1")["penalty"], 2.0);
}
