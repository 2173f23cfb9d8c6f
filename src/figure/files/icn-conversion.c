#include "figure/files/icn-conversion.h"

#include "engine/base/icn-text.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/icn-scenario.h"

static void
add_note (IcnConversion *self, gboolean applies, const char *sentence)
{
  if (applies)
    g_ptr_array_add (self->notes, g_strdup (sentence));
}

/* Whether the user has moved the nodes from where the network itself has them. */
static gboolean
is_rearranged (const IcnSetup *setup)
{
  return icn_values_get_choice (setup->values, &icn_param_layout) != ICN_LAYOUT_AUTO
         || icn_values_get_text (setup->values, &icn_param_positions)[0] != '\0';
}

static gboolean
copy_sites (IcnDrawing *drawing, const IcnSetup *setup, const IcnLayout *layout, GError **error)
{
  g_autoptr (IcnLayout) own = layout == NULL ? icn_layout_new (setup, NULL, error) : NULL;

  if (layout == NULL && own == NULL)
    return FALSE;

  g_autoptr (IcnDrawing) placed = icn_layout_make_drawing (layout != NULL ? layout : own, setup);

  for (guint32 node = 0, n_nodes = icn_drawing_count_nodes (drawing); node < n_nodes; node++)
    {
      const IcnSite *site = icn_drawing_get_site (placed, node);

      *icn_drawing_get_site (drawing, node) =
          (IcnSite){ round (1000 * site->x) / 1000, round (1000 * site->y) / 1000 };
    }
  return TRUE;
}

/* No written format has a place for these. */
static void
note_cluster (IcnConversion *self, const IcnNetwork *network)
{
  add_note (
      self, network->ports != NULL,
      _ ("The fabric’s port numbers, GUIDs and LIDs are lost, so a dump of its tables will not fit the new file."));
  add_note (self, network->n_hosts > 0 && network->n_hosts < network->n_terminals,
            _ ("The ports of one host become terminals that are not known to belong together."));
}

static gboolean
write_network (IcnConversion *self, const IcnWriter *writer, const IcnSetup *setup,
               const IcnLayout *layout, GError **error)
{
  const IcnNetwork *network = setup->network;
  const gboolean generated = network->names == NULL;
  IcnLosses losses = 0;

  if (network->shared_medium || network->unfinished)
    {
      g_set_error_literal (
          error, ICN_ERROR, ICN_ERROR_INVALID,
          network->unfinished
              ? _ (
                  "The drawing needs two terminals before it is a network. Until then, write a scenario (.icn).")
              : _ (
                  "A graph cannot say that a bus carries one flit at a time, so this would be a crossbar. Write a scenario (.icn)."));
      return FALSE;
    }

  g_autoptr (IcnDrawing) drawing = icn_drawing_new_from_network (network);

  if (!icn_writer_check_size (writer, drawing, error))
    return FALSE;
  if ((is_rearranged (setup) || (generated && writer->draws))
      && !copy_sites (drawing, setup, layout, error))
    return FALSE;
  self->text = icn_writer_write (writer, drawing, &losses, error);

  add_note (self, (losses & ICN_LOSS_NAMES) != 0 && !generated,
            _ ("The names are lost: routers and terminals are numbered from 0, in their order."));
  add_note (self, (losses & ICN_LOSS_POSITIONS) != 0, _ ("The positions are lost."));
  add_note (
      self, (losses & ICN_LOSS_PORT_ORDER) != 0,
      _ ("The order of each router’s ports is lost, so a routing may choose another of two equal paths."));
  add_note (
      self, (losses & ICN_LOSS_TERMINAL_LINKS) != 0,
      _ ("Each router has one terminal, so the two read back as one node, with no link between them."));
  add_note (
      self, (losses & ICN_LOSS_TERMINAL_LATENCY) != 0,
      _ ("The latencies of the terminals’ links are written, but BookSim 2 gives them to other links."));
  note_cluster (self, network);
  add_note (self, setup->faults->len > 0,
            _ ("The faults are lost: links and routers that fail are written as working."));
  add_note (
      self, generated,
      _ ("The family is lost, with the routings and patterns that need it: this reads back as a plain graph."));
  add_note (
      self, TRUE,
      _ ("The file holds the network alone. A scenario (.icn) keeps the routing, routers and traffic too."));
  return self->text != NULL;
}

