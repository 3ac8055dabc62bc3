//! Keeps a whole build in the cache, so that unchanged source is not compiled again.

use super::compiler::Compiler;
use super::sources::Sources;
use crate::build::{Build, Checks, Options};
use sweepbox_basics::{Cache, Entry};
use sweepbox_engine::games::GameKind;

/// With these, a system compiler reads or looks for a file, and does not say so.
const UNSEEN_READS: [&str; 3] = ["incbin", "embed", "__has_include"];

pub struct KeptBuild(Entry);

impl KeptBuild {
    pub fn of(
        sources: &Sources,
        games: &[GameKind],
        options: &Options,
        compiler: &Compiler,
        cache: &Cache,
    ) -> Self {
        let reads_unseen = |text: &String| UNSEEN_READS.iter().any(|word| text.contains(word));
        let macros = Vec::from_iter(options.macros.iter().map(ToString::to_string));
        let is_in_doubt = matches!(compiler, Compiler::System { .. })
            && sources.files.values().chain(&macros).any(reads_unseen);
        let Some(compiler) = compiler.identity().filter(|_| !is_in_doubt) else {
            return Self(Entry::default());
        };
        let has_checks = options.checks == Checks::On;
        let deciding = (compiler, sources.identity(), games, has_checks, macros);
        Self(cache.entry("build", &deciding))
    }

    pub fn load(&self) -> Option<Build> {
        self.0.load()
    }

    /// Only a plain success is kept.
    pub fn save(&self, build: &Build) {
        let is_plain = build.is_self_contained && build.outside.is_empty() && build.doubt.is_none();
        if is_plain && build.product.is_ok() {
            self.0.save(build);
        }
    }
}
