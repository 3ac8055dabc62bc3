/* Answers the compiler's checks of indices, shifts, division and overflow. */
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

/* A `long` has 64 bits on Linux and macOS, so there the same code gives another result. */
static void stop_if_long(const struct type *type) {
    if (contains(type->name, "'long'")) stop(LONG_OVERFLOW);
}

/* An `int` wraps here as it does everywhere, and hashes rely on that. Their numbers look random.
 * Where a wrap is a mistake, one number is of the kind that people make up: INT_MAX, or 1000000. */
static int has_met_a_hash;
static int32_t last_wrapped;

RARE static int is_made_up(int32_t number) {
    enum { ROUND = 1000, VERY_ROUND = 100000000, MEMSET_INFINITY = 0x3F3F3F3F };
    static const int64_t infinities[] = {INT32_MAX, -(int64_t)INT32_MIN, INT32_MAX / 2, MEMSET_INFINITY};
    /* A hash comes near to any number now and then. */
    int64_t slack = has_met_a_hash ? 1 : ROUND;
    if (has_met_a_hash && number == last_wrapped) return 0;

    int64_t size = number < 0 ? -(int64_t)number : number;
    if (size < ROUND) return 0;
    for (size_t index = 0; index < sizeof infinities / sizeof *infinities; index++) {
        if (size >= infinities[index] - slack && size <= infinities[index] + slack) return 1;
    }
    return size % ROUND == 0 || (size > VERY_ROUND && (size + slack) % VERY_ROUND <= 2 * slack);
}

/* As in `seed * 1103515245`, whatever the seed. */
RARE static int is_a_hashs_factor(int32_t number) {
    enum { SMALLEST = 10007 };
    return number >= SMALLEST && number % 2 && !is_made_up(number);
}

/* Those of `leads.wraps`. */
static const struct operation *suspects[MOST_WRAPS];

/* An operation's column says what is known of it, once it has wrapped. */
enum { SUSPECT = INT32_MAX - 1, SETTLED = INT32_MAX };

RARE static void judge_first_wrap(struct operation *operation, int32_t left, char sign, int32_t right) {
    static size_t count;
    operation->place.column = SETTLED;
    stop_if_long(operation->left);
    if (bits_of(operation->left) != 32) return;
    int is_mixing = sign == '*' && (is_a_hashs_factor(left) || is_a_hashs_factor(right));
    if (is_mixing || !(is_made_up(left) || is_made_up(right))) {
        has_met_a_hash = 1;
    } else if (count < MOST_WRAPS) {
        if (sign == '*') operation->place.column = SUSPECT;
        suspects[count] = operation;
        leads.wraps[count++] = (struct wrap){next_event(), left, sign, right};
    }
}

RARE static int looks_random(int32_t number) {
    enum { LARGE = 1 << 24 };
    return (number < -LARGE || number > LARGE) && !is_made_up(number);
}

/* A hash may start from a round number, but soon it multiplies what it has wrapped. */
RARE static void judge_again(struct operation *operation, int32_t left, int32_t right) {
    if (!looks_random(left) && !looks_random(right)) return;
    operation->place.column = SETTLED;
    has_met_a_hash = 1;
    for (size_t index = 0; index < MOST_WRAPS; index++) {
        if (suspects[index] == operation) leads.wraps[index].event = 0;
    }
}

static void note_wrap(struct operation *operation, int32_t left, char sign, int32_t right, uint32_t result) {
    if (operation->place.column == SUSPECT) {
        judge_again(operation, left, right);
    } else if (operation->place.column != SETTLED) {
        judge_first_wrap(operation, left, sign, right);
    }
    if (has_met_a_hash) last_wrapped = (int32_t)result;
}

RARE void __ubsan_handle_shift_out_of_bounds(const struct operation *operation, uintptr_t value,
                                             uintptr_t places) {
    int32_t shift = value_of(operation->right, places);
    if (shift >= 0 && (uint32_t)shift < bits_of(operation->left)) {
        if (value_of(operation->left, value) > 0) stop_if_long(operation->left);
        has_met_a_hash = 1;
        last_wrapped = (int32_t)(value << shift % 32);
        return;
    }
    report->offset = shift;
    report->extent = bits_of(operation->left);
    stop(BAD_SHIFT);
}

#define OVERFLOW_OF(name, sign)                                                                    \
    void __ubsan_handle_##name##_overflow(struct operation *operation, uintptr_t left,             \
                                          uintptr_t right) {                                       \
        note_wrap(operation, (int32_t)left, *#sign, (int32_t)right, left sign right);              \
    }

OVERFLOW_OF(add, +) OVERFLOW_OF(sub, -) OVERFLOW_OF(mul, *)

void __ubsan_handle_negate_overflow(struct operation *operation, uintptr_t value) {
    note_wrap(operation, 0, '-', (int32_t)value, -value);
}

/* Both numbers have the one type that the compiler describes. */
RARE void __ubsan_handle_divrem_overflow(const struct operation *operation, uintptr_t left,
                                         uintptr_t right) {
    if (value_of(operation->left, right) == 0) stop(DIVISION_BY_ZERO);
    stop_if_long(operation->left);
}
