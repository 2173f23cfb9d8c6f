#include "lesson/icn-attempt.h"

#include "engine/scenario/editing/icn-adapt.h"
#include "engine/verdict/icn-witness.h"
#include "figure/files/icn-file-text.h"
#include "figure/files/icn-self-contained.h"
#include "lesson/icn-canonical-value.h"

typedef struct
{
  const IcnTaskRules *rules;
  const IcnSetup *start, *own; /* with their files inside them, so that they can be compared */
  GArray *own_keys;            /* IcnKey */
} Comparison;

static gboolean
is_of_routers (const IcnKey *key)
{
  return key->group == ICN_GROUP_ROUTING || key->group == ICN_GROUP_ROUTER;
}

gboolean
icn_task_rules_allow (const IcnTaskRules *self, const IcnKey *key)
{
  for (guint i = 0; i < self->free->len; i++)
    if (g_str_equal (((const IcnParam *) self->free->pdata[i])->key, key->param->key)
        || icn_file_text_is_held_by (self->free->pdata[i], key->param))
      return TRUE;
  return key->group == ICN_GROUP_SCENARIO || key->group == ICN_GROUP_VIEW
         || (self->free->len == 0 && is_of_routers (key));
}

/* Without random traffic, changing the seed or the measured cycles is harmless. */
static gboolean
can_affect_goal (const IcnTaskRules *rules, const IcnKey *key)
{
  const IcnAspects harmless = rules->start->traffic->pattern == NULL ? ICN_ASPECT_SAMPLING : 0;

  return (key->aspect & rules->aspects & ~harmless) != 0
         || g_ptr_array_find (rules->named, key->param, NULL);
}

/* Returns the student's key with the same name as @key, or NULL if it does not apply there. */
static const IcnParam *
find_own_param (const Comparison *self, const IcnKey *key)
{
  for (guint i = 0; i < self->own_keys->len; i++)
    if (g_str_equal (g_array_index (self->own_keys, IcnKey, i).param->key, key->param->key))
      return g_array_index (self->own_keys, IcnKey, i).param;
  return NULL;
}

/* Whether the student's effective value of @key differs from the one in @reference. A default in
 * @reference may follow from a key that the student was allowed to change. */
static gboolean
has_changed (const Comparison *self, const IcnKey *key, const IcnSetup *reference)
{
  const char *name = key->param->key;

  if (find_own_param (self, key) != key->param
      || g_strcmp0 (icn_values_lookup (self->start->values, name),
                    icn_values_lookup (self->own->values, name))
             == 0)
    return FALSE;

  g_autofree char *before = icn_canonical_value_new (reference, key->param);
  g_autofree char *after = icn_canonical_value_new (self->own, key->param);
  return g_strcmp0 (before, after) != 0;
}

static gboolean
may_change_network (const IcnTaskRules *rules)
{
  for (guint i = 0; i < rules->free->len; i++)
    if (icn_keys_find (((const IcnParam *) rules->free->pdata[i])->key).group == ICN_GROUP_NETWORK)
      return TRUE;
  return FALSE;
}

/* Make It Happen replaces the traffic, and the form resets the keys that conflict with a permitted
 * change. The student is not responsible for either. */
static gboolean
is_changed_by_program (const Comparison *self, const IcnKey *key)
{
  return icn_witness_has_set_key (self->own->values, key)
         || (icn_values_lookup (self->own->values, key->param->key) == NULL
             && (is_of_routers (key) || may_change_network (self->rules)));
}

/* The step's keys may conflict with the student's choices. Each of these ways restores fewer keys
 * than the one before it. */
typedef enum
{
  RESTORE_ALL,
  RESTORE_WITHOUT_VIEW,
  RESTORE_WITHOUT_PINS,
  RESTORE_WHAT_MATTERS,
  RESTORE_WITHOUT_ROUTERS,
  N_WAYS_TO_RESTORE,
} WayToRestore;

static gboolean
is_restored (const Comparison *self, const IcnKey *key, WayToRestore way)
{
  const IcnParam *own = find_own_param (self, key);

  return (own == NULL || own == key->param)
         && (way < RESTORE_WHAT_MATTERS || can_affect_goal (self->rules, key))
         && (way < RESTORE_WITHOUT_ROUTERS || !is_of_routers (key)
             || icn_values_lookup (self->own->values, key->param->key) != NULL);
}

