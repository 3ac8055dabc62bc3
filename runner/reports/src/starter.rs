//! What a new project says to its student: its comments, and the first steps.

use sweepbox_basics::escape::shell_path;
use sweepbox_basics::{Words, escape, say};
use sweepbox_engine::games::{SourceLanguage, Topic};
use sweepbox_toolchain::starter::{Comments, Starter};

/// A command, and what it is for.
struct Step {
    command: String,
    purpose: String,
}

/// The first plays the strategy, and the last two are the way to hand it in.
fn steps(starter: Starter, words: &Words) -> [Step; 4] {
    let source = starter.argument();
    let module = format!("{}.wasm", starter.game.name());
    let step = |arguments: String, purpose| Step {
        command: format!("sweepbox {arguments}"),
        purpose,
    };
    let [play, improve] = starter
        .game
        .first_steps(&source, words)
        .map(|first| step(first.arguments, first.purpose));
    let build = step(
        format!("build {source} -o {module}"),
        say!(words, "starter-step-build"),
    );
    [
        play,
        improve,
        step(format!("check {source}"), say!(words, "starter-step-check")),
        build,
    ]
}

pub fn comments(starter: Starter, words: &Words) -> Comments {
    let steps = steps(starter, words);
    let width = steps
        .iter()
        .map(|step| step.command.len())
        .max()
        .unwrap_or(0);
    let steps = steps.map(|Step { command, purpose }| format!("{command:<width$}    {purpose}"));
    let steps = match starter.language {
        // rustdoc would run an indented block as a test.
        SourceLanguage::Rust => format!(
            "```text\n{}\n```\n\n{}",
            steps.join("\n"),
            say!(words, "starter-rust-sdk")
        ),
        _ => format!("    {}", steps.join("\n    ")),
    };
    let idea = starter.game.say(Topic::StarterIdea, words);
    Comments {
        introduction: format!("{idea}\n\n{steps}"),
        entry: starter
            .game
            .say(Topic::StarterEntry(starter.language), words),
        header: header_comments(starter, words),
        simulate_header: vec![
            say!(words, "simulate-title"),
            say!(words, "simulate-fill"),
            say!(words, "simulate-game"),
            say!(words, "simulate-from-board"),
            say!(words, "simulate-drop"),
            say!(words, "simulate-start"),
            say!(words, "simulate-play"),
            say!(words, "simulate-ask"),
            say!(words, "simulate-match"),
            say!(words, "simulate-read-fill"),
        ],
        workspace: say!(words, "starter-workspace"),
        rules: starter
            .game
            .custom()
            .map(|game| game.pack.rules.shown(words))
            .filter(|rules| !rules.is_empty())
            .map(|rules| escape::text(rules.as_bytes())),
    }
}

fn header_comments(starter: Starter, words: &Words) -> Vec<String> {
    let board = say!(words, "header-board");
    let fdm = say!(words, "header-fdm");
    let fuel = say!(words, "header-fuel");
    let mark = say!(words, "header-mark");
    if starter.game.custom().is_some() {
        let names = say!(words, "header-robots-names");
        return vec![
            say!(words, "header-custom-title"),
            board,
            names,
            fdm,
            fuel,
            mark,
        ];
    }
    let empty_cell = say!(words, "header-empty-cell");
    vec![
        say!(words, "header-title"),
        board,
        empty_cell,
        fdm,
        say!(words, "header-leap"),
        fuel,
        mark,
    ]
}

/// Its main file, for a student who has no terminal to type the steps in.
pub fn for_the_browser(starter: Starter, words: &Words) -> String {
    starter.source(
        &starter.game.say(Topic::StarterIdea, words),
        &starter
            .game
            .say(Topic::StarterEntry(starter.language), words),
    )
}

pub fn first_steps(starter: Starter, folder: &str, words: &Words) -> String {
    let file = starter.main_file();
    let started = starter.game.say(Topic::Started { file: &file }, words);
    let [play, _, check, build] = steps(starter, words).map(|step| step.command);
    let hand_in = say!(words, "new-hand-in");
    format!(
        "{started}\n\n  cd {}\n  {play}\n\n{hand_in}\n\n  {check}\n  {build}\n",
        shell_path(folder)
    )
}
