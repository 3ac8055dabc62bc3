//! `sweepbox leap`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::{CodeFlags, LimitFlags};
use crate::help::help;
use crate::mistakes::UsageMistake;
use crate::stdout::{self, Stdout, cannot_print};
use crate::{misplaced, strategies};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use sweepbox_basics::escape::{self, shell_path};
use sweepbox_basics::{BadInput, Explain, Result, files, message, text};
use sweepbox_engine::faults::Status;
use sweepbox_engine::games::leap::{
    self, End, GAMES_FILE, MAX_LEAP_BYTES, Puzzles, Walk, parse_answers, parse_puzzles,
    play_in_order, trace_command, wrong_answers,
};
use sweepbox_engine::matches::{Record, Supervisor};
use sweepbox_reports::commands::Rerun;
use sweepbox_reports::match_text;

/// Games in trouble that are reported in full. The rest are counted.
const REPORTS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-file"), help = help!("help-leap-file"))]
    #[arg(default_value = GAMES_FILE)]
    file: PathBuf,
    #[arg(long, value_name = help!("value-strategy"), help = help!("help-leap-strategy"))]
    #[arg(default_value = "backtracking")]
    strategy: PathBuf,
    #[arg(long, help = help!("help-leap-trace"))]
    trace: bool,
    #[arg(long, help = help!("help-leap-check"))]
    check: bool,
    #[arg(long, value_name = help!("value-file"), help = help!("help-leap-answers"))]
    #[arg(conflicts_with_all = ["strategy", "trace"])]
    answers: Option<PathBuf>,
    #[command(flatten)]
    code: CodeFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    if is_stdin(&args.file) && args.answers.as_deref().is_some_and(is_stdin) {
        return Err(UsageMistake::TwoFromStandardInput.into());
    }
    if args.file.as_os_str() == GAMES_FILE && !args.file.exists() {
        return Err(UsageMistake::NoDefaultGames.into());
    }
    misplaced::refuse_source(&args.file, |file| UsageMistake::SourceAsGames { file })?;
    let (puzzles, warning) = match leap::game_named(&name_of(&args.file)) {
        Some(of_check) if !args.file.exists() => (of_check, None),
        _ => parse_puzzles(&read(&args.file)?, &name_of(&args.file))?,
    };
    if let Some(warning) = warning {
        console.warn(warning);
    }

    let Some(path) = &args.answers else {
        return play(&args, &puzzles, console);
    };
    let (answers, warning) = parse_answers(&read(path)?, &name_of(path), puzzles.count())?;
    if let Some(warning) = warning {
        console.warn(warning);
    }
    check_answers(&puzzles, &answers, 0, console)
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn name_of(path: &Path) -> String {
    if is_stdin(path) {
        "<stdin>".into()
    } else {
        files::name_of(path)
    }
}

fn read(path: &Path) -> Result<String, BadInput> {
    if !is_stdin(path) {
        return text::read(path, MAX_LEAP_BYTES, message!("kind-leap-games"));
    }
    let name = name_of(path);
    let mut bytes = Vec::new();
    let read = io::stdin().take(MAX_LEAP_BYTES + 1).read_to_end(&mut bytes);
    read.map_err(|error| files::cannot_read(name.as_ref(), error))?;
    text::decode(
        &files::refuse_if_larger(bytes, MAX_LEAP_BYTES, &name, message!("kind-leap-games"))?,
        &name,
    )
}

/// `troubles` counts the games that went wrong, each of which was answered NO.
fn check_answers(
    puzzles: &Puzzles,
    answers: &[bool],
    troubles: usize,
    console: &Console,
) -> Result<Exit> {
    let wrong = wrong_answers(puzzles, answers);
    if wrong.is_none() && troubles > 0 {
        console.print(message!(
            "leap-right-by-chance",
            troubles,
            games = puzzles.count()
        ))?;
    } else {
        stdout::print(leap::text::verdict(
            puzzles,
            wrong.as_ref(),
            console.words(),
        ))?;
    }
    Ok(Exit::failed_if(wrong.is_some()))
}

