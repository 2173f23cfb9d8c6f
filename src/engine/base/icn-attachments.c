#include "engine/base/icn-attachments.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define PREFIX "attached:/"
#define MARGIN '|'

const IcnParam icn_param_attachments = {
  .key = "attachments",
  .label = N_ ("Attached files"),
  .help = N_ (
      "The files that are stored inside an exported scenario. Other keys refer to them as attached:/NAME"),
  .type = ICN_PARAM_TEXT,
  .max_items = 4 * ICN_MAX_LINES,
  .fallback = "",
  .advanced = TRUE,
  .hidden = TRUE,
};

gboolean
icn_attachments_is_reference (const char *path)
{
  return g_str_has_prefix (path, PREFIX);
}

static const char *
skip_line (const char *line)
{
  const char *end = line + strcspn (line, "\n");

  return *end != '\0' ? end + 1 : end;
}

/* Returns the first line of the file @name, or NULL. */
static const char *
find_file (const IcnValues *scenario, const char *name)
{
  const gsize length = strlen (name);

  for (const char *line = icn_values_get_text (scenario, &icn_param_attachments); *line != '\0';
       line = skip_line (line))
    if (strcspn (line, "\n") == length && strncmp (line, name, length) == 0)
      return skip_line (line);
  return NULL;
}

/* The name must not contain a character that separates the values of a list. */
static char *
choose_name (const IcnValues *scenario, const char *wanted)
{
  g_autoptr (GRegex) signs = g_regex_new ("[^\\w.]+", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (signs, wanted, -1, 0, "-", 0, NULL);
  char *name = g_strdup (plain);

  for (guint number = 2; find_file (scenario, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%u-%s", number, plain);
    }
  return name;
}

char *
icn_attachments_add (IcnValues *scenario, const char *name, const char *text)
{
  g_autofree char *free_name = choose_name (scenario, name);
  g_autoptr (GString) all = g_string_new (icn_values_get_text (scenario, &icn_param_attachments));

  g_string_append_printf (all, "%s%s\n", all->len > 0 ? "\n" : "", free_name);
  g_string_append_c (all, MARGIN);
  for (; *text != '\0'; text++)
    {
      g_string_append_c (all, *text);
      if (*text == '\n')
        g_string_append_c (all, MARGIN);
    }
  icn_values_set (scenario, icn_param_attachments.key, all->str);
  return g_strconcat (PREFIX, free_name, NULL);
}

char *
icn_attachments_load (const IcnValues *scenario, const char *path, int limit_mb, GError **error)
{
  if (!icn_attachments_is_reference (path))
    return icn_text_load_within (path, limit_mb, error);

  const char *line = find_file (scenario, path + strlen (PREFIX));
  if (line == NULL)
    {
      g_autofree char *shown = icn_text_excerpt (path + strlen (PREFIX));

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The scenario has no attached file “%s”."), shown);
      return NULL;
    }

  GString *text = g_string_new (NULL);
  for (const char *first = line; *line == MARGIN; line = skip_line (line))
    {
      g_string_append (text, line > first ? "\n" : "");
      g_string_append_len (text, line + 1, (gssize) strcspn (line + 1, "\n"));
    }
  return g_string_free (text, FALSE);
}

char *
icn_attachments_digest (const IcnValues *scenario, const char *path)
{
  if (icn_attachments_is_reference (path))
    {
      g_autofree char *text = icn_attachments_load (scenario, path, ICN_MAX_FILE_MB, NULL);

      return text != NULL ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1) : NULL;
    }

  g_autoptr (GBytes) bytes = icn_text_load_bytes (path, NULL);
  return bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;
}
