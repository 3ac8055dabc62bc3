//! What a file is compiled with, beyond its own text.

use super::flags::Throw;
use super::support::{EVERYDAY_HEADER, STANDARD_HEADERS, switch_for};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default, PartialEq)]
pub struct Prelude {
    /// All of C++'s. One library's headers include others that another's do not.
    pub standard_headers: bool,
    pub throw: Throw,
    /// Everyday names that the file uses and does not declare.
    pub everyday: BTreeSet<String>,
    /// Names of the C library that the student has taken for something else,
    /// each with the header that declares it, if one does.
    pub hidden: BTreeMap<String, Option<String>>,
    /// The same in C++. There it is the student's name that gives way.
    pub renamed: BTreeSet<String>,
    /// Lines that declare a name, such as a function that is called above its definition.
    pub declarations: BTreeMap<String, String>,
}

impl Prelude {
    /// `is_precompiled` says that the standard headers come by another way.
    pub fn text(&self, is_precompiled: bool) -> String {
        let mut lines = Vec::new();
        for name in self.hidden.keys() {
            lines.push(format!("#define {name} sweepbox_library_{name}"));
        }
        for header in self.hidden.values().flatten() {
            lines.push(format!("#include <{header}>"));
        }
        lines.extend(self.hidden.keys().map(|name| format!("#undef {name}")));

        if self.standard_headers && !is_precompiled {
            lines.push(format!("#include <{STANDARD_HEADERS}>"));
        }
        if !self.everyday.is_empty() {
            let switches = self.everyday.iter().map(|name| switch_for(name));
            lines.extend(switches.map(|switch| format!("#define {switch} 1")));
            lines.push(format!("#include <{EVERYDAY_HEADER}>"));
        }
        for name in &self.renamed {
            lines.push(format!("#define {name} {name}_of_the_strategy"));
        }
        lines.extend(self.declarations.values().cloned());
        lines.into_iter().map(|line| line + "\n").collect()
    }

    pub fn flags(&self) -> Vec<String> {
        let mut flags = self.throw.flags();
        flags.extend(
            self.hidden
                .keys()
                .map(|name| format!("-fno-builtin-{name}")),
        );
        flags
    }
}
