/* The syntax of GML: a list of keys, each with a number, a string or another list in brackets. */
#pragma once

#include "engine/base/icn-base.h"

typedef enum
{
  ICN_GML_NUMBER,
  ICN_GML_STRING,
  ICN_GML_LIST,     /* its items follow, up to the matching ICN_GML_LIST_END */
  ICN_GML_LIST_END, /* this kind and the next have no key */
  ICN_GML_FILE_END,
} IcnGmlKind;

/* The current item of a file. */
typedef struct
{
  IcnGmlKind kind;
  GString *key;   /* in lower case */
  GString *value; /* the text of a number or a string, without quotes */
  guint line;

  /* Private. */
  const char *path;
  const char *unread;
  guint depth;
} IcnGmlParser;

/* @path, which is used in messages, and @text are not copied, and must outlive the parser. */
IcnGmlParser *icn_gml_parser_new (const char *path, const char *text);
void icn_gml_parser_free (IcnGmlParser *self);

/* Moves to the next item. */
gboolean icn_gml_parser_advance (IcnGmlParser *self, GError **error);

/* If the current item is a list, moves to its end. */
gboolean icn_gml_parser_skip (IcnGmlParser *self, GError **error);

/* Sets *@error to @message about the current line. Returns FALSE. */
gboolean icn_gml_parser_refuse (const IcnGmlParser *self, const char *message, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnGmlParser, icn_gml_parser_free)
