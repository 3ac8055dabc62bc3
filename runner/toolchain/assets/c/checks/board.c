/* Hands the strategy a copy of the board that has guards around each row. */
#include "checks.h"

#include <string.h>

/* A row has a NUL after its cells. */
enum { ROWS = 15, ROW_BYTES = 16, BOARD_GUARD = 504 };

/* An index that is wrong by up to a guard's size is still nearest to its own row. */
struct guarded {
    char before[BOARD_GUARD];
    union {
        char cells[ROW_BYTES];
        char *rows[ROWS];
    };
    char after[BOARD_GUARD];
} __attribute__((aligned(GRANULE)));

/* The rows, and then the pointers to them. */
static struct guarded board_parts[ROWS + 1];

RARE static int describe_board(uintptr_t address) {
    size_t index = (address - (uintptr_t)board_parts) / sizeof(struct guarded);
    if (index > ROWS) return 0;
    uintptr_t start = (uintptr_t)board_parts[index].cells;
    if (index == ROWS) {
        describe(BOARD, start, sizeof board_parts->rows, address);
    } else {
        describe(BOARD_ROW, start, ROW_BYTES, address);
        report->position = index;
    }
    return 1;
}

RARE static void guard_board(void) {
    forbid((uintptr_t)board_parts, sizeof board_parts, AROUND_BOARD);
    for (int row = 0; row < ROWS; row++) allow((uintptr_t)board_parts[row].cells, ROW_BYTES);
    allow((uintptr_t)board_parts[ROWS].rows, sizeof board_parts->rows);
}

/* The shim calls this in each move of a robot. */
char **sweepbox_guarded(char **board) {
    if (moves_begun++ == 0) guard_board();
    char **copy = board_parts[ROWS].rows;
#pragma nounroll
    for (int row = 0; row < ROWS; row++) {
        copy[row] = memcpy(board_parts[row].cells, board[row], ROW_BYTES);
    }
    return copy;
}
