#include "session/icn-edit.h"

#include "engine/base/icn-path.h"
#include "engine/routing/icn-script-routing.h"
#include "engine/routing/icn-table-routing.h"
#include "engine/scenario/editing/icn-adapt.h"
#include "engine/scenario/editing/icn-twin.h"
#include "engine/scenario/files/icn-arguments.h"
#include "engine/scenario/files/icn-scenario.h"
#include "engine/scenario/icn-kept-unmodelled.h"
#include "engine/workload/icn-trace.h"
#include "figure/page/icn-figure-data.h"

IcnEdit *
icn_edit_new (IcnEditKind kind, const char *key, const char *text)
{
  IcnEdit *self = g_new0 (IcnEdit, 1);

  self->kind = kind;
  self->key = g_strdup (key);
  self->text = g_strdup (text);
  return self;
}

void
icn_edit_free (IcnEdit *self)
{
  g_strfreev (self->words);
  g_free (self->key);
  g_free (self->text);
  g_clear_pointer (&self->values, icn_values_free);
  g_clear_pointer (&self->drawn, icn_values_free);
  g_clear_pointer (&self->setup, icn_setup_unref);
  g_clear_pointer (&self->layout, icn_layout_free);
  g_clear_pointer (&self->view_keys, icn_values_free);
  g_clear_pointer (&self->twin, icn_setup_unref);
  g_clear_pointer (&self->twin_layout, icn_layout_free);
  g_free (self->path);
  g_free (self->checksum);
  g_free (self->draft);
  g_strfreev (self->reset_keys);
  g_free (self);
}

/* Builds a setup, and shortens a trace that is too long, because the form can scale a trace only
 * after it has opened. With an @earlier setup, keys that do not fit the change of @changed_key are
 * reset. */
