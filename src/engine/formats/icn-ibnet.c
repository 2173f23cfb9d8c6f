/* Reads InfiniBand fabrics, as ibnetdiscover prints them and ibsim reads them. Each node has a
 * record that lists its cables, so each cable appears twice. */
#include <string.h>

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-ibnet-line.h"

/* Linux describes an adapter by the host's name followed by the adapter's name. */
#define ADAPTER_PATTERN "^(\\S+) +(HCA-\\d+|(mlx\\d|hfi1)_\\d+|(qib|mthca)\\d+|ib[pos]\\d\\w*)$"

/* A map of node names may hide an aggregation node's description, but not its device ID. */
#define AGGREGATOR_PATTERN "\\baggregation\\W+node\\b"
#define AGGREGATOR_DEVICE_ID 0xcf09

typedef struct
{
  const char *id;
  guint line, n_ports;
} Record;

/* A cable as one of its ends lists it. */
typedef struct
{
  IcnCable cable;
  const char *far_id;
  guint line;
} Listing;

typedef struct
{
  IcnCluster *cluster;
  GArray *records, *listings;
  GHashTable *devices; /* maps each id to its index plus 1 */
  GHashTable *hosts;   /* the names of hosts and of adapters so far */
  GRegex *adapter, *aggregator;
  IcnReadMode mode;
  guint device_id;      /* the device ID of the next record, or 0 */
  gboolean has_options; /* some port has ibsim's options */
  guint n_foreign, first_foreign, n_gateways, n_further_adapters;
} Reader;

static void
clear_reader (Reader *self)
{
  icn_cluster_free (self->cluster);
  g_array_unref (self->records);
  g_array_unref (self->listings);
  g_hash_table_unref (self->devices);
  g_hash_table_unref (self->hosts);
  g_regex_unref (self->adapter);
  g_regex_unref (self->aggregator);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reader, clear_reader)

/* Two adapters with the same description, such as "localhost HCA-1", are in different hosts. */
static IcnDeviceKind
classify_adapter (Reader *self, const char *name)
{
  g_autoptr (GMatchInfo) match = NULL;

  if (self->mode == ICN_READ_AS_MEANT
      && (self->device_id == AGGREGATOR_DEVICE_ID
          || g_regex_match (self->aggregator, name, 0, NULL)))
    return ICN_DEVICE_AGGREGATOR;
  if (!g_regex_match (self->adapter, name, 0, &match))
    return ICN_DEVICE_HOST;

  const gboolean new_host = g_hash_table_add (self->hosts, g_match_info_fetch (match, 1));
  if (!g_hash_table_add (self->hosts, g_strdup (name)) || new_host)
    return ICN_DEVICE_HOST;
  self->n_further_adapters++;
  return ICN_DEVICE_ADAPTER;
}

static gboolean
add_record (Reader *self, const IcnIbnetLine *line, guint number, GError **error)
{
  const gsize earlier = GPOINTER_TO_SIZE (g_hash_table_lookup (self->devices, line->id));
  const char *name =
      line->description != NULL && line->description[strspn (line->description, " ")] != '\0'
          ? line->description
          : line->id;

  if (earlier != 0)
    {
      g_autofree char *shown = icn_text_excerpt (line->id);

      return icn_refuse_line (error, ICN_ERROR_INVALID, self->cluster->path, number,
                              _ ("“%s” is already defined on line %u."), shown,
                              g_array_index (self->records, Record, earlier - 1).line);
    }
  if (line->n_ports == 0 || line->n_ports > ICN_IBNET_MAX_PORT)
    return icn_refuse_line (error, ICN_ERROR_INVALID, self->cluster->path, number,
                            _ ("A node must have from 1 to %d ports, not %u."), ICN_IBNET_MAX_PORT,
                            line->n_ports);

  const guint32 device = icn_cluster_add_device (
      self->cluster,
      line->kind == ICN_IBNET_SWITCH ? ICN_DEVICE_SWITCH : classify_adapter (self, name), name);
  icn_cluster_get_device (self->cluster, device)->guid = line->guid;
  g_hash_table_insert (self->devices, (gpointer) line->id, GSIZE_TO_POINTER ((gsize) device + 1));
  g_array_append_vals (self->records, &(Record){ line->id, number, line->n_ports }, 1);
  self->n_gateways += line->kind == ICN_IBNET_GATEWAY;
  self->device_id = 0;
  return TRUE;
}

