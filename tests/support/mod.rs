//! Runs the binary as a user would: in a folder of their own, outside the checkout.

pub mod campus;
pub mod class;
pub mod costly;
pub mod course;
pub mod downloads;
pub mod games;
pub mod guests;
pub mod http;
pub mod moodle;
pub mod tmux;
pub mod traces;

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, thread};

pub const SWEEPBOX: &str = env!("CARGO_BIN_EXE_sweepbox");

/// A path in the checkout.
pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .unwrap()
        .join(path)
}

/// The shell blocks of a page of the docs, as one script.
pub fn commands_of(page: &str) -> String {
    let text = fs::read_to_string(project("docs").join(page)).unwrap();
    let blocks = text.split("```sh\n").skip(1);
    blocks
        .map(|block| block.split("```").next().unwrap())
        .collect()
}

/// Where the pinned compiler is installed. The first test to ask installs it.
pub fn pinned_home() -> &'static Path {
    static HOME: LazyLock<PathBuf> = LazyLock::new(|| {
        let home = project("target/tools/home");
        Ran::of(
            Command::new(SWEEPBOX)
                .arg("setup")
                .env("SWEEPBOX_HOME", &home),
        )
        .exits(0);
        home
    });
    &HOME
}

/// A fresh folder that holds `fill.txt`, whose first drop is `1,2 12,4 5,8 4,2 11,10`.
pub struct Desk {
    folder: tempfile::TempDir,
    pub compiler: Compiler,
}

/// Which one a desk's machine would choose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Compiler {
    System,
    Pinned,
}

impl Desk {
    /// On a machine where `sweepbox setup` was never run.
    pub fn new() -> Self {
        Self::with(Compiler::System)
    }

    pub fn with(compiler: Compiler) -> Self {
        let desk = Self {
            folder: tempfile::tempdir().unwrap(),
            compiler,
        };
        desk.copy("tests/guests/fill.txt");
        desk
    }

    /// A desk for each compiler.
    pub fn both() -> [Self; 2] {
        [Compiler::System, Compiler::Pinned].map(Self::with)
    }

    fn sweepbox_home(&self) -> PathBuf {
        match self.compiler {
            Compiler::System => self.path(".sweepbox"),
            Compiler::Pinned => pinned_home().to_owned(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    /// Copies a file of the project to the top of this folder.
    pub fn copy(&self, path: &str) {
        self.write(
            path.rsplit('/').next().unwrap(),
            fs::read(project(path)).unwrap(),
        );
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .stdin(Stdio::null())
            .env_remove("NO_COLOR")
            // Tests also read what other programs print, such as diff.
            .env_remove("LC_ALL")
            .env("LC_MESSAGES", "C")
            .env("SWEEPBOX_HOME", self.sweepbox_home())
            .env("SWEEPBOX_LANGUAGE", "en");
        let own = Path::new(SWEEPBOX).parent().unwrap().to_owned();
        let path = std::env::var_os("PATH").unwrap();
        command.env(
            "PATH",
            std::env::join_paths([own].into_iter().chain(std::env::split_paths(&path))).unwrap(),
        );
        command
    }

    /// `arguments` are split at spaces.
    pub fn sweepbox(&self, arguments: &str) -> Ran {
        Ran::of(self.command(SWEEPBOX).args(arguments.split_whitespace()))
    }

    /// With `sweepbox` on the path.
    pub fn shell(&self, script: &str) -> Ran {
        Ran::of(self.command("bash").args(["-eo", "pipefail", "-c", script]))
    }

    /// `settings`, such as `LANG=es_ES.UTF-8`, are all that is set of the language.
    pub fn shell_with_locale(&self, settings: &str, script: &str) -> Ran {
        self.shell(&format!(
            "unset SWEEPBOX_LANGUAGE LANGUAGE LC_ALL LC_MESSAGES LANG 2>/dev/null
             export {settings} 2>/dev/null >&2
             {script}"
        ))
    }

    /// The commands that the help lists.
    pub fn commands(&self) -> Vec<String> {
        let help = self.sweepbox("--help").stdout;
        let list = help.split("Commands:\n").nth(1).unwrap();
        let names: Vec<String> = list
            .lines()
            .take_while(|line| !line.is_empty())
            .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
            .filter(|name| !["", "help"].contains(name))
            .map(Into::into)
            .collect();
        assert!(names.len() > 10, "{help}");
        names
    }

    /// The JSON of a match on `fill.txt`, once the exit code is found to agree with it.
    pub fn play(&self, arguments: &str) -> Value {
        let ran = self.sweepbox(&format!("run --json {arguments} fill.txt"));
        let result = ran.json();
        ran.exits(if result["status"] == "completed" {
            0
        } else {
            1
        });
        result
    }

    /// The processes whose working folder is this one.
    pub fn processes(&self) -> usize {
        let folders = fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .flat_map(|entry| fs::read_link(entry.path().join("cwd")));
        folders
            .filter(|folder| folder == self.folder.path())
            .count()
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let Output {
            status,
            stdout,
            stderr,
        } = command
            .output()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"));
        Self {
            code: status.code(),
            stdout: String::from_utf8(stdout).unwrap(),
            stderr: String::from_utf8(stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    /// On either stream.
    #[track_caller]
    pub fn says(self, parts: &[&str]) -> Self {
        assert_has(&format!("{}{}", self.stdout, self.stderr), parts);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// Waits, for far longer than it should take, until `check` gives `Ok`.
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match check() {
            Ok(value) => return value,
            Err(state) => assert!(
                start.elapsed() < Duration::from_secs(60),
                "gave up waiting: {state}"
            ),
        }
        thread::sleep(Duration::from_millis(20));
    }
}
