#include "sweepbox.h"

int fdm(char **board) {
    for (int row = 0; row < BOARD_ROWS; row++) {
        for (int col = 0; col < BOARD_COLS; col++) {
            if (board[row][col] == '#') return row * BOARD_COLS + col;
        }
    }
    return 0;
}
