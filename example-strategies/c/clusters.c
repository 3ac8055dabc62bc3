/* Heads for a near piece, and prefers one that has others around it.
 *
 *     sweepbox run clusters.c
 */
#include <stdlib.h>

#include "sweepbox.h"

typedef struct {
    int row, col;
} place;

static int distance(place a, place b) { return abs(a.row - b.row) + abs(a.col - b.col); }

dir_t fdm(char **board) {
    place robot = {0, 0};
    place pieces[BOARD_SIZE * BOARD_SIZE];
    int count = 0;
    for (int row = 0; row < BOARD_SIZE; row++) {
        for (int col = 0; col < BOARD_SIZE; col++) {
            if (board[row][col] == CELL_ROBOT) robot = (place){row, col};
            if (board[row][col] == CELL_GARBAGE) pieces[count++] = (place){row, col};
        }
    }

    /* On a clean board, wait in the middle. */
    place target = {BOARD_SIZE / 2, BOARD_SIZE / 2};
    int best = 0;
    for (int i = 0; i < count; i++) {
        /* A move costs three; each piece within two moves of this one gives one back. */
        int cost = 3 * distance(robot, pieces[i]);
        for (int j = 0; j < count; j++) {
            if (distance(pieces[i], pieces[j]) <= 2) cost--;
        }
        if (i == 0 || cost < best) {
            best = cost;
            target = pieces[i];
        }
    }

    if (target.row != robot.row) return target.row < robot.row ? DIR_UP : DIR_DOWN;
    return target.col > robot.col ? DIR_RIGHT : DIR_LEFT;
}
