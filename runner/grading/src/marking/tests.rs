use super::*;
use crate::adjustments::{AdjustmentRow, Adjustments, Cells};
use crate::assess::Assessed;
use crate::marks::close_calls;
use crate::nameless::{Erased, Nameless};
use crate::review::{Problem, Reason};
use crate::rubric::Rubric;
use crate::submissions::Submission;
use crate::systems::Layout;
use crate::worksheet::Absentee;
use sweepbox_engine::faults::kind_of;
use sweepbox_trials::{MoveHashes, Tally};

const MATCHES: usize = 20;

/// A mark is a hundredth of the mean, and the first two ranks have a bonus.
const RUBRIC: &str = "[marks]\nscale = [[0, 0], [1000, 10]]\nbonuses = [1, 0.5]\n";

/// An assignment that can be marked more than once.
struct Assignment {
    inputs: Inputs,
    baselines: Vec<Baseline>,
    nameless: Vec<Nameless>,
    history: History,
}

impl Assignment {
    fn new(more_of_the_rubric: &str) -> Self {
        let rubric = Rubric::parse(&format!("{RUBRIC}{more_of_the_rubric}"), "rubric").unwrap();
        Self {
            inputs: Inputs {
                rubric,
                ..Inputs::default()
            },
            baselines: Vec::new(),
            nameless: Vec::new(),
            history: History::default(),
        }
    }

    /// Each row is an id, then cells such as `add=1`. They replace the rows given before.
    fn adjust(&mut self, rows: &[&str]) {
        let row = |row: &&str| {
            let (id, cells) = row.split_once(' ').unwrap();
            let cells = cells.split(' ').map(|cell| cell.split_once('=').unwrap());
            AdjustmentRow {
                id: id.into(),
                name: id.into(),
                cells: Cells::from_iter(cells.map(|(column, cell)| (column.into(), cell.into()))),
            }
        };
        let rows = Vec::from_iter(rows.iter().map(row));
        self.inputs.adjustments = Adjustments::of_rows(&rows, &self.inputs.rubric);
    }

    fn add_baseline(&mut self, name: &str, score: u32) {
        self.baselines.push(Baseline {
            name: name.into(),
            tally: tally(score),
        });
    }

    /// A line for each student: their mark, their rank, and what holds them.
    fn mark(&mut self, entries: impl Into<Vec<Assessed>>) -> Vec<String> {
        self.marks(entries).standings.iter().map(line).collect()
    }

    fn marks(&mut self, entries: impl Into<Vec<Assessed>>) -> Marks {
        let assessment = Assessment {
            layout: Layout::Server,
            entries: entries.into(),
            absentees: Vec::new(),
            nameless: self.nameless.clone(),
        };
        mark(
            assessment,
            &self.inputs,
            &self.baselines,
            MATCHES,
            &mut self.history,
        )
    }
}

fn line(standing: &Standing) -> String {
    let mut parts = vec![
        standing.assessed.submission.id.clone(),
        standing.mark.map_or("held".into(), |mark| mark.to_string()),
    ];
    parts.extend(standing.rank().map(|rank| format!("#{rank}")));
    parts.extend(standing.assessed.review.holds.iter().map(kind_of));
    parts.join(" ")
}

/// The same `score` in every match, by moves that only that score has.
fn tally(score: u32) -> Tally {
    Tally {
        scores: vec![score; MATCHES],
        moves: Some(MoveHashes {
            first_match: score.to_string(),
            all_matches: score.to_string(),
        }),
        ..Tally::default()
    }
}

/// Another score is other work.
fn scoring(id: &str, score: u32) -> Assessed {
    let work = format!("{id}-{score}");
    let mut submission = Submission::new(id, id, Ok(work.clone()));
    submission.fingerprints.files.clone_from(&work);
    submission.fingerprint = work;
    let mut entry = Assessed::unplayed(submission, MATCHES);
    entry.tally = tally(score);
    entry
}

fn in_team(team: &str, mut entry: Assessed) -> Assessed {
    entry.submission.team = Some(team.into());
    entry
}