fn play(args: &Args, puzzles: &Puzzles, console: &Console) -> Result<Exit> {
    let words = console.words();
    let conditions = args.limits.conditions()?;
    let build = args.code.options_under(&args.limits)?;
    let strategy = strategies::find(&args.strategy, &[leap::KIND], &build, console)?;
    let workers = strategies::quick_workers()?;
    let mut supervisor =
        Supervisor::load(&workers, &strategy.code, &[leap::KIND], conditions.limits)?;
    if let Some(fault) = supervisor.refusal() {
        let name = escape::line(&strategy.name);
        console.tell(message!("result-rejected", name));
        console.note(fault.explain(words).as_error(words));
        return Ok(Exit::StrategyFailed);
    }

    let mut printer = AnswerPrinter {
        out: Stdout::open(),
        console,
        trace: args.trace,
        answers: Vec::new(),
        troubles: 0,
    };
    let played = play_in_order(
        &mut supervisor,
        puzzles,
        &[Status::Timeout],
        |index, record| {
            printer
                .print_game(index, puzzles, record)
                .map_err(cannot_print)
        },
    )?;
    let unplayed = puzzles.count() - played;
    printer.finish(unplayed).map_err(cannot_print)?;
    let AnswerPrinter {
        answers, troubles, ..
    } = printer;

    if troubles > REPORTS {
        console.tell(message!("leap-troubles", games = troubles));
    }
    if unplayed > 0 {
        console.tell(message!("leap-unplayed", games = unplayed));
    }
    if troubles > 0 && !args.trace {
        let games = files::name_of(&args.file);
        let games = if is_stdin(&args.file) {
            games
        } else {
            shell_path(&games)
        };
        let flags = Rerun {
            game: None,
            build,
            conditions,
        }
        .flags();
        let command = trace_command(&shell_path(&strategy.argument), &games, &flags);
        console.tell(message!("leap-see-steps", command));
    }
    let verdict = if args.check {
        check_answers(puzzles, &answers, troubles, console)?
    } else {
        Exit::Done
    };
    Ok(if troubles > 0 {
        Exit::StrategyFailed
    } else {
        verdict
    })
}

/// Prints each game's answer as it comes, and keeps count.
struct AnswerPrinter<'a> {
    out: BufWriter<Stdout>,
    console: &'a Console,
    trace: bool,
    answers: Vec<bool>,
    /// The games that ended in a fault or broke a rule. Giving up is neither.
    troubles: usize,
}

impl AnswerPrinter<'_> {
    /// Standard output is flushed before anything goes to standard error, to keep the two in order.
    fn print_game(&mut self, index: usize, puzzles: &Puzzles, record: &Record) -> io::Result<()> {
        let words = self.console.words();
        let walk = Walk::after(puzzles.get(index), &record.answers);
        if self.trace && !self.out.get_ref().is_closed() {
            leap::text::trace(&mut self.out, index, walk.puzzle, record, words)?;
        } else if !self.trace && !record.output.is_empty() {
            self.out.flush()?;
            let _ = match_text::output(&mut BufWriter::new(io::stderr()), record, words);
        }
        if self.trace {
            for hazard in record.ending.iter().flat_map(|ending| &ending.hazards) {
                write!(
                    self.out,
                    "{}",
                    match_text::finding(&hazard.clone().into(), words)
                )?;
            }
        }
        if record.fault().is_some() || matches!(walk.end, Some(End::Illegal(_) | End::TooManySteps))
        {
            self.troubles += 1;
            if self.troubles <= REPORTS {
                self.out.flush()?;
                self.console
                    .note(leap::text::trouble(index, &walk, record, words));
            }
        }
        self.print_answer(walk.is_won())
    }

    fn print_answer(&mut self, won: bool) -> io::Result<()> {
        self.answers.push(won);
        writeln!(self.out, "{}", leap::text::answer(won))
    }

    /// Answers NO to the games that were left `unplayed`.
    fn finish(&mut self, unplayed: usize) -> io::Result<()> {
        for _ in 0..unplayed {
            self.print_answer(false)?;
        }
        self.out.flush()
    }
}
