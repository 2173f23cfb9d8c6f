/* Reads an XML file from start to end with libxml2, and reports its elements and text. */
#pragma once

#include "engine/base/icn-base.h"

typedef struct IcnXml IcnXml;

/* An element is valid only during the call that receives it. */
typedef struct
{
  const char *name; /* without a prefix */
  const char *uri;  /* the URI of its namespace, or NULL */
  guint depth;      /* 1 for the root */

  /* Private. */
  const guchar **attributes;
  gsize n_attributes;
} IcnXmlElement;

typedef struct
{
  void (*enter) (IcnXml *xml, const IcnXmlElement *element, gpointer data);
  void (*leave) (IcnXml *xml, guint depth, gpointer data);

  /* Receives a piece of the text that is directly inside the element at @depth. */
  void (*text) (IcnXml *xml, guint depth, const char *text, gsize length, gpointer data);
} IcnXmlHandler;

/* An empty file has no elements, and is not an error. @path is used in messages. */
gboolean icn_xml_parse (const char *path, GBytes *bytes, const IcnXmlHandler *handler,
                        gpointer data, GError **error);

/* Ends the parsing with an error about the current line. The handler is not called again. */
void icn_xml_refuse (IcnXml *self, IcnError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Ends the parsing with @error. Takes ownership of @error. */
void icn_xml_fail (IcnXml *self, GError *error);

guint icn_xml_get_line (const IcnXml *self);

/* Returns the index of the attribute @name that has no namespace, or ICN_NONE. */
guint icn_xml_find_attribute (const IcnXmlElement *element, const char *name);

/* Returns a copy of the value of the attribute @name, or NULL. */
char *icn_xml_copy_attribute (const IcnXmlElement *element, const char *name);

/* Whether the attribute @name equals @value, ignoring case. */
gboolean icn_xml_has_attribute (const IcnXmlElement *element, const char *name, const char *value);
