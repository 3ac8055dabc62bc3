//! Small submissions that take minutes, or hundreds of MiB, to read. The benchmarks use them too.

use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::{self, Cursor, Read, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const ROBOT: &str = "int fdm(char **board) { static int turn; return turn++ / 7 % 4; }\n";

pub struct Costly {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

pub fn all() -> [Costly; 4] {
    [empty_blocks(), empty_streams(), many_warnings(), zeros()]
}

/// Thousands of files share one body, which takes long to unpack into nothing.
pub fn empty_blocks() -> Costly {
    /// Four blocks of DEFLATE that hold nothing, and then a last one.
    const EMPTY: [u8; 5] = [2, 8, 0x20, 0x80, 0];
    const LAST: [u8; 2] = [3, 0];
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut inner = ZipWriter::new(Cursor::new(Vec::new()));
    inner.start_file("0.txt", stored).unwrap();
    inner
        .write_all(&[&EMPTY.repeat(1_400_000)[..], &LAST].concat())
        .unwrap();
    for number in 1..4900 {
        inner
            .shallow_copy_file("0.txt", &format!("{number}.txt"))
            .unwrap();
    }
    let mut inner = inner.finish().unwrap().into_inner();
    // The directory is made to call each of them compressed.
    for at in 0..inner.len() {
        if inner[at..].starts_with(b"PK\x01\x02") {
            inner[at + 10] = 8;
        }
    }
    let mut outer = ZipWriter::new(Cursor::new(Vec::new()));
    outer
        .start_file("inner.zip", SimpleFileOptions::default())
        .unwrap();
    outer.write_all(&inner).unwrap();
    Costly {
        name: "empty-blocks.zip",
        bytes: outer.finish().unwrap().into_inner(),
    }
}

/// For each, the decompressor sets up all its tables.
pub fn empty_streams() -> Costly {
    Costly {
        name: "empty-streams.tar.bz2",
        bytes: b"BZh9\x17rE8P\x90\0\0\0\0".repeat(500_000),
    }
}

/// Each is millions of lines down.
pub fn many_warnings() -> Costly {
    let loops = "for(;n--;);\n  n++;\n".repeat(3000);
    let source =
        "\n".repeat(3_800_000) + &format!("static inline void g(int n) {{\n{loops}}}\n{ROBOT}");
    Costly {
        name: "many-warnings.c",
        bytes: source.into(),
    }
}

pub fn zeros() -> Costly {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for (name, start, size) in [
        ("robot.c", ROBOT, ROBOT.len() as u64),
        ("data.bin", "", 120 << 20),
    ] {
        let mut header = tar::Header::new_ustar();
        header.set_size(size);
        let contents = start.as_bytes().chain(io::repeat(0)).take(size);
        archive.append_data(&mut header, name, contents).unwrap();
    }
    Costly {
        name: "zeros.tar.gz",
        bytes: archive.into_inner().unwrap().finish().unwrap(),
    }
}
