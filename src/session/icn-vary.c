#include "session/icn-vary.h"

#include <string.h>

#include "figure/words/icn-sweep-words.h"

typedef struct
{
  const IcnParam *param; /* some key of that name */
  GPtrArray *texts;
} Entry;

struct IcnVary
{
  GArray *entries; /* Entry */
};

static void
clear_entry (gpointer entry)
{
  g_ptr_array_unref (((Entry *) entry)->texts);
}

static GPtrArray *
add_entry (IcnVary *self, const IcnParam *param)
{
  const Entry entry = { param, g_ptr_array_new_with_free_func (g_free) };

  g_array_append_val (self->entries, entry);
  return entry.texts;
}

/* Returns NULL if @key is not varied. */
static Entry *
find_entry (const IcnVary *self, const char *key)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_str_equal (icn_vary_get_key (self, i), key))
      return &g_array_index (self->entries, Entry, i);
  return NULL;
}

IcnVary *
icn_vary_new (const char *text, GError **error)
{
  g_autoptr (GPtrArray) variations = icn_variations_parse (text, error);
  IcnVary *self = g_new (IcnVary, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, clear_entry);
  for (guint i = 0; variations != NULL && i < variations->len; i++)
    {
      const IcnVariation *variation = variations->pdata[i];
      GPtrArray *texts = add_entry (self, variation->param);

      for (char **value = variation->texts; *value != NULL; value++)
        g_ptr_array_add (texts, g_strdup (*value));
    }
  return self;
}

void
icn_vary_free (IcnVary *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

static char *
join (const Entry *entry, const char *separator)
{
  GString *word = g_string_new (entry->param->key);

  for (guint i = 0; i < entry->texts->len; i++)
    g_string_append_printf (word, "%s%s", i > 0 ? separator : "=", (char *) entry->texts->pdata[i]);
  return g_string_free (word, FALSE);
}

/* Whether parsing @word gives exactly the values of @entry. */
static gboolean
reads_back (const Entry *entry, const char *word)
{
  g_autoptr (GPtrArray) variations = icn_variations_parse (word, NULL);

  if (variations == NULL || variations->len != 1)
    return FALSE;

  char **texts = ((const IcnVariation *) variations->pdata[0])->texts;
  gboolean same = g_strv_length (texts) == entry->texts->len;

  for (guint i = 0; i < entry->texts->len && same; i++)
    same = g_str_equal (texts[i], entry->texts->pdata[i]);
  return same;
}

char *
icn_vary_spell (const IcnVary *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = &g_array_index (self->entries, Entry, i);

      if (entry->texts->len == 0)
        continue;

      /* Commas are the usual separator, but some values contain them, and 1,500 is ambiguous. */
      g_autofree char *usual = join (entry, ",");
      g_autofree char *safe = join (entry, ";");

      g_string_append (text, text->len > 0 ? " " : "");
      if (reads_back (entry, usual))
        g_string_append (text, usual);
      else
        g_string_append_printf (text, "%s;", safe);
    }
  return g_string_free (text, FALSE);
}

const char *
icn_vary_get_key (const IcnVary *self, guint index)
{
  return index < self->entries->len ? g_array_index (self->entries, Entry, index).param->key : NULL;
}

static const IcnKey *
find_key (const GArray *keys, const char *name)
{
  for (guint i = 0; i < keys->len; i++)
    if (g_str_equal (g_array_index (keys, IcnKey, i).param->key, name))
      return &g_array_index (keys, IcnKey, i);
  return NULL;
}

/* Returns the scenario's keys (IcnKey), with those of the varied topologies after "topology". */
static GArray *
list_meaningful_keys (const IcnVary *self, const IcnSetup *setup)
{
  GArray *keys = icn_setup_list_keys (setup);
  const Entry *topologies = find_entry (self, icn_param_topology.key);
  guint place = (guint) (find_key (keys, icn_param_topology.key) - (const IcnKey *) keys->data);

  for (guint i = 0; topologies != NULL && i < topologies->texts->len; i++)
    {
      const IcnTopologyKind *kind = icn_topology_get_kind (
          icn_param_find_choice (&icn_param_topology, topologies->texts->pdata[i]));

      for (guint k = 0; kind != NULL && kind->params != NULL && kind->params[k] != NULL; k++)
        if (find_key (keys, kind->params[k]->key) == NULL)
          g_array_insert_vals (keys, ++place, icn_keys_get (kind->params[k]), 1);
    }
  return keys;
}

const IcnParam *
icn_vary_find_param (const IcnVary *self, const IcnSetup *setup, const char *key)
{
  g_autoptr (GArray) keys = list_meaningful_keys (self, setup);
  const IcnKey *found = find_key (keys, key);

  return found != NULL ? found->param : icn_keys_find (key).param;
}

GArray *
icn_vary_list_keys (const IcnVary *self, const IcnSetup *setup, IcnVaryFilter filter)
{
  GArray *keys = list_meaningful_keys (self, setup);

  for (guint i = keys->len; i-- > 0;)
    {
      const IcnKey *key = &g_array_index (keys, IcnKey, i);

      if (!icn_variation_suits (key) || key->param->hidden
          || find_entry (self, key->param->key) != NULL || !filter (setup, key))
        g_array_remove_index (keys, i);
    }
  return keys;
}

