/* The sweepbox games, for C and C++. Including this file is optional. */
#ifndef SWEEPBOX_H
#define SWEEPBOX_H

#ifdef __cplusplus
extern "C" {
#endif

/* The board is board[row][col], with row 0 at the top and column 0 at the left. */
#define BOARD_SIZE 15

#define CELL_ROBOT 'X'
#define CELL_GARBAGE 'o'
#define CELL_EMPTY '\xB7' /* a middle dot in Latin-1 */

typedef enum { DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT } dir_t;

/* Write this function. It is called once a move, and globals last from move to move. */
dir_t fdm(char **board);

typedef enum { LEAP_FORWARD, LEAP_BACK, LEAP_JUMP, LEAP_GIVE_UP } leap_step_t;

/* For the leap game, write this instead, returning a leap_step_t. Each cell is 0 (free) or 1.
 *
 *     int leap_move(const char *cells, int n, int leap, int position); */

/* The fuel that this move may still burn. Outside the sandbox, the default allowance of a move. */
#ifdef __wasm__
__attribute__((import_module("sweepbox"), import_name("fuel_left"))) long long fuel_left(void);
#else
static inline long long fuel_left(void) { return 200000000; }
#endif

#ifdef __cplusplus
}
#endif

#endif
