/* An asynchronous `main` meets the main executor before any of its own code has run, so these hooks are set as the
 * program loads. The Swift side, and the reason for it, are in ToteGTK/MainLoop/MainExecutor.swift. */
#include "CToteMainLoop.h"

#include <stdbool.h>

#define SWIFT_CALL __attribute__((swiftcall))

/* The layout of Swift's UnownedSerialExecutor. */
typedef struct {
    void *identity;
    void *implementation;
} Executor;

extern SWIFT_CALL Executor (*swift_task_getMainExecutor_hook)(void *original);
extern SWIFT_CALL bool (*swift_task_isMainExecutor_hook)(Executor executor, void *original);
extern SWIFT_CALL void (*swift_task_asyncMainDrainQueue_hook)(void *original, void *override);

void tote_get_main_executor(void *executor);
void tote_run_async_main(void);

SWIFT_CALL static Executor get_main_executor(void *original) {
    Executor executor;
    tote_get_main_executor(&executor);
    return executor;
}

SWIFT_CALL static bool is_main_executor(Executor executor, void *original) {
    return executor.identity == get_main_executor(original).identity;
}

SWIFT_CALL static void run_async_main(void *original, void *override) { tote_run_async_main(); }

__attribute__((constructor)) void tote_install_main_executor(void) {
    swift_task_getMainExecutor_hook = get_main_executor;
    swift_task_isMainExecutor_hook = is_main_executor;
    swift_task_asyncMainDrainQueue_hook = run_async_main;
}
