//! What clang says that a file declares. It tells of functions even if the file has errors.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::Range;

pub fn flags_to_dump(name: &str) -> Vec<String> {
    let filter = format!("-ast-dump-filter={name}");
    [
        "-fsyntax-only",
        "-Xclang",
        "-ast-dump=json",
        "-Xclang",
        &filter,
    ]
    .map(Into::into)
    .to_vec()
}

/// The functions called `name`, among what clang printed.
pub fn functions_in(dump: &[u8], name: &str) -> Vec<Function> {
    let nodes = serde_json::Deserializer::from_slice(dump).into_iter::<Function>();
    nodes
        .map_while(Result::ok)
        .filter(|node| node.kind == "FunctionDecl" && node.name == name && !node.is_implicit)
        .collect()
}

pub const TO_LIST_TENTATIVE: &str = "-fcommon -O0 -g0 -S -emit-llvm -o -";

/// From lines such as `@seen = common hidden global [9 x i32] zeroinitializer, align 16`.
pub fn tentative_variables_in(listing: &[u8]) -> BTreeMap<String, String> {
    let of_line = |line: &str| {
        let (name, rest) = line.strip_prefix('@')?.split_once(" = common ")?;
        Some((name.to_owned(), rest.to_owned()))
    };
    String::from_utf8_lossy(listing)
        .lines()
        .filter_map(of_line)
        .collect()
}

/// One declaration of a function.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Function {
    kind: String,
    name: String,
    is_implicit: bool,
    loc: Location,
    r#type: Type,
    storage_class: String,
    inline: bool,
    inner: Vec<Part>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Location {
    /// Left out when it is that of the location before.
    file: Option<String>,
    offset: Option<usize>,
    /// In place of the others, for what a macro wrote.
    expansion_loc: Option<Box<Location>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Type {
    qual_type: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Part {
    kind: String,
    range: Span,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Span {
    begin: Location,
    end: Location,
}

impl Function {
    fn location(&self) -> &Location {
        self.loc.expansion_loc.as_deref().unwrap_or(&self.loc)
    }

    fn body(&self) -> Option<&Part> {
        self.inner.iter().find(|part| part.kind == "CompoundStmt")
    }

    pub fn is_definition(&self) -> bool {
        self.body().is_some()
    }

    /// That of the file in which its name stands.
    pub fn path(&self) -> Option<&str> {
        self.location().file.as_deref()
    }

    /// Of its name, in bytes.
    pub fn offset(&self) -> usize {
        self.location().offset.unwrap_or(0)
    }

    /// From the offset of its opening brace to that of its closing one.
    pub fn braces(&self) -> Option<Range<usize>> {
        let Span { begin, end } = &self.body()?.range;
        Some(begin.offset?..end.offset?)
    }

    /// As C writes it, such as `void (char, int)`.
    pub fn type_name(&self) -> &str {
        &self.r#type.qual_type
    }

    /// The keyword that keeps other files from calling it.
    pub fn hiding_keyword(&self) -> Option<&'static str> {
        if self.storage_class == "static" {
            Some("static")
        } else {
            self.inline.then_some("inline")
        }
    }
}
