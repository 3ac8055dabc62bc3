/* The robot game as a custom game's referee, from docs/rules.md alone. */
#include "sweepbox-referee.h"

#define EMPTY '\xB7'

static int row, col, moves;

static int is_among(unsigned cell, const unsigned *cells, int count) {
    for (int index = 0; index < count; index++) {
        if (cells[index] == cell) return 1;
    }
    return 0;
}

static void drop(char **board) {
    unsigned line[5];
    for (int count = 0; count < 5;) {
        unsigned cell = referee_random() & 0xFF;
        if (cell > 224 || is_among(cell, line, count)) continue;
        line[count++] = cell;
        char *target = &board[cell / 15][cell % 15];
        if (*target == 'X') {
            referee_score(10);
        } else {
            *target = 'o';
        }
    }
}

void referee_start(char **board) {
    for (int cell = 0; cell < 225; cell++) board[cell / 15][cell % 15] = EMPTY;
    board[0][0] = 'X';
    drop(board);
}

void referee_move(char **board, int move) {
    int next_row = row + (move == 2) - (move == 0);
    int next_col = col + (move == 1) - (move == 3);
    if (next_row >= 0 && next_row < 15 && next_col >= 0 && next_col < 15) {
        if (board[next_row][next_col] == 'o') referee_score(10);
        board[row][col] = EMPTY;
        row = next_row;
        col = next_col;
        board[row][col] = 'X';
    }
    if (++moves % 10 == 0 && moves < MOST_MOVES) drop(board);
}
