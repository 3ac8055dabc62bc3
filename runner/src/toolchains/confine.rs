//! Compiles a stranger's source. `#include` and `.incbin` read any file that the compiler can, and a macro
//! can keep it busy for ever, so it is walled in and limited.

use super::find::SystemCompiler;
use super::tool::Tool;
use crate::basics::cancel::Cancel;
use crate::errors::{Failure, Result, ToolMistake};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// For all the commands of one submission together.
pub const TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Wall {
    Landlock,
    Bubblewrap,
    None,
}

pub struct Confinement {
    compiler: SystemCompiler,
    wall: Wall,
    pub(super) cancel: Cancel,
}

/// What to do on a system that cannot wall the compiler in.
#[derive(Clone, Copy, PartialEq)]
pub enum WithoutWall {
    Refuse,
    BuildAnyway,
}

impl Confinement {
    pub(super) fn around(
        compiler: &SystemCompiler,
        without_wall: WithoutWall,
        cancel: Cancel,
    ) -> Result<Self> {
        let mut confinement = Self {
            compiler: compiler.clone(),
            wall: Wall::None,
            cancel,
        };
        // Zig needs a cache that outlives a build, which would let one submission read another.
        let walls = if confinement.compiler.is_zig {
            &[][..]
        } else {
            &[Wall::Landlock, Wall::Bubblewrap]
        };
        for &wall in walls {
            confinement.wall = wall;
            if confinement.holds()? {
                return Ok(confinement);
            }
        }
        if without_wall == WithoutWall::Refuse {
            return Err(ToolMistake::CannotConfine.into());
        }
        Ok(Self {
            wall: Wall::None,
            ..confinement
        })
    }

    pub fn has_wall(&self) -> bool {
        self.wall != Wall::None
    }

    /// Tries it: the compiler must read a file of its own folder, and fail on one outside.
    fn holds(&self) -> Result<bool> {
        let inside = tempfile::tempdir().map_err(Failure::no_scratch_space)?;
        let outside = tempfile::tempdir().map_err(Failure::no_scratch_space)?;
        let reads = |folder: &Path| -> Result<bool> {
            let file = folder.join("probe.c");
            std::fs::write(&file, "int probe;\n").map_err(Failure::no_scratch_space)?;
            let command = self.command(
                &self
                    .compiler
                    .c
                    .with(["-fsyntax-only".as_ref(), file.as_os_str()]),
                inside.path(),
            );
            Ok(command.is_ok_and(|mut command| {
                command.output().is_ok_and(|output| output.status.success())
            }))
        };
        Ok(reads(inside.path())? && !reads(outside.path())?)
    }

    fn readable(&self) -> Vec<PathBuf> {
        let system = [
            "/usr/bin",
            "/usr/lib",
            "/usr/lib64",
            "/lib",
            "/lib64",
            "/etc/ld.so.cache",
            "/etc/alternatives",
        ];
        let mut paths = system.map(PathBuf::from).to_vec();
        for path in &self.compiler.paths {
            // Bubblewrap cannot mount on a link in a folder that it has mounted.
            if !paths.iter().any(|folder| path.starts_with(folder)) {
                paths.push(path.clone());
            }
        }
        paths.retain(|path| path.exists());
        paths
    }

    /// `tool`, able to read the toolchain and to write in `folder`, and nothing else.
    pub(super) fn command(&self, tool: &Tool, folder: &Path) -> Result<Command> {
        let mut command = match self.wall {
            Wall::Bubblewrap => {
                let mut command = Tool::new(which::which("bwrap").map_err(Failure::internal)?)
                    .with(["--unshare-all", "--die-with-parent", "--dev", "/dev"])
                    .command();
                for path in self.readable() {
                    command.arg("--ro-bind").args([&path, &path]);
                }
                // With no /proc, clang finds its own files by the name that it was called by.
                command
                    .arg("--bind")
                    .args([folder, folder])
                    .arg(tool.program.canonicalize()?)
                    .args(&tool.arguments);
                command
            }
            _ => tool.command(),
        };
        if self.has_wall() {
            let folders = self
                .compiler
                .clang
                .iter()
                .filter_map(|clang| clang.linker.parent());
            let path = std::env::join_paths(folders.chain([Path::new("/usr/bin")]));
            command
                .env_clear()
                .env("PATH", path.map_err(Failure::internal)?)
                .env("TMPDIR", folder);
        }
        platform::restrict(&mut command, self, folder)?;
        Ok(command)
    }
}

