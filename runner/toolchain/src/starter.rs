//! The files of a new project. They need no checkout and no published crate.

use crate::mistakes::ToolMistake;
use std::path::{Path, PathBuf};
use sweepbox_basics::{Result, files};
use sweepbox_engine::games::{GameKind, SourceLanguage};
use sweepbox_sdk::source::{FILES, SIMULATE_HEADER};

/// clangd reads its flags from this, one a line. rust-analyzer needs only `Cargo.toml`.
const EDITOR_FLAGS: &str = "compile_flags.txt";

/// It names the packed game beside it, so that no command there needs `--game`.
const GAME_NOTE: &str = ".sweepbox-game";

pub struct StarterFile {
    /// Within the project.
    pub path: String,
    pub contents: Vec<u8>,
}

impl StarterFile {
    pub(crate) fn new(path: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        Self {
            path: path.into(),
            contents: contents.into(),
        }
    }
}

/// A starter's comments, in the student's language. Each may have several lines.
pub struct Comments {
    /// Takes the place of `@introduction` in the game's starter.
    pub introduction: String,
    /// Takes the place of `@entry`.
    pub entry: String,
    /// Each comment of `sweepbox.h`, in order.
    pub header: Vec<String>,
    /// The same, of `sweepbox-simulate.h`.
    pub simulate_header: Vec<String>,
    /// For the `[workspace]` of `Cargo.toml`.
    pub workspace: String,
    /// Those that come with a custom game, in Markdown.
    pub rules: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Starter {
    pub language: SourceLanguage,
    pub game: GameKind,
}

impl Starter {
    /// The file that the student edits.
    pub fn main_file(self) -> String {
        let name = self.game.name();
        match self.language {
            SourceLanguage::C => format!("{name}.c"),
            SourceLanguage::Cpp => format!("{name}.cpp"),
            SourceLanguage::Rust => "src/lib.rs".into(),
            SourceLanguage::Zig => format!("{name}.zig"),
        }
    }

    /// What a command takes to build it, from inside the project.
    pub fn argument(self) -> String {
        if self.language == SourceLanguage::Rust {
            ".".into()
        } else {
            self.main_file()
        }
    }

    /// Writes the project into `folder`, or nothing if a file is in the way.
    pub fn write(self, folder: &Path, comments: &Comments) -> Result<()> {
        let mut project = self.files(comments);
        // A second starter in one folder may share the first one's other files.
        let main_file = self.main_file();
        project.retain(|file| file.path == main_file || !is_already_in(folder, file));
        write_all(folder, &project)
    }

    /// Whether `folder` has this very project, of a custom game.
    pub fn is_started_in(self, folder: &Path) -> bool {
        let packed = self.game.custom().map(|game| folder.join(game.file_name()));
        packed.is_some() && game_beside(folder) == packed && folder.join(self.main_file()).exists()
    }

    /// Replaces what came with its custom game, and nothing of the student's. Any copy of the
    /// header is given the game's size as it is built.
    pub fn update(self, folder: &Path, comments: &Comments) -> Result<()> {
        let of_the_game = self.files_of_the_game(comments);
        of_the_game
            .iter()
            .try_for_each(|file| files::write(&folder.join(&file.path), &file.contents))
    }

    /// The text of its main file, with these two comments.
    pub fn source(self, introduction: &str, entry: &str) -> String {
        let source = fill_in(self.template(), "@introduction", introduction);
        fill_in(&source, "@entry", entry)
    }

    fn files(self, comments: &Comments) -> Vec<StarterFile> {
        let source = self.source(&comments.introduction, &comments.entry);
        let mut project = vec![StarterFile::new(self.main_file(), source)];
        match self.language {
            SourceLanguage::C | SourceLanguage::Cpp => {
                let header = with_block_comments(self.game.facts().c.header.text, &comments.header);
                project.push(StarterFile::new("sweepbox.h", header));
                if self.game.facts().starters.has_simulation {
                    let header = with_block_comments(SIMULATE_HEADER, &comments.simulate_header);
                    project.push(StarterFile::new("sweepbox-simulate.h", header));
                }
                project.push(StarterFile::new(EDITOR_FLAGS, self.editor_flags()));
            }
            SourceLanguage::Rust => {
                project.extend(cargo_files(
                    self.game.name(),
                    &self.main_file(),
                    &comments.workspace,
                ));
            }
            SourceLanguage::Zig => {}
        }
        let sample = self.game.facts().starters.sample;
        project.extend(sample.map(|(name, text)| StarterFile::new(name, text)));
        project.extend(self.files_of_the_game(comments));
        project
    }

    fn files_of_the_game(self, comments: &Comments) -> Vec<StarterFile> {
        let Some(game) = self.game.custom() else {
            return Vec::new();
        };
        let mut files = vec![
            StarterFile::new(game.file_name(), game.pack.for_students().to_bytes()),
            StarterFile::new(GAME_NOTE, game.file_name() + "\n"),
        ];
        files.extend(
            comments
                .rules
                .as_deref()
                .map(|rules| StarterFile::new("rules.md", rules)),
        );
        files
    }

