/* What the files of the checks share. */
#ifndef SWEEPBOX_CHECKS_H
#define SWEEPBOX_CHECKS_H

#include <stddef.h>
#include <stdint.h>

/* Functions that run once at most are not worth the optimizer's time. */
#define RARE __attribute__((noinline, optnone))
#define EXPORTED(name) __attribute__((export_name(name)))

/* Each 8 bytes of memory have one byte of shadow, at their address over 8. It is 0 if all 8 may
 * be used, 1 to 7 if only the first so many may, and else one of the marks below. The shadow
 * fills the low end of memory, under the stack. Memory past `COVERED` is not checked. */
enum { GRANULE = 8, SHADOW_END = 32 << 20, COVERED = GRANULE * SHADOW_END };

enum mark {
    BEFORE_VARIABLE_ARRAY = 0xCA,
    AFTER_VARIABLE_ARRAY = 0xCB,
    AROUND_BOARD = 0xB0,
    /* The compiler writes these two itself. */
    START_OF_FRAME = 0xF1,
    ENDED_FRAME = 0xF5,
    AFTER_GLOBAL = 0xF9,
    BEFORE_BLOCK = 0xFA,
    AFTER_BLOCK = 0xFB,
    SPARE_IN_VECTOR = 0xFC,
    FREED_BLOCK = 0xFD,
};

static inline uint8_t *shadow_of(uintptr_t address) { return (uint8_t *)(address / GRANULE); }

static inline int is_in_memory(uintptr_t address) {
    enum { PAGE_BYTES = 1 << 16 };
    return address / PAGE_BYTES < __builtin_wasm_memory_size(0);
}

/* `hosts/wasm/checks/report.rs` reads these numbers, and the fields of the report in order. */
enum mistake {
    NO_MISTAKE,
    OUTSIDE,
    BAD_INDEX,
    USE_AFTER_FREE,
    DOUBLE_FREE,
    BAD_FREE,
    NULL_POINTER,
    WILD_POINTER,
    USE_AFTER_RETURN,
    STACK_OVERFLOW,
    BAD_SHIFT,
    LONG_OVERFLOW,
    EMPTY_CONTAINER,
    OUTSIDE_STRING,
    DIVISION_BY_ZERO,
};

enum region { UNKNOWN, VARIABLE, BLOCK, VECTOR, BOARD_ROW, BOARD };

/* An event is a step that the host may ask about: a block made or freed, or a doubtful act. They
 * are numbered from 1. A match always goes the same way, so the host finds where an event
 * happened by playing again and stopping there. */
struct report {
    uint32_t mistake;
    uint32_t region;
    /* Of a variable; or the type of an array, for `BAD_INDEX`. */
    const char *name;
    uint32_t name_length;
    /* In bytes from the region's start; or an index, or a shift. */
    int32_t offset;
    /* The region's size in bytes; or the bits of what is shifted. */
    uint32_t extent;
    /* The bytes that were read or written at once, and whether that was one value. */
    uint32_t width;
    uint32_t is_one_value;
    /* Of the array in its line of source; or the row of the board. */
    uint32_t position;
    uint32_t made_event;
    uint32_t freed_event;
    /* These three do not stop the match. Each is 0 until it has happened. */
    uint32_t has_read_unset_value;
    uint32_t has_read_unset_byte;
    uint32_t reseed_event;
};

extern char __heap_base;

/* `hosts/wasm/checks/probe.rs` writes all but the report before a match. */
struct shared {
    /* A value that is read from memory and equals this seems never to have been set. */
    uint64_t sought;
    uint32_t event_to_stop_at;
    /* What memory holds until the strategy sets it. */
    uint8_t unset_byte;
    /* Or, from 1, the pattern of `unset.c` that it holds instead. */
    uint8_t unset_pattern;
    struct report report;
};

/* An operation on two `int`s whose result did not fit. */
struct wrap {
    uint32_t event;
    int32_t left;
    uint32_t sign;
    int32_t right;
};

enum { MOST_WRAPS = 3 };

/* What the host follows up by playing again. `hosts/wasm/checks/leads.rs` has the same fields. */
struct leads {
    /* The host writes the first five. This is the most that the strategy's blocks may take. */
    uint32_t heap_limit;
    /* So many reads of unset memory get 0 instead: those of one byte, or else the wider ones. */
    uint32_t reads_to_zero;
    uint32_t zeroes_bytes;
    /* The last of those. Given by the host, it is the read to follow back. */
    uint32_t read_address;
    uint32_t read_move;

    uint32_t moves_begun;
    uint32_t live_blocks;
    /* Of the last block that was refused. */
    uint32_t refusal_event;
    uint32_t refusal_move;
    /* Where that read's value first left its place, and that place. */
    uint32_t suspect_event;
    uint32_t suspect_address;
    struct wrap wraps[MOST_WRAPS];
};

static struct shared shared;
static struct report *const report = &shared.report;
static struct leads leads;

static inline int is_following_a_read(void) { return leads.read_address && !leads.reads_to_zero; }

static uint32_t next_event(void);
_Noreturn static void stop(enum mistake mistake);

static void describe(enum region region, uintptr_t start, size_t size, uintptr_t address);

static void forbid(uintptr_t start, size_t size, enum mark mark);
static void allow(uintptr_t start, size_t size);
static inline int is_forbidden(uintptr_t address);
static void check_range(const void *start, size_t size);
static inline void make_unset(void *start, size_t size);
static void meet_unset(uintptr_t address, size_t size);
static void note_copy(uintptr_t to, uintptr_t from, size_t size);
static void forget_copies(uintptr_t start, size_t size);
static int contains(const char *text, const char *part);
static size_t checked_length(const char *text, size_t most);

/* Each fills in the report's region, if `address` lies in or beside one of its kind. */
static int describe_board(uintptr_t address);
static int describe_block(uintptr_t address);
static int describe_variable(uintptr_t address);

#endif
