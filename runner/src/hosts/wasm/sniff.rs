//! Recognizes what people hand in instead of a module.

use crate::basics::{text, units};
use crate::hosts::{Fault, limits::MODULE_BYTES};

pub const BUILD: &str =
    "make the module with `sweepbox build SOURCE -o strategy.wasm`, and hand in that file";

pub fn expect_module(bytes: &[u8]) -> Result<(), Fault> {
    const UNPACK: &str = "unpack it, and hand in the .wasm itself";
    const NATIVE: &str = "make a module with `sweepbox build`; `--native` runs a library of your own, with no sandbox";
    let (what, hint) = match bytes {
        [0, b'a', b's', b'm', ..] if bytes.len() as u64 > MODULE_BYTES => {
            let message = format!(
                "the module is larger than the limit of {}",
                units::bytes(MODULE_BYTES)
            );
            return Err(Fault::rejected(
                message,
                "build it with optimization, and leave out large tables of data",
            ));
        }
        [0, b'a', b's', b'm', _, _, 1, 0, ..] => (
            "a WebAssembly component, not a core module",
            "build for wasm32-unknown-unknown or wasm32-wasip1, not wasip2",
        ),
        [0, b'a', b's', b'm', ..] => return Ok(()),
        [] => (
            "empty",
            "build it again, and check that the copy or upload finished",
        ),
        [0x7F, b'E', b'L', b'F', ..] if bytes.get(16) == Some(&1) => {
            ("a native object file, not WebAssembly", BUILD)
        }
        [0x64, 0x86, ..] | [0x4C, 0x01, ..] | [b'B', b'C', 0xC0, 0xDE, ..] => {
            ("a compiler's object file, not WebAssembly", BUILD)
        }
        [0x7F, b'E', b'L', b'F', ..] => (
            "a native Linux executable or library, not WebAssembly",
            NATIVE,
        ),
        [b'M', b'Z', ..] => (
            "a native Windows executable or library, not WebAssembly",
            NATIVE,
        ),
        [0xCF | 0xCE, 0xFA, 0xED, 0xFE, ..] | [0xCA, 0xFE, 0xBA, 0xBE, ..] => (
            "a native macOS executable or library, not WebAssembly",
            NATIVE,
        ),
        [b'!', b'<', b'a', b'r', b'c', b'h', ..] => ("a static library, not a module", BUILD),
        [b'P', b'K', ..] => ("a zip archive, not a module", UNPACK),
        [b'R', b'a', b'r', b'!', ..] | [b'7', b'z', 0xBC, ..] | [0x1F, 0x8B, ..] => {
            ("a compressed archive, not a module", UNPACK)
        }
        [b'%', b'P', b'D', b'F', ..] => ("a PDF, not a module", BUILD),
        _ => match text::characters(&bytes[..bytes.len().min(1 << 16)], "") {
            Ok(text) if text.contains("(module") => (
                "WebAssembly text, not a binary module",
                "convert it with wat2wasm",
            ),
            Ok(text) if text.trim_start().starts_with('<') => {
                ("a web page, not a module", "download the file itself")
            }
            Ok(text) if text.contains('{') && text.contains('(') => {
                ("source code, not a compiled module", BUILD)
            }
            Ok(_) => ("text, not a WebAssembly module", BUILD),
            Err(_) => ("not a WebAssembly module", BUILD),
        },
    };
    Err(Fault::rejected(format!("the file is {what}"), hint))
}
