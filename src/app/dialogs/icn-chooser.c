#include "app/dialogs/icn-chooser.h"

#include <string.h>

#include "app/dialogs/icn-alert.h"
#include "engine/base/icn-path.h"
#include "engine/formats/icn-format.h"
#include "session/icn-signal.h"

#define MAX_STEM_CHARACTERS 60

#define MAX_BARE_NAME_LENGTH 48

/* A request for a file. The parent window owns it, and has at most one. */
typedef struct
{
  GtkWindow *parent;
  GtkFileChooserNative *dialog;
  GStrv extensions; /* NULL when opening */
  char *path;
  IcnChosen chosen;
  gpointer owner;
} Question;

static void
free_question (gpointer data)
{
  Question *question = data;

  g_signal_handlers_disconnect_by_data (question->dialog, question);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (question->dialog));
  g_object_unref (question->dialog);
  g_strfreev (question->extensions);
  g_free (question->path);
  g_free (question);
}

static void
answer (GtkWindow *parent, gboolean accepted)
{
  Question *question = g_object_steal_data (G_OBJECT (parent), "question");

  if (accepted || question->extensions != NULL)
    question->chosen (question->owner, accepted ? question->path : NULL);
  free_question (question);
}

static void
on_replace_answered (GtkWindow *parent, const char *response)
{
  answer (parent, g_str_equal (response, "replace"));
}

static void
ask_to_replace (const Question *question)
{
  g_autofree char *name = g_filename_display_basename (question->path);
  g_autofree char *message = g_strdup_printf (_ ("A file named “%s” already exists."), name);
  AdwMessageDialog *dialog =
      ICN_ALERT_SHOW (question->parent, _ ("Replace the File?"), message,
                      { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                      { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE });

  ICN_LISTEN (dialog, "response", on_replace_answered, question->parent);
}

static gboolean
lacks_extension (const Question *question)
{
  const char *dot = strrchr (question->path, '.');
  g_autofree char *extension = g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);

  return question->extensions != NULL
         && !g_strv_contains ((const char *const *) question->extensions, extension);
}

static void
on_response (Question *question, int response)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (question->dialog))
                               : NULL;

  question->path = file != NULL ? g_file_get_path (file) : NULL;
  if (file != NULL && question->path == NULL)
    icn_chooser_report (question->parent, _ ("Not a Local File"),
                        _ ("Choose a file on this computer, or on a drive that is mounted on it."));
  if (question->path != NULL && lacks_extension (question))
    {
      g_autofree char *bare = question->path;

      question->path = g_strconcat (bare, ".", question->extensions[0], NULL);
      if (g_file_test (question->path, G_FILE_TEST_EXISTS))
        {
          ask_to_replace (question);
          return;
        }
    }
  answer (question->parent, question->path != NULL);
}

static Question *
make_question (GtkWindow *parent, const char *title, GtkFileChooserAction action, const char *near,
               IcnChosen chosen, gpointer owner)
{
  Question *question = g_new0 (Question, 1);

  *question = (Question){ .parent = parent,
                          .dialog = gtk_file_chooser_native_new (title, parent, action, NULL, NULL),
                          .chosen = chosen,
                          .owner = owner };
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (question->dialog), TRUE);
  if (near != NULL)
    {
      g_autofree char *directory = g_path_get_dirname (near);
      g_autoptr (GFile) folder = g_file_new_for_path (directory);

      gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (question->dialog), folder, NULL);
    }
  g_signal_connect_swapped (question->dialog, "response", G_CALLBACK (on_response), question);
  g_object_set_data_full (G_OBJECT (parent), "question", question, free_question);
  return question;
}

/* BookSim's files have no extension. One pattern can match such names of only one length. */
static void
add_bare_names (GtkFileFilter *filter)
{
  g_autoptr (GString) pattern = g_string_new (NULL);

  for (guint length = 1; length <= MAX_BARE_NAME_LENGTH; length++)
    gtk_file_filter_add_pattern (filter, g_string_append (pattern, "[!.]")->str);
}

static void
add_suffixes (GtkFileFilter *filter, const char *const *suffixes)
{
  for (; *suffixes != NULL; suffixes++)
    gtk_file_filter_add_suffix (filter, *suffixes);
}

