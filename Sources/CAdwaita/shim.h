#pragma once

/* The apps build against every libadwaita from 1.2 on. */
#define ADW_DISABLE_DEPRECATION_WARNINGS

#include "../CToteGTK/shim.h"
#include <adwaita.h>

/* The Swift runtime's way to take over its global executor. */
extern void (*swift_task_enqueueGlobal_hook)(void *job, void *original) __attribute__((swiftcall));

typedef void (*ToteEnqueue)(void *job);

static inline ToteEnqueue *tote_enqueue(void) {
    static ToteEnqueue enqueue;
    return &enqueue;
}

__attribute__((swiftcall)) static inline void tote_forward_task(void *job, void *original) { (*tote_enqueue())(job); }

static inline void tote_hook_task_enqueueing(ToteEnqueue enqueue) {
    *tote_enqueue() = enqueue;
    swift_task_enqueueGlobal_hook = tote_forward_task;
}
