/* `clock` counts microseconds, as on Linux and macOS. The sandbox's library counts nanoseconds,
 * so a strategy that waits for a number of ticks would think a thousand times less. */
#pragma once
#include_next <time.h>

#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000000)