void
icn_chooser_open (GtkWindow *parent, IcnFiles files, const char *near, IcnChosen chosen,
                  gpointer owner)
{
  static const struct
  {
    const char *title, *name;
    const char *suffixes[7];
  } kinds[] = {
    [ICN_FILES_NETWORKS] = { N_ ("Choose a Network"), N_ ("Networks"), { NULL } },
    [ICN_FILES_SCENARIOS_AND_NETWORKS] = { N_ ("Open"),
                                           N_ ("Scenarios, Lessons, Figures and Networks"),
                                           { "icn", "lesson", "svg", "dump", "gz", "trace" } },
    [ICN_FILES_TRACES] = { N_ ("Choose an MPI Trace"), N_ ("MPI Traces"), { "trace" } },
    [ICN_FILES_SCRIPTS] = { N_ ("Open"), N_ ("Lua Scripts"), { "lua" } },
    [ICN_FILES_TABLES] = { N_ ("Choose Forwarding Tables"),
                           N_ ("Forwarding Tables"),
                           { "dump", "txt", "csv", "tsv", "gz" } },
  };
  const Question *question = make_question (parent, _ (kinds[files].title),
                                            GTK_FILE_CHOOSER_ACTION_OPEN, near, chosen, owner);
  g_autoptr (GtkFileFilter) known = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (known, _ (kinds[files].name));
  add_suffixes (known, kinds[files].suffixes);
  for (guint i = 0; files <= ICN_FILES_SCENARIOS_AND_NETWORKS && icn_format_get (i) != NULL; i++)
    add_suffixes (known, icn_format_get (i)->extensions);
  if (files == ICN_FILES_SCENARIOS_AND_NETWORKS)
    add_suffixes (known, icn_format_booksim_extensions);
  if (files != ICN_FILES_SCRIPTS)
    add_bare_names (known);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (question->dialog), known);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (question->dialog), all);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (question->dialog));
}

void
icn_chooser_save (GtkWindow *parent, const char *title, const char *stem,
                  const char *const *extensions, const char *near, IcnChosen chosen, gpointer owner)
{
  Question *question =
      make_question (parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, near, chosen, owner);
  g_autofree char *short_stem =
      g_utf8_substring (stem, 0, MIN (g_utf8_strlen (stem, -1), MAX_STEM_CHARACTERS));
  g_autofree char *name =
      g_strconcat (g_strdelimit (short_stem, "/", '-'), ".", extensions[0], NULL);

  question->extensions = g_strdupv ((char **) extensions);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (question->dialog), name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (question->dialog));
}

typedef struct
{
  GtkWindow *parent;
  char *path;
  IcnChosen chosen;
  gpointer owner;
} Conflict;

static void
free_conflict (gpointer conflict, GClosure *closure)
{
  g_free (((Conflict *) conflict)->path);
  g_free (conflict);
}

static void
on_conflict_answered (const Conflict *conflict, const char *response)
{
  if (!g_str_equal (response, "save-as"))
    {
      conflict->chosen (conflict->owner,
                        g_str_equal (response, "overwrite") ? conflict->path : NULL);
      return;
    }

  g_autofree char *extension = icn_format_get_extension (conflict->path);
  g_autofree char *name = g_filename_display_basename (conflict->path);

  if (strrchr (name, '.') != NULL)
    *strrchr (name, '.') = '\0';

  /* Translators: the suggested name of a copy. The string is the name of the original file. */
  g_autofree char *stem = g_strdup_printf (_ ("%s (copy)"), name);

  icn_chooser_save (conflict->parent, _ ("Save As"), stem, (const char *const[]){ extension, NULL },
                    conflict->path, conflict->chosen, conflict->owner);
}

void
icn_chooser_save_again (GtkWindow *parent, const char *path, const char *checksum, IcnChosen chosen,
                        gpointer owner)
{
  g_autofree char *own_path = g_strdup (path); /* Saving may free @path. */
  g_autofree char *present = icn_path_make_checksum (path);

  if (present == NULL || g_strcmp0 (present, checksum) == 0)
    {
      chosen (owner, own_path);
      return;
    }

  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message = g_strdup_printf (
      _ ("“%s” has been changed outside this window. If you overwrite it, those changes will be lost."),
      name);
  const Conflict conflict = { parent, g_steal_pointer (&own_path), chosen, owner };
  AdwMessageDialog *dialog =
      ICN_ALERT_SHOW (parent, _ ("Overwrite the Changed File?"), message,
                      { "close", N_ ("_Cancel"), ADW_RESPONSE_DEFAULT },
                      { "overwrite", N_ ("_Overwrite"), ADW_RESPONSE_DESTRUCTIVE },
                      { "save-as", N_ ("Save _As…"), ADW_RESPONSE_SUGGESTED });
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (on_conflict_answered),
                                           g_memdup2 (&conflict, sizeof conflict), free_conflict);

  g_object_watch_closure (owner, closure);
  g_signal_connect_closure (dialog, "response", closure, FALSE);
}

void
icn_chooser_report (GtkWindow *parent, const char *heading, const char *message)
{
  AdwMessageDialog *earlier = icn_alert_find (parent, heading);

  /* A key that is held down can cause the same failure many times. */
  if (earlier != NULL)
    adw_message_dialog_set_body (earlier, message);
  else
    ICN_ALERT_SHOW (parent, heading, message, { "close", N_ ("_Close"), ADW_RESPONSE_DEFAULT });
}
