//! Walls in a toolchain of the system's. `#include` and `.incbin` read any file that a
//! compiler can, a macro can keep it busy for ever, and Cargo runs a project's own code.

use crate::tool::Tool;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use sweepbox_basics::{Cache, Cancel, Error, IoContext, Result, os, wall};

/// For all the commands of one C or C++ build together.
pub const TIME: Duration = Duration::from_secs(30);

/// What any program needs to start.
const SYSTEM: [&str; 8] = [
    "/usr/bin",
    "/usr/lib",
    "/usr/lib64",
    "/bin",
    "/lib",
    "/lib64",
    "/etc/ld.so.cache",
    "/etc/alternatives",
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Wall {
    Landlock,
    Bubblewrap,
}

/// What to do on a system that cannot wall the compiler in.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum WithoutWall {
    #[default]
    Refuse,
    BuildAnyway,
}

/// What a toolchain is given, besides the system's programs and a scratch folder.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Needs {
    pub read: Vec<PathBuf>,
    pub write: Vec<PathBuf>,
    /// The folders of its `PATH`, before the system's.
    pub programs: Vec<PathBuf>,
    pub variables: Vec<(OsString, OsString)>,
    /// Whether it asks `/proc` where it lies.
    pub finds_itself: bool,
}

/// For a compiler that must end soon.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Limits {
    #[serde(skip)]
    pub cancel: Cancel,
    /// Ends a compiler whose runner was killed. `None` for one that uses many threads.
    pub processor_time: Option<Duration>,
}

/// A command that succeeds if it can read an empty file of this name.
pub(super) struct Probe {
    pub tool: Tool,
    pub file: &'static str,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Confinement {
    pub(super) needs: Needs,
    pub(super) limits: Option<Limits>,
    wall: Option<Wall>,
}

impl Confinement {
    /// With no wall yet.
    pub(super) fn new(needs: Needs, limits: Option<Limits>) -> Self {
        Self {
            needs,
            limits,
            wall: None,
        }
    }

    /// Takes the first of `walls` that holds, if any does.
    pub(super) fn walled(mut self, walls: &[Wall], probe: &Probe, cache: &Cache) -> Result<Self> {
        for &wall in walls {
            self.wall = Some(wall);
            let holds = match wall {
                Wall::Landlock => wall::is_available() && self.has_held(probe, cache)?,
                Wall::Bubblewrap => self.holds(probe)?,
            };
            if holds {
                return Ok(self);
            }
        }
        Ok(Self { wall: None, ..self })
    }

    pub fn has_wall(&self) -> bool {
        self.wall.is_some()
    }

    /// A probe starts the compiler twice, which is much of a small build.
    fn has_held(&self, probe: &Probe, cache: &Cache) -> Result<bool> {
        let entry = cache.entry("wall", &(&probe.tool.program, &self.needs.read));
        if entry.load() == Some(true) {
            return Ok(true);
        }
        self.holds(probe).inspect(|holds| entry.save(holds))
    }

    /// Tries it: the compiler must read a file of its own folder, and fail on one outside.
    fn holds(&self, probe: &Probe) -> Result<bool> {
        let inside = tempfile::tempdir().using_scratch_space()?;
        let outside = tempfile::tempdir().using_scratch_space()?;
        let reads = |folder: &Path| -> Result<bool> {
            let file = folder.join(probe.file);
            std::fs::write(&file, "").using_scratch_space()?;
            let Ok(mut command) = self.command(&probe.tool.with([file]), inside.path()) else {
                return Ok(false);
            };
            let output = command.current_dir(inside.path()).output();
            Ok(output.is_ok_and(|output| output.status.success()))
        };
        Ok(reads(inside.path())? && !reads(outside.path())?)
    }

    fn readable(&self) -> Vec<PathBuf> {
        let mut paths = SYSTEM.map(PathBuf::from).to_vec();
        for path in &self.needs.read {
            // Bubblewrap cannot mount on a link in a folder that it has mounted.
            if !paths.iter().any(|folder| path.starts_with(folder)) {
                paths.push(path.clone());
            }
        }
        paths.retain(|path| path.exists());
        paths
    }

    /// `tool`, able to reach what it needs and to write in `scratch`, and nothing else.
    pub(super) fn command(&self, tool: &Tool, scratch: &Path) -> Result<Command> {
        let mut writable = self.needs.write.clone();
        writable.push(scratch.into());
        let mut command = match self.wall {
            Some(Wall::Bubblewrap) => self.in_bubblewrap(tool, &writable)?,
            Some(Wall::Landlock) => self.under_landlock(tool, writable)?,
            None => tool.command(),
        };
        if self.has_wall() {
            let folders = self.needs.programs.iter().map(PathBuf::as_path);
            let path = std::env::join_paths(folders.chain(["/usr/bin", "/bin"].map(Path::new)));
            command
                .env_clear()
                .envs(self.needs.variables.iter().cloned())
                .env("PATH", path.map_err(Error::internal)?)
                .env("TMPDIR", scratch);
        }
        if let Some(limits) = &self.limits {
            os::limit_compiler(&mut command, limits.processor_time);
        }
        Ok(command)
    }

    fn under_landlock(&self, tool: &Tool, mut writable: Vec<PathBuf>) -> Result<Command> {
        let mut readable = self.readable();
        readable.push("/dev/urandom".into());
        writable.push("/dev/null".into());
        let mut command = tool.command();
        wall::around_command(&mut command, &readable, &writable)
            .map_err(|error| tool.cannot_start(error))?;
        Ok(command)
    }

    fn in_bubblewrap(&self, tool: &Tool, writable: &[PathBuf]) -> Result<Command> {
        let mut command = Tool::new(which::which("bwrap").map_err(Error::internal)?).command();
        command.args(["--unshare-all", "--die-with-parent", "--dev", "/dev"]);
        // Root would otherwise keep the right to mount its folders again, for writing.
        command.args(["--cap-drop", "ALL", "--new-session"]);
        if self.needs.finds_itself {
            command.args(["--proc", "/proc"]);
        }
        for path in self.readable() {
            command.arg("--ro-bind").args([&path, &path]);
        }
        for path in writable {
            command.arg("--bind").args([path, path]);
        }
        // With no /proc, clang finds its own files by the name that it was called by.
        command
            .arg(tool.program.canonicalize().reading(&tool.program)?)
            .args(&tool.arguments);
        Ok(command)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::find;
    use sweepbox_engine::games::SourceLanguage;

    #[test]
    fn each_wall_holds_and_the_lack_of_one_is_noticed() {
        // Containers and some systems forbid it. That must be noticed too.
        let bare = Command::new("bwrap")
            .args(["--unshare-all", "--dev-bind", "/", "/", "true"])
            .output();
        let is_bubblewrap_allowed = bare.expect("tests/run installs it").status.success();
        for (wall, holds) in [
            (Some(Wall::Landlock), true),
            (Some(Wall::Bubblewrap), is_bubblewrap_allowed),
            (None, false),
        ] {
            let clang = find::wasm_compiler(SourceLanguage::C, &Default::default()).unwrap();
            let confinement = Confinement {
                wall,
                ..Confinement::new(clang.needs.clone(), None)
            };
            let found = confinement.holds(&clang.probe()).unwrap();
            assert_eq!(found, holds, "{wall:?}");
        }
    }
}
