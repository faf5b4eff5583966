#pragma once

/* The apps build against every libadwaita from 1.2 on. */
#define ADW_DISABLE_DEPRECATION_WARNINGS

#include "../CToteGTK/shim.h"
#include <adwaita.h>
#include <X11/extensions/Xfixes.h>
#include <getopt.h>

/* One step of getopt_long, with what it leaves in globals that Swift 6 won't touch. Start with `next` at zero. */
typedef struct {
    int code;
    int next;
    int faulty;
    char *value;
} ToteOptionStep;

static inline ToteOptionStep tote_next_option(
    int count, char **words, const char *letters, const struct option *names, int next) {
    opterr = 0;
    optind = next;
    int code = getopt_long(count, words, letters, names, NULL);
    return (ToteOptionStep){code, optind, optopt, optarg};
}
