//! The grading pipeline: from a class to marks, or to one shard of them.

use crate::adjustments::Strangers;
use crate::assess::{Assessment, Unplayed, assess};
use crate::baselines;
use crate::earlier::{self, Earlier};
use crate::events::{Event, OnEvent, Warning};
use crate::history::History;
use crate::inputs::{Inputs, Roll, RubricChoice};
use crate::kept::{self, InForce};
use crate::lateness;
use crate::marked_class::{MarkedClass, PlayedRun, hides_names};
use crate::mistakes::ClassMistake;
use crate::output::Asked;
use crate::output::{Manifest, OutputFolder};
use crate::review::Problem;
use crate::settings::GradeSettings;
use crate::shard::Shard;
use crate::share::Share;
use crate::submissions::{Builder, Class, Findings, Student, Submission, SubmissionReader};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use sweepbox_basics::{Result, threads};
use sweepbox_engine::games::custom::GameMistake;
use sweepbox_engine::games::{FillChoice, GameKind, MatchSet};
use sweepbox_engine::matches::Workers;
use sweepbox_trials::{Batch, Diagnosing, Progress, Work};

pub enum Graded {
    Class(Box<MarkedClass>),
    /// Its results are in the output folder, for `merge`.
    Shard {
        share: Share,
        graded: usize,
        class_size: usize,
        unplayed: Unplayed,
    },
}

/// Cancelling `workers` stops it within moments. What was played by then is
/// stored, and the next run goes on from there.
pub fn grade(
    class: Class,
    settings: &GradeSettings,
    workers: &Workers,
    on_event: OnEvent<'_>,
) -> Result<Graded> {
    let marking = &settings.marking;
    if settings.share.is_some() && matches!(settings.fills, FillChoice::Seed { seed: None, .. }) {
        return Err(ClassMistake::ShardWithoutFills.into());
    }

    let folder = OutputFolder::open(&marking.out)?;
    let roster: Vec<_> = class.students.iter().map(Student::identity).collect();
    let roll = Roll {
        roster: &roster,
        absentees: &class.absentees,
        adjustments: class.adjustments.as_deref(),
        layout: class.layout,
        strangers: match (settings.share, class.layout.worksheet()) {
            (Some(_), Some(_)) => Strangers::LeftToMerge,
            _ => Strangers::Refused,
        },
    };
    let mut history = History::read(&folder)?;
    let rubric = RubricChoice {
        named: settings.rubric.as_deref(),
        game: settings.game,
        last_run: folder.previous.as_ref(),
    };
    let mut inputs = Inputs::read(marking, &rubric, &[&marking.out], &roll, &mut history)?;
    on_event(Event::Game(inputs.rubric.game));
    baselines::check_needs(&inputs.rubric)?;
    let has_own_symbols = settings
        .overrides
        .symbols
        .is_some_and(|symbols| symbols != inputs.rubric.conditions.symbols);
    if has_own_symbols && inputs.rubric.game.custom().is_some() {
        return Err(GameMistake::OnlyForTheRobot { flag: "--symbols" }.into());
    }
    inputs.check_against(&folder, &history, on_event)?;

    let earlier = Earlier::read(&folder, on_event);
    if !marking.may_be_partial {
        earlier::check_whole(&roster, class.layout, earlier.as_ref(), &inputs)?;
    }
    let arrivals = class.students.iter().map(|student| {
        let chosen = inputs.adjustments.of(&student.id).file.as_deref();
        (&*student.id, student.handed_in(chosen))
    });
    // A shard leaves the worksheet to the merge.
    let has_statuses = settings.share.is_some() || inputs.has_statuses(&history);
    lateness::check(arrivals, class.layout, &inputs, has_statuses)?;

    let InForce {
        conditions,
        building,
        asked,
    } = kept::in_force(settings, &inputs.rubric, &folder, &history, on_event)?;
    inputs.rubric.conditions = conditions;
    let earlier_compiler = folder.compiler();
    let game = inputs.rubric.game;
    let builder = building.map(|building| {
        Builder::new(
            building,
            &inputs.rubric,
            earlier_compiler,
            workers,
            on_event,
        )
    });
    let builder = builder.transpose()?;

    let matches = choose_matches(settings, game, &folder, on_event)?;
    if folder
        .previous
        .as_ref()
        .is_none_or(|last| last.fills != matches.keys())
    {
        matches.refuse_if_damaged()?;
    }
    let manifest = Manifest {
        compiler: builder.as_ref().map(Builder::choice).or(earlier_compiler),
        asked: Some(asked),
        ..Manifest::new(
            &*matches,
            inputs.rubric.conditions,
            hides_names(marking, folder.previous.as_ref()),
        )
    };
    if let Some(warning) = folder
        .previous
        .as_ref()
        .and_then(|previous| what_changed(previous, &manifest))
    {
        on_event(Event::Warning(warning));
    }
    let store = folder.begin(&manifest, &*matches)?;
    inputs.keep_in(&folder, &mut history)?;

    let sharded = settings.share.map(|share| (share, class.fingerprint()));
    let is_graded_here =
        |student: &&Student| settings.share.is_none_or(|share| share.holds(&student.id));
    let students: Vec<&Student> = class.students.iter().filter(is_graded_here).collect();
    let reader = SubmissionReader {
        rubric: &inputs.rubric,
        adjustments: &inputs.adjustments,
        storage: &folder.storage,
        builder: builder.as_ref(),
        findings: Findings::Now,
        workers,
    };
    let submissions = read_all(&students, marking.jobs, on_event, |student| {
        workers.cancel.check()?;
        reader.read(student)
    })?;
    if let Some(builder) = &builder {
        on_event(Event::Compiled(builder.compiled()));
    }
    if settings.share.is_none() {
        refuse_other_game(&submissions, game)?;
    }

    let played = AtomicUsize::new(0);
    let count_and_report = |progress| {
        played.fetch_add(usize::from(progress == Progress::Worked), Relaxed);
        on_event(Event::Progress(progress));
    };
    let batch = Batch {
        store: Some(&store),
        diagnosing: Diagnosing::On,
        on_progress: &count_and_report,
        ..Batch::new(workers, &*matches, manifest.conditions, marking.jobs)
    };
    let mut nameless = class.nameless.clone();
    nameless.retain(|erased| erased.is_ranked_in(&*matches));
    let assessment = Assessment {
        layout: class.layout,
        absentees: class.absentees.clone(),
        nameless,
        entries: assess(submissions, &folder.storage, &batch)?,
    };
    on_event(Event::Played(played.load(Relaxed)));

    let Some((share, fingerprint)) = sharded else {
        let marking = PlayedRun {
            settings: marking,
            inputs,
            history,
            earlier,
            manifest,
            folder,
            matches,
            store: &store,
        };
        return Ok(Graded::Class(Box::new(
            marking.mark(assessment, workers, on_event)?,
        )));
    };
    let shard = Shard {
        share,
        class: fingerprint,
        builds: builder.is_some(),
        checksum: Some(Shard::checksum_of(&assessment)),
        assessment,
    };
    shard.write(&folder)?;
    let entries = &shard.assessment.entries;
    Ok(Graded::Shard {
        share,
        graded: entries.len(),
        class_size: class.students.len(),
        unplayed: Unplayed::among(entries),
    })
}

