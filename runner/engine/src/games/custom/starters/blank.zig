//! @introduction

const BOARD_ROWS = 15;
const BOARD_COLS = 15;
const Board = [BOARD_ROWS]*const [BOARD_COLS]u8;

/// @entry
export fn fdm(board: *const Board) i32 {
    _ = board;
    return 0;
}