/* Positions in a file may have any scale, so they are kept as the layout has them. */
static gboolean
take_in_network (IcnConversion *self, const IcnSetup *setup, const IcnLayout *layout,
                 GError **error)
{
  g_autofree char *title = icn_setup_make_title (setup);
  g_autoptr (IcnValues) own = icn_values_copy (setup->values);

  /* The file's own latencies, without those that the scenario lays over them. */
  icn_values_set (own, icn_param_link_latency.key, NULL);

  g_autoptr (IcnNetwork) network =
      icn_values_lookup (setup->values, icn_param_link_latency.key) != NULL
          ? icn_topology_build (own, error)
          : icn_network_ref (setup->network);
  g_autoptr (IcnDrawing) drawing =
      icn_drawing_new_from_network (network != NULL ? network : setup->network);

  if (network == NULL)
    return FALSE;
  if (network->coordinates != NULL)
    {
      if (!copy_sites (drawing, setup, layout, error))
        return FALSE;
      icn_values_set_pairs (self->scenario, "layout=auto positions=auto");
    }
  icn_values_set (self->scenario, icn_param_title.key, title);
  icn_values_set (self->scenario, setup->topology->params[0]->key, NULL);
  icn_values_set (self->scenario, icn_param_topology.key, icn_topology_drawn.id);
  icn_drawing_write (drawing, self->scenario);
  note_cluster (self, network);
  return TRUE;
}

static gboolean
write_scenario (IcnConversion *self, const IcnSetup *setup, const IcnLayout *layout, GError **error)
{
  g_auto (GStrv) idle = icn_setup_list_idle_keys (setup);

  self->scenario = icn_values_copy (setup->values);
  if (g_regex_match_simple (
          "\\b(file|script|table)\\s*=", icn_values_get_text (setup->values, &icn_param_vary),
          G_REGEX_CASELESS, 0))
    {
      add_note (
          self, TRUE,
          _ ("The sweep compares several files, so the scenario only names its files. Keep them with it."));
      return TRUE;
    }
  for (guint i = 0; idle[i] != NULL; i++)
    if (icn_keys_find (idle[i]).param->type == ICN_PARAM_PATH)
      icn_values_set (self->scenario, idle[i], NULL);
  if (icn_values_get_text (self->scenario, &icn_param_script)[0] != '\0')
    {
      g_autofree char *script = icn_script_routing_load (setup->network, setup->values, error);

      if (script == NULL)
        return FALSE;
      icn_values_set (self->scenario, icn_param_script.key, NULL);
      icn_values_set (self->scenario, icn_param_script_text.key, script);
    }
  if (icn_values_get_text (self->scenario, &icn_param_table)[0] != '\0')
    icn_table_routing_embed (setup->routing, self->scenario);
  return setup->network->format_title == NULL || take_in_network (self, setup, layout, error);
}

IcnConversion *
icn_conversion_new (const IcnSetup *setup, const IcnLayout *layout, const char *path,
                    GError **error)
{
  g_autoptr (IcnConversion) self = g_new0 (IcnConversion, 1);
  g_autofree char *extension = icn_format_get_extension (path);
  const IcnWriter *writer = icn_writer_find (extension);

  self->notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  if (writer == NULL && !icn_scenario_is_scenario_path (path))
    {
      g_autofree char *name = g_filename_display_name (path);

      g_set_error (
          error, ICN_ERROR, ICN_ERROR_INVALID,
          _ ("%s: End the name in .icn, .graphml, .dot, .edges, .csv, .tsv or .anynet, which picks the format."),
          name);
      return NULL;
    }
  return (writer != NULL ? write_network (self, writer, setup, layout, error)
                         : write_scenario (self, setup, layout, error))
             ? g_steal_pointer (&self)
             : NULL;
}

void
icn_conversion_free (IcnConversion *self)
{
  g_clear_pointer (&self->scenario, icn_values_free);
  if (self->text != NULL)
    g_string_free (self->text, TRUE);
  g_ptr_array_unref (self->notes);
  g_free (self);
}

gboolean
icn_conversion_save (const IcnConversion *self, const char *path, GError **error)
{
  return self->scenario != NULL ? icn_scenario_save (self->scenario, path, error)
                                : icn_text_save (path, self->text->str, self->text->len, error);
}
