//! What an object file's debug information says of one function.

use gimli::{AttributeValue, DebuggingInformationEntry, EndianSlice, LittleEndian, UnitRef};
use sweepbox_engine::games::Layer;
use sweepbox_engine::hosts::wasm::debug_sections;

type Bytes<'a> = EndianSlice<'a, LittleEndian>;
type Entry<'a> = DebuggingInformationEntry<Bytes<'a>>;
type Node<'unit, 'tree, 'a> = gimli::EntriesTreeNode<'unit, 'tree, Bytes<'a>>;

pub struct Signature {
    /// Empty for `void`.
    pub result: Vec<Layer>,
    /// From the outside in: `char **` is two pointers and a scalar. Empty if the
    /// parameter has no name, and so is never read.
    pub first_parameter: Vec<Layer>,
}

/// `None` for a native object file, or if no function of that name has a body there.
pub fn signature(object: &[u8], function: &str) -> Option<Signature> {
    read_definition(object, function, |node, unit| {
        let result = layers(node.entry(), unit);
        let mut parts = node.children();
        let first = parts.next().ok()?.filter(|part| {
            part.entry().tag() == gimli::DW_TAG_formal_parameter
                && part.entry().has_attr(gimli::DW_AT_name)
        });
        Some(Signature {
            result,
            first_parameter: first.map_or_else(Vec::new, |first| layers(first.entry(), unit)),
        })
    })
}

/// Where its definition begins.
pub fn line_of(object: &[u8], function: &str) -> Option<u64> {
    read_definition(object, function, |node, _| {
        node.entry()
            .attr_value(gimli::DW_AT_decl_line)?
            .udata_value()
    })
}

fn read_definition<T>(
    object: &[u8],
    function: &str,
    read: impl for<'a> FnOnce(Node<'_, '_, 'a>, UnitRef<'_, Bytes<'a>>) -> Option<T>,
) -> Option<T> {
    let dwarf = debug_sections(object)?;
    let unit = dwarf.unit(dwarf.units().next().ok()??).ok()?;
    let unit = unit.unit_ref(&dwarf);

    let mut tree = unit.entries_tree(None).ok()?;
    let mut outermost = tree.root().ok()?.children();
    while let Some(node) = outermost.next().ok()? {
        if is_definition_of(function, node.entry(), unit) {
            return read(node, unit);
        }
    }
    None
}

fn is_definition_of<'a>(function: &str, entry: &Entry<'a>, unit: UnitRef<'_, Bytes<'a>>) -> bool {
    let name = || unit.attr_string(entry.attr_value(gimli::DW_AT_name)?).ok();
    entry.tag() == gimli::DW_TAG_subprogram
        && entry.has_attr(gimli::DW_AT_external)
        && !entry.has_attr(gimli::DW_AT_declaration)
        && name().is_some_and(|name| name.slice() == function.as_bytes())
}

/// Of the type of a parameter, or of what a function returns.
fn layers<'a>(typed: &Entry<'a>, unit: UnitRef<'_, Bytes<'a>>) -> Vec<Layer> {
    /// Far more than an honest type has, with all its typedefs.
    const MAX_STEPS: usize = 40;
    let type_of = |entry: &Entry<'a>| match entry.attr_value(gimli::DW_AT_type)? {
        AttributeValue::UnitRef(offset) => unit.entry(offset).ok(),
        _ => None,
    };
    let chain = std::iter::successors(type_of(typed), type_of);
    chain
        .take(MAX_STEPS)
        .filter_map(|entry| layer_of(&entry))
        .collect()
}

/// `None` for what only names or qualifies a type.
fn layer_of(entry: &Entry<'_>) -> Option<Layer> {
    Some(match entry.tag() {
        gimli::DW_TAG_pointer_type => Layer::Pointer,
        gimli::DW_TAG_array_type => Layer::Array,
        gimli::DW_TAG_base_type | gimli::DW_TAG_enumeration_type => Layer::Scalar {
            bytes: entry.attr_value(gimli::DW_AT_byte_size)?.udata_value()?,
        },
        gimli::DW_TAG_typedef
        | gimli::DW_TAG_const_type
        | gimli::DW_TAG_volatile_type
        | gimli::DW_TAG_restrict_type => return None,
        _ => Layer::Other,
    })
}
