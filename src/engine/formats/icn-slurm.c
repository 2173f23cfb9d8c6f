/* Reads Slurm's topology.conf and the output of "scontrol show topology". Each switch has one line,
 * which lists the hosts or the switches below it. */
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-cluster.h"
#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-hostlist.h"

#define MAX_LINES 131072 /* one line per switch */

typedef enum
{
  KEY_NAME,
  KEY_NODES,
  KEY_SWITCHES,
  KEY_SPEED,
  KEY_LEVEL,
  N_KEYS
} Key;

static const char *const keys[] = { "SwitchName", "Nodes", "Switches", "LinkSpeed", "Level", NULL };

/* Switch number i is device number i. */
typedef struct
{
  guint line;
  char *values[N_KEYS];
} Entry;

typedef struct
{
  guint32 device;
  guint32 last_parent;
  guint n_parents;
} Child;

typedef struct
{
  IcnCluster *cluster;
  GArray *entries;
  GHashTable *switches, *hosts; /* Child, by name */
  guint n_listed[N_KEYS];       /* the number of names listed so far */
} Reader;

static void
clear_entry (gpointer entry)
{
  for (Key key = 0; key < N_KEYS; key++)
    g_free (((Entry *) entry)->values[key]);
}

static gboolean
refuse_key (const char *path, guint line, const char *word, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (word);
  g_autofree char *hint = icn_text_suggest (shown, keys);

  if (g_ascii_strncasecmp (word, "block", strlen ("block")) == 0
      || g_ascii_strcasecmp (word, "RingName") == 0)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, path, line,
        _ ("“%s” defines a group of hosts, not a switch. Only a tree of SwitchName lines can be read as a network."),
        shown);
  /* Translators: the second string is empty, or " Did you mean …?" */
  return icn_refuse_line (error, ICN_ERROR_INVALID, path, line,
                          _ ("There is no key “%s” in topology.conf.%s"), shown, hint);
}

/* @parts holds the text before the first key, followed by each key and its value. */
static gboolean
fill_entry (const char *path, GStrv parts, Entry *entry, GError **error)
{
  g_autofree char *shown = icn_text_excerpt (parts[0]);

  if (parts[0][0] != '\0')
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, path, entry->line,
        _ ("“%s” is not in the form Key=value, as in SwitchName=s0 Nodes=node[1-8]."), shown);
  for (parts++; parts[0] != NULL; parts += parts[1] != NULL ? 2 : 1)
    {
      Key key = 0;

      while (key < N_KEYS && g_ascii_strcasecmp (parts[0], keys[key]) != 0)
        key++;
      if (key == N_KEYS)
        return refuse_key (path, entry->line, parts[0], error);
      if (entry->values[key] != NULL)
        return icn_refuse_line (error, ICN_ERROR_INVALID, path, entry->line,
                                _ ("%s is given twice. Put each switch on a line of its own."),
                                keys[key]);
      entry->values[key] =
          g_strstrip (g_strdelimit (g_strdup (parts[1] != NULL ? parts[1] : ""), "\"", ' '));
    }
  if (entry->values[KEY_NAME] == NULL || entry->values[KEY_NAME][0] == '\0')
    return icn_refuse_line (error, ICN_ERROR_INVALID, path, entry->line,
                            _ ("This line has no SwitchName."));
  return TRUE;
}

static Child *
add_child (const Reader *self, IcnDeviceKind kind, const char *name)
{
  Child *child = g_new (Child, 1);

  *child = (Child){ icn_cluster_add_device (self->cluster, kind, name), ICN_NONE, 0 };
  g_hash_table_insert (kind == ICN_DEVICE_SWITCH ? self->switches : self->hosts, g_strdup (name),
                       child);
  return child;
}

static gboolean
add_switch (const Reader *self, GStrv parts, guint line, GError **error)
{
  g_array_append_vals (self->entries, &(Entry){ .line = line }, 1);

  Entry *entry = &g_array_index (self->entries, Entry, self->entries->len - 1);
  if (!fill_entry (self->cluster->path, parts, entry, error))
    return FALSE;

  const Child *earlier = g_hash_table_lookup (self->switches, entry->values[KEY_NAME]);
  g_autofree char *shown = icn_text_excerpt (entry->values[KEY_NAME]);
  if (earlier != NULL)
    return icn_refuse_line (error, ICN_ERROR_INVALID, self->cluster->path, line,
                            _ ("“%s” is already defined on line %u."), shown,
                            g_array_index (self->entries, Entry, earlier->device).line);
  add_child (self, ICN_DEVICE_SWITCH, entry->values[KEY_NAME]);

  /* scontrol lists every host below a switch, even those that are not directly attached. */
  if (entry->values[KEY_LEVEL] != NULL && entry->values[KEY_SWITCHES] != NULL)
    g_clear_pointer (&entry->values[KEY_NODES], g_free);
  return TRUE;
}