static IcnSetup *
restore (const Comparison *self, const GArray *fixed_keys, WayToRestore way, GError **error)
{
  g_autoptr (IcnValues) values = icn_values_copy (self->own->values);

  for (guint i = 0; i < fixed_keys->len; i++)
    {
      const IcnKey *key = &g_array_index (fixed_keys, IcnKey, i);

      if (!is_restored (self, key, way))
        continue;
      icn_values_set (values, key->param->key,
                      icn_values_lookup (self->start->values, key->param->key));
      if (key->param == &icn_param_packets && way >= RESTORE_WITHOUT_PINS)
        icn_adapt_unpin_packets (values, self->start);
    }
  if (icn_values_equal (values, self->own->values, NULL))
    return icn_setup_ref (self->own);
  for (guint i = 0; i < self->own_keys->len && way >= RESTORE_WITHOUT_VIEW; i++)
    if (g_array_index (self->own_keys, IcnKey, i).group == ICN_GROUP_VIEW)
      icn_values_set (values, g_array_index (self->own_keys, IcnKey, i).param->key, NULL);
  return icn_setup_new (values, self->own, error);
}

static void
add_label (GString *labels, const IcnKey *key)
{
  g_string_append_printf (labels, "%s%s", labels->len > 0 ? ", " : "", _ (key->param->label));
}

/* Whether @key gives the shape of another topology that the student was allowed to choose. */
static gboolean
comes_with_topology (const Comparison *self, const IcnKey *key)
{
  return self->own->topology != self->start->topology
         && icn_task_rules_allow (self->rules, icn_keys_get (&icn_param_topology))
         && icn_params_contain (self->own->topology->params, key->param);
}

/* Keys that do not apply to the step appear only when another key changes, so they are free too. */
static GArray *
list_fixed_keys (const Comparison *self)
{
  GArray *keys = icn_setup_list_keys (self->start);

  for (guint i = keys->len; i-- > 0;)
    if (icn_task_rules_allow (self->rules, &g_array_index (keys, IcnKey, i))
        || comes_with_topology (self, &g_array_index (keys, IcnKey, i)))
      g_array_remove_index (keys, i);
  return keys;
}

static gboolean
have_same_links (const IcnNetwork *a, const IcnNetwork *b)
{
  if (a->n_routers != b->n_routers || a->n_links != b->n_links)
    return FALSE;
  for (guint i = 0; i < a->n_links; i++)
    if (a->links[i].from != b->links[i].from || a->links[i].to != b->links[i].to
        || (a->links[i].backward == ICN_NONE) != (b->links[i].backward == ICN_NONE))
      return FALSE;
  return TRUE;
}

static IcnAttempt
compare (const Comparison *self)
{
  g_autoptr (GArray) keys = list_fixed_keys (self);
  g_autoptr (GString) forbidden = g_string_new (NULL);
  g_autoptr (GString) restored = g_string_new (NULL);
  g_autoptr (GError) misfit = NULL;
  WayToRestore way = RESTORE_ALL;
  IcnAttempt attempt = { .setup = restore (self, keys, way, &misfit) };

  while (attempt.setup == NULL && ++way < N_WAYS_TO_RESTORE)
    attempt.setup = restore (self, keys, way, NULL);
  for (guint i = 0; i < keys->len; i++)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);
      const gboolean put_back = attempt.setup != NULL && is_restored (self, key, way);

      if (!can_affect_goal (self->rules, key)
          || !has_changed (self, key, put_back ? attempt.setup : self->start))
        continue;
      add_label (is_changed_by_program (self, key) ? restored : forbidden, key);
      attempt.rewires |= key->group == ICN_GROUP_FAULTS;
    }
  attempt.rewires |=
      attempt.setup == NULL || !have_same_links (attempt.setup->network, self->own->network);
  if (attempt.setup == NULL)
    attempt.misfit =
        g_strdup_printf (_ ("Your changes do not fit the rest of this step. %s"), misfit->message);
  if (forbidden->len > 0)
    /* Translators: the string is a list of the form's rows. */
    attempt.forbidden = g_strdup_printf (
        _ ("The task does not allow you to change these rows: %s."), forbidden->str);
  if (restored->len > 0)
    /* Translators: the string is a list of the form's rows. */
    attempt.restored = g_strdup_printf (
        _ ("The task is marked with the step’s own values for these rows: %s."), restored->str);
  return attempt;
}

/* A scenario that is too large to hold its files is compared as it is. */
static IcnSetup *
take_files_in (const IcnSetup *setup)
{
  IcnSetup *whole = icn_self_contained_rebuild (setup, NULL);

  return whole != NULL ? whole : icn_setup_ref (setup);
}

IcnAttempt
icn_attempt_read (const IcnTaskRules *rules, const IcnSetup *handed_in)
{
  g_autoptr (IcnSetup) start = take_files_in (rules->start);
  g_autoptr (IcnSetup) own = take_files_in (handed_in);
  g_autoptr (GArray) own_keys = icn_setup_list_keys (own);

  return compare (&(Comparison){ rules, start, own, own_keys });
}

void
icn_attempt_clear (IcnAttempt *self)
{
  g_clear_pointer (&self->setup, icn_setup_unref);
  g_clear_pointer (&self->misfit, g_free);
  g_clear_pointer (&self->forbidden, g_free);
  g_clear_pointer (&self->restored, g_free);
}
