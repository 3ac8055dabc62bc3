//! @introduction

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

/// @entry
export fn fdm(board: *const Board) Direction {
    const robot = find(board, 'X').?;
    const target = find(board, 'o') orelse Place{ .row = 7, .col = 7 };

    if (target.row != robot.row) return if (target.row < robot.row) .up else .down;
    return if (target.col < robot.col) .left else .right;
}
