// @introduction
#include <stdio.h>

#include "sweepbox.h"

// @entry
dir_t fdm(char **board) {
    int robot_row = 0, robot_col = 0;
    int target_row = BOARD_SIZE / 2, target_col = BOARD_SIZE / 2, found = 0;

    for (int row = 0; row < BOARD_SIZE; row++) {
        for (int col = 0; col < BOARD_SIZE; col++) {
            if (board[row][col] == CELL_ROBOT) {
                robot_row = row;
                robot_col = col;
            } else if (board[row][col] == CELL_GARBAGE && !found) {
                target_row = row;
                target_col = col;
                found = 1;
            }
        }
    }

    if (target_row < robot_row) return DIR_UP;
    if (target_row > robot_row) return DIR_DOWN;
    return target_col < robot_col ? DIR_LEFT : DIR_RIGHT;
}
