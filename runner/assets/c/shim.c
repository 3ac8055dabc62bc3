/* Linked into every strategy that `sweepbox build` makes from C, C++ or Zig. A strategy's own
 * definitions win over these. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((weak, export_name(name)))

#ifdef SWEEPBOX_LEAP
EXPORT("leap_buffer") void *leap_buffer(int n) { return malloc((size_t)n); }
#else
EXPORT("fdm_buffer") void *fdm_buffer(void) {
    static unsigned board[75];
    return board;
}

#ifdef SWEEPBOX_CHECKS
int fdm(char **board);
char **sweepbox_guarded(char **board);
EXPORT("fdm") int sweepbox_checked_fdm(char **board) { return fdm(sweepbox_guarded(board)); }
#endif
#endif

/* A strategy never exits, so what libc held back would never be shown. */
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }
#endif

/* The name that C++ gives the entry when it is not declared extern "C". */
#ifdef SWEEPBOX_MANGLED
#ifdef SWEEPBOX_WIDE_RESULT
typedef long long sweepbox_result;
#else
typedef int sweepbox_result;
#endif
#ifdef SWEEPBOX_LEAP
sweepbox_result SWEEPBOX_MANGLED(char *cells, int n, int leap, int position);
int leap_move(char *cells, int n, int leap, int position) { return SWEEPBOX_MANGLED(cells, n, leap, position); }
#else
sweepbox_result SWEEPBOX_MANGLED(char **board);
int fdm(char **board) { return SWEEPBOX_MANGLED(board); }
#endif
#endif
