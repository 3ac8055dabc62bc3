// @introduction
#include <vector>

#include "sweepbox.h"

struct Place {
    int row, col;
};

static std::vector<Place> find_all(char **board, char symbol) {
    std::vector<Place> places;
    for (int cell = 0; cell < BOARD_SIZE * BOARD_SIZE; cell++) {
        const Place place{cell / BOARD_SIZE, cell % BOARD_SIZE};
        if (board[place.row][place.col] == symbol) places.push_back(place);
    }
    return places;
}

// @entry
dir_t fdm(char **board) {
    const Place robot = find_all(board, CELL_ROBOT).at(0);
    const std::vector<Place> pieces = find_all(board, CELL_GARBAGE);
    const Place target = pieces.empty() ? Place{BOARD_SIZE / 2, BOARD_SIZE / 2} : pieces.front();

    if (target.row != robot.row) return target.row < robot.row ? DIR_UP : DIR_DOWN;
    return target.col < robot.col ? DIR_LEFT : DIR_RIGHT;
}
