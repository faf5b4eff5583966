#pragma once

#include "../CToteGTK/shim.h"
#include <libsoup/soup.h>
