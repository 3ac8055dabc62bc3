/* Plays the robot game by its rules inside your own code, for a search or a test.
 *
 *     sim_game_t game = sim_from_board(board);
 *     sim_game_t next = game;
 *     sim_play(&next, DIR_UP);
 *     int gain = next.score - game.score; */
#ifndef SWEEPBOX_SIMULATE_H
#define SWEEPBOX_SIMULATE_H

#include <stdio.h>
#include <string.h>

#include "sweepbox.h"

enum { SIM_MOVES = 1000, SIM_MOVES_PER_DROP = 10, SIM_PIECES_PER_DROP = 5, SIM_POINTS = 10 };
enum { SIM_DROPS = SIM_MOVES / SIM_MOVES_PER_DROP };

/* Where the garbage falls: five pieces at the start, and again after every ten moves. */
typedef struct {
    int drops;
    int rows[SIM_DROPS][SIM_PIECES_PER_DROP];
    int cols[SIM_DROPS][SIM_PIECES_PER_DROP];
} sim_fill_t;

/* A position. Assign it to copy it. `overlap` counts the points of pieces that fell on garbage. */
typedef struct {
    int row, col;
    char garbage[BOARD_SIZE][BOARD_SIZE];
    int moves, score, overlap;
    const sim_fill_t *fill;
} sim_game_t;

/* The position that fdm is shown. No more garbage falls, unless you call sim_drop. */
static inline sim_game_t sim_from_board(char **board) {
    sim_game_t game;
    memset(&game, 0, sizeof game);
    for (int row = 0; row < BOARD_SIZE; row++) {
        for (int col = 0; col < BOARD_SIZE; col++) {
            game.garbage[row][col] = (char)(board[row][col] == CELL_GARBAGE);
            if (board[row][col] == CELL_ROBOT) {
                game.row = row;
                game.col = col;
            }
        }
    }
    return game;
}

/* Lets one piece fall. */
static inline void sim_drop(sim_game_t *game, int row, int col) {
    if (row == game->row && col == game->col) {
        game->score += SIM_POINTS;
    } else if (game->garbage[row][col]) {
        game->overlap += SIM_POINTS;
    } else {
        game->garbage[row][col] = 1;
    }
}

static inline void sim_drop_if_due(sim_game_t *game) {
    int drop = game->moves / SIM_MOVES_PER_DROP;
    if (!game->fill || game->moves % SIM_MOVES_PER_DROP != 0 || drop >= game->fill->drops) return;
    for (int piece = 0; piece < SIM_PIECES_PER_DROP; piece++) {
        sim_drop(game, game->fill->rows[drop][piece], game->fill->cols[drop][piece]);
    }
}

/* The start of a match. The fill must last as long as the game does. */
static inline sim_game_t sim_start(const sim_fill_t *fill) {
    sim_game_t game;
    memset(&game, 0, sizeof game);
    game.fill = fill;
    sim_drop_if_due(&game);
    return game;
}

/* Makes one move, and then any drop that is due. A move into a wall is wasted. */
static inline void sim_play(sim_game_t *game, int direction) {
    int row = game->row + (direction == DIR_DOWN) - (direction == DIR_UP);
    int col = game->col + (direction == DIR_RIGHT) - (direction == DIR_LEFT);
    if (row >= 0 && row < BOARD_SIZE && col >= 0 && col < BOARD_SIZE) {
        game->row = row;
        game->col = col;
        game->score += SIM_POINTS * game->garbage[row][col];
        game->garbage[row][col] = 0;
    }
    game->moves++;
    sim_drop_if_due(game);
}

/* Shows the position to a function such as fdm, and gives its answer. */
static inline dir_t sim_ask(const sim_game_t *game, dir_t (*strategy)(char **)) {
    char cells[BOARD_SIZE][BOARD_SIZE + 1];
    char *board[BOARD_SIZE];
    for (int row = 0; row < BOARD_SIZE; row++) {
        board[row] = cells[row];
        for (int col = 0; col < BOARD_SIZE; col++) {
            cells[row][col] = game->garbage[row][col] ? CELL_GARBAGE : CELL_EMPTY;
        }
        cells[row][BOARD_SIZE] = 0;
    }
    cells[game->row][game->col] = CELL_ROBOT;
    return strategy(board);
}

/* Plays a whole match. The strategy's globals keep what an earlier match left in them. */
static inline sim_game_t sim_match(const sim_fill_t *fill, dir_t (*strategy)(char **)) {
    sim_game_t game = sim_start(fill);
    while (game.moves < SIM_MOVES) sim_play(&game, sim_ask(&game, strategy));
    return game;
}

/* Reads a fill that `sweepbox generate` wrote, and gives the number of drops. */
static inline int sim_read_fill(sim_fill_t *fill, FILE *file) {
    for (fill->drops = 0; fill->drops < SIM_DROPS; fill->drops++) {
        for (int piece = 0; piece < SIM_PIECES_PER_DROP; piece++) {
            int row, col;
            if (fscanf(file, "%2d,%2d", &row, &col) != 2) return fill->drops;
            if (row < 0 || row >= BOARD_SIZE || col < 0 || col >= BOARD_SIZE) return fill->drops;
            fill->rows[fill->drops][piece] = row;
            fill->cols[fill->drops][piece] = col;
        }
    }
    return fill->drops;
}

#endif
