//! Tells a module that was built with the size of a custom game in it. In a game of another
//! size it would play nonsense, or fail through no mistake of its author's.

/// A custom section's id, its length, and the length and the letters of its name. The three
/// numbers follow, in four bytes each.
const SECTION: &[u8] = b"\x00\x1b\x0esweepbox-board";

/// The rows, the columns and the most moves. Each is 0 if the source never names it.
pub type Sizes = [u32; 3];

pub fn add(module: &mut Vec<u8>, sizes: Sizes) {
    module.extend_from_slice(SECTION);
    module.extend(sizes.into_iter().flat_map(u32::to_le_bytes));
}

/// Whether `module` has a mark, and was not built for these `sizes`.
pub fn differs(module: &[u8], sizes: Sizes) -> bool {
    let Some((rest, own)) = module.split_last_chunk::<{ size_of::<Sizes>() }>() else {
        return false;
    };
    let own = own
        .as_chunks()
        .0
        .iter()
        .map(|&bytes| u32::from_le_bytes(bytes));
    rest.ends_with(SECTION) && own.zip(sizes).any(|(own, size)| own != 0 && own != size)
}
