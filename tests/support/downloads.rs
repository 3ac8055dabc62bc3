//! Course systems' downloads, as the tests make and grade them.

use super::Desk;
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Names that end in `@` are links, to their contents.
pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        match name.strip_suffix('@') {
            Some(name) => writer
                .add_symlink(
                    name,
                    str::from_utf8(contents).unwrap(),
                    SimpleFileOptions::default(),
                )
                .unwrap(),
            None => {
                writer
                    .start_file(
                        name,
                        SimpleFileOptions::default().compression_level(Some(1)),
                    )
                    .unwrap();
                writer.write_all(contents).unwrap();
            }
        }
    }
    writer.finish().unwrap().into_inner()
}

/// Under this rubric `eager` gets 9.5 and a wall-hugger 1.
pub fn with_download(files: &[(&str, &[u8])]) -> Desk {
    let desk = Desk::new();
    desk.write("class", zip(files));
    desk.write(
        "out/rubric.toml",
        "[marks]\nscale = [[1000, 1], [3000, 9.5]]\nbonuses = []",
    );
    desk
}

pub fn marks(desk: &Desk) -> Value {
    desk.submissions()
        .iter()
        .map(|row| json!([row["id"], row["name"], row["mark"]]))
        .collect()
}
