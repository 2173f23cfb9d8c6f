/* What the parts of the fuzzer share. docs/contribute/fuzzing.md describes an input. */
#pragma once

#include "figure/page/icn-page-options.h"
#include "figure/views/icn-view-state.h"

typedef struct
{
  const char *word;         /* that names the first file on a command line */
  const char *const *words; /* the input's own */
  gboolean is_utf8;         /* the words are, so all that is said of them must be too */
  guint hash;               /* of the input, to choose among steps that are too slow to take all */
  GCancellable *cancellable;
} IcnFuzzInput;

/* Moves to a new scratch folder, outside which the program then finds no file. */
void icn_fuzz_confine (void);

/* Writes a file there. */
void icn_fuzz_write (const char *name, const char *bytes, gsize length);

/* Removes them all. */
void icn_fuzz_clear (void);

/* Returns what is cancelled once a few hundred more cycles have been simulated. */
GCancellable *icn_fuzz_renew_allowance (void);

/* Aborts if valid words have led to @text that is not UTF-8. */
void icn_fuzz_check_text (const IcnFuzzInput *input, const char *text);

/* Aborts unless there is an *@error with a message, and clears it. */
void icn_fuzz_check_refusal (const IcnFuzzInput *input, GError **error);

/* Returns @done. Aborts unless there is an *@error just when it is FALSE, and clears that. */
static inline gboolean
icn_fuzz_check (const IcnFuzzInput *input, gboolean done, GError **error)
{
  if (done)
    g_assert_no_error (*error);
  else
    icn_fuzz_check_refusal (input, error);
  return done;
}

/* Whether @network is quick to lay out and draw. */
gboolean icn_fuzz_is_tiny (const IcnNetwork *network);

/* Spells @view_state and reads it back, and now and then draws it. */
void icn_fuzz_exercise_view (const IcnFuzzInput *input, const IcnSetup *setup,
                             const IcnViewState *view_state, const IcnPageOptions *options);

/* Builds the scenario that @words make, runs it for a few cycles, and writes it and reads it back.
 */
void icn_fuzz_exercise_words (const IcnFuzzInput *input, const char *const *words);

/* The targets. */
void icn_fuzz_file (const IcnFuzzInput *input);
void icn_fuzz_command (const IcnFuzzInput *input);
void icn_fuzz_lesson (const IcnFuzzInput *input);
void icn_fuzz_journal (const IcnFuzzInput *input);

/* The linker's --wrap sends the program's calls of @name to __wrap_NAME(), which may pass them on
 * to __real_NAME(). meson.build lists the names. */
#define ICN_FUZZ_WRAP(name) extern __typeof__ (name) __wrap_##name, __real_##name

int __wrap_main (int argc, char **argv); /* the fuzzer's */
int __real_main (int argc, char **argv); /* icn's */
