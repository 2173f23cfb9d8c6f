#include "figure/files/icn-conversion.h"

#include "engine/base/icn-text.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/icn-refusal.h"
#include "figure/files/icn-node-places.h"
#include "figure/files/icn-self-contained.h"

static void
add_note (IcnConversion *self, gboolean applies, const char *sentence)
{
  if (applies)
    g_ptr_array_add (self->notes, g_strdup (sentence));
}

/* None of the output formats can store these facts about a cluster. */
static void
note_cluster (IcnConversion *self, const IcnNetwork *network)
{
  add_note (
      self, network->ports != NULL,
      _ ("The fabric’s port numbers, GUIDs and LIDs are lost, so a dump of its tables will not fit the new file."));
  add_note (
      self, network->n_hosts > 0 && network->n_hosts < network->n_terminals,
      _ ("The ports of a host become separate terminals, and the file does not say that they belong together."));
}

static gboolean
write_network (IcnConversion *self, const IcnWriter *writer, const IcnSetup *setup,
               const IcnLayout *layout, GError **error)
{
  const IcnNetwork *network = setup->network;
  const gboolean generated = network->names == NULL;
  IcnLosses losses = 0;

  /* A scenario keeps the record of what is not modelled, but a network file cannot. */
  if (!icn_setup_check_results (setup, ICN_RESULT_STRUCTURE, error))
    return FALSE;
  if (network->unfinished)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("The drawing needs at least two terminals to be a network. Until it has them, save it as a scenario (.icn)."));
  if (network->shared_medium)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("A graph cannot express that a bus carries one flit at a time, so the bus would become a crossbar. Save it as a scenario (.icn)."));

  g_autoptr (IcnDrawing) drawing = icn_drawing_new_from_network (network);

  if (!icn_writer_check_size (writer, drawing, error))
    return FALSE;
  if ((icn_node_places_are_changed (setup) || (generated && writer->draws))
      && !icn_node_places_copy (drawing, setup, layout, error))
    return FALSE;
  self->text = icn_writer_write (writer, drawing, &losses, error);

  add_note (self, (losses & ICN_LOSS_NAMES) != 0 && !generated,
            _ ("The names are lost: routers and terminals are numbered from 0, in their order."));
  add_note (self, (losses & ICN_LOSS_POSITIONS) != 0, _ ("The positions are lost."));
  add_note (
      self, (losses & ICN_LOSS_PORT_ORDER) != 0,
      _ ("The order of each router’s ports is lost, so a routing may choose differently between two equal paths."));
  add_note (
      self, (losses & ICN_LOSS_TERMINAL_LINKS) != 0,
      _ ("Each router has one terminal, so when the file is opened the two become one node, with no link between them."));
  add_note (
      self, (losses & ICN_LOSS_TERMINAL_LATENCY) != 0,
      _ ("The latencies of the terminals’ links are written, but BookSim 2 applies them to other links."));
  note_cluster (self, network);
  add_note (self, setup->faults->len > 0,
            _ ("The faults are lost: links and routers that fail are written as working."));
  add_note (
      self, generated,
      _ ("The topology family is lost, and so are the routings and patterns that need it. The file will open as a plain graph."));
  add_note (
      self, TRUE,
      _ ("The file holds only the network. A scenario (.icn) also keeps the routing, the routers and the traffic."));
  return self->text != NULL;
}

static gboolean
write_scenario (IcnConversion *self, const IcnSetup *setup, gboolean allows_outside, GError **error)
{
  self->scenario = icn_self_contained_new (
      setup->values, &(IcnContainOptions){ .setup = setup, .allows_outside = allows_outside },
      error);
  if (self->scenario != NULL && setup->network->format_title != NULL)
    note_cluster (self, setup->network);
  return self->scenario != NULL;
}

/* The network's file is the only file whose contents are copied into another format. */
static gboolean
check_network_approved (const IcnSetup *setup, GError **error)
{
  const char *paths[] = { icn_values_lookup (setup->values, icn_param_file.key), NULL };

  return setup->topology != &icn_topology_file
         || icn_self_contained_check_approved (setup->values, paths, error);
}

IcnConversion *
icn_conversion_new (const IcnSetup *setup, const IcnLayout *layout, const char *path,
                    gboolean allows_outside, GError **error)
{
  g_autoptr (IcnConversion) self = g_new0 (IcnConversion, 1);
  g_autofree char *extension = icn_format_get_extension (path);
  const IcnWriter *writer = icn_writer_find (extension);

  self->notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  if (writer == NULL && !icn_scenario_is_scenario_path (path))
    {
      g_autofree char *name = g_filename_display_name (path);

      icn_refuse (
          error, ICN_ERROR_INVALID,
          _ ("%s: The extension selects the format. End the name in .icn, .graphml, .dot, .edges, .csv, .tsv or .anynet."),
          name);
      return NULL;
    }
  if (writer != NULL && !allows_outside && !check_network_approved (setup, error))
    return NULL;
  return (writer != NULL ? write_network (self, writer, setup, layout, error)
                         : write_scenario (self, setup, allows_outside, error))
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
