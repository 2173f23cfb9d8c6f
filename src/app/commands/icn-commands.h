/* The commands of a window. Each part of the window describes its own in a table, and they become
 * the actions "win.NAME". */
#pragma once

#include <gio/gio.h>

/* What must hold for a command to be enabled. Each value includes those above it. */
typedef enum
{
  ICN_NEED_NOTHING,
  ICN_NEED_DOCUMENT,  /* one is open, though the gallery may cover it */
  ICN_NEED_WORKSPACE, /* the document is on show */
  ICN_NEED_NETWORK,   /* it is not an unfinished drawing */
} IcnNeed;

/* The functions are given the owner of the table. */
typedef struct
{
  const char *name;

  /* A command that takes no parameter is given its `argument`, as an int32. */
  void (*run) (gpointer owner, GVariant *parameter);
  IcnNeed need;
  int argument;
  const char *parameter_type; /* or NULL */

  /* Optional: a further condition, which is asked only if the need is met. */
  gboolean (*is_enabled) (gpointer owner);

  /* Optional: returns the state of a toggle or a choice, as a floating reference. */
  GVariant *(*get_state) (gpointer owner);
} IcnCommand;
