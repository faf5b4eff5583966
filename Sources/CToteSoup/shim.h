#pragma once

#include "../CToteGTK/shim.h"
#include <libsoup/soup.h>

// Swift can't call variadic functions, and the limit can be set only at construction.
static inline SoupSession *tote_soup_session_new(int connections_per_host) {
    return soup_session_new_with_options("max-conns-per-host", connections_per_host, NULL);
}
