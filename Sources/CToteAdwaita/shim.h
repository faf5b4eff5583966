#pragma once

/* The apps build against every libadwaita from 1.2 on. */
#define ADW_DISABLE_DEPRECATION_WARNINGS

#include "../CToteGTK/shim.h"
#include <adwaita.h>
