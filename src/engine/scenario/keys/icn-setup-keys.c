/* Which keys apply to a setup, which choices it offers, and the effective values. */
#include "engine/scenario/icn-setup.h"

/* A bare setup has nothing but its network. */
static gboolean
is_built (const IcnSetup *self, const IcnKey *key)
{
  return self->routing != NULL || key->group <= ICN_GROUP_NETWORK;
}

static gboolean
applies (const IcnSetup *self, const IcnKey *key)
{
  const IcnCondition *needs = &key->needs;

  if (!is_built (self, key) || (needs->test != NULL && !needs->test (self, key->param)))
    return FALSE;

  g_autofree char *value = needs->value != NULL ? icn_setup_resolve (self, needs->param) : NULL;
  return g_strcmp0 (value, needs->value) == 0;
}

static int
compare_form_places (gconstpointer a, gconstpointer b)
{
  const IcnKey *first = a, *second = b;

  return first->group != second->group ? (int) first->group - (int) second->group
                                       : first->form_rank - second->form_rank;
}

GArray *
icn_setup_list_keys (const IcnSetup *self)
{
  const GArray *all = icn_keys_list_all ();
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (IcnKey));

  for (guint i = 0; i < all->len; i++)
    if (applies (self, &g_array_index (all, IcnKey, i)))
      g_array_append_val (keys, g_array_index (all, IcnKey, i));
  g_array_sort (keys, compare_form_places); /* which is a stable sort */
  return keys;
}

GStrv
icn_setup_list_idle_keys (const IcnSetup *self)
{
  g_autoptr (GStrvBuilder) idle = g_strv_builder_new ();
  g_autoptr (GArray) keys = icn_setup_list_keys (self);
  const char *name = NULL;

  for (guint i = 0; (name = icn_values_get_key (self->values, i)) != NULL; i++)
    {
      guint k = 0;

      while (k < keys->len && !g_str_equal (g_array_index (keys, IcnKey, k).param->key, name))
        k++;
      if (k == keys->len
          && (self->traffic != NULL || icn_keys_find (name).group == ICN_GROUP_NETWORK))
        g_strv_builder_add (idle, name);
    }
  return g_strv_builder_end (idle);
}

const IcnParam *
icn_setup_find_deciding_key (const IcnSetup *self, const char *idle_key)
{
  const IcnKey *key = icn_keys_get (icn_keys_find (idle_key).needs.param);

  while (!applies (self, key))
    key = icn_keys_get (key->needs.param);
  return key->param;
}

gboolean
icn_setup_offers_choice (const IcnSetup *self, const IcnParam *param, guint index)
{
  const IcnKey *key = icn_keys_get (param);

  return key == NULL || key->offers == NULL || key->offers (self, index);
}

char *
icn_setup_resolve (const IcnSetup *self, const IcnParam *param)
{
  const IcnKey *key = icn_keys_get (param);
  char *in_force = key != NULL && key->resolve != NULL && is_built (self, key)
                       ? key->resolve (self, param)
                       : NULL;

  return in_force != NULL ? in_force : g_strdup (icn_values_get_text (self->values, param));
}
