//! What a student's page teaches.

use crate::support::class::{FEW_FILLS, like};
use crate::support::{Desk, assert_has};
use serde_json::{Value, json};

/// It plays on, though it writes past `seen` and shifts a `long` too far.
const FLAWED: &str = "int seen[5];
long mask;
int fdm(char **board) {
    static int calls;
    calls++;
    mask |= 1L << (calls % 40);
    seen[calls % 50 / 49 * 5] = board[0][0];
    return calls / 7 % 4;
}
";

fn kinds(findings: &Value) -> Vec<String> {
    let findings = findings.as_array().unwrap().iter();
    findings
        .map(|one| format!("{} {}", one["kind"], one["place"]))
        .collect()
}

#[test]
fn a_page_gives_the_findings_of_check_and_the_mark_is_that_of_the_plain_build() {
    for desk in Desk::both() {
        desk.write("class/ana/fdm.c", FLAWED);
        desk.grade("--build")
            .says(&["a number overflows at fdm.c:6"]);
        let ana = desk.submission("ana");
        let check = desk
            .shell("cd class/ana; sweepbox check fdm.c --json")
            .json();
        assert_eq!(kinds(&ana["findings"]), kinds(&check["findings"]));
        assert_has(&desk.feedback("ana"), &["fdm.c:6: "]);
        assert_eq!(
            json!([ana["status"], ana["faults"]]),
            json!(["completed", 0])
        );

        desk.write("class/ana/fdm.c", FLAWED.replace("% 40", "% 30"));
        desk.grade("--build");
        assert_has(
            &desk.feedback("ana"),
            &["fdm.c:7: index 5 is past the end of"],
        );
        assert_eq!(desk.submission("ana")["scores"], ana["scores"]);
    }
}

#[test]
fn a_page_compares_with_the_built_ins_and_says_where_the_points_went() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", like("eager"));
    let compared = desk
        .sweepbox(&format!("compare eager random --json {FEW_FILLS}"))
        .json();
    let [eager, random] = [0, 1].map(|index| &compared["strategies"][index]);
    let number = |value: &Value| value.as_f64().unwrap();
    let gap = number(&eager["mean"]) - number(&random["mean"]);
    // The second run has only stored results to go by.
    for _ in 0..2 {
        desk.grade("");
        assert_has(
            &desk.feedback("ana"),
            &[
                &format!("you beat it, by {gap:.1}"),
                "you score the same",
                &format!(
                    "garbage)</td> <td class=\"number\">{:.1}<",
                    number(&eager["lost"]["overlap"])
                ),
                &format!(
                    "end</td> <td class=\"number\">{:.1}<",
                    number(&eager["lost"]["left"])
                ),
                "sweepbox run ana.wasm --seed check --nth 1",
            ],
        );
    }
}

#[test]
fn the_match_on_a_page_is_the_same_whatever_the_secret_seed() {
    let desk = Desk::new();
    desk.write("class/ana.wasm", like("eager"));
    let [first, second] = ["one", "two"].map(|seed| {
        desk.sweepbox(&format!("grade class --out out --count 2 --seed {seed}"))
            .exits(0);
        let page = desk.feedback("ana");
        let (_, frame) = page.split_once("<iframe").unwrap();
        frame.split_once("</iframe>").unwrap().0.to_owned()
    });
    assert!(first == second && first.contains("\"robot\":[0,"));
}
