/* Follows reads of memory that was never set.
 *
 * Most such reads only copy a value that nobody uses. To find the one that matters, the host has
 * more and more of them yield 0, until the match goes another way. Then it plays once more with
 * none changed, to follow that read back. */
#include "checks.h"

#include <string.h>

/* To learn whether a match depends on unset memory at all, the host plays it with each of these.
 *
 * As an int or a float the second is huge, as a bool it is true, and as a pointer it is wild.
 * Its length is prime, so neighbouring elements differ: if `count[i]++` started from one number
 * everywhere, the largest count would still be the right one. */
enum { PATTERN_BYTES = 29 };
static const char patterns[][PATTERN_BYTES + 1] = {"", "aSkWeQi]Ym_Ug[cQmYe[Wi_SgUk]c"};

/* It must burn the same fuel for either pattern, since a strategy may watch its fuel. So it copies
 * by the instruction: the library's loop depends on where its source lies. */
__attribute__((noinline)) static void fill_with_pattern(char *start, size_t size) {
    size_t done = size < PATTERN_BYTES ? size : PATTERN_BYTES;
    __builtin_memcpy(start, patterns[shared.unset_pattern - 1], done);
    while (done < size) {
        size_t more = size - done < done ? size - done : done;
        __builtin_memcpy(start + done, start, more);
        done += more;
    }
}

static inline void make_unset(void *start, size_t size) {
    if (shared.unset_pattern) fill_with_pattern(start, size);
    else memset(start, shared.unset_byte, size);
}

/* Of a struct or an array that was not all set. */
struct copy {
    uintptr_t to;
    uintptr_t from;
    size_t size;
    uint32_t event;
};

/* The last few, in a ring. They are kept only while a read is being followed. */
enum { KEPT_COPIES = 16, LARGEST_COPY = 1024 };
static struct copy copies[KEPT_COPIES];
static size_t copies_made;
static uint32_t reads_zeroed;

__attribute__((noinline)) static void note_copy(uintptr_t to, uintptr_t from, size_t size) {
    forget_copies(to, size);
    int is_partly_unset = 0;
    for (size_t done = 0; done < size && size <= LARGEST_COPY; done++) {
        is_partly_unset |= *(const uint8_t *)(from + done) == shared.unset_byte;
    }
    if (!is_partly_unset) return;
    copies[copies_made++ % KEPT_COPIES] = (struct copy){to, from, size, next_event()};
}

/* Of those into memory that now holds something else. */
__attribute__((noinline)) static void forget_copies(uintptr_t start, size_t size) {
#pragma nounroll
    for (size_t index = 0; index < KEPT_COPIES; index++) {
        if (copies[index].to - start < size) copies[index].size = 0;
    }
}

/* `node n = queue[head]` is what goes wrong, though `n.row` is what is read. */
RARE static void suspect(uintptr_t address) {
    describe_variable(address);
    leads.suspect_event = next_event();
    report->region = UNKNOWN;
    report->name_length = 0;
    for (size_t back = 1; back <= KEPT_COPIES && back <= copies_made; back++) {
        struct copy copy = copies[(copies_made - back) % KEPT_COPIES];
        if (address - copy.to >= copy.size) continue;
        address += copy.from - copy.to;
        leads.suspect_event = copy.event;
    }
    leads.suspect_address = address;
}

/* A byte may hold that value by chance, so wider reads are counted apart. */
__attribute__((noinline)) static void meet_unset(uintptr_t address, size_t size) {
    uint32_t is_a_byte = size == 1;
    *(is_a_byte ? &report->has_read_unset_byte : &report->has_read_unset_value) = 1;
    if (address == leads.read_address && leads.moves_begun == leads.read_move) {
        if (is_following_a_read() && !leads.suspect_event) suspect(address);
    }
    if (reads_zeroed == leads.reads_to_zero || is_a_byte != leads.zeroes_bytes) return;
    if (++reads_zeroed == leads.reads_to_zero) {
        leads.read_address = address;
        leads.read_move = leads.moves_begun;
    }
    memset((void *)address, 0, size);
}
