//! The user's own Rust toolchain, and what it needs inside a wall.

use super::project::{Fetched, Project};
use crate::build::Target;
use crate::confine::{Confinement, Needs, Probe, Wall};
use crate::find;
use crate::mistakes::ToolMistake;
use crate::scratch::Scratch;
use crate::tool::Tool;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use sweepbox_basics::{Cache, Result, files};

pub const RUST_TARGET: &str = "wasm32-unknown-unknown";

/// The variables that say how to build. Any other may hold a secret.
const SETTINGS: [&str; 3] = ["RUSTFLAGS", "CARGO_PROFILE_", "CARGO_BUILD_JOBS"];
/// Of Cargo's home. Its credentials lie beside these.
const IN_CARGOS_HOME: [&str; 4] = ["registry", "git", "config.toml", "config"];

pub struct Cargo {
    /// As the `PATH` has it. That may be rustup, which obeys a project's toolchain file.
    pub tool: Tool,
    rustc: Tool,
    sysroot: PathBuf,
    /// The target of this machine, for which build scripts are made.
    host: String,
}

impl Cargo {
    pub fn find(target: Target) -> Result<Self, ToolMistake> {
        let tool = Tool::on_path("cargo").ok_or(ToolMistake::NoCargo)?;
        let rustc = Tool::on_path("rustc").ok_or(ToolMistake::NoCargo)?;
        let question = [
            "--target",
            RUST_TARGET,
            "--print=target-libdir",
            "--print=sysroot",
        ];
        let answers = rustc.with(question).answer_to("--print=host-tuple");
        let mut answers = answers.iter().flat_map(|text| text.lines());
        let has_target = answers
            .next()
            .is_some_and(|folder| Path::new(folder).is_dir());
        if target == Target::Wasm && !has_target {
            let target = RUST_TARGET.into();
            return Err(ToolMistake::NoRustTarget { target });
        }
        let sysroot = answers.next().ok_or(ToolMistake::NoCargo)?;
        let host = answers.next().ok_or(ToolMistake::NoCargo)?;
        Ok(Self {
            tool,
            rustc,
            sysroot: sysroot.into(),
            host: host.into(),
        })
    }

    /// As if the user had typed it there.
    pub fn unconfined(&self, project: &Path) -> Command {
        let mut command = self.tool.command();
        command.current_dir(project);
        command
    }

