/* A command of icn. Each is one file with one of these descriptors. */
#pragma once

#include "cli/icn-report.h"
#include "engine/results/icn-measure.h"
#include "engine/scenario/icn-refusal.h"

typedef enum
{
  ICN_EXIT_DONE,
  ICN_EXIT_BAD_NEWS,
  ICN_EXIT_WRONG_INPUT,
} IcnExit;

typedef struct
{
  const char *const *words; /* as they were typed, without the options */
  const char *output;       /* the file that the command's option names, or NULL */
  const char *table;        /* the file that --csv names, or NULL */
  gboolean flag;            /* the command's flag was given */
  const IcnSetup *setup;
  IcnResults *results;     /* of that setup */
  const IcnValues *extras; /* the command's own keys */
} IcnCall;

/* The option that names a file to write. */
typedef struct
{
  const char *name; /* NULL if there is none */
  char letter;
  const char *help; /* untranslated */
  gboolean needed;
} IcnFileOption;

typedef struct
{
  const char *id;
  const char *usage;
  const char *summary;                          /* untranslated */
  const IcnParam *const *params;                /* its own keys; ends with NULL; may be NULL */
  const IcnParam *const *(*list_params) (void); /* instead, if a registry adds keys */
  gboolean plain_words;          /* it takes no scenario, and its call has only words */
  gboolean bare_unless_scenario; /* its setup is bare, unless the file to write is a scenario */
  IcnResultKinds results;        /* the command fails if the setup refuses any of these */
  IcnFileOption file_option;
  const char *table_help; /* of the option --csv, untranslated; NULL if it has none */
  struct
  {
    const char *name, *help;
  } flag; /* an option with no value; its name may be NULL */

  const GOptionEntry *options; /* options that the command stores itself; may be NULL */

  /* Sets @error if, and only if, it returns ICN_EXIT_WRONG_INPUT. */
  IcnExit (*run) (const IcnCall *call, IcnReport *report, GError **error);
} IcnCommand;

extern const IcnCommand icn_command_list, icn_command_info, icn_command_route, icn_command_run,
    icn_command_inspect, icn_command_check, icn_command_figure;

extern const IcnCommand icn_command_place, icn_command_compare, icn_command_sweep;
extern const IcnCommand icn_command_permute, icn_command_convert, icn_command_toc,
    icn_command_lesson;

/* Sets @error as icn_refuse() does, and returns ICN_EXIT_WRONG_INPUT. */
#define ICN_REFUSE_INPUT(error, ...)                                                               \
  (icn_refuse (error, ICN_ERROR_INVALID, __VA_ARGS__), ICN_EXIT_WRONG_INPUT)

/* Prints what was assumed in reading a scenario, and warns that the @idle keys have no effect. */
void icn_print_remarks (const IcnSetup *setup, const char *const *idle);
