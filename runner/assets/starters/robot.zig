//! A robot that walks to the first piece it sees. It plays, but badly: try the nearest piece instead.
//!
//!     sweepbox run robot.zig                     watch it play
//!     sweepbox compare eager robot.zig           measure it
//!     sweepbox build robot.zig -o robot.wasm     make the file to hand in
//!     sweepbox check robot.wasm                  see that it will be accepted

const Direction = enum(i32) { up, right, down, left };
const Board = [15]*const [15]u8;
const Place = struct { row: usize, col: usize };

fn find(board: *const Board, symbol: u8) ?Place {
    for (board, 0..) |cells, row| {
        for (cells, 0..) |cell, col| {
            if (cell == symbol) return .{ .row = row, .col = col };
        }
    }
    return null;
}

/// Called once a move. Globals last from move to move, and std.debug.print is shown by `run`.
export fn fdm(board: *const Board) Direction {
    const robot = find(board, 'X').?;
    const target = find(board, 'o') orelse Place{ .row = 7, .col = 7 };

    if (target.row != robot.row) return if (target.row < robot.row) .up else .down;
    return if (target.col < robot.col) .left else .right;
}
