/* The report, and what the host calls. */
#include "checks.h"

static uint32_t events;

EXPORTED("sweepbox_checks") struct shared *sweepbox_checks(void) { return &shared; }
EXPORTED("sweepbox_leads") struct leads *sweepbox_leads(void) { return &leads; }

static uint32_t next_event(void) {
    if (++events == shared.event_to_stop_at) __builtin_trap();
    return events;
}

_Noreturn static void stop(enum mistake mistake) {
    report->mistake = mistake;
    __builtin_trap();
}

static void describe(enum region region, uintptr_t start, size_t size, uintptr_t address) {
    report->region = region;
    report->offset = (int32_t)(address - start);
    report->extent = size;
}
