#include "engine/scenario/files/icn-svg-scenario.h"

#include <libxml/parser.h>
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-format.h"
#include "engine/scenario/files/icn-scenario.h"

#define NAMESPACE "urn:" ICN_APP_ID
#define ELEMENT "scenario"
#define CHUNK_BYTES 65536

/* libxml2 gives an attribute as five pointers. */
typedef struct
{
  const char *name, *prefix, *uri, *value, *value_end;
} Attribute;

typedef struct
{
  GString *text; /* NULL until the element begins */
  gboolean inside;
  IcnValues *view_keys;
  GError *error;
} Reading;

gboolean
icn_svg_scenario_is_svg_path (const char *path)
{
  g_autofree char *extension = icn_format_get_extension (path);

  return g_str_equal (extension, "svg");
}

char *
icn_svg_scenario_spell (const IcnValues *scenario, const IcnValues *view_keys)
{
  GString *xml = g_string_new ("<icn:" ELEMENT " xmlns:icn=\"" NAMESPACE "\"");
  g_autofree char *text = icn_scenario_spell (scenario, G_DIR_SEPARATOR_S);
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
  return g_string_free (g_string_append (xml, "</icn:" ELEMENT ">"), FALSE);
}

static void
refuse (Reading *reading, const char *message)
{
  if (reading->error == NULL)
    g_set_error_literal (&reading->error, ICN_ERROR, ICN_ERROR_INVALID, message);
}

/* An editor may give the namespace any prefix. The prefix matters only if the namespace is lost. */
static gboolean
is_scenario (const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  return g_str_equal (name, ELEMENT)
         && (uri != NULL ? g_str_equal (uri, NAMESPACE)
                         : g_strcmp0 ((const char *) prefix, "icn") == 0);
}

static void
begin_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
               int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
               const xmlChar **attributes)
{
  Reading *reading = data;

  if (!is_scenario (name, prefix, uri))
    return;
  if (reading->text != NULL)
    {
      refuse (reading, _ ("The picture is made of several figures. Open one of them."));
      return;
    }
  reading->text = g_string_new (NULL);
  reading->inside = TRUE;
  for (int i = 0; reading->view_keys != NULL && i < n_attributes; i++)
    {
      const Attribute *attribute = (const Attribute *) attributes + i;
      g_autofree char *value =
          g_strndup (attribute->value, attribute->value_end - attribute->value);

      if (attribute->uri == NULL || g_str_equal (attribute->uri, NAMESPACE))
        icn_values_set (reading->view_keys, attribute->name, value);
    }
}

static void
end_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  if (is_scenario (name, prefix, uri))
    ((Reading *) data)->inside = FALSE;
}

static void
add_text (void *data, const xmlChar *text, int length)
{
  const Reading *reading = data;

  if (reading->inside)
    g_string_append_len (reading->text, (const char *) text, length);
}

static void
record_error (void *reading, const xmlError *error)
{
  if (error->level != XML_ERR_FATAL)
    return;

  g_autofree char *reason =
      g_strstrip (g_strdelimit (g_utf8_make_valid (error->message, -1), "\n", ' '));
  g_autofree char *message = g_strdup_printf (_ ("This is not well-formed XML: %s"), reason);
  refuse (reading, message);
}

/* No handlers are set for entities, so none is expanded and no other file is read. It is therefore
 * safe to lift the size limits, which pictures with large images need. */
static void
parse (GBytes *svg, Reading *reading)
{
  xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                            .startElementNs = begin_element,
                            .endElementNs = end_element,
                            .characters = add_text,
                            .ignorableWhitespace = add_text };
  gsize length = 0;
  const char *text = g_bytes_get_data (svg, &length);

  xmlInitParser ();
  xmlSetStructuredErrorFunc (reading, (xmlStructuredErrorFunc) record_error);

  xmlParserCtxt *parser = xmlCreatePushParserCtxt (&handler, reading, NULL, 0, NULL);
  xmlCtxtUseOptions (parser, XML_PARSE_NONET | XML_PARSE_HUGE);
  for (gsize at = 0; at <= length && reading->error == NULL; at += CHUNK_BYTES)
    xmlParseChunk (parser, text + at, (int) MIN (length - at, CHUNK_BYTES),
                   length - at < CHUNK_BYTES);
  xmlFreeDoc (parser->myDoc);
  xmlFreeParserCtxt (parser);
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlResetLastError ();
}

IcnValues *
icn_svg_scenario_open (const char *path, IcnValues *view_keys, GError **error)
{
  g_autoptr (GBytes) svg = icn_text_load_bytes (path, error);
  g_autofree char *name = g_filename_display_name (path);
  Reading reading = { .view_keys = view_keys };

  if (svg == NULL)
    return NULL;
  parse (svg, &reading);

  g_autoptr (GString) text = reading.text;
  if (text == NULL)
    refuse (
        &reading,
        _ ("This picture carries no scenario. It was exported without one, or was created by another program."));
  if (text == NULL || reading.error != NULL)
    {
      g_propagate_prefixed_error (error, reading.error, "%s: ", name);
      return NULL;
    }

  g_auto (GStrv) lines = icn_text_split_lines (text->str, name, ICN_MAX_KEY_LINES, error);
  return lines != NULL ? icn_scenario_parse_file ((const char *const *) lines, path, error) : NULL;
}