static gboolean
read_line (Reader *self, char *text, guint number, GError **error)
{
  IcnIbnetLine line;

  if (!icn_ibnet_line_parse (text, &line, error))
    {
      g_prefix_error (error, "%s:%u: ", self->cluster->path, number);
      return FALSE;
    }
  if (line.kind == ICN_IBNET_FOREIGN && self->n_foreign++ == 0)
    self->first_foreign = number;
  if (line.device_id != 0)
    self->device_id = line.device_id;
  if (line.kind == ICN_IBNET_NOTHING || line.kind == ICN_IBNET_FOREIGN)
    return TRUE;
  if (line.kind != ICN_IBNET_PORT)
    return add_record (self, &line, number, error);
  if (self->records->len == 0)
    return icn_refuse_line (
        error, ICN_ERROR_INVALID, self->cluster->path, number,
        _ ("This cable comes before any Switch or Ca line. Is the start of the file missing?"));

  line.cable.ends[0].device = self->records->len - 1;
  g_array_append_vals (self->listings, &(Listing){ line.cable, line.id, number }, 1);
  self->has_options |= line.has_options;
  return TRUE;
}

static gboolean
find_far_end (const Reader *self, Listing *listing, GError **error)
{
  const gsize far = GPOINTER_TO_SIZE (g_hash_table_lookup (self->devices, listing->far_id));

  if (far == 0)
    {
      g_autofree char *shown = icn_text_excerpt (listing->far_id);

      return icn_refuse_line (
          error, ICN_ERROR_INVALID, self->cluster->path, listing->line,
          _ ("This cable leads to “%s”, which has no record. Is the file cut short?"), shown);
    }
  listing->cable.ends[1].device = (guint32) far - 1;
  for (const IcnPlug *plug = listing->cable.ends; plug < listing->cable.ends + 2; plug++)
    {
      const Record *record = &g_array_index (self->records, Record, plug->device);

      if (plug->port >= 1 && plug->port <= record->n_ports)
        continue;

      g_autofree char *shown = icn_text_excerpt (record->id);
      return icn_refuse_line (error, ICN_ERROR_INVALID, self->cluster->path, listing->line,
                              _ ("“%s” has no port %u. Line %u gives it only ports 1 to %u."),
                              shown, plug->port, record->line, record->n_ports);
    }
  return TRUE;
}

static gpointer
get_plug_key (const IcnPlug *plug)
{
  return GSIZE_TO_POINTER ((gsize) plug->device * (ICN_IBNET_MAX_PORT + 2) + plug->port);
}

/* Returns whether @claim lists the same cable as @first. If so, adds its details to @first. */
static gboolean
merge_listing (Listing *first, const Listing *listing)
{
  const guint flip = get_plug_key (&first->cable.ends[0]) != get_plug_key (&listing->cable.ends[0]);

  for (guint end = 0; end < 2; end++)
    {
      IcnPlug *known = &first->cable.ends[end ^ flip];
      const IcnPlug *given = &listing->cable.ends[end];

      if (get_plug_key (known) != get_plug_key (given))
        return FALSE;
      known->guid = known->guid != 0 ? known->guid : given->guid;
      known->lid = known->lid != 0 ? known->lid : given->lid;
      known->lmc = MAX (known->lmc, given->lmc);
    }
  /* A cable works at the rate of its slower end. */
  if (listing->cable.gbps > 0
      && (first->cable.gbps == 0 || listing->cable.gbps < first->cable.gbps))
    first->cable.gbps = listing->cable.gbps;
  if (flip)
    first->far_id = NULL; /* both ends have listed it */
  return TRUE;
}