/* Adds a copy of @text unless it is there. Numbers and sizes are kept in rising order. */
static void
insert_value (GPtrArray *texts, const IcnParam *param, const char *text)
{
  const gboolean ordered = param->type == ICN_PARAM_INTEGER || param->type == ICN_PARAM_REAL
                           || param->type == ICN_PARAM_SIZE;
  guint place = texts->len;

  if (g_ptr_array_find_with_equal_func (texts, text, g_str_equal, NULL))
    return;
  while (ordered && place > 0
         && g_ascii_strtod (texts->pdata[place - 1], NULL) > g_ascii_strtod (text, NULL))
    place--;
  g_ptr_array_insert (texts, (gint) place, g_strdup (text));
}

GStrv
icn_vary_list_values (const IcnVary *self, const IcnSetup *setup, const char *key)
{
  const IcnParam *param = icn_vary_find_param (self, setup, key);
  const GPtrArray *chosen = find_entry (self, key)->texts;
  g_auto (GStrv) suggested = icn_variation_suggest (setup, param);
  GPtrArray *texts = g_ptr_array_new ();

  for (char **text = suggested; *text != NULL; text++)
    insert_value (texts, param, *text);
  for (guint i = 0; i < chosen->len; i++)
    insert_value (texts, param, chosen->pdata[i]);
  g_ptr_array_add (texts, NULL);
  return (GStrv) g_ptr_array_free (texts, FALSE);
}

gboolean
icn_vary_has_value (const IcnVary *self, const char *key, const char *text)
{
  return g_ptr_array_find_with_equal_func (find_entry (self, key)->texts, text, g_str_equal, NULL);
}

char *
icn_vary_describe (const IcnVary *self, const IcnSetup *setup, const char *key)
{
  const IcnParam *param = icn_vary_find_param (self, setup, key);
  const GPtrArray *texts = find_entry (self, key)->texts;
  g_autoptr (GString) titles = g_string_new (NULL);
  const char *separator = ", ";

  for (guint i = 0; i < texts->len; i++)
    if (strchr (texts->pdata[i], ',') != NULL)
      separator = "; ";
  for (guint i = 0; i < texts->len; i++)
    {
      g_autofree char *title = icn_sweep_words_name_value (param, texts->pdata[i]);

      g_string_append_printf (titles, "%s%s", i > 0 ? separator : "", title);
    }
  return g_strdup_printf (_ ("%s: %s"), icn_sweep_words_name_key (param),
                          texts->len > 0 ? titles->str : _ ("no values"));
}

void
icn_vary_add_key (IcnVary *self, const IcnSetup *setup, const IcnParam *param)
{
  char *present = icn_setup_resolve (setup, param);

  g_ptr_array_add (add_entry (self, param), present != NULL ? present : g_strdup (""));
}

void
icn_vary_remove_key (IcnVary *self, const char *key)
{
  g_array_remove_index (self->entries,
                        (guint) (find_entry (self, key) - (Entry *) self->entries->data));
}

void
icn_vary_choose (IcnVary *self, const char *key, const char *text, gboolean chosen)
{
  const Entry *entry = find_entry (self, key);
  guint place = 0;

  if (chosen)
    insert_value (entry->texts, entry->param, text);
  else if (g_ptr_array_find_with_equal_func (entry->texts, text, g_str_equal, &place))
    g_ptr_array_remove_index (entry->texts, place);
}

gboolean
icn_vary_choose_typed (IcnVary *self, const IcnSetup *setup, const char *key, const char *list,
                       GError **error)
{
  const IcnParam *param = icn_vary_find_param (self, setup, key);
  /* One value of these types may hold commas, so only semicolons separate their values. */
  const gboolean holds_commas = param->type == ICN_PARAM_LIST || param->type == ICN_PARAM_TEXT
                                || param->type == ICN_PARAM_PATH;
  g_autofree char *word =
      g_strconcat (key, "=", list, holds_commas && strchr (list, ';') == NULL ? ";" : "", NULL);
  g_autoptr (GPtrArray) variations = icn_variations_parse (word, error);
  g_autoptr (GPtrArray) checked = g_ptr_array_new_with_free_func (g_free);

  if (variations == NULL)
    return FALSE;
  if (variations->len > 1)
    return icn_refuse (error, ICN_ERROR_INVALID, _ ("Type only the values of this key here."));
  for (char **text = ((const IcnVariation *) variations->pdata[0])->texts; *text != NULL; text++)
    {
      char *standard = **text != '\0' ? icn_param_normalize (param, *text, error) : g_strdup ("");

      if (standard == NULL)
        return FALSE;
      g_ptr_array_add (checked, standard);
    }
  for (guint i = 0; i < checked->len; i++)
    icn_vary_choose (self, key, checked->pdata[i], TRUE);
  return TRUE;
}