    /// So that an editor warns of what a build does.
    fn editor_flags(self) -> String {
        let language = match self.language {
            SourceLanguage::Cpp => "-xc++\n-std=gnu++20",
            _ => "-xc",
        };
        format!("{language}\n-Wall\n-Wempty-body\n-Wno-unused\n-fsigned-char\n-I.\n")
    }

    /// The main file of every starter of `game` and of the registry, before its comments are filled in.
    pub fn templates(game: GameKind) -> impl Iterator<Item = &'static str> {
        use SourceLanguage::{C, Cpp, Rust, Zig};
        let of_game = |game| [C, Cpp, Rust, Zig].map(|language| Self { language, game }.template());
        GameKind::ALL
            .iter()
            .copied()
            .chain([game])
            .flat_map(of_game)
    }

    fn template(self) -> &'static str {
        let starters = &self.game.facts().starters;
        match self.language {
            SourceLanguage::C => starters.c,
            SourceLanguage::Cpp => starters.cpp,
            SourceLanguage::Rust => starters.rust,
            SourceLanguage::Zig => starters.zig,
        }
    }
}

/// Writes nothing if a file is in the way.
pub(crate) fn write_all(folder: &Path, project: &[StarterFile]) -> Result<()> {
    let mut paths = project.iter().map(|file| folder.join(&file.path));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let file = files::name_of(&taken);
        return Err(ToolMistake::StarterWouldOverwrite { file }.into());
    }
    for file in project {
        let path = folder.join(&file.path);
        files::create_folder(path.parent().unwrap_or(folder))?;
        files::refresh(&path, &file.contents)?;
    }
    Ok(())
}

/// The packed game that `strategy` was started for, if `new` has left word of one beside it.
pub fn game_beside(strategy: &Path) -> Option<PathBuf> {
    const LONGEST_NAME: u64 = 255;
    let folder = if strategy.is_dir() {
        strategy
    } else {
        strategy.parent()?
    };
    let project = folder
        .parent()
        .filter(|_| folder.ends_with("src"))
        .unwrap_or(folder);
    let name = files::read_at_most(&project.join(GAME_NOTE), LONGEST_NAME).ok()?;
    Some(project.join(files::without_folders(
        String::from_utf8_lossy(&name).trim(),
    )))
}

/// A header whose comments are in another language is still the same header, and
/// an editor's flags are the user's own.
fn is_already_in(folder: &Path, file: &StarterFile) -> bool {
    let Ok(there) = std::fs::read(folder.join(&file.path)) else {
        return false;
    };
    let code_of = |header| with_block_comments(&String::from_utf8_lossy(header), &[]);
    if file.path == EDITOR_FLAGS {
        true
    } else if file.path.ends_with(".h") {
        code_of(&there) == code_of(&file.contents)
    } else {
        there == file.contents
    }
}

/// Puts `text` in place of `marker`, which ends its line. Each line of `text`
/// begins as the marker's line does, and so stays inside the comment.
fn fill_in(source: &str, marker: &str, text: &str) -> String {
    let mut filled = String::new();
    for line in source.lines() {
        let lines = match line.strip_suffix(marker) {
            Some(prefix) => text.lines().map(|line| format!("{prefix}{line}")).collect(),
            None => vec![line.to_owned()],
        };
        for line in lines {
            filled += line.trim_end();
            filled += "\n";
        }
    }
    filled
}

/// Replaces the text of each `/* */` with the next of `comments`, or with none
/// once they run out.
fn with_block_comments(source: &str, comments: &[String]) -> String {
    let mut pieces = source.split("/*");
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for (index, piece) in pieces.enumerate() {
        let code = piece
            .split_once("*/")
            .map_or(piece, |(_old_comment, code)| code);
        let comment = comments.get(index).map_or("", String::as_str);
        let comment = comment.replace('\n', "\n * ").replace(" \n", "\n");
        replaced += &format!("/* {comment} */{code}");
    }
    replaced
}

/// A project around the file `source`, with its own copy of the SDK.
pub(super) fn cargo_files(name: &str, source: &str, workspace_comment: &str) -> Vec<StarterFile> {
    // Cargo takes no name that begins with a digit.
    let name = if name.starts_with(char::is_alphabetic) {
        name
    } else {
        "strategy"
    };
    let quoted_source = serde_json::Value::from(source);
    let manifest = format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[lib]
path = {quoted_source}
crate-type = ["cdylib"]

[dependencies]
sweepbox-sdk = {{ path = "sweepbox-sdk" }}

# @workspace
[workspace]
"#
    );
    let version = env!("CARGO_PKG_VERSION");
    let sdk_manifest = format!(
        r#"[package]
name = "sweepbox-sdk"
version = "{version}"
edition = "2024"

[features]
source = []
"#
    );
    let mut project = vec![
        StarterFile::new(
            "Cargo.toml",
            fill_in(&manifest, "@workspace", workspace_comment),
        ),
        StarterFile::new("sweepbox-sdk/Cargo.toml", sdk_manifest),
        StarterFile::new("sweepbox-sdk/README.md", sweepbox_sdk::source::README),
    ];
    project.extend(
        FILES.map(|(name, text)| StarterFile::new(format!("sweepbox-sdk/src/{name}"), text)),
    );
    project
}
