#define _GNU_SOURCE

#include "CToteGLib.h"

#include <dlfcn.h>
#include <gio/gio.h>
#include <libintl.h>
#include <stdlib.h>
#include <unistd.h>

char *tote_convert_to_utf8(const void *bytes, size_t length, const char *charset, size_t *read, size_t *written) {
    return g_convert(bytes, (gssize)length, "UTF-8", charset, read, written, NULL);
}

char *tote_mime_types(void) {
    GString *lines = g_string_new(NULL);
    GList *types = g_content_types_get_registered();
    for (GList *type = types; type; type = type->next) g_string_append_printf(lines, "%s\n", (char *)type->data);
    g_list_free_full(types, g_free);
    return g_string_free(lines, FALSE);
}

char *tote_mime_unalias(const char *type) { return g_content_type_from_mime_type(type); }

char *tote_mime_type_of_name(const char *file_name) {
    char *type = g_content_type_guess(file_name, NULL, 0, NULL);
    if (g_content_type_is_unknown(type)) g_clear_pointer(&type, g_free);
    return type;
}

char *tote_mime_description(const char *type) { return g_content_type_get_description(type); }

char *tote_mime_generic_icon(const char *type) { return g_content_type_get_generic_icon_name(type); }

const char *const *tote_mime_folders(void) { return g_content_type_get_mime_dirs(); }

void *tote_thread_pool_new(void (*run)(void *work, void *unused), int thread_limit) {
    return g_thread_pool_new(run, NULL, thread_limit, FALSE, NULL);
}

void tote_thread_pool_push(void *pool, void *work) { g_thread_pool_push(pool, work, NULL); }

/* gettext would otherwise convert the words to the locale's charset. */
static const char *domain(void) {
    static const char name[] = "tote";
    static gsize is_ready;
    if (g_once_init_enter(&is_ready)) {
        bind_textdomain_codeset(name, "UTF-8");
        g_once_init_leave(&is_ready, 1);
    }
    return name;
}

void tote_bind_domain(const char *folder) { bindtextdomain(domain(), folder); }

char *tote_translate(const char *context, const char *english) {
    return g_strdup(context ? g_dpgettext2(domain(), context, english) : g_dgettext(domain(), english));
}

char *tote_translate_plural(const char *english, const char *plural, unsigned long count) {
    return g_strdup(g_dngettext(domain(), english, plural, count));
}

char *tote_library_file(void) {
    Dl_info info;
    return dladdr(domain(), &info) ? realpath(info.dli_fname, NULL) : NULL;
}

long tote_copy_file_range(int from, int to, size_t length) { return copy_file_range(from, NULL, to, NULL, length, 0); }
