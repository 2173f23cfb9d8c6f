#include "engine/formats/icn-xml.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#include "engine/formats/icn-draft.h"

#define CHUNK_BYTES 65536

/* libxml2 gives these pointers for each attribute. */
enum
{
  FIELD_NAME,
  FIELD_PREFIX,
  FIELD_URI,
  FIELD_VALUE,
  FIELD_VALUE_END,
  N_FIELDS
};

struct IcnXml
{
  const char *path;
  const IcnXmlHandler *handler;
  gpointer data;
  xmlParserCtxt *parser;
  guint depth;
  GError *error;
};

guint
icn_xml_get_line (const IcnXml *self)
{
  return (guint) xmlSAX2GetLineNumber (self->parser);
}

void
icn_xml_fail (IcnXml *self, GError *error)
{
  if (self->error == NULL)
    self->error = error;
  else
    g_error_free (error);
}

void
icn_xml_refuse (IcnXml *self, IcnError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (self->error == NULL)
    icn_refuse_line (&self->error, code, self->path, icn_xml_get_line (self), "%s", message);
}

guint
icn_xml_find_attribute (const IcnXmlElement *element, const char *name)
{
  for (gsize i = 0; i < element->n_attributes; i++)
    if (g_str_equal (element->attributes[N_FIELDS * i + FIELD_NAME], name)
        && element->attributes[N_FIELDS * i + FIELD_URI] == NULL)
      return (guint) i;
  return ICN_NONE;
}

char *
icn_xml_copy_attribute (const IcnXmlElement *element, const char *name)
{
  const gsize index = icn_xml_find_attribute (element, name);

  if (index == ICN_NONE)
    return NULL;

  const guchar *const *fields = &element->attributes[N_FIELDS * index];
  g_autofree char *value =
      g_strndup ((const char *) fields[FIELD_VALUE], fields[FIELD_VALUE_END] - fields[FIELD_VALUE]);
  g_auto (GStrv) parts = g_strsplit (value, "&#38;", -1); /* the one escape that libxml2 leaves */

  return g_strjoinv ("&", parts);
}

gboolean
icn_xml_has_attribute (const IcnXmlElement *element, const char *name, const char *value)
{
  g_autofree char *found = icn_xml_copy_attribute (element, name);

  return found != NULL && g_ascii_strcasecmp (found, value) == 0;
}

static void
enter_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
               int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
               const xmlChar **attributes)
{
  IcnXml *self = data;
  const IcnXmlElement element = { (const char *) name, (const char *) uri, ++self->depth,
                                  attributes, (gsize) n_attributes };

  if (self->error == NULL)
    self->handler->enter (self, &element, self->data);
}

static void
leave_element (void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  IcnXml *self = data;

  if (self->error == NULL)
    self->handler->leave (self, self->depth, self->data);
  self->depth--;
}

static void
pass_text (void *data, const xmlChar *text, int length)
{
  IcnXml *self = data;

  if (self->error == NULL)
    self->handler->text (self, self->depth, (const char *) text, (gsize) length, self->data);
}

static void
record_error (void *data, xmlError *error)
{
  if (error->level < XML_ERR_ERROR)
    return;

  g_autofree char *reason =
      g_strstrip (g_strdelimit (g_utf8_make_valid (error->message, -1), "\n", ' '));

  icn_xml_refuse (data, ICN_ERROR_INVALID, _ ("This is not well-formed XML: %s"), reason);
}

gboolean
icn_xml_parse (const char *path, GBytes *bytes, const IcnXmlHandler *handler, gpointer data,
               GError **error)
{
  xmlSAXHandler callbacks = { .initialized = XML_SAX2_MAGIC,
                              .startElementNs = enter_element,
                              .endElementNs = leave_element,
                              .characters = pass_text,
                              .ignorableWhitespace = pass_text };
  IcnXml self = { .path = path, .handler = handler, .data = data };
  gsize length = 0;
  const char *text = g_bytes_get_data (bytes, &length);

  /* The error handler is per thread. It also receives encoding errors, which libxml2 would
   * otherwise print. */
  xmlInitParser ();
  xmlSetStructuredErrorFunc (&self, (xmlStructuredErrorFunc) record_error);
  self.parser = xmlCreatePushParserCtxt (&callbacks, &self, NULL, 0, NULL);
  xmlCtxtUseOptions (self.parser, XML_PARSE_NONET);
  for (gsize at = 0; at < length && self.error == NULL; at += CHUNK_BYTES)
    xmlParseChunk (self.parser, text + at, (int) MIN (length - at, CHUNK_BYTES), FALSE);
  if (self.depth > 0)
    icn_xml_refuse (
        &self, ICN_ERROR_INVALID,
        _ ("The file ends before its last element is closed. It may have been cut short."));
  if (self.error == NULL && length > 0)
    xmlParseChunk (self.parser, NULL, 0, TRUE);
  xmlFreeDoc (self.parser->myDoc);
  xmlFreeParserCtxt (self.parser);
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlResetLastError ();
  if (self.error == NULL)
    return TRUE;
  g_propagate_error (error, self.error);
  return FALSE;
}
