//! The languages that strategies are written in.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    C,
    Cpp,
    Rust,
    Zig,
}

impl SourceLanguage {
    /// By the ending of a file's name.
    pub fn of(file: &str) -> Option<Self> {
        match &*file.rsplit_once('.')?.1.to_lowercase() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "zig" => Some(Self::Zig),
            _ => None,
        }
    }
}
