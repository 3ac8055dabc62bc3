#include "sweepbox.h"

int fdm(char **board) {
    int head_row = 0, head_col = 0, apple_row = 0, apple_col = 0;
    for (int row = 0; row < BOARD_ROWS; row++) {
        for (int col = 0; col < BOARD_COLS; col++) {
            if (board[row][col] == '@') {
                head_row = row;
                head_col = col;
            } else if (board[row][col] == '*') {
                apple_row = row;
                apple_col = col;
            }
        }
    }
    if (apple_row < head_row) return DIR_UP;
    if (apple_row > head_row) return DIR_DOWN;
    return apple_col < head_col ? DIR_LEFT : DIR_RIGHT;
}
