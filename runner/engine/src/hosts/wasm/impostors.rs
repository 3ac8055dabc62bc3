//! Recognizes what people hand in instead of a module.

use crate::faults::{Impostor, ModuleFault};
use crate::hosts::limits::MODULE_BYTES;
use sweepbox_basics::text;

pub fn expect_module(bytes: &[u8]) -> Result<(), ModuleFault> {
    let found = match bytes {
        [0, b'a', b's', b'm', ..] if bytes.len() as u64 > MODULE_BYTES => {
            return Err(ModuleFault::ModuleTooLarge {
                limit: MODULE_BYTES,
                table: None,
            });
        }
        [0, b'a', b's', b'm', _, _, 1, 0, ..] => Impostor::Component,
        [0, b'a', b's', b'm', ..] => return Ok(()),
        [] => Impostor::Empty,
        // Byte 16 of an ELF file is its type, and 1 is an object file.
        [0x7F, b'E', b'L', b'F', ..] if bytes.get(16) == Some(&1) => Impostor::NativeObject,
        // Windows objects for x86-64 and for x86, and LLVM bitcode.
        [0x64, 0x86, ..] | [0x4C, 0x01, ..] | [b'B', b'C', 0xC0, 0xDE, ..] => {
            Impostor::NativeObject
        }
        [0x7F, b'E', b'L', b'F', ..] => Impostor::LinuxProgram,
        [b'M', b'Z', ..] => Impostor::WindowsProgram,
        [0xCF | 0xCE, 0xFA, 0xED, 0xFE, ..] | [0xCA, 0xFE, 0xBA, 0xBE, ..] => Impostor::MacProgram,
        [b'!', b'<', b'a', b'r', b'c', b'h', ..] => Impostor::StaticLibrary,
        [b'P', b'K', ..] => Impostor::Zip,
        [b'R', b'a', b'r', b'!', ..] | [b'7', b'z', 0xBC, ..] | [0x1F, 0x8B, ..] => {
            Impostor::OtherArchive
        }
        [b'%', b'P', b'D', b'F', ..] => Impostor::Pdf,
        _ => kind_of_text(&bytes[..bytes.len().min(1 << 16)]),
    };
    Err(ModuleFault::NotAModule { found })
}

fn kind_of_text(start: &[u8]) -> Impostor {
    match text::characters(start, "") {
        Ok(text) if text.contains("(module") => Impostor::ModuleText,
        Ok(text) if text.trim_start().starts_with('<') => Impostor::WebPage,
        Ok(text) if text.contains('{') && text.contains('(') => Impostor::SourceCode,
        Ok(_) => Impostor::Text,
        Err(_) => Impostor::Unknown,
    }
}
