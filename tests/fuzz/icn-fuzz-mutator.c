/* Every format here is lines with numbers in them, which changes to single bytes seldom keep whole.
 */
#include "icn-fuzz.h"

gsize LLVMFuzzerMutate (guint8 *bytes, gsize length, gsize max_length);
gsize LLVMFuzzerCustomMutator (guint8 *bytes, gsize length, gsize max_length, guint seed);
gsize LLVMFuzzerCustomCrossOver (const guint8 *bytes, gsize length, const guint8 *other,
                                 gsize other_length, guint8 *result, gsize max_length, guint seed);

typedef struct
{
  gsize start, end;
} Span;

static gsize
draw (GRand *dice, gsize n_choices)
{
  return (gsize) g_rand_int_range (dice, 0, (gint32) n_choices);
}

static gboolean
is_in_line (guint8 byte)
{
  return byte != '\n' && byte != '\f';
}

static gboolean
is_in_word (guint8 byte)
{
  return g_ascii_isalnum (byte);
}

static gboolean
is_in_number (guint8 byte)
{
  return g_ascii_isdigit (byte);
}

/* Returns some run of bytes that are @inside, or an empty one. The first byte is in none. */
static Span
pick (GRand *dice, const guint8 *bytes, gsize length, gboolean (*inside) (guint8 byte))
{
  Span span = { .start = 1 + draw (dice, length) };

  while (span.start < length && !inside (bytes[span.start]))
    span.start++;
  for (span.end = span.start; span.end < length && inside (bytes[span.end]);)
    span.end++;
  while (span.start > 1 && inside (bytes[span.start - 1]))
    span.start--;
  return span;
}

/* Returns the new length. */
static gsize
replace (guint8 *bytes, gsize length, gsize max_length, Span span, gconstpointer text,
         gsize n_bytes)
{
  if (length - (span.end - span.start) + n_bytes > max_length)
    return length;

  g_autofree guint8 *copy = g_memdup2 (text, n_bytes);
  memmove (bytes + span.start + n_bytes, bytes + span.end, length - span.end);
  if (n_bytes > 0)
    memcpy (bytes + span.start, copy, n_bytes);
  return length - (span.end - span.start) + n_bytes;
}

static gsize
change_number (GRand *dice, guint8 *bytes, gsize length, gsize max_length)
{
  static const char *const odd[] = { "-1",   "0.5", "1e-320",     "1e308",
                                     "1e9",  "nan", "inf",        "-1e30",
                                     "1000", "0x7", "1000000000", "18446744073709551615" };
  const guint kind = (guint) draw (dice, 4);
  g_autofree char *number =
      kind == 0   ? g_strdup (odd[draw (dice, G_N_ELEMENTS (odd))])
      : kind == 1 ? g_strdup_printf ("%" G_GUINT64_FORMAT,
                                     ((guint64) 1 << draw (dice, 64)) - draw (dice, 2))
                  : g_strdup_printf ("%zu", draw (dice, 10));

  return replace (bytes, length, max_length, pick (dice, bytes, length, is_in_number), number,
                  strlen (number));
}

/* Puts a word of @other in place of one of @bytes, or a line of it after one. */
static gsize
borrow (GRand *dice, guint8 *bytes, gsize length, gsize max_length, const guint8 *other,
        gsize other_length)
{
  const gboolean whole_line = g_rand_boolean (dice);
  const Span from = pick (dice, other, other_length, whole_line ? is_in_line : is_in_word);
  const Span to = pick (dice, bytes, length, whole_line ? is_in_line : is_in_word);
  g_autoptr (GString) text = g_string_new (whole_line ? "\n" : "");

  g_string_append_len (text, (const char *) other + from.start, (gssize) (from.end - from.start));
  return replace (bytes, length, max_length, whole_line ? (Span){ to.end, to.end } : to, text->str,
                  text->len);
}

gsize
LLVMFuzzerCustomMutator (guint8 *bytes, gsize length, gsize max_length, guint seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);

  switch (length > 1 ? draw (dice, 8) : G_MAXSIZE)
    {
    case 0:
    case 1:
      return change_number (dice, bytes, length, max_length);
    case 2:
      return borrow (dice, bytes, length, max_length, bytes, length);
    case 3:
      return replace (bytes, length, max_length, pick (dice, bytes, length, is_in_line), "", 0);
    default:
      return LLVMFuzzerMutate (bytes, length, max_length);
    }
}

gsize
LLVMFuzzerCustomCrossOver (const guint8 *bytes, gsize length, const guint8 *other,
                           gsize other_length, guint8 *result, gsize max_length, guint seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);

  if (length == 0 || other_length == 0 || length > max_length)
    return 0;
  memcpy (result, bytes, length);
  return borrow (dice, result, length, max_length, other, other_length);
}
