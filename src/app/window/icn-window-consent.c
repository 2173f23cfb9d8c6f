/* Asking before a figure or a lesson reads files from outside its own folder. */
#include "app/window/icn-window-private.h"

#include "app/dialogs/icn-alert.h"
#include "engine/base/icn-language.h"
#include "engine/scenario/files/icn-arguments.h"
#include "engine/scenario/files/icn-svg-scenario.h"

#define WORDS_KEY "words"

static void
on_allowed (IcnWindow *self, const char *response, GObject *dialog)
{
  icn_window_open (self, g_object_get_data (dialog, WORDS_KEY));
}

gboolean
icn_window_ask_to_allow (IcnWindow *self, const char *const *words, const GError *refusal)
{
  if (refusal == NULL || !g_error_matches (refusal, ICN_ERROR, ICN_ERROR_OUTSIDE))
    return FALSE;
  gtk_window_present (GTK_WINDOW (self));

  g_autoptr (GStrvBuilder) allowing = g_strv_builder_new ();
  g_autofree char *message = ICN_JOIN_SENTENCES (
      refusal->message, _ ("Allow this only if you expect it to use these files."));
  AdwMessageDialog *dialog = ICN_ALERT_SHOW (self, _ ("Read Files From Another Folder?"), message,
                                             { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                                             { "allow", N_ ("_Allow"), ADW_RESPONSE_DEFAULT });

  g_strv_builder_addv (allowing, (const char **) words);
  g_strv_builder_add (allowing, ICN_ALLOWING_WORD);
  g_object_set_data_full (G_OBJECT (dialog), WORDS_KEY, g_strv_builder_end (allowing),
                          (GDestroyNotify) g_strfreev);
  ICN_LISTEN (dialog, "response::allow", on_allowed, self);
  return TRUE;
}

gboolean
icn_window_ask_about_figure (IcnWindow *self, const char *const *words)
{
  g_autoptr (GError) refusal = NULL;
  const char *const *word = words;

  while (*word != NULL && !icn_svg_scenario_is_svg_path (*word))
    word++;

  g_autoptr (IcnArguments) arguments =
      *word != NULL ? icn_arguments_parse (words, icn_view_state_params, &refusal) : NULL;
  return arguments == NULL && icn_window_ask_to_allow (self, words, refusal);
}
