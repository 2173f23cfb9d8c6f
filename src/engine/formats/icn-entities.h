/* HTML's character entities, such as "&ouml;" and "&#246;", which GML and DOT have in strings. */
#pragma once

#include "engine/base/icn-base.h"

typedef enum
{
  ICN_ENTITIES_OF_XML, /* numeric entities, and the entities for & < > and quotation marks */
  ICN_ENTITIES_OF_HTML,
} IcnEntities;

/* Returns a copy of @text with each entity replaced by its character. Any other "&" is kept. */
char *icn_entities_decode (const char *text, IcnEntities known);
