/* Snake. Each apple makes it longer, and it must not run into itself or off the board. */
#include "sweepbox-referee.h"

enum { HEAD = '@', BODY = 's', APPLE = '*', GRASS = '.' };
enum { CELLS = BOARD_ROWS * BOARD_COLS, FIRST_LENGTH = 3 };

struct place {
    int row, col;
};

/* For the moves up, right, down and left. */
static const struct place STEP[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

/* Every place that the head has been in. The snake lies on the last `length` of them. */
static struct place path[FIRST_LENGTH + MOST_MOVES];
static int head, length = FIRST_LENGTH;
static int heading = 1;

static char *cell(char **board, struct place at) { return &board[at.row][at.col]; }

/* Counting the free cells never goes round for long, however full the board is. */
static void place_apple(char **board) {
    int skipped = (int)(referee_random() % (unsigned)(CELLS - length));
    for (int index = 0; index < CELLS; index++) {
        char *own = &board[index / BOARD_COLS][index % BOARD_COLS];
        if (*own == GRASS && skipped-- == 0) *own = APPLE;
    }
}

void referee_start(char **board) {
    for (int part = 0; part < FIRST_LENGTH; part++) {
        path[part] = (struct place){BOARD_ROWS / 2, 1 + part};
        *cell(board, path[part]) = BODY;
    }
    head = FIRST_LENGTH - 1;
    *cell(board, path[head]) = HEAD;
    place_apple(board);
}

static int is_deadly(char **board, struct place at) {
    if (at.row < 0 || at.row >= BOARD_ROWS || at.col < 0 || at.col >= BOARD_COLS) return 1;
    return *cell(board, at) == BODY;
}

void referee_move(char **board, int move) {
    if (move >= 0 && move < 4) heading = move;
    struct place next = {path[head].row + STEP[heading].row, path[head].col + STEP[heading].col};
    if (is_deadly(board, next)) {
        referee_end();
        return;
    }

    int eats = *cell(board, next) == APPLE;
    *cell(board, path[head]) = BODY;
    *cell(board, next) = HEAD;
    path[++head] = next;
    if (!eats) {
        *cell(board, path[head - length]) = GRASS;
        return;
    }

    referee_score(1);
    if (++length == CELLS) {
        referee_end();
    } else {
        place_apple(board);
    }
}
