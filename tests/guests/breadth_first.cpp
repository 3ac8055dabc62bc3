// An ordinary C++ strategy: the whole standard library, and containers made anew at each move.
#include <bits/stdc++.h>
using namespace std;

const int DOWN_BY[] = {-1, 0, 1, 0};
const int RIGHT_BY[] = {0, 1, 0, -1};
const int UNSEEN = -1;

static pair<int, int> robot_on(char **board) {
    for (int row = 0; row < 15; row++)
        for (int col = 0; col < 15; col++)
            if (board[row][col] == 'X') return {row, col};
    return {0, 0};
}

int fdm(char **board) {
    vector<vector<int>> first_move(15, vector<int>(15, UNSEEN));
    queue<pair<int, int>> waiting;
    auto start = robot_on(board);
    waiting.push(start);
    first_move[start.first][start.second] = 0;
    for (; !waiting.empty(); waiting.pop()) {
        auto [row, col] = waiting.front();
        if (board[row][col] == 'o') return first_move[row][col];
        for (int way = 0; way < 4; way++) {
            int next_row = row + DOWN_BY[way];
            int next_col = col + RIGHT_BY[way];
            bool is_inside = next_row >= 0 && next_row < 15 && next_col >= 0 && next_col < 15;
            if (!is_inside || first_move[next_row][next_col] != UNSEEN) continue;
            first_move[next_row][next_col] = board[row][col] == 'X' ? way : first_move[row][col];
            waiting.push({next_row, next_col});
        }
    }
    return 0;
}
