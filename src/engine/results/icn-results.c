#include "engine/results/icn-results.h"

#include "engine/scenario/icn-refusal.h"

/* One result. The caches of successive scenarios share it while it holds for them all. */
typedef struct
{
  const IcnResultType *type;
  GMutex working;
  gint known; /* atomic; the two members below never change once it is set */
  gpointer result;
  IcnSetup *setup; /* for which the result was worked out, and into which it may point */
} Entry;

struct IcnResults
{
  IcnSetup *setup;
  GMutex lock;         /* guards the table, but not its entries */
  GHashTable *entries; /* from IcnResultType to Entry */
};

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  if (entry->result != NULL)
    entry->type->free (entry->result);
  g_clear_pointer (&entry->setup, icn_setup_unref);
  g_mutex_clear (&entry->working);
}

static void
release_entry (gpointer entry)
{
  g_atomic_rc_box_release_full (entry, clear_entry);
}

static Entry *
get_entry (IcnResults *self, const IcnResultType *type)
{
  g_mutex_lock (&self->lock);

  Entry *entry = g_hash_table_lookup (self->entries, type);
  if (entry == NULL)
    {
      entry = g_atomic_rc_box_new0 (Entry);
      entry->type = type;
      entry->known = icn_setup_refuses (self->setup, type->kinds);
      g_mutex_init (&entry->working);
      g_hash_table_insert (self->entries, (gpointer) type, entry);
    }
  g_mutex_unlock (&self->lock);
  return entry;
}

static void
take_over (IcnResults *self, IcnResults *earlier)
{
  GHashTableIter iterator;
  gpointer entry = NULL;

  g_mutex_lock (&earlier->lock);
  g_hash_table_iter_init (&iterator, earlier->entries);
  while (g_hash_table_iter_next (&iterator, NULL, &entry))
    {
      const IcnResultType *type = ((const Entry *) entry)->type;

      if (type->is_unchanged != NULL && type->is_unchanged (earlier->setup, self->setup))
        g_hash_table_insert (self->entries, (gpointer) type, g_atomic_rc_box_acquire (entry));
    }
  g_mutex_unlock (&earlier->lock);
}

IcnResults *
icn_results_new (const IcnSetup *setup, IcnResults *earlier)
{
  IcnResults *self = g_atomic_rc_box_new0 (IcnResults);

  self->setup = icn_setup_ref (setup);
  self->entries = g_hash_table_new_full (NULL, NULL, NULL, release_entry);
  g_mutex_init (&self->lock);
  if (earlier != NULL && earlier->setup->refused == setup->refused)
    take_over (self, earlier);
  return self;
}

IcnResults *
icn_results_ref (IcnResults *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_results (gpointer data)
{
  IcnResults *self = data;

  g_hash_table_unref (self->entries);
  g_mutex_clear (&self->lock);
  icn_setup_unref (self->setup);
}

void
icn_results_unref (IcnResults *self)
{
  g_atomic_rc_box_release_full (self, clear_results);
}

const IcnSetup *
icn_results_get_setup (const IcnResults *self)
{
  return self->setup;
}

/* Work that was cancelled may be incomplete, so nothing of it is kept. */
static void
fill_entry (IcnResults *self, Entry *entry, GCancellable *cancellable)
{
  gpointer result = entry->type->find (self, cancellable);

  if (!g_cancellable_is_cancelled (cancellable))
    {
      entry->result = result;
      entry->setup = icn_setup_ref (self->setup);
      g_atomic_int_set (&entry->known, TRUE);
    }
  else if (result != NULL)
    entry->type->free (result);
}

gconstpointer
icn_results_get (IcnResults *self, const IcnResultType *type, GCancellable *cancellable)
{
  Entry *entry = get_entry (self, type);

  g_mutex_lock (&entry->working);
  if (!entry->known && !g_cancellable_is_cancelled (cancellable))
    fill_entry (self, entry, cancellable);
  g_mutex_unlock (&entry->working);
  return icn_results_peek (self, type);
}

gboolean
icn_results_is_known (IcnResults *self, const IcnResultType *type)
{
  return g_atomic_int_get (&get_entry (self, type)->known);
}

gconstpointer
icn_results_peek (IcnResults *self, const IcnResultType *type)
{
  return icn_results_is_known (self, type) ? get_entry (self, type)->result : NULL;
}

static void
prepare_one (gpointer type, gpointer self)
{
  icn_results_get (self, type, NULL);
}

void
icn_results_prepare (IcnResults *self, const IcnResultType *const *types)
{
  GThreadPool *pool = g_thread_pool_new (prepare_one, self, -1, FALSE, NULL);

  for (; *types != NULL; types++)
    g_thread_pool_push (pool, (gpointer) *types, NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
}

gboolean
icn_results_share (IcnResults *self, IcnResults *earlier, const IcnResultType *type)
{
  return get_entry (self, type) == get_entry (earlier, type);
}