/* A backslash at the end of a line joins the next to it. */
static gboolean
read_switches (const Reader *self, GStrv lines, GError **error)
{
  g_autoptr (GRegex) key = g_regex_new ("(?<!\\S)(\\w+)\\h*=", 0, 0, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0, first = 0; lines[i] != NULL; i++)
    {
      lines[i][strcspn (lines[i], "#")] = '\0';

      g_autofree char *plain = g_strchomp (icn_text_simplify (lines[i]));
      const gboolean goes_on = g_str_has_suffix (plain, "\\");
      g_string_append_len (text, plain, (gssize) strlen (plain) - goes_on);
      if (goes_on && lines[i + 1] != NULL)
        continue;

      /* Splitting off one key more than a line can have is enough to show that it is wrong. */
      g_auto (GStrv) parts =
          g_regex_split_full (key, g_strstrip (text->str), -1, 0, 0, N_KEYS + 2, NULL);
      if (text->str[0] != '\0' && !add_switch (self, parts, first + 1, error))
        return FALSE;
      g_string_truncate (text, 0);
      first = i + 1;
    }
  return TRUE;
}

static gboolean
add_children (Reader *self, guint32 parent, Key key, GError **error)
{
  const Entry *entry = &g_array_index (self->entries, Entry, parent);
  const guint limit = key == KEY_NODES ? ICN_MAX_TERMINALS : ICN_MAX_LINKS;
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) names = icn_hostlist_expand (
      entry->values[key] != NULL ? entry->values[key] : "", limit - self->n_listed[key], &failure);

  if (names == NULL && failure->code == ICN_ERROR_INVALID)
    return icn_refuse_line (error, ICN_ERROR_INVALID, self->cluster->path, entry->line, "%s",
                            failure->message);
  if (names == NULL)
    return icn_refuse_line (error, ICN_ERROR_LIMIT, self->cluster->path, entry->line,
                            /* Translators: the string is a sentence that says which list is too
                             * long. */
                            key == KEY_NODES ? _ ("%s The limit is %u terminals.")
                                             : _ ("%s The limit is %u links."),
                            failure->message, limit);
  self->n_listed[key] += names->len;
  for (guint i = 0; i < names->len; i++)
    {
      Child *child =
          g_hash_table_lookup (key == KEY_NODES ? self->hosts : self->switches, names->pdata[i]);

      if (child == NULL && key == KEY_SWITCHES)
        {
          g_autofree char *shown = icn_text_excerpt (names->pdata[i]);

          return icn_refuse_line (error, ICN_ERROR_INVALID, self->cluster->path, entry->line,
                                  _ ("The switch “%s” has no SwitchName line."), shown);
        }
      if (child == NULL)
        child = add_child (self, ICN_DEVICE_HOST, names->pdata[i]);
      if (child->last_parent == parent)
        continue;
      child->last_parent = parent;
      g_array_append_vals (
          self->cluster->cables,
          &(IcnCable){ .ends = { { .device = parent },
                                 { .device = child->device, .port = ++child->n_parents } } },
          1);
    }
  return TRUE;
}

static IcnNetwork *
read_slurm (const char *path, IcnReadMode mode, GError **error)
{
  g_auto (GStrv) lines = icn_text_load_few_lines (path, MAX_LINES, error);
  g_autoptr (IcnCluster) cluster = icn_cluster_new (path);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GHashTable) switches = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) hosts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  Reader self = { cluster, entries, switches, hosts, { 0 } };

  g_array_set_clear_func (entries, clear_entry);
  if (lines == NULL || !read_switches (&self, lines, error))
    return NULL;
  for (guint32 s = 0; s < entries->len; s++)
    if (!add_children (&self, s, KEY_NODES, error) || !add_children (&self, s, KEY_SWITCHES, error))
      return NULL;

  IcnNetwork *network = icn_cluster_finish (cluster, error);

  if (network != NULL)
    icn_unmodelled_add (
        &network->unmodelled, ICN_SIMPLIFY_EQUAL_LINKS, ICN_RESULT_CUTS | ICN_RESULTS_OF_CAPACITY,
        _ ("Slurm’s topology.conf is a scheduling tree, not a list of cables. The model has one link of the same speed from each switch to each child, whatever its LinkSpeed, but the real network may have many more links."),
        NULL);
  return network;
}

const IcnFormat icn_format_slurm = {
  .id = "slurm",
  .title = N_ ("Slurm topology"),
  .extensions = (const char *const[]){ "conf", NULL },
  .signature = "^[^\\w#/\\r\\n]*(switch|block|ring)name\\h*=",
  .read = read_slurm,
  .unmistakable = TRUE,
};