static IcnSetup *
build_shortened (IcnValues *values, const IcnSetup *earlier, const char *changed_key,
                 GStrvBuilder *reset_keys, GError **error)
{
  for (;;)
    {
      g_autoptr (GError) failure = NULL;
      IcnSetup *setup =
          earlier != NULL ? icn_adapt_scenario (values, earlier, changed_key, reset_keys, &failure)
                          : icn_setup_new (values, NULL, &failure);

      if (setup != NULL)
        return setup;
      if (g_strcmp0 (changed_key, icn_param_compute_scale.key) == 0
          || !icn_trace_shorten (values, failure))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

static IcnSetup *
open_words (IcnEdit *self, GError **error)
{
  g_autoptr (IcnArguments) arguments =
      icn_arguments_parse ((const char *const *) self->words, icn_view_list_params (), error);

  if (arguments == NULL)
    return NULL;
  for (const IcnParam *const *param = icn_view_list_params ();
       *param != NULL && self->view_keys == NULL; param++)
    if (icn_values_lookup (arguments->extras, (*param)->key) != NULL)
      self->view_keys = icn_values_copy (arguments->extras);
  if (arguments->path != NULL)
    self->path = g_canonicalize_filename (arguments->path, NULL);
  if (arguments->path != NULL && !self->is_copy && icn_scenario_is_scenario_path (self->path))
    self->checksum = icn_path_make_checksum (self->path);
  self->draft = g_strdup (icn_values_lookup (arguments->scenario, icn_param_script_draft.key));
  icn_values_set (arguments->scenario, icn_param_script_draft.key, NULL);
  return build_shortened (arguments->scenario, NULL, NULL, NULL, error);
}

/* A drawing has its own positions and latencies. Any script file is copied into the scenario. */
static void
take_drawing (const IcnValues *drawn, const IcnNetwork *earlier, IcnValues *values)
{
  g_autofree char *script = icn_values_lookup (values, icn_param_script.key) != NULL
                                ? icn_script_routing_load (earlier, values, NULL)
                                : NULL;

  if (script != NULL)
    {
      icn_values_set (values, icn_param_script_text.key, script);
      icn_values_set (values, icn_param_script.key, NULL);
    }
  for (const IcnParam *const *param = icn_topology_drawn.params; *param != NULL; param++)
    icn_values_set (values, (*param)->key, icn_values_lookup (drawn, (*param)->key));
  icn_kept_unmodelled_write (earlier, values);
  icn_values_set (values, icn_param_layout.key, NULL);
  if (!icn_topology_takes_cable_latencies (values))
    icn_values_set (values, icn_param_link_latency.key, NULL);
}

/* A new packet joins the random traffic if the run has begun or the user has chosen a load. */
static void
settle_pattern (const IcnEdit *self, IcnValues *values)
{
  g_autofree char *pattern = icn_setup_resolve (self->setup, &icn_param_traffic);
  const gboolean alone = self->at_start && icn_values_lookup (values, icn_param_load.key) == NULL;

  if (icn_values_lookup (values, icn_param_traffic.key) == NULL)
    icn_values_set (values, icn_param_traffic.key, alone ? "none" : pattern);
}

/* A file that the user chooses again may have changed, so nothing that was read from it may be
 * reused. Returns a setup to start from in that case, and otherwise NULL. Choosing a file of
 * forwarding tables also switches them on in @values. */
static IcnSetup *
make_fresh_setup (const IcnEdit *self, IcnValues *values)
{
  if (self->kind == ICN_EDIT_SET_FILE
      && g_strcmp0 (self->text, icn_values_lookup (self->setup->values, self->key)) == 0)
    return icn_setup_new (self->setup->values, NULL, NULL);
  if (self->text == NULL || !g_str_equal (self->key, icn_param_table.key))
    return NULL;

  icn_values_set (values, icn_param_routing.key, icn_routing_table.id);
  icn_values_set (values, icn_param_table_text.key, NULL);
  if (self->setup->routing->kind != &icn_routing_table)
    return NULL;

  g_autoptr (IcnValues) without = icn_values_copy (self->setup->values);
  g_autoptr (GStrvBuilder) reset_keys = g_strv_builder_new ();

  icn_values_set (without, icn_param_routing.key, "auto");
  return icn_adapt_scenario (without, self->setup, icn_param_routing.key, reset_keys, NULL);
}

static IcnSetup *
change_key (IcnEdit *self, GError **error)
{
  g_autoptr (IcnValues) values =
      icn_values_copy (self->values != NULL ? self->values : self->setup->values);
  g_autoptr (GStrvBuilder) reset_keys = g_strv_builder_new ();
  const char *changed_key = self->key;

  if (self->kind == ICN_EDIT_ADD_PACKET && self->setup->traffic->script->len > 0)
    {
      g_autofree char *packets =
          g_strconcat (icn_values_lookup (values, self->key), ", ", self->text, NULL);

      icn_values_set (values, self->key, packets);
    }
  else if (self->kind != ICN_EDIT_REPLACE)
    {
      /* A new permutation or new settings replace the switches that were set by hand. */
      if (icn_keys_find (self->key).group == ICN_GROUP_PERMUTATION)
        icn_values_set_pairs (values, "switches=auto stage-control=auto");
      icn_values_set (values, self->key, self->text);
    }
  if (g_str_equal (self->key, icn_param_trace.key))
    {
      icn_values_set (values, icn_param_workload.key, icn_workload_trace.id);
      icn_values_set (values, icn_param_trace_text.key, NULL);
    }

  /* A script is in a file or in the scenario, whichever was given last. */
  if (g_str_equal (self->key, icn_param_script_text.key))
    icn_values_set (values, icn_param_script.key, NULL);
  if (g_str_equal (self->key, icn_param_script.key))
    icn_values_set (values, icn_param_script_text.key, NULL);
  if (self->kind == ICN_EDIT_ADD_PACKET)
    settle_pattern (self, values);
  if (self->kind == ICN_EDIT_DRAW)
    {
      take_drawing (self->drawn, self->setup->network, values);
      changed_key = self->setup->topology == &icn_topology_drawn ? icn_param_links.key : self->key;
    }
  if (self->kind == ICN_EDIT_SET_FILE)
    {
      changed_key = icn_param_topology.key;
      icn_values_set (values, changed_key, "file");
    }

  g_autoptr (IcnSetup) fresh = make_fresh_setup (self, values);
  IcnSetup *setup =
      build_shortened (values, fresh != NULL ? fresh : self->setup, changed_key, reset_keys, error);
  self->reset_keys = g_strv_builder_end (reset_keys);
  return setup;
}

/* Removes @param from the result, and adds it to the keys that were reset. */
static void
reset_key (IcnEdit *self, const IcnParam *param)
{
  g_autoptr (GStrvBuilder) reset_keys = g_strv_builder_new ();

  icn_values_set (self->setup->values, param->key, NULL);
  g_strv_builder_addv (reset_keys, (const char **) self->reset_keys);
  g_strv_builder_add (reset_keys, param->key);
  g_strfreev (self->reset_keys);
  self->reset_keys = g_strv_builder_end (reset_keys);
}

/* Resets the layout key if the network has become too large for it. Returns whether it did. */
static gboolean
drop_layout_key (IcnEdit *self, const GError *failure)
{
  if (self->reset_keys == NULL || !g_error_matches (failure, ICN_ERROR, ICN_ERROR_LIMIT)
      || icn_keys_find (self->key).group != ICN_GROUP_NETWORK
      || icn_values_lookup (self->setup->values, icn_param_layout.key) == NULL)
    return FALSE;
  reset_key (self, &icn_param_layout);
  return TRUE;
}

static gboolean
lay_out (IcnEdit *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (self->layout != NULL && icn_layout_serves (self->layout, self->setup))
    return icn_layout_arrange (self->layout, self->setup, error);
  g_clear_pointer (&self->layout, icn_layout_free);
  self->layout = icn_layout_new (self->setup, cancellable, &failure);
  if (self->layout == NULL && drop_layout_key (self, failure))
    self->layout = icn_layout_new (self->setup, cancellable, error);
  else if (self->layout == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return self->layout != NULL;
}

/* The twin is removed if it does not fit the change. */
static gboolean
build_twin (IcnEdit *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (icn_twin_build (self->setup, &self->twin, &failure) && self->twin != NULL)
    {
      if (icn_layout_serves (self->layout, self->twin))
        self->twin_layout = icn_layout_copy (self->layout);
      else
        self->twin_layout = icn_layout_new (self->twin, cancellable, &failure);
      if (self->twin_layout != NULL)
        icn_layout_arrange (self->twin_layout, self->twin, &failure);
    }
  if (failure == NULL)
    return TRUE;
  g_clear_pointer (&self->twin, icn_setup_unref);
  g_clear_pointer (&self->twin_layout, icn_layout_free);
  if (self->reset_keys == NULL || g_str_equal (self->key, icn_param_versus.key))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  reset_key (self, &icn_param_versus);
  return TRUE;
}

static gboolean
read_view_keys (IcnEdit *self, GCancellable *cancellable, GError **error)
{
  if (self->view_keys == NULL)
    return TRUE;
  if (!icn_view_state_read (&self->view_state, self->setup, self->view_keys, error))
    return FALSE;
  self->view_state.cycle =
      icn_figure_data_choose_cycle (&self->view_state, self->setup, self->twin, cancellable);
  return TRUE;
}

gboolean
icn_edit_build (IcnEdit *self, GCancellable *cancellable, GError **error)
{
  g_autoptr (IcnSetup) earlier = self->setup;

  if (self->words != NULL)
    self->setup = open_words (self, error);
  else if (self->kind == ICN_EDIT_OPEN || self->kind == ICN_EDIT_UNDO
           || self->kind == ICN_EDIT_REDO)
    self->setup = icn_setup_new (self->values, earlier, error);
  else
    self->setup = change_key (self, error);
  return self->setup != NULL && !g_cancellable_set_error_if_cancelled (cancellable, error)
         && lay_out (self, cancellable, error) && build_twin (self, cancellable, error)
         && read_view_keys (self, cancellable, error);
}
