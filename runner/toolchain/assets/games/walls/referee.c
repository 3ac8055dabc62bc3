/* The robot among walls. Most garbage falls near two spots, which the strategy is not told. */
#include "sweepbox-referee.h"

enum { ROBOT = 'X', GARBAGE = 'o', WALL = '#', FLOOR = '.' };
enum { SPOTS = 2, SPREAD = 2, MOVES_PER_DROP = 3, POINTS = 10 };

struct place {
    int row, col;
};

/* For the moves up, right, down and left. */
static const struct place STEP[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static struct place robot = {BOARD_ROWS / 2, BOARD_COLS / 2};
static struct place spots[SPOTS];
static int moves;

static int below(int limit) { return (int)(referee_random() % (unsigned)limit); }

static struct place anywhere(void) {
    int row = below(BOARD_ROWS);
    return (struct place){row, below(BOARD_COLS)};
}

static int is_on_board(struct place at) {
    return at.row >= 0 && at.row < BOARD_ROWS && at.col >= 0 && at.col < BOARD_COLS;
}

/* Two walls across and two down make nine rooms. A door in each stretch joins them all. */
static void build_walls(char **board) {
    static const int LINES[2] = {4, 10}, ROOM_START[3] = {0, 5, 11}, ROOM_SIDE[3] = {4, 5, 4};
    for (int line = 0; line < 2; line++) {
        for (int along = 0; along < BOARD_COLS; along++) {
            board[LINES[line]][along] = board[along][LINES[line]] = WALL;
        }
    }
    for (int line = 0; line < 2; line++) {
        for (int room = 0; room < 3; room++) {
            board[LINES[line]][ROOM_START[room] + below(ROOM_SIDE[room])] = FLOOR;
            board[ROOM_START[room] + below(ROOM_SIDE[room])][LINES[line]] = FLOOR;
        }
    }
}

/* It draws the same words wherever the robot is, so every strategy meets the same garbage. */
static void drop(char **board) {
    struct place at = anywhere();
    if (below(4) != 0) {
        at = spots[below(SPOTS)];
        at.row += below(2 * SPREAD + 1) - SPREAD;
        at.col += below(2 * SPREAD + 1) - SPREAD;
    }
    if (is_on_board(at) && board[at.row][at.col] == FLOOR) board[at.row][at.col] = GARBAGE;
}

static void walk(char **board, struct place step) {
    struct place next = {robot.row + step.row, robot.col + step.col};
    if (!is_on_board(next) || board[next.row][next.col] == WALL) return;
    if (board[next.row][next.col] == GARBAGE) referee_score(POINTS);
    board[robot.row][robot.col] = FLOOR;
    board[next.row][next.col] = ROBOT;
    robot = next;
}

void referee_start(char **board) {
    build_walls(board);
    board[robot.row][robot.col] = ROBOT;
    for (int spot = 0; spot < SPOTS; spot++) spots[spot] = anywhere();
    for (int piece = 0; piece < 10; piece++) drop(board);
}

void referee_move(char **board, int move) {
    if (move >= 0 && move < 4) walk(board, STEP[move]);
    if (++moves % MOVES_PER_DROP == 0) drop(board);
}