static gboolean
pair_listings (Reader *self, GError **error)
{
  g_autoptr (GHashTable) plugged = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) firsts = g_ptr_array_new ();
  guint n_lone = 0;
  guint first_lone = 0;

  for (guint i = 0; i < self->listings->len; i++)
    {
      Listing *listing = &g_array_index (self->listings, Listing, i);

      if (!find_far_end (self, listing, error))
        return FALSE;

      const IcnPlug *plug =
          &listing->cable
               .ends[!g_hash_table_contains (plugged, get_plug_key (&listing->cable.ends[0]))];
      Listing *first = g_hash_table_lookup (plugged, get_plug_key (plug));
      if (first == NULL)
        {
          g_hash_table_insert (plugged, get_plug_key (&listing->cable.ends[0]), listing);
          g_hash_table_insert (plugged, get_plug_key (&listing->cable.ends[1]), listing);
          g_ptr_array_add (firsts, listing);
        }
      else if (!merge_listing (first, listing))
        {
          g_autofree char *shown =
              icn_text_excerpt (g_array_index (self->records, Record, plug->device).id);

          return icn_refuse_line (error, ICN_ERROR_INVALID, self->cluster->path, listing->line,
                                  _ ("Port %u of “%s” already has another cable, on line %u."),
                                  plug->port, shown, first->line);
        }
    }
  for (guint i = 0; i < firsts->len; i++)
    {
      Listing *listing = firsts->pdata[i];

      if (listing->cable.gbps == 0 && self->has_options)
        listing->cable.gbps = ICN_IBSIM_USUAL_GBPS;
      g_array_append_val (self->cluster->cables, listing->cable);
      if (listing->far_id != NULL && n_lone++ == 0)
        first_lone = listing->line;
    }
  if (n_lone > 0)
    icn_cluster_note (
        self->cluster,
        ngettext ("%u cable is listed from one end only, on line %u. It was kept.",
                  "%u cables are listed from one end only, the first on line %u. They were kept.",
                  n_lone),
        n_lone, first_lone);
  return TRUE;
}

static void
add_notes (Reader *self)
{
  if (self->n_foreign > 0)
    icn_cluster_note (
        self->cluster,
        ngettext ("%u line is not part of the fabric, and was skipped: line %u.",
                  "%u lines are not part of the fabric, and were skipped. The first is line %u.",
                  self->n_foreign),
        self->n_foreign, self->first_foreign);
  if (self->n_gateways > 0)
    icn_cluster_note (self->cluster,
                      ngettext ("%u router to another subnet counts as a host.",
                                "%u routers to other subnets count as hosts.", self->n_gateways),
                      self->n_gateways);
  if (self->n_further_adapters > 0)
    icn_cluster_note (
        self->cluster, "%s",
        _ ("Adapters whose names begin with the same host name count as one host. Each adapter is a terminal."));
}

static IcnNetwork *
read_fabric (const char *path, IcnReadMode mode, GError **error)
{
  g_auto (GStrv) lines = icn_text_load_lines (path, error);
  g_auto (Reader) self = {
    .cluster = icn_cluster_new (path),
    .records = g_array_new (FALSE, FALSE, sizeof (Record)),
    .listings = g_array_new (FALSE, FALSE, sizeof (Listing)),
    .devices = g_hash_table_new (g_str_hash, g_str_equal),
    .hosts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .adapter = g_regex_new (ADAPTER_PATTERN, G_REGEX_CASELESS, 0, NULL),
    .aggregator = g_regex_new (AGGREGATOR_PATTERN, G_REGEX_CASELESS, 0, NULL),
    .mode = mode,
  };

  if (lines == NULL)
    return NULL;
  for (guint i = 0; lines[i] != NULL; i++)
    if (!read_line (&self, lines[i], i + 1, error))
      return NULL;
  if (self.records->len == 0)
    {
      icn_refuse_line (
          error, ICN_ERROR_INVALID, path, 0,
          _ ("There is no Switch or Ca record. Use the output of ibnetdiscover with no options, or an ibsim file."));
      return NULL;
    }
  if (!pair_listings (&self, error))
    return NULL;
  add_notes (&self);
  self.cluster->addressed = TRUE;
  return icn_cluster_finish (self.cluster, error);
}

const IcnFormat icn_format_ibnet = {
  .id = "ibnetdiscover",
  .title = N_ ("InfiniBand fabric"),
  .extensions = (const char *const[]){ "topo", "net", "ibnetdiscover", NULL },
  .signature =
      "^[^\\w#/\\r\\n]*((switch|ca)guid=0x|(switch|h?ca|rt)\\h+\\d+\\h*\"[^\\r\\n]*\\s+(#[^\\r\\n]*\\s+)*\\[)",
  .read = read_fabric,
  .unmistakable = TRUE,
};
