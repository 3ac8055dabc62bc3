//! Every piece pulls on the robot, near ones most, and it steps to where the pull is strongest.
//!
//!     sweepbox run gravity.zig

const std = @import("std");

const size = 15;
const Board = [size]*const [size]u8;
const Place = struct { row: i32, col: i32 };

/// Up, right, down and left, in the order of their values.
const steps = [4][2]i32{ .{ -1, 0 }, .{ 0, 1 }, .{ 1, 0 }, .{ 0, -1 } };

fn pull(at: Place, pieces: []const Place) f32 {
    var sum: f32 = 0;
    for (pieces) |piece| {
        const distance: f32 = @floatFromInt(@abs(piece.row - at.row) + @abs(piece.col - at.col));
        // So steep that no crowd holds the robot between two cells.
        sum += @exp2(-2 * distance);
    }
    return sum;
}

export fn fdm(board: *const Board) i32 {
    var robot = Place{ .row = 0, .col = 0 };
    var pieces: [size * size]Place = undefined;
    var count: usize = 0;
    for (board, 0..) |cells, row| {
        for (cells, 0..) |cell, col| {
            const place = Place{ .row = @intCast(row), .col = @intCast(col) };
            if (cell == 'X') robot = place;
            if (cell == 'o') {
                pieces[count] = place;
                count += 1;
            }
        }
    }

    var pulls = [4]f32{ -1, -1, -1, -1 };
    for (steps, &pulls) |step, *strength| {
        const next = Place{ .row = robot.row + step[0], .col = robot.col + step[1] };
        const inside = @min(next.row, next.col) >= 0 and @max(next.row, next.col) < size;
        if (inside) strength.* = pull(next, pieces[0..count]);
    }
    return @intCast(std.mem.findMax(f32, &pulls));
}
