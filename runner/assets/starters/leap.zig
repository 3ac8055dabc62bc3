//! Walks forward while it can, and then jumps. It gives up on games that could be won: teach it to go back.
//!
//!     sweepbox leap --strategy leap.zig --trace    watch it play data.txt
//!     sweepbox leap --strategy leap.zig --check    find a game that it gets wrong
//!     sweepbox build leap.zig -o leap.wasm         make the file to hand in
//!     sweepbox check leap.wasm                     see that it will be accepted

const Step = enum(i32) { forward, back, jump, give_up };

fn isFree(cells: []const u8, cell: usize) bool {
    return cell >= cells.len or cells[cell] == 0;
}

/// Called once a step. Globals last from step to step, and start afresh in each game.
export fn leap_move(first: [*]const u8, n: u32, leap: u32, position: u32) Step {
    const cells = first[0..n];
    if (isFree(cells, position + 1)) return .forward;
    if (leap > 0 and isFree(cells, position + leap)) return .jump;
    return .give_up;
}
