/* Holds each read and write to the shadow. */
#include "checks.h"

#include <string.h>

/* A field or an element that is reached through NULL lies below this. */
enum { NEAR_NULL = 1 << 20 };

/* `start` is a multiple of 8 in both. */
static void forbid(uintptr_t start, size_t size, enum mark mark) {
    memset(shadow_of(start), mark, (size + GRANULE - 1) / GRANULE);
}

static void allow(uintptr_t start, size_t size) {
    memset(shadow_of(start), 0, size / GRANULE);
    if (size % GRANULE) *shadow_of(start + size) = size % GRANULE;
}

static inline int is_forbidden(uintptr_t address) {
    if (address < SHADOW_END) return 1;
    if (address >= COVERED) return !is_in_memory(address);
    int8_t usable = (int8_t)*shadow_of(address);
    return usable != 0 && (int8_t)(address % GRANULE) >= usable;
}

/* `address` is where the access starts, and `culprit` is its first byte that is forbidden. */
RARE _Noreturn static void stop_access(uintptr_t address, uintptr_t culprit) {
    char on_the_stack;
    if ((uintptr_t)&on_the_stack < SHADOW_END) stop(STACK_OVERFLOW);
    if (address < NEAR_NULL || address >= (uintptr_t)-NEAR_NULL) stop(NULL_POINTER);
    if (culprit < SHADOW_END || !is_in_memory(culprit)) stop(WILD_POINTER);

    uint8_t mark = *shadow_of(culprit);
    if (mark == ENDED_FRAME) stop(USE_AFTER_RETURN);
    if (describe_board(culprit) || describe_block(culprit) || describe_variable(culprit)) {
        report->offset -= (int32_t)(culprit - address);
    }
    stop(report->freed_event ? USE_AFTER_FREE : OUTSIDE);
}

__attribute__((noinline)) static void check_bytes(uintptr_t address, size_t size, int is_one_value) {
    for (size_t done = 0; done < size; done++) {
        uintptr_t next = address + done;
        if (is_forbidden(next)) {
            report->width = size;
            report->is_one_value = is_one_value;
            stop_access(address, next);
        }
        if (next >= COVERED || *shadow_of(next) == 0) done += GRANULE - 1 - next % GRANULE;
    }
}

static void check_range(const void *start, size_t size) { check_bytes((uintptr_t)start, size, 0); }

/* This runs for every access, so the usual case takes few instructions. */
static inline void check_value(uintptr_t address, size_t size) {
    uintptr_t last = address + size - 1;
    if (address - SHADOW_END < COVERED - SHADOW_END) {
        int8_t usable = (int8_t)*shadow_of(last);
        if (usable == 0 || (int8_t)(last % GRANULE) < usable) return;
    }
    check_bytes(address, size, 1);
}

#define CHECKS_FOR(size, type)                                                                     \
    void __asan_store##size(uintptr_t address) { check_value(address, size); }                     \
    void __asan_load##size(uintptr_t address) {                                                    \
        check_value(address, size);                                                                \
        if (*(type *)address == (type)shared.sought) meet_unset(address, size);                    \
    }

CHECKS_FOR(1, uint8_t)
CHECKS_FOR(2, uint16_t)
CHECKS_FOR(4, uint32_t)
CHECKS_FOR(8, uint64_t)

void __asan_loadN(uintptr_t address, size_t size) { check_bytes(address, size, 1); }
void __asan_storeN(uintptr_t address, size_t size) { check_bytes(address, size, 1); }
void __asan_load16(uintptr_t address) { check_bytes(address, 16, 1); }
void __asan_store16(uintptr_t address) { check_bytes(address, 16, 1); }

/* The compiler calls these, and there is nothing to do. */
void __asan_init(void) {}
void __asan_version_mismatch_check_v8(void) {}
void __asan_handle_no_return(void) {}
