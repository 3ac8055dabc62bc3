//! A class to grade, and ways to read the outcome.

use super::guests::{NO_LIBC, always, at_move_four};
use super::{Desk, Ran, project};
use serde_json::Value;
use std::fs;

pub const FEW_FILLS: &str = "--count 6 --seed secret-seed --fuel-per-move 3e6";

pub fn built_in(name: &str) -> Vec<u8> {
    let (game, name) = name.split_once('_').unwrap_or(("robot", name));
    let path = format!("runner/engine/src/games/{game}/built-ins/{name}.wasm");
    fs::read(project(&path)).unwrap()
}

/// A student's own module, that plays as this simple built-in does. Only a file's name
/// in its data differs, which is enough for it not to be a copy.
pub fn like(name: &str) -> Vec<u8> {
    let mut module = built_in(name);
    let ending = module.windows(3).position(|bytes| bytes == b".rs").unwrap();
    module[ending + 1] = b'R';
    module
}

impl Desk {
    /// Good, looping, trapping, empty and oddly named entries, and litter, in `class/`.
    pub fn with_class() -> Self {
        let desk = Self::new();
        desk.compile_guest(NO_LIBC, "nearest.c", "nearest.wasm");
        desk.compile_guest(NO_LIBC, "search.c", "search.wasm");
        let talks = r#"(import "wasi_snapshot_preview1" "fd_write" (func $write (param i32 i32 i32 i32) (result i32)))
            (data (i32.const 0) "\08\00\00\00\18\00\00\00Assertion: private words")"#;
        let files: [(&str, &[u8]); 16] = [
            ("best.wasm", &desk.bytes("search.wasm")),
            (
                "Ana Lo\u{301}pez/entrega/FDM.WASM",
                &desk.bytes("nearest.wasm"),
            ),
            ("Ana Lo\u{301}pez/informe.pdf", b"%PDF"),
            ("twin/a.wasm", &desk.bytes("nearest.wasm")),
            ("twin/copy/a.wasm", &desk.bytes("nearest.wasm")),
            ("=cmd;+1 <b>\x1b[2J.wasm", &like("random")),
            ("looping.wasm", &at_move_four("", "(loop (br 0))")),
            (
                "trapping.wasm",
                &at_move_four(
                    talks,
                    "(drop (call $write (i32.const 2) (i32.const 0) (i32.const 1) (i32.const 99))) unreachable",
                ),
            ),
            ("empty.wasm", b""),
            ("nothing/.DS_Store", b"litter"),
            ("two/old.wasm", &always(1)),
            ("two/new.wasm", &always(2)),
            ("native/robot.so", b"\x7fELF"),
            ("__MACOSX/._best.wasm", b"litter"),
            ("._best.wasm", b"litter"),
            ("Thumbs.db", b"litter"),
        ];
        files
            .iter()
            .for_each(|(name, contents)| desk.write(&format!("class/{name}"), contents));
        desk
    }

    /// Grades `class` into `out`.
    pub fn grade(&self, flags: &str) -> Ran {
        self.sweepbox(&format!("grade class --out out {FEW_FILLS} {flags}"))
            .exits(0)
    }

    pub fn submissions(&self) -> Vec<Value> {
        serde_json::from_str::<Value>(&self.read("out/results.json")).unwrap()["submissions"]
            .as_array()
            .unwrap()
            .clone()
    }

    #[track_caller]
    pub fn submission(&self, id: &str) -> Value {
        let all = self.submissions();
        all.iter()
            .find(|row| row["id"] == id)
            .unwrap_or_else(|| {
                panic!(
                    "no {id} in {:?}",
                    all.iter().map(|row| &row["id"]).collect::<Vec<_>>()
                )
            })
            .clone()
    }

    /// The page whose file name begins with `slug`.
    pub fn feedback(&self, slug: &str) -> String {
        self.shell(&format!("cat out/handout/feedback/{slug}-*.html"))
            .exits(0)
            .stdout
    }
}
