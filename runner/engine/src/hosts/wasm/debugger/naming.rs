//! What the student calls the part of a variable that lies at an address.

use super::objects::{MAX_NESTING, Object, Reader};
use super::program::Shape;

impl Reader<'_> {
    /// What follows the name of `object`, as `[3][14]` or `->next` do. It goes through
    /// at most so many `pointers`.
    pub fn path_to(&self, address: u32, object: &Object, pointers: usize) -> Option<String> {
        self.path_within(address, object, pointers, MAX_NESTING)
    }

    fn path_within(
        &self,
        address: u32,
        object: &Object,
        pointers: usize,
        depth: usize,
    ) -> Option<String> {
        let depth = depth.checked_sub(1)?;
        let is_inside = address.wrapping_sub(object.address) < self.size_of(object.kind)?;
        match self.shape(object) {
            Shape::Record(_) => self.fields(object).iter().find_map(|(name, field)| {
                let rest = self.path_within(address, field, pointers, depth)?;
                Some(format!(".{name}{rest}"))
            }),
            Shape::Array { .. } | Shape::Vector(_) => {
                self.path_in_elements(address, object, pointers, depth)
            }
            _ if is_inside => Some(String::new()),
            Shape::Pointer(_) => {
                self.path_in_elements(address, object, pointers.checked_sub(1)?, depth)
            }
            _ => None,
        }
    }

    fn path_in_elements(
        &self,
        address: u32,
        object: &Object,
        pointers: usize,
        depth: usize,
    ) -> Option<String> {
        /// Of an array whose elements lead elsewhere, as the rows of a table on the heap do.
        const MOST_FOLLOWED: u32 = 64;
        let elements = self.elements(object)?;
        let is_one_pointee = matches!(self.shape(object), Shape::Pointer(_)) && elements.count == 1;
        let holder = elements.index_of(address);
        let mut indices = holder.map_or(0..elements.count.min(MOST_FOLLOWED), |index| {
            index..index + 1
        });
        indices.find_map(|index| {
            let element = self.element(elements, index.into())?;
            let is_unset_struct =
                matches!(self.shape(&element), Shape::Record(_)) && self.is_unset(&element);
            if holder.is_some() && is_unset_struct && !is_one_pointee {
                return Some(format!("[{index}]"));
            }
            // Each level that is searched whole counts as a pointer, which bounds the work.
            let pointers = pointers.checked_sub((holder.is_none() && !is_one_pointee).into())?;
            let rest = self.path_within(address, &element, pointers, depth)?;
            Some(match rest.strip_prefix('.') {
                Some(field) if is_one_pointee => format!("->{field}"),
                _ => format!("[{index}]{rest}"),
            })
        })
    }
}
