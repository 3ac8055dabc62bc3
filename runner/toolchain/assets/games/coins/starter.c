#include "sweepbox.h"

int fdm(char **board) {
    int own_row = 0, own_col = 0, coin_row = 0, coin_col = 0;
    for (int row = 0; row < BOARD_ROWS; row++) {
        for (int col = 0; col < BOARD_COLS; col++) {
            if (board[row][col] == '@') {
                own_row = row;
                own_col = col;
            } else if (board[row][col] == '$') {
                coin_row = row;
                coin_col = col;
            }
        }
    }
    if (coin_row < own_row) return DIR_UP;
    if (coin_row > own_row) return DIR_DOWN;
    return coin_col < own_col ? DIR_LEFT : DIR_RIGHT;
}
