#pragma once

/* The calls to GLib that need no display. GLib's own headers stay out of this one: where two modules include them,
 * Swift hides some of their names from a program that imports only the second. Every `char *` is the caller's to free. */

#include <stddef.h>

/* NULL if the charset is unknown, or the bytes are not in it. */
char *tote_convert_to_utf8(const void *bytes, size_t length, const char *charset, size_t *read, size_t *written);

/* One to a line. */
char *tote_mime_types(void);
char *tote_mime_unalias(const char *type);
/* NULL if the name says nothing. */
char *tote_mime_type_of_name(const char *file_name);
char *tote_mime_description(const char *type);
char *tote_mime_generic_icon(const char *type);
/* It ends in NULL. */
const char *const *tote_mime_folders(void);

void *tote_thread_pool_new(void (*run)(void *work, void *unused), int thread_limit);
void tote_thread_pool_push(void *pool, void *work);

/* They work in the gettext domain `tote`, and give UTF-8. `context` may be NULL. */
void tote_bind_domain(const char *folder);
char *tote_translate(const char *context, const char *english);
char *tote_translate_plural(const char *english, const char *plural, unsigned long count);
/* The real path of the shared library that holds this code, or NULL. */
char *tote_library_file(void);

/* Glibc declares copy_file_range only for _GNU_SOURCE. */
long tote_copy_file_range(int from, int to, size_t length);
