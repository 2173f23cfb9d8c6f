/* Short forms for the one kind of signal that the app uses. */
#pragma once

#include <glib-object.h>

/* The arguments after the name are the number of parameters, and their types. */
#define ICN_SIGNAL_NEW(class, name, ...)                                                           \
  g_signal_new ((name), G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,         \
                G_TYPE_NONE, __VA_ARGS__)

/* Calls @handler with @listener first, for as long as @listener lives. */
#define ICN_LISTEN(emitter, name, handler, listener)                                               \
  g_signal_connect_object ((emitter), (name), G_CALLBACK (handler), (listener), G_CONNECT_SWAPPED)
