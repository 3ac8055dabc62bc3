/* What could differ between machines. `tools/try-platforms` builds it once for each function here, as PLAY. */
#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "sweepbox.h"

static volatile int moves, zero;

/* Steers by the bits of a value, and prints them all. */
static int steer(const void *value) {
    unsigned long long bits;
    memcpy(&bits, value, sizeof bits);
    printf("%llx\n", bits);
    return (int)(bits * 0x9e3779b97f4a7c15 >> 62);
}

int floats(void) {
    double nan = (double)zero / zero;
    double results[] = {nan, sqrt(-1.0 - moves), -nan * moves, (float)(nan + 1), fma(sin(moves), exp(-moves), 1e-310)};
    return steer(&results[moves % 5]);
}

int vectors(void) {
    typedef float four __attribute__((vector_size(16)));
    static four state = {1, 2, 3, 4};
    state = state * (four){1.1f, -0.9f, 0.5f, 1} + (four){0.1f, (float)moves, 0, 0};
    four quotient = state / (four){(float)zero, 3, 1, 1} * (four){(float)zero, 1, 1, 1};
    return steer(&quotient);
}

int gauges(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    long long mixed = now.tv_nsec + rand();
#ifdef __wasm__
    mixed += arc4random();
    for (long long stop = fuel_left() - mixed % 5000; fuel_left() > stop;) mixed++;
#endif
    return steer(&mixed);
}

static int deep(int depth) { return zero ? 0 : deep(depth + 1) * deep(depth); }

int divides(void) { return moves < 50 ? 1 : moves / zero; }
int strays(void) { return moves < 50 ? 1 : *(volatile int *)(size_t)(zero - 4096); }
int recurses(void) { return moves < 50 ? 1 : deep(0); }
int asserts(void) { return assert(moves < 50), 1; }
int exits(void) { return moves < 50 ? 1 : (exit(7), 0); }

int hoards(void) {
    static void *volatile block;
    block = malloc(1 << 20);
    if (!block) abort();
    return 2;
}

int spins(void) {
    while (moves >= 50) {}
    return 1;
}

#ifndef PLAY
#define PLAY floats
#endif

dir_t fdm(char **board) {
    moves += board != NULL;
    return PLAY();
}
