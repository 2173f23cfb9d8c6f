/* Runs the real icn, with no display, in a folder that each test case has to itself. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct
{
  int status;
  char *output, *messages;
} IcnReply;

/* Calls g_test_init(). */
void icn_test_cli_init (int *argc, char ***argv);

/* Returns the path of @name in the test case's folder. */
char *icn_test_locate (const char *name);
void icn_test_write (const char *name, const char *text);
char *icn_test_read (const char *name);

/* @words are quoted as in a shell. @variables is NULL, or NAME=value words to set, and NAME to
 * unset. */
IcnReply icn_test_call (const char *variables, const char *words);

/* The same, with @prepare called in the new process. A signal that ends it gives a negative status.
 */
IcnReply icn_test_call_prepared (const char *variables, const char *words,
                                 GSpawnChildSetupFunc prepare);
void icn_reply_clear (IcnReply *self);

/* Returns the answer to @words and --json, which must end with @status. */
JsonNode *icn_test_ask (int status, const char *words);

/* Returns the part of @answer at a @path such as "packets.0.latency", which must be there. */
JsonNode *icn_test_find (JsonNode *answer, const char *path);

/* Checks "path=JSON" words. A number with a fraction must be right to its last digit. */
void icn_test_check_fields (JsonNode *answer, const char *fields);

/* Asks, and checks the fields. */
void icn_test_expect (int status, const char *words, const char *fields);

/* Checks for status 2, no output, and a message that the glob @pattern matches after "icn: ". */
void icn_test_expect_refusal (const char *words, const char *pattern);

void icn_test_check_text (const char *text, const char *pattern);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IcnReply, icn_reply_clear)
