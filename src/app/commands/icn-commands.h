/* The commands of a window. Each part of the window lists its commands in a table, and the shell
 * turns them into the actions "win.NAME". */
#pragma once

#include <gio/gio.h>

/* The condition under which a command is enabled. Each value includes the ones above it. */
typedef enum
{
  ICN_NEED_NOTHING,
  ICN_NEED_DOCUMENT,  /* a document is open, although the gallery may cover it */
  ICN_NEED_WORKSPACE, /* the document is visible */
  ICN_NEED_NETWORK,   /* the document is not an unfinished drawing */
} IcnNeed;

/* The functions receive the owner of the table. */
typedef struct
{
  const char *name;

  /* A command with no parameter type receives its `argument` as an int32. */
  void (*run) (gpointer owner, GVariant *parameter);
  IcnNeed need;
  int argument;
  const char *parameter_type; /* or NULL */

  /* Optional: a further condition, which is tested only if the need is met. */
  gboolean (*is_enabled) (gpointer owner);

  /* Optional: returns the state of a toggle or a choice, as a floating reference. */
  GVariant *(*get_state) (gpointer owner);
} IcnCommand;
