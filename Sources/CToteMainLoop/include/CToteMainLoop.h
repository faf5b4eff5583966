#pragma once

/* Installs the hooks that let `MainExecutor` in ToteGTK stand in for Swift's own. It runs before `main`. */
void tote_install_main_executor(void);
