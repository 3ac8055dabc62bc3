//! Proves a compiler, by building a tiny strategy with it and playing that.

use sweepbox_basics::{Cache, Result};
use sweepbox_engine::games::robot::{self, Fill, MOVES, Setup, Symbols};
use sweepbox_engine::matches::{Code, Supervisor, Workers};
use sweepbox_toolchain::c::{self, Compiler, Sources};
use sweepbox_toolchain::{LogLine, Options, ToolMistake};

/// It goes right, and needs the C library to know that.
const STRATEGY: &str = "#include <stdlib.h>
#include \"sweepbox.h\"
char right[] = \"1\";
dir_t fdm(char **board) { return board ? atoi(right) : DIR_UP; }
";

/// Fails if `compiler` cannot build even that, so that no student is blamed for it.
pub fn prove(compiler: &Compiler, workers: &Workers) -> Result<()> {
    let sources = Sources::of_one_file("proof.c", STRATEGY)?;
    let games = [robot::KIND];
    let build = c::build(
        &sources,
        &games,
        &Options::default(),
        compiler,
        &Cache::default(),
    )?;
    if let Ok(module) = build.product {
        let code = Code::module(module);
        let mut strategy = Supervisor::load(workers, &code, &games, Default::default())?;
        let record = strategy.play(Setup::new(&Fill::default(), Symbols::default()).job())?;
        if record.answers == [1; MOVES] {
            return Ok(());
        }
    }
    let said = build.log.into_iter().find_map(|line| match line {
        LogLine::Compiler(text) => Some(text),
        _ => None,
    });
    let said = said.unwrap_or_default();
    Err(ToolMistake::BrokenCompiler { said }.into())
}
