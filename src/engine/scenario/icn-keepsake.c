#include "engine/scenario/icn-keepsake.h"

#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-format.h"
#include "engine/scenario/icn-scenario.h"

#define ELEMENT "icn:scenario"

typedef struct
{
  GString *text; /* NULL until the element begins */
  IcnValues *view_keys;
} Reading;

gboolean
icn_keepsake_is_figure_path (const char *path)
{
  g_autofree char *extension = icn_format_get_extension (path);

  return g_str_equal (extension, "svg");
}

char *
icn_keepsake_spell (const IcnValues *scenario, const IcnValues *view_keys, const char *directory)
{
  GString *xml = g_string_new ("<" ELEMENT " xmlns:icn=\"urn:" ICN_APP_ID "\"");
  g_autofree char *text = icn_scenario_spell (scenario, directory);
  const char *key = NULL;

  for (guint i = 0; (key = icn_values_get_key (view_keys, i)) != NULL; i++)
    {
      g_string_append_printf (xml, " %s=\"", key);
      icn_text_append_xml (xml, icn_values_lookup (view_keys, key));
      g_string_append_c (xml, '"');
    }
  g_string_append (xml, ">\n");
  for (const char *line = text, *end = NULL; (end = strchr (line, '\n')) != NULL; line = end + 1)
    {
      g_autofree char *part = g_strndup (line, end - line);

      icn_text_append_xml (xml, part);
      g_string_append_c (xml, '\n');
    }
  return g_string_free (g_string_append (xml, "</" ELEMENT ">"), FALSE);
}

static void
begin_element (GMarkupParseContext *context, const char *name, const char **attributes,
               const char **texts, gpointer data, GError **error)
{
  Reading *reading = data;

  if (!g_str_equal (name, ELEMENT))
    return;
  if (reading->text != NULL)
    {
      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                           _ ("The picture is made of several figures. Open one of them."));
      return;
    }
  reading->text = g_string_new (NULL);
  for (guint i = 0; reading->view_keys != NULL && attributes[i] != NULL; i++)
    icn_values_set (reading->view_keys, attributes[i], texts[i]);
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data,
          GError **error)
{
  if (g_strcmp0 (g_markup_parse_context_get_element (context), ELEMENT) == 0)
    g_string_append_len (((Reading *) data)->text, text, (gssize) length);
}

/* GLib's message may quote a part of a character. */
static gboolean
parse (const char *svg, Reading *reading, GError **error)
{
  static const GMarkupParser parser = { .start_element = begin_element, .text = add_text };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, reading, NULL);
  g_autoptr (GError) failure = NULL;

  if (g_markup_parse_context_parse (context, svg, -1, &failure)
      && g_markup_parse_context_end_parse (context, &failure))
    return TRUE;

  g_autofree char *message = g_utf8_make_valid (failure->message, -1);
  g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID, message);
  return FALSE;
}

IcnValues *
icn_keepsake_open (const char *path, IcnValues *view_keys, GError **error)
{
  g_autofree char *svg = icn_text_load_within (path, ICN_MAX_FILE_MB, error);
  g_autofree char *name = g_filename_display_name (path);
  Reading reading = { NULL, view_keys };

  if (svg == NULL)
    return NULL;

  const gboolean parsed = parse (svg, &reading, error);
  g_autoptr (GString) text = reading.text;

  if (parsed && text == NULL)
    g_set_error_literal (
        error, ICN_ERROR, ICN_ERROR_INVALID,
        _ ("This picture carries no scenario. It is a question version, or another program wrote it."));
  if (!parsed || text == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }

  g_auto (GStrv) lines = icn_text_split_lines (text->str, name, ICN_MAX_KEY_LINES, error);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *directory = g_path_get_dirname (absolute);
  return lines != NULL ? icn_scenario_parse ((const char *const *) lines, name, directory, error)
                       : NULL;
}
