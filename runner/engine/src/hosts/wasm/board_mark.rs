//! Tells a module that was built with the size of a custom game's board in it. On any other
//! board it would play nonsense, and never fail.

/// A custom section's id, its length, and the length and the letters of its name. The rows and
/// the columns follow, a byte each.
const SECTION: &[u8] = b"\x00\x11\x0esweepbox-board";

pub fn add(module: &mut Vec<u8>, [rows, cols]: [usize; 2]) {
    module.extend_from_slice(SECTION);
    module.extend([rows as u8, cols as u8]);
}

/// The rows and the columns, if `module` has the mark.
pub fn of(module: &[u8]) -> Option<[usize; 2]> {
    let (rest, size) = module.split_last_chunk()?;
    rest.ends_with(SECTION).then(|| size.map(usize::from))
}
