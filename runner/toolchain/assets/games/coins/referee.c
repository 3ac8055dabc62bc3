/* The rules of the game. The strategy sees the board, and nothing else of this file. */
#include "sweepbox-referee.h"

enum { PLAYER = '@', COIN = '$', TRAP = 'x', FLOOR = '.' };
enum { COINS = 3, TRAPS = 6 };

/* For the moves up, right, down and left. */
static const int ROW_STEP[4] = {-1, 0, 1, 0};
static const int COL_STEP[4] = {0, 1, 0, -1};

/* Globals last one match. */
static int row, col;

/* Puts `symbol` on a free cell. referee_random() is the only chance there is. */
static void place(char **board, char symbol) {
    int free_row, free_col;
    do {
        free_row = (int)(referee_random() % BOARD_ROWS);
        free_col = (int)(referee_random() % BOARD_COLS);
    } while (board[free_row][free_col] != FLOOR);
    board[free_row][free_col] = symbol;
}

/* Called once, before the first move. The board starts full of '.'. */
void referee_start(char **board) {
    row = BOARD_ROWS / 2;
    col = BOARD_COLS / 2;
    board[row][col] = PLAYER;
    for (int coin = 0; coin < COINS; coin++) place(board, COIN);
    for (int trap = 0; trap < TRAPS; trap++) place(board, TRAP);
}

/* Called after each move. `move` is whatever the strategy returned, so check it first. */
void referee_move(char **board, int move) {
    if (move < 0 || move > 3) return;
    int next_row = row + ROW_STEP[move];
    int next_col = col + COL_STEP[move];
    if (next_row < 0 || next_row >= BOARD_ROWS || next_col < 0 || next_col >= BOARD_COLS) return;

    char found = board[next_row][next_col];
    board[row][col] = FLOOR;
    row = next_row;
    col = next_col;
    board[row][col] = PLAYER;

    if (found == COIN) {
        referee_score(1);
        place(board, COIN);
    } else if (found == TRAP) {
        referee_end();
    }
}
