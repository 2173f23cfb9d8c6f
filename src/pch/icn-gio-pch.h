/* Precompiled: reading it takes as long as compiling most of the files that need it. */
#include <gio/gio.h>
