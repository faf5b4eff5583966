#pragma once

#include <lcms2.h>

/* Swift can't read the macros that formats are made of. The channels after the colour's own are passed over. */
static inline cmsUInt32Number tote_byte_format(int space, int color_channels, int all_channels) {
    return COLORSPACE_SH(space) | CHANNELS_SH(color_channels) | EXTRA_SH(all_channels - color_channels) | BYTES_SH(1);
}