fn late(days: u32, mut entry: Assessed) -> Assessed {
    entry.submission.reported_days_late = Some(days);
    entry
}

fn timing_out(mut entry: Assessed) -> Assessed {
    entry.tally.timeouts = 1;
    entry
}

fn absent(id: &str) -> Absentee {
    Absentee {
        id: id.into(),
        name: id.into(),
        has_team: false,
        team: None,
    }
}

fn unplayable(id: &str, problem: Problem) -> Assessed {
    Assessed::unplayed(Submission::new(id, id, Err(problem)), MATCHES)
}

#[test]
fn equal_totals_share_a_rank_and_its_bonus() {
    let class = [scoring("ana", 700), scoring("bea", 700), scoring("cy", 500)];
    assert_eq!(
        Assignment::new("").mark(class),
        ["ana 8 #1", "bea 8 #1", "cy 5 #3"]
    );
}

#[test]
fn an_empty_submission_gets_no_bonus_in_a_small_class() {
    let empty = unplayable("bea", Problem::of_the_student(Reason::NothingHandedIn));
    assert_eq!(
        Assignment::new("").mark([scoring("ana", 300), empty]),
        ["ana 4 #1", "bea 0 #2"]
    );
}

#[test]
fn a_held_row_takes_no_rank_until_it_is_accepted() {
    let class = || [timing_out(scoring("ana", 800)), scoring("bea", 600)];
    let mut assignment = Assignment::new("");
    assert_eq!(assignment.mark(class()), ["ana held", "bea 7 #1"]);
    assignment.adjust(&["ana accept=yes"]);
    assert_eq!(assignment.mark(class()), ["ana 9 #1", "bea 6.5 #2"]);
}

#[test]
fn a_failure_of_ours_cannot_be_accepted_as_a_zero() {
    let mut failed = scoring("ana", 0);
    failed.runner_failed = true;
    let lost = unplayable("bea", Problem::for_review(Reason::FilesMissing));
    let mut assignment = Assignment::new("");
    assignment.adjust(&["ana accept=yes", "bea accept=yes"]);
    assert_eq!(assignment.mark([failed, lost]), ["ana held", "bea held"]);
}

#[test]
fn the_late_penalty_follows_the_cap_and_an_extension_lifts_it() {
    let class = || [late(2, scoring("ana", 980)), late(30, scoring("bea", 400))];
    let mut assignment = Assignment::new("[late]\nper_day = 0.5");
    assert_eq!(assignment.mark(class()), ["ana 9 #1", "bea 0 #2"]);
    assignment.adjust(&["bea days_late=0"]);
    assert_eq!(assignment.mark(class()), ["ana 9 #1", "bea 4.5 #2"]);
}

#[test]
fn a_given_base_replaces_the_scale_and_an_unranked_row_leaves_its_bonus() {
    let mut assignment = Assignment::new("");
    assignment.adjust(&["ana ranked=no", "bea base=5 add=-0,25"]);
    let class = [scoring("ana", 900), scoring("bea", 200)];
    assert_eq!(assignment.mark(class), ["ana 9", "bea 5.75 #1"]);
}

#[test]
fn an_adjustment_holds_only_for_the_work_that_it_was_given_for() {
    let mut assignment = Assignment::new("");
    assignment.adjust(&["ana override=3 reason=appeal", "bea add=1"]);
    let first = [scoring("ana", 100), scoring("bea", 200)];
    assert_eq!(assignment.mark(first), ["ana 3 #2", "bea 4 #1"]);

    let second = || [scoring("ana", 800), scoring("bea", 700)];
    let held = ["ana held override-outdated", "bea held adjustment-outdated"];
    assert_eq!(assignment.mark(second()), held);
    assignment.adjust(&["bea add=1 reason=again"]);
    assert_eq!(assignment.mark(second()), ["ana 9 #1", "bea 8.5 #2"]);
}

