/* Linked into a strategy that is built with checks. The compiler instruments the strategy as for
 * AddressSanitizer, and these files answer its calls. At a mistake they fill in a report and
 * trap; the host reads the report, and has the call stack. As one unit they compile fastest. */

#include "accesses.c"
#include "board.c"
#include "heap.c"
#include "library.c"
#include "numbers.c"
#include "report.c"
#include "scanning.c"
#include "unset.c"
#include "variables.c"
