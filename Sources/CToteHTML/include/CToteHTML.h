#pragma once

/* The calls to libxml2 and Gumbo. libxml2's headers stay out of this one: they include ICU's, which clash with
 * Foundation's. */

#include <stdbool.h>

typedef struct {
    void *reader;
    /* `attributes` is NULL, or holds names and values in turn and ends in NULL. False stops the parser. */
    bool (*open)(void *reader, const char *name, const char **attributes);
    void (*close)(void *reader, const char *name);
    void (*text)(void *reader, const unsigned char *bytes, int length);
} ToteHTMLCallbacks;

void tote_html_parse(const char *utf8, ToteHTMLCallbacks callbacks);

/* The decoded `title` of an `<html>` tag, which is the caller's to free. */
char *tote_html_root_title(const char *tag);
