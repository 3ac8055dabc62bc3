//! @introduction

const Step = enum(i32) { forward, back, jump, give_up };

fn isFree(cells: []const u8, cell: usize) bool {
    return cell >= cells.len or cells[cell] == 0;
}

/// @entry
export fn leap_move(first: [*]const u8, n: u32, leap: u32, position: u32) Step {
    const cells = first[0..n];
    if (isFree(cells, position + 1)) return .forward;
    if (leap > 0 and isFree(cells, position + leap)) return .jump;
    return .give_up;
}