#[cfg(target_os = "linux")]
mod platform {
    use super::*;
    use landlock::{
        ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
        RulesetError, path_beneath_rules,
    };
    use std::os::unix::process::CommandExt;

    const MEMORY_BYTES: u64 = 2 << 30;
    const FILE_BYTES: u64 = 128 << 20;

    /// Rules that let the compiler read its own files, and write in `folder`.
    fn landlock_rules(
        confinement: &Confinement,
        folder: &Path,
    ) -> Result<RulesetCreated, RulesetError> {
        let all = AccessFs::from_all(ABI::V3);
        let read = AccessFs::from_read(ABI::V3);
        Ruleset::default()
            .handle_access(all)?
            .create()?
            .add_rules(path_beneath_rules(confinement.readable(), read))?
            .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], all))
    }

    pub fn restrict(command: &mut Command, confinement: &Confinement, folder: &Path) -> Result<()> {
        let rules =
            (confinement.wall == Wall::Landlock).then(|| landlock_rules(confinement, folder));
        let mut rules = rules.transpose().map_err(Failure::internal)?;
        // The limit on processor time ends a compiler whose runner was killed.
        // Zig uses many threads, so it would reach that limit too soon.
        let seconds = if confinement.compiler.is_zig {
            libc::RLIM_INFINITY
        } else {
            2 * TIME.as_secs()
        };
        let limits = [
            (libc::RLIMIT_DATA, MEMORY_BYTES),
            (libc::RLIMIT_FSIZE, FILE_BYTES),
            (libc::RLIMIT_CORE, 0),
            (libc::RLIMIT_CPU, seconds),
        ];
        // SAFETY: between fork and exec this makes only system calls; the rules were built beforehand.
        unsafe {
            command.pre_exec(move || {
                for (resource, most) in limits {
                    // It fails only where the limit in force is already lower.
                    libc::setrlimit(
                        resource,
                        &libc::rlimit {
                            rlim_cur: most,
                            rlim_max: most,
                        },
                    );
                }
                rules.take().map_or(Ok(()), |rules| {
                    rules
                        .restrict_self()
                        .map(drop)
                        .map_err(|_| std::io::ErrorKind::Unsupported.into())
                })
            })
        };
        Ok(())
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use super::*;

    pub fn restrict(_: &mut Command, confinement: &Confinement, _: &Path) -> Result<()> {
        if confinement.wall == Wall::Landlock {
            return Err(ToolMistake::CannotConfine.into());
        }
        Ok(())
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::toolchains::{SourceLanguage, find};

    #[test]
    fn each_wall_holds_and_the_lack_of_one_is_noticed() {
        // Containers and some systems forbid it. That must be noticed too.
        let bare = Command::new("bwrap")
            .args(["--unshare-all", "--dev-bind", "/", "/", "true"])
            .output();
        let is_bubblewrap_allowed = bare.expect("tests/run installs it").status.success();
        for (wall, holds) in [
            (Wall::Landlock, true),
            (Wall::Bubblewrap, is_bubblewrap_allowed),
            (Wall::None, false),
        ] {
            let clang = find::wasm_compiler(SourceLanguage::C, &Default::default()).unwrap();
            let around = Confinement::around(&clang, WithoutWall::Refuse, Cancel::default());
            let confinement = Confinement {
                wall,
                ..around.unwrap()
            };
            assert_eq!(confinement.holds().unwrap(), holds, "{wall:?}");
        }
    }
}
