//! Grading as a front other than the command line would call it.

use crate::support::class::{built_in, like};
use crate::support::guests::at_move_four;
use crate::support::{Desk, SWEEPBOX, project};
use std::fs;
use std::sync::Mutex;
use sweepbox_basics::Error;
use sweepbox_engine::games::leap::parse_puzzles;
use sweepbox_engine::games::{FillChoice, robot};
use sweepbox_engine::matches::{Code, Workers};
use sweepbox_grading::{
    BuildSettings, Builder, Building, Class, Event as GradingEvent, Findings, GradeSettings,
    Graded, JudgeSettings, MarkSettings, Rubric, Upload, grade, judge,
};
use sweepbox_toolchain::CompilerChoice;
use sweepbox_toolchain::confine::WithoutWall;
use sweepbox_trials::{Batch, Progress, Work};

const FILLS: usize = 100;

fn workers() -> Workers {
    Workers::new(SWEEPBOX)
}

/// For a class of two, which it also writes.
fn grade_settings(desk: &Desk) -> GradeSettings {
    desk.write("class/ana.wasm", like("eager"));
    desk.write("class/luis.wasm", like("random"));
    GradeSettings {
        game: None,
        fills: FillChoice::Seed {
            seed: Some("a secret seed".into()),
            count: Some(FILLS as u64),
        },
        rubric: None,
        overrides: Default::default(),
        building: Building::AsBefore,
        share: None,
        marking: MarkSettings {
            out: desk.path("out"),
            adjustments: None,
            worksheet: None,
            with_par: false,
            may_be_partial: false,
            naming: None,
            csv_style: Default::default(),
            default_rubric: Box::new(|_| "[marks]\ncap = 10\n".into()),
            jobs: 2,
        },
    }
}

fn class_of(desk: &Desk) -> Class {
    Class::open(
        &desk.path("class"),
        &desk.path("out"),
        &Workers::new(SWEEPBOX),
        &|_| {},
    )
    .unwrap()
}

fn events_of_grading(desk: &Desk, settings: &GradeSettings) -> Vec<GradingEvent> {
    let events = Mutex::new(Vec::new());
    let keep = |event| events.lock().unwrap().push(event);
    let graded = grade(class_of(desk), settings, &workers(), &keep).unwrap();
    assert!(matches!(graded, Graded::Class(_)));
    events.into_inner().unwrap()
}

#[test]
fn grading_reports_each_step() {
    let desk = Desk::new();
    let steps = |work, total| {
        [Progress::Began { work, total }]
            .into_iter()
            .chain(vec![Progress::Worked; total])
            .chain([Progress::Ended])
            .map(GradingEvent::Progress)
    };
    let expected: Vec<_> = [GradingEvent::Game(Default::default())]
        .into_iter()
        .chain(steps(Work::Reading, 2))
        .chain(steps(Work::Playing, 2 * FILLS))
        .chain([GradingEvent::Played(2 * FILLS)])
        .collect();
    let events = events_of_grading(&desk, &grade_settings(&desk));
    let (of_class, of_built_ins) = events.split_at(expected.len());
    assert_eq!(of_class, expected);
    let began = Progress::Began {
        work: Work::PlayingBuiltIns,
        total: 4 * FILLS,
    };
    assert_eq!(of_built_ins[0], GradingEvent::Progress(began));
}

#[test]
fn cancelled_grading_stops_and_the_next_run_goes_on_from_there() {
    let desk = Desk::new();
    let settings = grade_settings(&desk);
    let workers = workers();
    let steps = Mutex::new(0);
    let cancel_early = |event| {
        let mut steps = steps.lock().unwrap();
        *steps += usize::from(event == GradingEvent::Progress(Progress::Worked));
        if *steps == 20 {
            workers.cancel.cancel();
        }
    };
    let outcome = grade(class_of(&desk), &settings, &workers, &cancel_early);
    assert!(matches!(outcome, Err(Error::Cancelled)));

    let events = events_of_grading(&desk, &settings);
    let is_count = |event: &&GradingEvent| matches!(event, GradingEvent::Played(_));
    let Some(GradingEvent::Played(rest)) = events.iter().find(is_count) else {
        panic!("{events:?}");
    };
    assert!((1..2 * FILLS).contains(rest), "{rest}");
}

#[test]
fn a_submission_is_judged_from_its_bytes_as_the_command_would() {
    let desk = Desk::new();
    let matches = robot::KIND.matches_of_seed("a seed".into(), 3);
    let rubric = Rubric {
        compiler: CompilerChoice::System,
        ..Rubric::default()
    };
    let building = BuildSettings {
        without_wall: WithoutWall::Refuse,
        compiler: None,
    };
    let builder = Builder::new(building, &rubric, None, &workers(), &|_| {}).unwrap();
    let settings = JudgeSettings {
        baselines: &[],
        matches: &*matches,
        rubric: &rubric,
        builder: Some(&builder),
        on_progress: &|_| {},
        storage: &desk.path("storage"),
        findings: Findings::Now,
        jobs: 1,
    };
    let source = fs::read(project("tests/guests/student.c")).unwrap();
    for (name, bytes) in [
        ("eager.wasm", like("eager")),
        ("trapping.wasm", at_move_four("", "unreachable")),
        ("student.c", source),
    ] {
        desk.write(name, &bytes);
        let compare = format!("sweepbox compare {name} --json --count 3 --seed 'a seed'");
        let expected = &desk.shell(&compare).json()["strategies"][0];
        let upload = Upload {
            name: name.into(),
            bytes,
        };
        let judged = judge(vec![upload], &settings, &workers()).unwrap();
        assert_eq!(serde_json::json!(judged.tally.scores), expected["scores"]);
        assert!(!judged.needs_review(), "{name}");
    }
}

#[test]
fn a_batch_plays_the_leap_game_too() {
    // The second game is one that `leap_eager` loses, and the third cannot be won.
    let games = "3\n3 1\n0 0 0\n11 4\n0 0 0 1 0 1 0 1 0 0 1\n3 1\n0 1 0\n";
    let (puzzles, _) = parse_puzzles(games, "data.txt").unwrap();
    let workers = workers();
    let strategies = ["leap_backtracking", "leap_eager"];
    let results = Batch::new(&workers, &puzzles, Default::default(), 2)
        .play(2, |index| Ok(Code::module(built_in(strategies[index]))))
        .unwrap();
    let scores: Vec<_> = results
        .into_iter()
        .map(|tally| tally.unwrap().scores)
        .collect();
    assert_eq!(scores, [[1, 1, 1], [1, 0, 1]]);
}
