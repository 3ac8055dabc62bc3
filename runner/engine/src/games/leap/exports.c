/* What every strategy for the leap game gets. Its own definitions win over these. */
#include <stdlib.h>

#ifdef __wasm__
__attribute__((weak, export_name("leap_buffer"))) void *leap_buffer(int n) { return malloc((size_t)n); }
#endif

#ifdef SWEEPBOX_MANGLED
SWEEPBOX_RESULT SWEEPBOX_MANGLED(char *cells, int n, int leap, int position);
int leap_move(char *cells, int n, int leap, int position) { return SWEEPBOX_MANGLED(cells, n, leap, position); }
#endif
