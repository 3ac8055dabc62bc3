/* This game, for C and C++. Including this file is optional. */
#ifndef SWEEPBOX_H
#define SWEEPBOX_H

#ifdef __cplusplus
extern "C" {
#endif

/* The board is board[row][col], with row 0 at the top and column 0 at the left. */
#define BOARD_ROWS 15
#define BOARD_COLS 15
#define MOST_MOVES 1000
#if BOARD_ROWS == BOARD_COLS
#define BOARD_SIZE BOARD_ROWS
#endif

/* The robot's names, so that a strategy for it builds for a game of the same size. */
#if BOARD_ROWS == 15 && BOARD_COLS == 15
#define CELL_ROBOT 'X'
#define CELL_GARBAGE 'o'
#define CELL_EMPTY '\xB7'
#endif
enum { DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT };
typedef int dir_t;

/* Write this function. It is called once a move, and globals last from move to move. */
int fdm(char **board);

/* What the host offers follows here, as in the SDK's header. */

#ifdef __cplusplus
}
#endif

#endif
