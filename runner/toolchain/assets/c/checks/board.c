/* Hands the strategy a copy of the board that has guards around each row. */
#include "checks.h"

#include <string.h>

/* A row has a NUL after its cells. */
enum { MOST_ROWS = 64, MOST_ROW_BYTES = 65, BOARD_GUARD = 504 };

/* An index that is wrong by up to a guard's size is still nearest to its own row. */
struct guarded {
    char before[BOARD_GUARD];
    union {
        char cells[MOST_ROW_BYTES];
        char *rows[MOST_ROWS];
    };
    char after[BOARD_GUARD];
} __attribute__((aligned(GRANULE)));

/* The rows, and then the pointers to them. */
static struct guarded board_parts[MOST_ROWS + 1];
static size_t board_rows, board_row_bytes;

RARE static int describe_board(uintptr_t address) {
    size_t index = (address - (uintptr_t)board_parts) / sizeof(struct guarded);
    if (index > board_rows) return 0;
    uintptr_t start = (uintptr_t)board_parts[index].cells;
    if (index == board_rows) {
        describe(BOARD, start, board_rows * sizeof(char *), address);
    } else {
        describe(BOARD_ROW, start, board_row_bytes, address);
        report->position = index;
    }
    return 1;
}

/* The host puts the rows right after the pointers to them, which tells the size of any board. */
RARE static void measure_board(char **board) {
    board_rows = (size_t)(board[0] - (char *)board) / sizeof(char *);
    if (board_rows > 1) {
        board_row_bytes = (size_t)(board[1] - board[0]);
    } else {
        while (board[0][board_row_bytes++]) continue;
    }
}

RARE static void guard_board(char **board) {
    measure_board(board);
    forbid((uintptr_t)board_parts, (board_rows + 1) * sizeof(struct guarded), AROUND_BOARD);
    for (size_t row = 0; row < board_rows; row++) allow((uintptr_t)board_parts[row].cells, board_row_bytes);
    allow((uintptr_t)board_parts[board_rows].rows, board_rows * sizeof(char *));
}

/* The shim calls this in each move of a strategy, and once for a referee. */
char **sweepbox_guarded(char **board) {
    if (leads.moves_begun++ == 0) guard_board(board);
    char **copy = board_parts[board_rows].rows;
#pragma nounroll
    for (size_t row = 0; row < board_rows; row++) {
        copy[row] = memcpy(board_parts[row].cells, board[row], board_row_bytes);
    }
    return copy;
}

/* Hands back what a referee has made of its copy. */
void sweepbox_unguard(char **board) {
    leads.moves_begun++;
#pragma nounroll
    for (size_t row = 0; row < board_rows; row++) {
        memcpy(board[row], board_parts[board_rows].rows[row], board_row_bytes - 1);
    }
}
