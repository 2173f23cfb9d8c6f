/* What the panels say of a network, and that each can be filled whatever is picked out. */
#include "icn-test-reader.h"

#include "engine/scenario/files/icn-examples.h"
#include "engine/scenario/icn-refusal.h"

#define MAX_CHANNELS 2000

static const IcnPanelKind *const inspect = &icn_panel_inspect;
static const IcnPanelKind *const metrics = &icn_panel_metrics;

/* An n-cube has degree n, diameter n, n·2ⁿ⁻¹ links and a bisection of 2ⁿ⁻¹. */
static void
test_metrics (void)
{
  reader_open ("topology=hypercube dimensions=5");
  g_assert_cmpstr (reader_see (metrics, "max_degree")->value, ==, "5");
  g_assert_cmpstr (reader_see (metrics, "diameter")->value, ==, "5");
  g_assert_cmpstr (reader_see (metrics, "links")->value, ==, "80");
  g_assert_cmpstr (reader_see (metrics, "bisection")->value, ==, "16");
}

static void
test_bench_without_document (void)
{
  g_autoptr (IcnDocument) document = icn_document_new ();
  g_autoptr (IcnBenchEditor) editor = icn_bench_editor_new (document);

  icn_bench_editor_set_shown (editor, TRUE);
  icn_bench_editor_seek (editor, 3);
  g_assert_true (icn_bench_editor_is_shown (editor));
  g_assert_cmpuint (icn_bench_editor_get_focus (editor).frame, ==, 0);
}

static void
test_simpler_model (void)
{
  g_autofree char *path = user_write_file (
      "topology.conf",
      "SwitchName=p Nodes=a,b\nSwitchName=q Nodes=c,d\nSwitchName=top Switches=p,q\n");

  reader_open (path);
  reader_see (metrics, "*does not list the real cables*");
  reader_see (metrics, "win.simplify");
  g_assert_null (reader_find (metrics, "win.show-cut"));

  g_autofree char *ids = icn_setup_spell_simplify (user_get_setup ());
  reader_set ("simplify", ids);
  reader_see (metrics, "win.show-cut");
}

/* The Illiac network joins node i to i ± 1 and i ± 4, so four nodes are three hops from node 0. */
static void
test_distances (void)
{
  reader_open ("topology=illiac packets=0-1");
  reader_click (ICN_TARGET_NODE, 0);
  reader_choose (inspect, "win.set");
  reader_click (ICN_TARGET_NONE, 0);
  reader_see (inspect, "6, 7, 9, 10");
  g_assert_cmpstr (user_get_value ("distances-from"), ==, "0");
  reader_undo ();
  g_assert_null (user_get_value ("distances-from"));
}

static void
test_folding (void)
{
  reader_open ("topology=line nodes=8 packets=0-1");
  reader_choose (metrics, "Embed a ring");
  reader_see (metrics, "0, 1, 2, 3, 4, 5, 6, 7");
  reader_choose (metrics, "Folded");
  reader_see (metrics, "0, 2, 4, 6, 7, 5, 3, 1");
  g_assert_cmpuint (user_get_setup ()->embedding->dilation, ==, 2);
}

static void
test_permutation (void)
{
  reader_open ("topology=omega nodes=8");
  icn_bench_editor_set_shown (icn_workspace_get_bench_editor (user_get_workspace ()), TRUE);
  reader_set ("permutation", "(0 6 4 7 3)(1 5)");
  reader_assert_matches (reader_see (inspect, "Stage 0, switch S0")->subtitle,
                         "0*6 and 4*7 both need line 1.");
  reader_set ("permutation", "5->2");
  reader_see (inspect, "Tag 0 1 0; lines 2, 5, 2");
}

static void
fill_every_panel (void)
{
  for (const IcnPanelKind *const *panel = icn_panel_kinds; *panel != NULL; panel++)
    reader_see (*panel, "?*");
}

static void
fill_with_each_selection (void)
{
  IcnWorkspace *workspace = user_get_workspace ();
  const IcnNetwork *network = user_get_setup ()->network;
  const IcnVerdict *verdict = icn_analyzer_get_verdict (icn_workspace_get_analyzer (workspace));
  const GArray *arcs = verdict->dependencies != NULL ? verdict->dependencies->arcs : NULL;
  const IcnTarget targets[] = {
    { .kind = ICN_TARGET_NONE },
    { .kind = ICN_TARGET_NODE, .id = 0 },
    { .kind = ICN_TARGET_NODE, .id = icn_document_get_layout (user_get_document ())->n_nodes - 1 },
    { .kind = ICN_TARGET_CHANNEL, .id = 0 },
    { .kind = ICN_TARGET_CHANNEL, .id = network->n_channels - 1 },
    { .kind = ICN_TARGET_FLIT, .id = 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    {
      icn_workspace_select (workspace, targets[i]);
      fill_every_panel ();
    }
  if (arcs != NULL && arcs->len > 0)
    {
      icn_workspace_select (workspace, icn_dependency_to_target (g_array_index (arcs, IcnArc, 0)));
      fill_every_panel ();
    }
  icn_workspace_choose_pair (workspace, 0, network->n_terminals - 1);
  fill_every_panel ();
}

static void
test_every_example (void)
{
  static const guint32 cycles[] = { 0, 3, 40 };
  g_auto (GStrv) ids = icn_examples_list ();
  guint n_filled = 0;

  for (guint i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *word = g_strconcat ("example=", ids[i], NULL);
      g_autoptr (IcnValues) values = icn_examples_open (ids[i], NULL);
      g_autoptr (IcnSetup) setup = icn_setup_new (values, NULL, NULL);

      if (setup->network->n_channels > MAX_CHANNELS)
        continue;
      g_test_message ("%s", word);
      reader_open (word);
      for (guint j = 0; j < G_N_ELEMENTS (cycles); j++)
        {
          reader_seek (cycles[j]);
          fill_with_each_selection ();
        }
      n_filled++;
    }
  g_assert_cmpuint (n_filled, >, g_strv_length (ids) / 2);
}

int
main (int argc, char **argv)
{
  reader_init (&argc, &argv);
  reader_add_test ("/session/panels/metrics", test_metrics);
  reader_add_test ("/session/panels/simpler-model", test_simpler_model);
  reader_add_test ("/session/panels/distances", test_distances);
  reader_add_test ("/session/panels/folding", test_folding);
  reader_add_test ("/session/panels/permutation", test_permutation);
  reader_add_test ("/session/panels/bench-without-document", test_bench_without_document);
  reader_add_test ("/session/panels/every-example", test_every_example);
  return g_test_run ();
}
