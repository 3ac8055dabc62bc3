/* Uncovers the cells around a 0, and guesses when there are none. It reasons no further. */
#include <stdlib.h>

#include "sweepbox.h"

enum { CELLS = BOARD_ROWS * BOARD_COLS };

static char at(char **board, int cell) { return board[cell / BOARD_COLS][cell % BOARD_COLS]; }

static int are_near(int one, int other) {
    return abs(one / BOARD_COLS - other / BOARD_COLS) <= 1 && abs(one % BOARD_COLS - other % BOARD_COLS) <= 1;
}

int fdm(char **board) {
    for (int zero = 0; zero < CELLS; zero++) {
        if (at(board, zero) != '0') continue;
        for (int cell = 0; cell < CELLS; cell++) {
            if (at(board, cell) == '#' && are_near(cell, zero)) return cell;
        }
    }
    int guess;
    do guess = rand() % CELLS;
    while (at(board, guess) != '#');
    return guess;
}
