#include "cli/icn-key-list.h"

#include "engine/scenario/keys/icn-keys.h"
#include "engine/topology/icn-topology.h"

static const char *const type_names[] = {
  [ICN_PARAM_INTEGER] = "integer", [ICN_PARAM_REAL] = "real", [ICN_PARAM_BOOLEAN] = "boolean",
  [ICN_PARAM_CHOICE] = "choice",   [ICN_PARAM_SIZE] = "size", [ICN_PARAM_LIST] = "list",
  [ICN_PARAM_PATH] = "path",       [ICN_PARAM_TEXT] = "text",
};

static gboolean
has_range (const IcnParam *param)
{
  return param->max > param->min;
}

JsonObject *
icn_key_list_append (JsonArray *keys, const IcnParam *param)
{
  JsonObject *key = icn_json_append_object (keys);

  json_object_set_string_member (key, "key", param->key);
  json_object_set_string_member (key, "type", type_names[param->type]);
  json_object_set_string_member (key, "help", param->help);
  json_object_set_string_member (key, "default", param->fallback);
  if (param->label != NULL)
    json_object_set_string_member (key, "label", param->label);
  if (param->unit != NULL)
    json_object_set_string_member (key, "unit", param->unit);
  if (has_range (param))
    {
      icn_json_set_number (key, "min", param->min);
      icn_json_set_number (key, "max", param->max);
    }
  if (param->power_of_two)
    json_object_set_boolean_member (key, "power_of_two", TRUE);
  if (param->square)
    json_object_set_boolean_member (key, "square", TRUE);
  if (param->by_twos)
    icn_json_set_number (key, "step", 2);
  if (icn_param_get_choice (param, 0).id != NULL)
    {
      JsonArray *choices = icn_json_add_array (key, "choices");

      for (guint i = 0; icn_param_get_choice (param, i).id != NULL; i++)
        json_array_add_string_element (choices, icn_param_get_choice (param, i).id);
    }
  return key;
}

static char *
describe_values (const IcnParam *param)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; icn_param_get_choice (param, i).id != NULL; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", icn_param_get_choice (param, i).id);
  if (has_range (param) && (param->power_of_two || param->square))
    g_string_printf (text,
                     param->power_of_two ? _ ("a power of two from %.10g to %.10g")
                                         : _ ("a square from %.10g to %.10g"),
                     param->min, param->max);
  else if (has_range (param))
    g_string_printf (text,
                     param->by_twos ? _ ("%.10g to %.10g in steps of two") : _ ("%.10g to %.10g"),
                     param->min, param->max);
  else if (param->type == ICN_PARAM_BOOLEAN)
    g_string_assign (text, "true, false");
  if (has_range (param) && param->choices != NULL)
    g_string_append_printf (text, _ (", or %s"), param->choices[0].id);
  if (param->fallback != NULL && param->fallback[0] != '\0')
    g_string_append_printf (text, _ ("; by default %s"), param->fallback);
  return g_string_free (text, FALSE);
}

/* Returns what all keys with the name of @first have in common. */
static IcnParam
find_common_part (const GArray *keys, const IcnParam *first)
{
  IcnParam common = *first;

  for (guint i = 0; i < keys->len; i++)
    {
      const IcnParam *other = g_array_index (keys, IcnKey, i).param;

      if (other != first && g_str_equal (other->key, first->key))
        common =
            (IcnParam){ .key = first->key,
                        .type = first->type,
                        .help = g_strcmp0 (common.help, other->help) == 0 ? first->help : NULL };
    }
  return common;
}

/* Returns whether any topology has the key. */
static gboolean
add_topologies (IcnReport *report, JsonObject *object, const IcnParam *common)
{
  g_autoptr (JsonArray) uses = json_array_new ();
  const IcnTopologyKind *kind = NULL;

  for (guint i = 0; (kind = icn_topology_get_kind (i)) != NULL; i++)
    {
      const IcnParam *param = icn_params_find (kind->params, common->key);

      if (param == NULL)
        continue;

      g_autofree char *values = describe_values (param);
      g_autofree char *line =
          common->help != NULL
              ? g_strdup_printf (_ ("%s: %s"), kind->id, values)
              : g_strdup_printf (_ ("%s: %s; %s"), kind->id, _ (param->help), values);
      json_object_set_string_member (icn_key_list_append (uses, param), "topology", kind->id);
      if (values[0] != '\0')
        ICN_REPORT_ROW (report, "", "", line);
    }
  if (json_array_get_length (uses) == 0)
    return FALSE;
  json_object_set_array_member (object, "topologies", json_array_ref (uses));
  return TRUE;
}

/* Records the value that another key must have for @key to apply. It does nothing if several
 * variants have a key of this name. */
static void
add_condition (JsonObject *object, const GArray *keys, const IcnKey *key)
{
  guint n_uses = 0;

  for (guint i = 0; i < keys->len; i++)
    n_uses += g_str_equal (g_array_index (keys, IcnKey, i).param->key, key->param->key);
  if (key->needs.value == NULL || n_uses > 1)
    return;

  g_autofree char *pair = g_strconcat (key->needs.param->key, "=", key->needs.value, NULL);
  json_object_set_string_member (object, "needs", pair);
}

void
icn_key_list_add (IcnReport *report, JsonArray *keys, const IcnParam *param)
{
  g_autofree char *values = describe_values (param);

  icn_key_list_append (keys, param);
  ICN_REPORT_ROW (report, "", param->key, _ (param->help));
  if (values[0] != '\0')
    ICN_REPORT_ROW (report, "", "", values);
}

void
icn_key_list_add_all (IcnReport *report, JsonArray *keys)
{
  const GArray *all = icn_keys_list_all ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < all->len; i++)
    {
      const IcnKey *key = &g_array_index (all, IcnKey, i);

      if (!g_hash_table_add (seen, (gpointer) key->param->key))
        continue;

      const IcnParam common = find_common_part (all, key->param);
      g_autofree char *values = describe_values (&common);
      JsonObject *object = icn_key_list_append (keys, &common);
      json_object_set_string_member (object, "group", icn_keys_get_group (key->group).id);
      json_object_set_string_member (object, "group_title", icn_keys_get_group (key->group).title);
      add_condition (object, all, key);
      ICN_REPORT_ROW (report, "", common.key,
                      common.help != NULL ? _ (common.help)
                                          : _ ("Its meaning depends on the topology"));
      if (!add_topologies (report, object, &common) && values[0] != '\0')
        ICN_REPORT_ROW (report, "", "", values);
    }
}
