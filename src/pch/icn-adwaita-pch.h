/* Precompiled, for the window. */
#include <adwaita.h>
