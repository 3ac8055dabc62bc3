//! What there is to see at one moment of a traced match.

use super::accesses::{self, Evaluator};
use super::objects::{Object, Reader};
use super::program::Variable;
use super::rewrite::{Site, Traced};
use super::tracker::Call;
use crate::faults::{Evidence, Value};
use crate::hosts::wasm::checks::SourceTexts;
use std::cell::Cell;
use std::collections::HashSet;
use std::ops::Range;

/// Of the variables that are shown at once, and of those that stand beside a finding.
const MOST_IN_SCOPE: usize = 60;
const MOST_IN_EVIDENCE: usize = 24;
/// Of the elements and fields of one line.
const MOST_PARTS: usize = 6;
/// How many calls are searched for a variable.
const MOST_CALLS: usize = 64;

/// The values that single bytes have had when they were shown.
pub struct BytesSeen([Cell<bool>; 256]);

impl Default for BytesSeen {
    fn default() -> Self {
        Self([const { Cell::new(false) }; 256])
    }
}

impl BytesSeen {
    pub(super) fn add(&self, byte: u8) {
        self.was_seen(byte).set(true);
    }

    pub(super) fn has(&self, byte: u8) -> bool {
        self.was_seen(byte).get()
    }

    fn was_seen(&self, byte: u8) -> &Cell<bool> {
        let Self(by_value) = self;
        &by_value[usize::from(byte)]
    }
}

pub struct Inspection<'a> {
    pub(super) traced: &'a Traced,
    pub(super) sources: &'a SourceTexts,
    pub(super) memory: &'a [u8],
    pub(super) unset_byte: u8,
    pub(super) calls: &'a [Call],
    pub(super) bytes_seen: &'a BytesSeen,
}

/// One call, at its line.
pub(super) struct CallView<'a> {
    pub reader: Reader<'a>,
    pub site: &'a Site,
    /// The outermost scope first, and the globals last.
    pub in_scope: Vec<InScope<'a>>,
}

pub(super) struct InScope<'a> {
    pub variable: &'a Variable,
    pub object: Object,
    pub is_global: bool,
}