    /// Keeps this machine's folders out of the module that `command` builds. A panic's message
    /// and the debug information would name them, and a module is handed in.
    pub fn hide_paths(&self, command: &mut Command, project: &Path) {
        // The last that fits a path wins.
        let names = [
            (env::home_dir().unwrap_or_default(), "~"),
            (cargos_home(), "/.cargo"),
            (self.sysroot.clone(), "/rust"),
            (project.into(), "."),
        ];
        let flags = names
            .iter()
            .filter(|(folder, _)| folder.parent().is_some())
            .flat_map(|(folder, name)| {
                let spellings = [Some(folder.clone()), folder.canonicalize().ok()]
                    .into_iter()
                    .flatten();
                spellings
                    .map(move |folder| format!("--remap-path-prefix={}={name}", folder.display()))
            });
        // Cargo takes flags from one source only, so ours join the one that the user's come from.
        match env::var("RUSTFLAGS") {
            Ok(own) => {
                let all = own.split_whitespace().map(String::from).chain(flags);
                command.env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(all).join("\x1f"))
            }
            Err(_) => {
                let table = if sets_flags_for_target(project) {
                    &format!("target.{RUST_TARGET}")
                } else {
                    "build"
                };
                command.arg(format!(
                    "--config={table}.rustflags={}",
                    serde_json::Value::from_iter(flags)
                ))
            }
        };
    }

    pub fn fetch(&self, project: &Path) -> Result<Fetched> {
        Project::fetch(project, &self.tool, [RUST_TARGET, &self.host])
    }

    /// The program that `on_path` stands for, if that is rustup.
    fn real(&self, on_path: &Tool) -> Tool {
        let name = on_path.program.file_name().unwrap_or_default();
        let program = self.sysroot.join("bin").join(name);
        if program.exists() {
            Tool::new(program)
        } else {
            on_path.clone()
        }
    }

    /// It has no wall if none holds.
    pub fn confinement(&self, cache: &Cache) -> Result<Confinement> {
        let probe = Probe {
            tool: self.real(&self.rustc).with(["--print=crate-name"]),
            file: "probe.rs",
        };
        // A build script is native code. Landlock would let it change any file's permissions.
        let walls = [Wall::Bubblewrap, Wall::Landlock];
        Confinement::new(self.needs(), None).walled(&walls, &probe, cache)
    }

    fn needs(&self) -> Needs {
        let mut read = find::parts_of(&self.sysroot);
        // Build scripts are linked by the system's C compiler, or by one that came with Rust.
        read.extend(find::parts_of("/usr".as_ref()));
        let beside = self.sysroot.read_dir().into_iter().flatten().flatten();
        let of_linker =
            beside.filter(|entry| entry.file_name().to_string_lossy().contains("-linux-"));
        read.extend(of_linker.map(|entry| entry.path()));
        read.push(self.real(&self.tool).program);

        let is_setting = |name: &OsString| {
            let name = name.to_string_lossy();
            SETTINGS.iter().any(|start| name.starts_with(start))
        };
        let mut variables = Vec::from_iter(env::vars_os().filter(|(name, _)| is_setting(name)));
        variables.extend([
            ("CARGO_HOME".into(), cargos_home().into()),
            ("RUSTC".into(), self.real(&self.rustc).program.into()),
            // A wrapper such as sccache would need its own files and its server.
            ("RUSTC_WRAPPER".into(), "".into()),
        ]);
        Needs {
            read,
            write: Vec::new(),
            programs: vec![self.sysroot.join("bin")],
            variables,
            finds_itself: true,
        }
    }

    /// It writes only in `products` and `scratch`.
    pub fn confined(
        &self,
        project: &Project,
        mut confinement: Confinement,
        products: &Path,
        scratch: &Scratch<'_>,
    ) -> Result<Command> {
        let Needs { read, write, .. } = &mut confinement.needs;
        read.extend(IN_CARGOS_HOME.map(|name| cargos_home().join(name)));
        read.extend(project.readable());
        if let Some(file) = read.iter().find(|path| holds_a_token(path)) {
            let file = files::name_of(file);
            return Err(ToolMistake::TokenInCargosSettings { file }.into());
        }
        write.push(products.into());
        let cargo = self.real(&self.tool).with(["--frozen"]);
        let mut command = confinement.command(&cargo, scratch.folder())?;
        command
            .current_dir(&project.folder)
            .env("CARGO_TARGET_DIR", products.join("target"))
            .env("CARGO_BUILD_BUILD_DIR", products.join("target"));
        Ok(command)
    }
}

/// Whether Cargo's settings for `project` have flags for the sandbox's target, which hide any under `[build]`.
fn sets_flags_for_target(project: &Path) -> bool {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Settings {
        target: BTreeMap<String, BTreeMap<String, serde::de::IgnoredAny>>,
    }
    let folders = project
        .ancestors()
        .map(|folder| folder.join(".cargo"))
        .chain([cargos_home()]);
    let files = folders.flat_map(|folder| ["config.toml", "config"].map(|name| folder.join(name)));
    let settings = files
        .filter_map(|file| toml::from_str::<Settings>(&std::fs::read_to_string(file).ok()?).ok());
    let mut targets = settings.flat_map(|settings| settings.target);
    targets.any(|(name, keys)| name.contains("wasm") && keys.contains_key("rustflags"))
}

/// Whether `path` is a file of Cargo's settings with a registry's token in it.
fn holds_a_token(path: &Path) -> bool {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Settings {
        registry: Registry,
        registries: BTreeMap<String, Registry>,
    }
    #[derive(Default, Deserialize)]
    struct Registry {
        token: Option<String>,
    }
    if path.file_stem().is_none_or(|stem| stem != "config") {
        return false;
    }
    let text = std::fs::read_to_string(path).unwrap_or_default();
    let settings: Settings = toml::from_str(&text).unwrap_or_default();
    let mut registries = settings.registries.values().chain([&settings.registry]);
    registries.any(|registry| registry.token.is_some())
}

fn cargos_home() -> PathBuf {
    let named = env::var_os("CARGO_HOME").and_then(|home| std::path::absolute(home).ok());
    named.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cargo"))
}
