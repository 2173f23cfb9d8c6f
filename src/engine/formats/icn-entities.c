#include "engine/formats/icn-entities.h"

#include <libxml/HTMLparser.h>
#include <string.h>

#define NAME_CHARACTERS G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "#"

/* Returns the character of the entity &@name;, or 0. */
static gunichar
look_up (const char *name, IcnEntities known)
{
  if (name[0] == '#')
    {
      const gboolean hexadecimal = g_ascii_tolower (name[1]) == 'x';
      guint64 code = 0;

      g_ascii_string_to_unsigned (name + 1 + hexadecimal, hexadecimal ? 16 : 10, 1, G_MAXINT32,
                                  &code, NULL);
      return g_unichar_validate ((gunichar) code) ? (gunichar) code : 0;
    }

  /* libxml2 deprecates this table because it has only HTML 4's entities, but those are the ones
   * needed here. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  const htmlEntityDesc *entity = htmlEntityLookup ((const xmlChar *) name);
  G_GNUC_END_IGNORE_DEPRECATIONS

  return entity != NULL && (known == ICN_ENTITIES_OF_HTML || entity->value <= G_MAXINT8)
             ? entity->value
             : 0;
}

char *
icn_entities_decode (const char *text, IcnEntities known)
{
  GString *decoded = g_string_new (NULL);

  for (const char *c = text; *c != '\0'; c++)
    {
      const gsize length = *c == '&' ? strspn (c + 1, NAME_CHARACTERS) : 0;
      g_autofree char *name = length > 0 && c[length + 1] == ';' ? g_strndup (c + 1, length) : NULL;
      const gunichar character = name != NULL ? look_up (name, known) : 0;

      if (character == 0)
        g_string_append_c (decoded, *c);
      else
        {
          g_string_append_unichar (decoded, character);
          c += length + 1;
        }
    }
  return g_string_free (decoded, FALSE);
}