#[test]
fn a_slip_in_the_adjustments_holds_only_its_own_row() {
    let mut assignment = Assignment::new("");
    assignment.adjust(&["ana override=70 reason=appeal"]);
    let class = [scoring("ana", 900), scoring("bea", 200)];
    assert_eq!(
        assignment.mark(class),
        ["ana held bad-adjustment", "bea 3 #1"]
    );
}

#[test]
fn someone_absent_gets_only_a_given_mark_which_later_work_does_not_inherit() {
    let mut assignment = Assignment::new("");
    assignment.inputs.absentees = vec![absent("ana"), absent("bea")];
    assignment.adjust(&["ana add=2"]);
    assert_eq!(assignment.mark([]), ["ana 2"]);

    assignment.inputs.absentees.clear();
    assert_eq!(
        assignment.mark([scoring("ana", 500)]),
        ["ana held marked-as-absent"]
    );
}

#[test]
fn only_the_best_built_in_that_is_beaten_gives_its_bonus() {
    let mut assignment = Assignment::new("beats = { random = 0.25, eager = 0.75 }");
    assignment.add_baseline("random", 100);
    assignment.add_baseline("eager", 400);
    let class = [scoring("ana", 500), scoring("bea", 400), scoring("cy", 50)];
    assert_eq!(
        assignment.mark(class),
        ["ana 6.75 #1", "bea 4.75 #2", "cy 0.5 #3"]
    );
}

#[test]
fn a_bonus_for_beating_a_built_in_that_was_not_played_holds_the_row() {
    let mut assignment = Assignment::new("beats = { eager = 1 }");
    assert_eq!(
        assignment.mark([scoring("ana", 500)]),
        ["ana held built-in-unplayed"]
    );
}

#[test]
fn a_copy_of_a_shipped_strategy_takes_no_rank_even_with_an_override() {
    let class = || [scoring("ana", 900), scoring("bea", 600)];
    let mut assignment = Assignment::new("");
    assignment.add_baseline("champion", 900);
    assert_eq!(assignment.mark(class()), ["ana held shipped", "bea 7 #1"]);
    assignment.adjust(&["ana override=2 reason=copied"]);
    assert_eq!(assignment.mark(class()), ["ana 2 shipped", "bea 7 #1"]);
}

const CRITERIA: &str = "[criteria]\nStyle = 1\nTests = 1.5\n";

#[test]
fn criteria_are_added_before_the_cap_and_the_penalty() {
    let mut assignment = Assignment::new(&format!("{CRITERIA}[late]\nper_day = 1"));
    assignment.adjust(&["ana Style=yes Tests=sí", "bea Style=0,5 Tests=no"]);
    let class = [late(1, scoring("ana", 800)), scoring("bea", 500)];
    assert_eq!(assignment.mark(class), ["ana 9 #1", "bea 6 #2"]);
}

#[test]
fn an_open_criterion_holds_the_mark_and_not_the_rank() {
    let mut assignment = Assignment::new(CRITERIA);
    assignment.adjust(&[
        "ana Style=yes accept=yes",
        "bea Style=no Tests=0",
        "cy override=4 reason=appeal",
        "eva Style=2",
    ]);
    let class = [
        timing_out(scoring("ana", 800)),
        scoring("bea", 600),
        scoring("cy", 500),
        timing_out(scoring("dan", 900)),
        scoring("eva", 950),
        scoring("fay", 100),
    ];
    let expected = [
        "ana held #1 criteria-open",
        "bea 6.5 #2",
        "cy 4 #3",
        "dan held criteria-open",
        "eva held bad-adjustment",
        "fay held #4 criteria-open",
    ];
    assert_eq!(assignment.mark(class), expected);
}

