/* Linked into every strategy that `sweepbox build` makes from C, C++ or Zig, after its game's
 * `exports.c`. That file may use these:
 *
 *   SWEEPBOX_CHECKS   is defined in a build with checks.
 *   SWEEPBOX_MANGLED  is the name that C++ gives the entry when it is not declared extern "C".
 *   SWEEPBOX_RESULT   is the type that it then returns. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __wasm__
/* A strategy never exits, so what libc held back would never be shown. */
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#endif
