/* Answers the compiler's checks of indices, shifts and overflow. */
#include "checks.h"

/* These three are laid out as the compiler writes them. */
struct source_place {
    const char *file;
    uint32_t line;
    uint32_t column;
};

struct type {
    uint16_t kind;
    /* The lowest bit is set if it is signed. The rest are the logarithm of its bits. */
    uint16_t shape;
    /* In quotes, such as 'int[5]', or 'mask' (aka 'long'). */
    char name[];
};

struct operation {
    struct source_place place;
    const struct type *left;
    const struct type *right;
};

static uint32_t bits_of(const struct type *type) { return 1U << (type->shape >> 1); }

/* A value that is wider than a pointer comes by its address. An unsigned one that has wrapped
 * below 0 is given as negative, which is what the student will recognize. */
RARE static int32_t value_of(const struct type *type, uintptr_t value) {
    uint32_t bits = bits_of(type);
    if (bits > 32) {
        int64_t wide = *(const int64_t *)value;
        return wide > INT32_MAX ? INT32_MAX : wide < INT32_MIN ? INT32_MIN : (int32_t)wide;
    }
    int is_signed = type->shape & 1;
    return is_signed ? (int32_t)(value << (32 - bits)) >> (32 - bits) : (int32_t)value;
}

RARE void __ubsan_handle_out_of_bounds(const struct operation *operation, uintptr_t index) {
    report->name = operation->left->name;
    report->name_length = checked_length(report->name, SIZE_MAX);
    report->offset = value_of(operation->right, index);
    report->position = operation->place.column;
    stop(BAD_INDEX);
}

/* An `int` overflows here as it does everywhere, and hashes rely on that. A `long` has 64 bits on
 * Linux and macOS, so there the same code gives another result. */
static void stop_if_long(const struct type *type) {
    if (contains(type->name, "'long'")) stop(LONG_OVERFLOW);
}

RARE void __ubsan_handle_shift_out_of_bounds(const struct operation *operation, uintptr_t value,
                                             uintptr_t places) {
    int32_t shift = value_of(operation->right, places);
    if (shift >= 0 && (uint32_t)shift < bits_of(operation->left)) {
        if (value_of(operation->left, value) > 0) stop_if_long(operation->left);
        return;
    }
    report->offset = shift;
    report->extent = bits_of(operation->left);
    stop(BAD_SHIFT);
}

#define OVERFLOW_OF(name)                                                                          \
    void __ubsan_handle_##name##_overflow(const struct operation *operation, uintptr_t left,       \
                                          uintptr_t right) {                                       \
        stop_if_long(operation->left);                                                             \
    }

OVERFLOW_OF(add) OVERFLOW_OF(sub) OVERFLOW_OF(mul) OVERFLOW_OF(divrem)

void __ubsan_handle_negate_overflow(const struct operation *operation, uintptr_t value) {
    stop_if_long(operation->left);
}
