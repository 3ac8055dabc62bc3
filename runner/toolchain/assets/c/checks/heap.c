/* Puts guards around each block of the heap, and keeps freed blocks out of use for a while. */
#include "checks.h"

#include <string.h>

void *__real_malloc(size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

/* It lies in the guard before its block. `hosts/wasm/checks/leaks.rs` reads it too. */
struct header {
    size_t size;
    /* By a vector, or else `SIZE_MAX`. */
    size_t used;
    uint32_t made_event;
    uint32_t freed_event;
    uint32_t made_in_move;
    uint32_t padding[3];
};

static struct header *header_of(const void *block) { return (struct header *)block - 1; }

/* An index overshoots a larger block by more. */
static size_t size_with_guards(size_t size) {
    size_t after = size < 32 ? 32 : size > 1024 ? 1024 : size;
    return sizeof(struct header) + ((size + after) & ~(size_t)15) + 16;
}

/* Some of the library's blocks are not, nor is any past `COVERED`. */
static int is_guarded(const void *block) {
    uintptr_t start = (uintptr_t)block;
    return start > SHADOW_END && start < COVERED && start % GRANULE == 0 &&
           *shadow_of(start - 1) == BEFORE_BLOCK && *shadow_of(start) != BEFORE_BLOCK;
}

/* Of the guarded blocks that are not freed. */
static size_t live_bytes;

/* Guards need more memory than the rules allow. What the rules refuse must be refused here too. */
static int is_refused(size_t size) {
    if (!leads.heap_limit || size <= leads.heap_limit - live_bytes) return 0;
    leads.refusal_move = leads.moves_begun;
    leads.refusal_event = next_event();
    return 1;
}

__attribute__((noinline)) void *__wrap_malloc(size_t size) {
    if (is_refused(size)) return NULL;
    if (size > COVERED) return __real_malloc(size);
    size_t whole = size_with_guards(size);
    struct header *header = __real_malloc(whole);
    if (!header || (uintptr_t)header + whole > COVERED) return header;

    *header = (struct header){
        .size = size, .used = SIZE_MAX, .made_event = next_event(), .made_in_move = leads.moves_begun};
    live_bytes += size;
    leads.live_blocks++;
    void *block = header + 1;
    forbid((uintptr_t)header, whole, AFTER_BLOCK);
    forbid((uintptr_t)header, sizeof *header, BEFORE_BLOCK);
    allow((uintptr_t)block, size);
    make_unset(block, size);
    return block;
}

void *__wrap_calloc(size_t count, size_t each) {
    size_t size;
    if (__builtin_mul_overflow(count, each, &size)) return NULL;
    void *block = __wrap_malloc(size);
    return block ? memset(block, 0, size) : NULL;
}

/* Freed blocks, the oldest first. */
enum { MAX_WAITING = 1 << 14, MAX_WAITING_BYTES = 4 << 20 };
static struct header *waiting[MAX_WAITING];
static size_t oldest_waiting;
static size_t waiting_count;
static size_t waiting_bytes;

static void release_oldest(void) {
    struct header *header = waiting[oldest_waiting++ % MAX_WAITING];
    waiting_count--;
    waiting_bytes -= header->size;
    allow((uintptr_t)header, size_with_guards(header->size));
    __real_free(header);
}

/* Stops unless `block` may be freed. */
__attribute__((noinline)) static void check_free(const void *block) {
    uintptr_t start = (uintptr_t)block;
    if (is_guarded(block)) {
        if (!header_of(block)->freed_event) return;
        describe_block(start);
        stop(DOUBLE_FREE);
    }
    int is_in_heap = start >= (uintptr_t)&__heap_base && is_in_memory(start);
    if (!is_in_heap || describe_block(start)) stop(BAD_FREE);
}

__attribute__((noinline)) void __wrap_free(void *block) {
    if (!block) return;
    check_free(block);
    if (!is_guarded(block)) {
        __real_free(block);
        return;
    }
    struct header *header = header_of(block);
    header->freed_event = next_event();
    live_bytes -= header->size;
    leads.live_blocks--;
    forbid((uintptr_t)block, header->size, FREED_BLOCK);
    while (waiting_count == MAX_WAITING || waiting_bytes > MAX_WAITING_BYTES) release_oldest();
    waiting[(oldest_waiting + waiting_count++) % MAX_WAITING] = header;
    waiting_bytes += header->size;
}

/* It always moves the block, so that a pointer to the old one is noticed. */
void *__wrap_realloc(void *block, size_t size) {
    if (!block) return __wrap_malloc(size);
    check_free(block);
    if (!is_guarded(block)) return __real_realloc(block, size);
    /* The library's own may grow it in place, so the two do not count together. */
    size_t old_size = header_of(block)->size;
    live_bytes -= old_size;
    void *moved = __wrap_malloc(size);
    live_bytes += old_size;
    if (!moved) return NULL;
    memcpy(moved, block, size < old_size ? size : old_size);
    __wrap_free(block);
    return moved;
}

/* The C++ library calls this whenever a vector's size changes. */
void __sanitizer_annotate_contiguous_container(const char *start, const char *end,
                                               const char *old_middle, const char *middle) {
    if (!is_guarded(start) || (size_t)(end - start) != header_of(start)->size) return;
    header_of(start)->used = (size_t)(middle - start);
    uintptr_t low = (uintptr_t)(middle < old_middle ? middle : old_middle);
    uintptr_t high = (uintptr_t)(middle < old_middle ? old_middle : middle);
    low -= low % GRANULE;
    forbid(low, high - low, SPARE_IN_VECTOR);
    allow(low, (uintptr_t)middle - low);
}

/* The spare room of a deque is not guarded, and the cookie of a `new[]` needs no more. */
void __sanitizer_annotate_double_ended_contiguous_container(void *start, void *end, void *old_first,
                                                            void *old_last, void *first, void *last) {}
void __asan_poison_cxx_array_cookie(size_t *cookie) {}

size_t __asan_load_cxx_array_cookie(const size_t *cookie) {
    check_range(cookie, sizeof *cookie);
    return *cookie;
}

RARE static int describe_block(uintptr_t address) {
    if (address < (uintptr_t)&__heap_base || address >= COVERED) return 0;
    uintptr_t start = address - address % GRANULE;
    while (*shadow_of(start) == BEFORE_BLOCK) start += GRANULE;
    while (start > (uintptr_t)&__heap_base && *shadow_of(start - 1) != BEFORE_BLOCK) start -= GRANULE;
    if (!is_guarded((void *)start)) return 0;

    struct header *header = header_of((void *)start);
    if (address - (uintptr_t)header >= size_with_guards(header->size)) return 0;
    if (header->used == SIZE_MAX) {
        describe(BLOCK, start, header->size, address);
    } else {
        describe(VECTOR, start, header->used, address);
    }
    report->made_event = header->made_event;
    report->freed_event = header->freed_event;
    return 1;
}