/// A class in which most play another game handed in another exercise.
fn refuse_other_game(submissions: &[Submission], wanted: GameKind) -> Result<()> {
    let problems = submissions
        .iter()
        .filter_map(|one| one.module.as_ref().err());
    for found in wanted.others() {
        let plays_it = |problem: &&Problem| problem.reason.other_game() == Some(found);
        let count = problems.clone().filter(plays_it).count();
        let of = submissions.len();
        if count >= 2 && 2 * count > of {
            return Err(ClassMistake::OtherGame {
                count,
                of,
                found,
                wanted,
            }
            .into());
        }
    }
    Ok(())
}

/// What is not asked for stays as it was in the folder's last run.
fn choose_matches(
    settings: &GradeSettings,
    game: GameKind,
    folder: &OutputFolder,
    on_event: OnEvent<'_>,
) -> Result<Box<dyn MatchSet>> {
    let note = |note| on_event(Event::Fills(note));
    let (Some(previous), FillChoice::Seed { seed, count }) = (&folder.previous, &settings.fills)
    else {
        return settings.fills.load(game, &note);
    };
    match &previous.seed {
        Some(last_seed) => {
            let seed = seed.clone().or(Some(last_seed.clone()));
            // Of the last run's count and the game's own, the one that changed last holds.
            let games_then = previous.asked.and_then(|asked| asked.games_matches);
            let games_now = Asked::matches_of(game);
            let count = count.or((games_then == games_now).then_some(previous.fills.len() as u64));
            FillChoice::Seed { seed, count }.load(game, &note)
        }
        None if seed.is_none() && count.is_none() && previous.game == game => {
            previous.load_matches(&settings.marking.out, &note)
        }
        None => settings.fills.load(game, &note),
    }
}

fn what_changed(previous: &Manifest, current: &Manifest) -> Option<Warning> {
    if previous.conditions != current.conditions || previous.engine != current.engine {
        Some(Warning::ConditionsChanged)
    } else if previous.fills != current.fills {
        Some(Warning::FillsChanged)
    } else {
        None
    }
}

/// Runs `read` on each student, `jobs` at a time, and reports the progress.
fn read_all(
    students: &[&Student],
    jobs: usize,
    on_event: OnEvent<'_>,
    read: impl Fn(&Student) -> Result<Submission> + Sync,
) -> Result<Vec<Submission>> {
    let report = |progress| on_event(Event::Progress(progress));
    report(Progress::Began {
        work: Work::Reading,
        total: students.len(),
    });
    let submissions = threads::try_map(students, jobs, |student| {
        read(student).inspect(|_| report(Progress::Worked))
    });
    report(Progress::Ended);
    submissions
}
