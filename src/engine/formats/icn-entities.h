/* HTML's character entities, such as "&ouml;" and "&#246;", which GML and DOT have in strings. */
#pragma once

#include "engine/base/icn-base.h"

typedef enum
{
  ICN_ENTITIES_OF_XML, /* the numbered ones, and those for & < > and quotation marks */
  ICN_ENTITIES_OF_HTML,
} IcnEntities;

/* Returns @text with the characters that its entities stand for. Any other "&" stays. */
char *icn_entities_decode (const char *text, IcnEntities known);
