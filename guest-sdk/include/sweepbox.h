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

/* The fuel that this move may still burn. Outside the sandbox a nanosecond burns a unit, and a
 * `main` of your own calls sweepbox_refuel() before each move. */
#ifdef __wasm__
__attribute__((import_module("sweepbox"), import_name("fuel_left"))) long long fuel_left(void);
static inline void sweepbox_refuel(void) {}
#else
#ifdef _WIN32
#include <time.h>
__declspec(selectany) long long sweepbox_gauge[2] = {0, 0};
static inline long long sweepbox_now(void) { return clock() * (1000000000LL / CLOCKS_PER_SEC); }
#else
__attribute__((weak)) long long sweepbox_gauge[2] = {0, 0};
#ifdef __APPLE__
int sweepbox_clock(int which, long *parts) __asm__("_clock_gettime");
#else
int sweepbox_clock(int which, long *parts) __asm__("clock_gettime");
#endif
static inline long long sweepbox_now(void) {
    long parts[2] = {0, 0};
    sweepbox_clock(0, parts);
    return parts[0] * 1000000000LL + parts[1];
}
#endif
static inline void sweepbox_refuel(void) { sweepbox_gauge[0] = 0; }
static inline long long fuel_left(void) {
    long long now = sweepbox_now();
    if (sweepbox_gauge[0] == 0) sweepbox_gauge[1] = now;
    return 200000000 - (now - sweepbox_gauge[1]) - 100 * sweepbox_gauge[0]++;
}
#endif

/* Labels a cell for this move, with up to 16 characters. Outside the sandbox it does nothing. */
#ifdef __wasm__
__attribute__((import_module("sweepbox"), import_name("mark")))
void sweepbox_mark_bytes(int row, int col, const char *text, unsigned long length);
static inline void sweepbox_mark(int row, int col, const char *text) {
    sweepbox_mark_bytes(row, col, text, text ? __builtin_strlen(text) : 0);
}
#else
static inline void sweepbox_mark(int row, int col, const char *text) { (void)row, (void)col, (void)text; }
#endif

#ifdef __cplusplus
}
#endif

#endif
