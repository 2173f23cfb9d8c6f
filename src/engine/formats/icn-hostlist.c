#include "engine/formats/icn-hostlist.h"

#include <string.h>

#include "engine/base/icn-text.h"

#define BLANKS " \t"
#define SEPARATORS ", \t"
#define MAX_DIGITS 18
#define MAX_NAME_BYTES 255

typedef struct
{
  guint64 low, high;
  int width; /* the digits in the low number, including leading zeros */
} Range;

static gboolean
take_number (const char **at, guint64 *number, int *width)
{
  const char *digits = *at + strspn (*at, BLANKS);
  const gsize length = strspn (digits, G_CSET_DIGITS);

  *number = g_ascii_strtoull (digits, NULL, 10);
  *width = (int) MIN (length, MAX_DIGITS);
  *at = digits + length + strspn (digits + length, BLANKS);
  return length > 0 && length <= MAX_DIGITS;
}

/* Reads the range after the bracket or comma at *@at, and stops at the next bracket or comma. */
static gboolean
take_range (const char **at, Range *range)
{
  int width = 0;

  ++*at;
  if (!take_number (at, &range->low, &range->width))
    return FALSE;
  range->high = range->low;
  if (**at == '-')
    {
      ++*at;
      if (!take_number (at, &range->high, &width))
        return FALSE;
    }
  return range->low <= range->high && (**at == ',' || **at == ']');
}

/* Moves *@at past one item, and returns how many names it stands for: 0 if it is malformed. */
static double
count_item (const char **at)
{
  double count = 1;
  gsize length = 0;

  for (; **at != '\0' && strchr (SEPARATORS, **at) == NULL; ++*at, length++)
    {
      double n_numbers = **at == '[' ? 0 : 1;
      int widest = 0;
      Range range;

      if (**at == ']')
        return 0;
      while (**at == '[' || **at == ',')
        {
          if (!take_range (at, &range))
            return 0;
          n_numbers += (double) (range.high - range.low) + 1;
          widest = MAX (widest, range.width - 1);
        }
      count *= n_numbers;
      length += widest;
    }
  return length <= MAX_NAME_BYTES ? count : 0;
}

/* Returns a new array of each stem followed by @infix and each number in the brackets at *@at.
 * Moves *@at past the brackets. */
static GPtrArray *
multiply (const GPtrArray *stems, const char *infix, const char **at)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *const start = *at;
  Range range;

  for (guint i = 0; i < stems->len; i++)
    for (*at = start; **at != ']' && take_range (at, &range);)
      for (guint64 number = range.low; number <= range.high; number++)
        g_ptr_array_add (names, g_strdup_printf ("%s%s%0*" G_GUINT64_FORMAT,
                                                 (const char *) stems->pdata[i], infix, range.width,
                                                 number));
  ++*at;
  return names;
}

static void
expand_item (const char **at, GPtrArray *names)
{
  g_autoptr (GPtrArray) stems = g_ptr_array_new_with_free_func (g_free);

  for (g_ptr_array_add (stems, g_strdup (""));;)
    {
      g_autofree char *text = g_strndup (*at, strcspn (*at, SEPARATORS "["));

      *at += strlen (text);
      if (**at != '[')
        {
          for (guint i = 0; i < stems->len; i++)
            g_ptr_array_add (names, g_strconcat (stems->pdata[i], text, NULL));
          return;
        }

      g_autoptr (GPtrArray) shorter = stems;
      stems = multiply (shorter, text, at);
    }
}

GPtrArray *
icn_hostlist_expand (const char *text, guint max_names, GError **error)
{
  double total = 0;

  for (const char *at = text; *(at += strspn (at, SEPARATORS)) != '\0';)
    {
      const char *item = at;
      const double count = count_item (&at);

      total += count;
      if (count > 0 && total <= max_names)
        continue;

      g_autofree char *start = g_strndup (item, MAX_NAME_BYTES);
      g_autofree char *shown = icn_text_excerpt (start);
      if (count == 0)
        g_set_error (
            error, ICN_ERROR, ICN_ERROR_INVALID,
            _ ("“%s” is not a valid name. A name has up to %d bytes, and may contain ascending ranges in brackets, as in node[01-16,20]."),
            shown, MAX_NAME_BYTES);
      else
        g_set_error (error, ICN_ERROR, ICN_ERROR_LIMIT, _ ("“%s” expands to too many names."),
                     shown);
      return NULL;
    }

  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  for (const char *at = text; *(at += strspn (at, SEPARATORS)) != '\0';)
    expand_item (&at, names);
  return names;
}