#[test]
fn a_criterion_holds_only_for_the_work_that_it_was_marked_for() {
    let mut assignment = Assignment::new("[criteria]\nStyle = 1");
    let rows = ["ana Style=yes", "bea Style=yes", "cy add=2"];
    assignment.adjust(&rows);
    assignment.inputs.absentees = vec![absent("bea"), absent("cy")];
    let marked = ["ana 7 #1", "bea 1", "cy 2"];
    assert_eq!(assignment.mark([scoring("ana", 500)]), marked);

    assignment.inputs.absentees.clear();
    let class = || [scoring("ana", 600), scoring("bea", 300)];
    let held = [
        "ana held adjustment-outdated",
        "bea held adjustment-outdated",
    ];
    assert_eq!(assignment.mark(class()), held);
    // A new worth is no new look at the work.
    assignment.inputs.rubric.criteria[0].worth = 2.0;
    assignment.adjust(&rows);
    assert_eq!(assignment.mark(class()), held);
    assignment.adjust(&["ana Style=0.5", "bea Style=yes reason=again"]);
    assert_eq!(assignment.mark(class()), ["ana 7.5 #1", "bea 5.5 #2"]);
}

/// Ana and Bea are a team, and Cy is alone.
fn with_a_team(scores: [u32; 3]) -> [Assessed; 3] {
    [
        in_team("owls", scoring("ana", scores[0])),
        in_team("owls", scoring("bea", scores[1])),
        scoring("cy", scores[2]),
    ]
}

#[test]
fn a_team_takes_one_place_whoever_of_it_is_ranked() {
    let class = || with_a_team([700, 700, 500]);
    let mut assignment = Assignment::new("");
    let standings = assignment.marks(class()).standings;
    let lines = Vec::from_iter(standings.iter().map(line));
    assert_eq!(lines, ["ana 8 #1", "bea 8 #1", "cy 5.5 #2"]);
    let ranges = standings.iter().map(|one| one.place.unwrap().range);
    assert_eq!(Vec::from_iter(ranges), [[1, 1], [1, 1], [2, 2]]);

    assignment.adjust(&["ana ranked=no"]);
    assert_eq!(assignment.mark(class()), ["ana 7", "bea 8 #1", "cy 5.5 #2"]);
}

#[test]
fn members_who_score_apart_still_take_one_place() {
    let mark = |scores| Assignment::new("").mark(with_a_team(scores));
    assert_eq!(mark([600, 700, 500]), ["ana 7 #1", "bea 8 #1", "cy 5.5 #2"]);
    assert_eq!(
        mark([400, 700, 500]),
        ["ana 4.5 #2", "bea 8 #1", "cy 5.5 #2"]
    );
}

#[test]
fn a_team_has_one_close_call_and_none_with_itself() {
    let mut class = with_a_team([700, 700, 700]);
    class[0].tally.scores[0] += 2;
    class[1].tally.scores[0] += 1;
    let standings = Assignment::new("").marks(class).standings;
    let calls = close_calls(&standings);
    let pairs = Vec::from_iter(calls.iter().map(|call| [call.ahead, call.behind]));
    assert_eq!(pairs, [[0, 2]]);
}

#[test]
fn a_team_is_no_copy_of_itself_but_may_be_one_of_another() {
    let groups = |scores| {
        let copies = Assignment::new("").marks(with_a_team(scores)).copies;
        Vec::from_iter(copies.groups.into_iter().map(|group| group.members))
    };
    assert!(groups([700, 700, 500]).is_empty());
    assert_eq!(groups([700, 700, 700]), [[0, 1, 2]]);

    let mut assignment = Assignment::new("");
    assignment.add_baseline("champion", 700);
    let held = ["ana held shipped", "bea held shipped", "cy 6 #1"];
    assert_eq!(assignment.mark(with_a_team([700, 700, 500])), held);
}

#[test]
fn someone_erased_keeps_their_place_once_with_their_team() {
    let erased = |team: Option<&str>, score| Nameless {
        team: team.map(Into::into),
        erased: Erased::new(vec![score; MATCHES], true, b""),
    };
    let mut assignment = Assignment::new("");
    assignment.nameless = vec![erased(None, 900), erased(Some("owls"), 700)];
    let class = [in_team("owls", scoring("ana", 700)), scoring("cy", 500)];
    assert_eq!(assignment.mark(class), ["ana 7.5 #2", "cy 5 #3"]);
}
