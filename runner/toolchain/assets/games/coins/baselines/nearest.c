/* Steps towards the nearest coin. It wanders now and then, or a trap would leave it pacing. */
#include <stdlib.h>

#include "sweepbox.h"

static const int ROW_STEP[4] = {-1, 0, 1, 0};
static const int COL_STEP[4] = {0, 1, 0, -1};

static int distance_to_goal(char **board, int from_row, int from_col) {
    int least = BOARD_ROWS + BOARD_COLS;
    for (int row = 0; row < BOARD_ROWS; row++) {
        for (int col = 0; col < BOARD_COLS; col++) {
            int distance = abs(row - from_row) + abs(col - from_col);
            if (board[row][col] == '$' && distance < least) least = distance;
        }
    }
    return least;
}

int fdm(char **board) {
    int cell = 0;
    while (board[cell / BOARD_COLS][cell % BOARD_COLS] != '@') cell++;

    int wanders = rand() % 5 == 0;
    int best = 0, least = BOARD_ROWS * BOARD_COLS;
    for (int move = 0; move < 4; move++) {
        int row = cell / BOARD_COLS + ROW_STEP[move];
        int col = cell % BOARD_COLS + COL_STEP[move];
        if (row < 0 || row >= BOARD_ROWS || col < 0 || col >= BOARD_COLS) continue;
        if (board[row][col] == 'x') continue;
        int distance = wanders ? rand() % 100 : distance_to_goal(board, row, col);
        if (distance < least) {
            least = distance;
            best = move;
        }
    }
    return best;
}