impl<'a> Inspection<'a> {
    /// The innermost first.
    pub(super) fn calls(&self) -> impl Iterator<Item = CallView<'a>> {
        self.calls
            .iter()
            .rev()
            .filter_map(|call| self.view_of(call))
            .take(MOST_CALLS)
    }

    fn view_of(&self, call: &'a Call) -> Option<CallView<'a>> {
        let program = &*self.traced.program;
        let site = &self.traced.sites[call.site?];
        let reader = Reader {
            program,
            memory: self.memory,
            call,
            unset_byte: self.unset_byte,
            bytes_seen: self.bytes_seen,
            touched: Default::default(),
        };
        let mut names = HashSet::new();
        let mut visible = |variables: Vec<&'a Variable>, is_global| {
            let declared = variables
                .into_iter()
                .filter(|one| one.born_at <= Some(site.line.number));
            let found = declared.filter_map(|variable| {
                Some(InScope {
                    object: reader.variable(variable)?,
                    variable,
                    is_global,
                })
            });
            // An inner variable hides an outer one of its name.
            Vec::from_iter(
                found
                    .filter(|one| names.insert(&one.variable.name))
                    .take(MOST_IN_SCOPE),
            )
        };
        let function = &program.functions[site.function];
        let scopes = function.scopes_around(site.scope);
        let scopes =
            Vec::from_iter(scopes.map(|scope| visible(scope.variables.iter().collect(), false)));
        let locals = scopes.into_iter().rev().flatten();
        // Another file may have a `static` of the same name, or share one that this file's hides.
        let (own, others): (Vec<_>, Vec<_>) = program
            .globals
            .iter()
            .partition(|global| global.unit == function.unit);
        let globals = own
            .into_iter()
            .chain(others.into_iter().filter(|global| global.is_shared));
        let globals = visible(globals.map(|global| &global.variable).collect(), true);
        let in_scope = locals.chain(globals).take(MOST_IN_SCOPE).collect();
        Some(CallView {
            reader,
            site,
            in_scope,
        })
    }

    /// The bytes of the variables of the `scopes` of the innermost call.
    pub(super) fn bytes_of(&self, scopes: &[usize]) -> Vec<Range<usize>> {
        let Some(CallView { reader, site, .. }) = self.calls().next() else {
            return Vec::new();
        };
        let function = &self.traced.program.functions[site.function];
        let variables = scopes
            .iter()
            .flat_map(|&scope| &function.scopes[scope].variables);
        Vec::from_iter(variables.filter_map(|variable| reader.own_bytes(variable)))
    }

    /// In the innermost call or, given a `place`, in the innermost whose function has that line.
    pub fn evidence(&self, place: Option<&str>) -> Option<Evidence> {
        let Traced { program, sites } = self.traced;
        let wanted = sites
            .iter()
            .find(|site| Some(&*program.place(site.line)) == place);
        let is_there =
            |view: &CallView<'_>| wanted.is_some_and(|site| site.function == view.site.function);
        let view = self
            .calls()
            .find(is_there)
            .or_else(|| self.calls().next())?;
        let line = wanted.filter(|_| is_there(&view)).unwrap_or(view.site).line;
        let place = program.place(line);

        let tokens = accesses::tokens(self.sources.written_line(&place).unwrap_or_default());
        let named = accesses::starts(&tokens).map(|index| tokens[index]);
        let named = named.filter_map(|name| Some((name.to_owned(), view.look_up(name)?)));
        let of_the_line = Vec::from_iter(named.chain(view.parts(&tokens)));
        let others = view
            .in_scope
            .iter()
            .map(|one| (one.variable.name.clone(), one.object.clone()));

        // One that the line only declares may still have its value from a loop's round before.
        let is_in_doubt = |one: &&InScope<'_>| {
            let uses = tokens
                .iter()
                .filter(|token| **token == one.variable.name)
                .count();
            one.variable.born_at == Some(line.number)
                && uses == 1
                && !view.reader.is_unset(&one.object)
        };
        let in_doubt = view.in_scope.iter().filter(is_in_doubt);
        let mut names = HashSet::<String>::from_iter(in_doubt.map(|one| one.variable.name.clone()));
        let mut values_of = |objects: Vec<(String, Object)>| {
            let new = objects
                .into_iter()
                .filter(|(name, _)| names.insert(name.clone()));
            Vec::from_iter(new.map(|(name, object)| Value {
                name,
                value: view.reader.short(&object),
            }))
        };
        let mut values = values_of(of_the_line);
        values.truncate(MOST_IN_EVIDENCE);
        let of_the_line = values.len();
        values.extend(values_of(others.collect()));
        values.truncate(MOST_IN_EVIDENCE);
        Some(Evidence {
            values,
            of_the_line,
            ..self.sources.excerpt(&place).unwrap_or_default()
        })
    }

    /// Such as `dist[3][14]`. The innermost call's names come first, and there the most direct.
    pub fn name_of(&self, address: u32) -> Option<String> {
        const MOST_POINTERS: usize = 3;
        self.calls().find_map(|view| {
            (0..=MOST_POINTERS).find_map(|pointers| {
                view.in_scope.iter().find_map(|one| {
                    let path = view.reader.path_to(address, &one.object, pointers)?;
                    let name = format!("{}{path}", one.variable.name);
                    Some(name.trim_start_matches("this->").into())
                })
            })
        })
    }
}

impl CallView<'_> {
    /// A method sees the fields of its object, and a lambda what it has captured.
    fn look_up(&self, name: &str) -> Option<Object> {
        let named = |name: &str| self.in_scope.iter().find(|one| one.variable.name == name);
        let of_this = || {
            let this = self.reader.pointee(&named("this")?.object)?;
            self.reader.field_named(&this, name)
        };
        let is_qualified = |one: &&InScope<'_>| {
            one.variable
                .name
                .strip_suffix(name)
                .is_some_and(|start| start.ends_with("::"))
        };
        let only_global = || match Vec::from_iter(
            self.in_scope.iter().filter(is_qualified).chain(named(name)),
        )[..]
        {
            [only] => Some(only.object.clone()),
            _ => None,
        };
        match named(name) {
            Some(local) if !local.is_global => Some(local.object.clone()),
            _ => of_this().or_else(only_global),
        }
    }

    /// The elements and fields that a line of these `tokens` reaches, each with its text.
    pub fn parts(&self, tokens: &[&str]) -> Vec<(String, Object)> {
        let has_more = |index: &usize| matches!(tokens.get(index + 1), Some(&("[" | "." | "->")));
        let parts = accesses::starts(tokens)
            .filter(has_more)
            .filter_map(|index| {
                let evaluator = Evaluator {
                    reader: &self.reader,
                    look_up: &|name| self.look_up(name),
                    rest: &tokens[index..],
                    depth: 0,
                };
                evaluator.part()
            });
        let mut texts = HashSet::new();
        parts
            .filter(|(text, _)| texts.insert(text.clone()))
            .take(MOST_PARTS)
            .collect()
    }
}
