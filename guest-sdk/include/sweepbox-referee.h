/* The referee of a game of your own, for C and C++. */
#ifndef SWEEPBOX_REFEREE_H
#define SWEEPBOX_REFEREE_H

#ifdef __cplusplus
extern "C" {
#endif

/* A build has those of game.toml here. */
#define BOARD_ROWS 15
#define BOARD_COLS 15
#define MOST_MOVES 1000

/* Write these two. The board is board[row][col]. It starts full of '.', keeps its cells from
 * call to call, and is all that the strategy sees. `move` is whatever fdm returned: any int. */
void referee_start(char **board);
void referee_move(char **board, int move);

#ifdef __wasm__
#define SWEEPBOX_GIVEN(name) __attribute__((import_module("sweepbox"), import_name(#name)))
#else
#define SWEEPBOX_GIVEN(name)
#endif

/* The next word of this match's stream. It is the only chance there is: rand() repeats itself. */
SWEEPBOX_GIVEN(referee_random) unsigned referee_random(void);
/* Adds to the score. */
SWEEPBOX_GIVEN(referee_score) void referee_score(int points);
/* The match is over after this call. */
SWEEPBOX_GIVEN(referee_end) void referee_end(void);

#ifdef __cplusplus
}
#endif

#endif
