//! Hands any bytes to each reader that this project wrote itself. `damaged_samples.rs`
//! does that in the tests, and `fuzz/` with cargo-fuzz. A panic is a finding.

use sweepbox_basics::{BadInput, text};
use sweepbox_engine::games::Replay;
use sweepbox_engine::games::{custom, leap, robot};
use sweepbox_grading::{Adjustments, Identity, People, Rubric, dry_run};

/// Fills, boards, the leap game's files, custom games, rubrics and adjustments.
pub fn read_as_text(bytes: &[u8]) {
    let Ok(text) = text::decode(bytes, "f") else {
        return;
    };
    let errors = [
        robot::parse_fill(&text, "f")
            .map(|(fill, _)| assert_reads_back(&fill))
            .err(),
        robot::parse_strictly(&text, "f").err(),
        robot::parse_board(&text, "f").err(),
        leap::parse_puzzles(&text, "f").err(),
        leap::parse_answers(&text, "f", 2).err(),
        Rubric::parse(&text, "f").err(),
        custom::Description::parse(&text, "f", &["a".into()]).err(),
        custom::open(bytes, "f").err(),
        Adjustments::parse(
            &text,
            "f",
            &People::of(&[Identity {
                id: "ana",
                name: "Ana",
            }]),
            &Rubric::parse("criteria.Style = 1", "f").unwrap(),
        )
        .map_or_else(Some, |parsed| parsed.first_mistake().cloned()),
    ];
    errors.iter().flatten().for_each(assert_is_harmless);
}

pub fn read_as_replay(bytes: &[u8]) {
    let replay = Replay::parse(&String::from_utf8_lossy(bytes), "f".into());
    replay.err().iter().for_each(assert_is_harmless);
}

pub fn read_as_worksheet(bytes: &[u8]) {
    dry_run::fill_worksheet(bytes)
        .iter()
        .for_each(assert_is_harmless);
}

/// As a download's archive, and as its list of names with Gradescope's metadata.
pub fn read_as_download(bytes: &[u8]) {
    dry_run::read_download(bytes);
}

fn assert_reads_back(fill: &robot::Fill) {
    let again = robot::parse_fill(&fill.to_string(), "f");
    assert_eq!(again.expect("the plain form is read").0, *fill);
}

/// No error may steer a terminal.
fn assert_is_harmless(error: &BadInput) {
    let report = error.to_string();
    let is_active = |c: char| c.is_control() && c != '\n';
    assert!(!report.contains(is_active), "{report:?}");
}
