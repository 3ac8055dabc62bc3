//! The npm package that holds the compiler.

use crate::npm::Pin;

pub const PIN: Pin = Pin {
    npm_name: "@yowasp/clang@22.0.0-git20695-13",
    file: "yowasp-clang-22.0.0-git20695-13.tgz",
    sha256: "1fb5582be2ef27b0d2452ea5972b59bbc64b6cbbf99c33c4ac3510c60f3f56d6",
};

/// As results name it.
pub const VERSION: &str = "clang version 22.1.6 (pinned)";

pub const MODULE: &str = "package/gen/llvm.core.wasm";
/// A tar of the headers and the libraries.
pub const SYSROOT: &str = "package/gen/llvm-resources.tar";
