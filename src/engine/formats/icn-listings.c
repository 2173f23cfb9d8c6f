#include "engine/formats/icn-listings.h"

#include "engine/base/icn-digraph.h"

/* A list that was written from each node's neighbours may lack a few lines. Listings are merged if
 * at least this many links are listed from both ends per link listed from one end. */
#define PAIRS_PER_SINGLE 3

typedef struct
{
  guint32 low, high; /* its ends */
  guint32 index;
  gboolean downward; /* it is listed from its higher end */
} Entry;

static IcnDrawnLink *
get_link (const GArray *listings, guint32 index)
{
  return &g_array_index (listings, IcnListing, index).link;
}

static gint
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *p = a;
  const Entry *q = b;

  if (p->low != q->low)
    return p->low < q->low ? -1 : 1;
  if (p->high != q->high)
    return p->high < q->high ? -1 : 1;
  return p->downward - q->downward;
}

/* Returns the listings that may have a partner, sorted by their ends and then by direction. */
static GArray *
list_entries (const GArray *listings)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (guint32 i = 0; i < listings->len; i++)
    {
      const IcnDrawnLink *link = get_link (listings, i);
      const Entry entry = { MIN (link->from, link->to), MAX (link->from, link->to), i,
                            link->from > link->to };

      if (!g_array_index (listings, IcnListing, i).whole && link->ways == ICN_TWO_WAY
          && link->from != link->to)
        g_array_append_val (entries, entry);
    }
  g_array_sort (entries, compare_entries);
  return entries;
}

/* Returns the end of the run of entries that equal @like and begin at @start. */
static guint
skip_equal (const GArray *entries, guint start, const Entry *like)
{
  while (start < entries->len
         && compare_entries (&g_array_index (entries, Entry, start), like) == 0)
    start++;
  return start;
}

/* Returns an IcnArc for each link that is listed from both ends: its first and second listing. */
static GArray *
find_pairs (const GArray *entries)
{
  GArray *pairs = g_array_new (FALSE, FALSE, sizeof (IcnArc));

  for (guint start = 0; start < entries->len;)
    {
      const Entry *first = &g_array_index (entries, Entry, start);
      const guint middle =
          skip_equal (entries, start, &(const Entry){ first->low, first->high, 0, FALSE });
      const guint end =
          skip_equal (entries, middle, &(const Entry){ first->low, first->high, 0, TRUE });

      for (guint i = 0; i < MIN (middle - start, end - middle); i++)
        {
          const guint32 up = g_array_index (entries, Entry, start + i).index;
          const guint32 down = g_array_index (entries, Entry, middle + i).index;

          g_array_append_vals (pairs, &(const IcnArc){ MIN (up, down), MAX (up, down) }, 1);
        }
      start = end;
    }
  return pairs;
}

static void
drop_second_listings (GArray *listings, const GArray *pairs)
{
  guint n_kept = 0;

  for (guint i = 0; i < pairs->len; i++)
    {
      const IcnArc *pair = &g_array_index (pairs, IcnArc, i);

      get_link (listings, pair->from)->latencies[1] = get_link (listings, pair->to)->latencies[0];
      get_link (listings, pair->to)->from = ICN_NONE;
    }
  for (guint32 i = 0; i < listings->len; i++)
    if (get_link (listings, i)->from != ICN_NONE)
      g_array_index (listings, IcnListing, n_kept++) = g_array_index (listings, IcnListing, i);
  g_array_set_size (listings, n_kept);
}

void
icn_listings_merge (GArray *listings, IcnDraft *draft)
{
  g_autoptr (GArray) entries = list_entries (listings);
  g_autoptr (GArray) pairs = find_pairs (entries);
  const guint n_singles = entries->len - 2 * pairs->len;

  if (pairs->len == 0)
    return;
  if (pairs->len < PAIRS_PER_SINGLE * n_singles)
    {
      icn_draft_note (
          draft,
          ngettext (
              "%u link is listed from both ends but others are not, so it was read as two parallel cables.",
              "%u links are listed from both ends but others are not, so each was read as two parallel cables.",
              pairs->len),
          pairs->len);
      return;
    }
  drop_second_listings (listings, pairs);
  icn_draft_note (
      draft,
      ngettext (
          "%u link is listed from both ends, and was read as one cable. For two cables, set “as-written”.",
          "%u links are listed from both ends, and each was read as one cable. For two cables each, set “as-written”.",
          pairs->len),
      pairs->len);
}

gboolean
icn_listings_have_pairs (const GArray *listings)
{
  g_autoptr (GArray) entries = list_entries (listings);
  g_autoptr (GArray) pairs = find_pairs (entries);

  return pairs->len > 0;
}

void
icn_listings_add_to_draft (const GArray *listings, IcnDraft *draft)
{
  for (guint32 i = 0; i < listings->len; i++)
    if (g_array_index (listings, IcnListing, i).whole)
      icn_draft_add_link (draft, *get_link (listings, i));
    else
      icn_draft_add_edge (draft, *get_link (listings, i));
}
