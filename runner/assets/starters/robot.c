/* A robot that walks to the first piece it sees. It plays, but badly: try the nearest piece instead.
 *
 *     sweepbox run robot.c                     watch it play
 *     sweepbox compare eager robot.c           measure it
 *     sweepbox build robot.c -o robot.wasm     make the file to hand in
 *     sweepbox check robot.wasm                see that it will be accepted
 */
#include <stdio.h>

#include "sweepbox.h"

/* Called once a move. Globals last from move to move, and what printf writes is shown by `run`. */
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
