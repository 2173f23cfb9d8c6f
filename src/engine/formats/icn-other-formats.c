#include "engine/formats/icn-other-formats.h"

#include "engine/base/icn-text.h"
#include "engine/formats/icn-draft.h"

#define SAVE_AS N_ ("Save the network as an edge list, GraphML, GML or DOT.")
#define USE_KEYS                                                                                   \
  N_ ("Choose the same topology in the form, or with keys such as “topology=torus size=4x4”.")

/* Patterns ignore case, and ^ and $ match at every line. */
static const struct
{
  const char *name;
  const char *pattern;
  const char *remedy;
} formats[] = {
  { N_ ("a Matrix Market file"), "^%%MatrixMarket", SAVE_AS },
  { N_ ("a Pajek network"), "^\\*vertices\\b", SAVE_AS },
  { N_ ("a DIMACS graph"), "^p\\h+[a-z]+\\h+\\d+\\h+\\d+", SAVE_AS },
  { N_ ("a UCINET DL file"), "\\A\\s*dl\\s+n\\h*=", SAVE_AS },
  { N_ ("a graph in Trivial Graph Format"), "\\A(\\d+\\h+[^\\d\\s].*\\R){2,}+#\\h*\\R\\d+\\h+\\d+",
    SAVE_AS },
  { N_ ("a GEXF graph"), "<gexf\\b", SAVE_AS },
  { N_ ("a BRITE topology"), "^Topology: \\(\\h*\\d+ Nodes", SAVE_AS },
  { N_ ("a GT-ITM topology"), "^GRAPH \\(#nodes", SAVE_AS },
  { N_ ("an SNDlib network"), "^\\?SNDlib|<network[^>]*sndlib", SAVE_AS },
  { N_ ("a REPETITA topology"), "^NODES \\d+\\Rlabel x y", SAVE_AS },
  { N_ ("a Rocketfuel map of routers"), "^-?\\d+ @\\S+ .*\\(\\d+\\).*->", SAVE_AS },
  { N_ ("an OMNeT++ network"), "^network\\h+\\w+(\\h+extends\\h+\\w+)?\\s*\\{", SAVE_AS },
  { N_ ("an ns-3 RDMA topology (HPCC, ASTRA-sim or SimAI)"),
    "\\A\\s*\\d+(\\h+\\w+){2,5}\\h*\\R[\\d\\s]*^\\d+\\h+\\d+\\h+[\\d.]+[kmgt]?bps\\h", SAVE_AS },
  { N_ ("an htsim topology"),
    "^\\h*Tiers\\h+\\d+\\s+(Podsize|Tier)\\h+\\d|^\\h*Podsize\\h+\\d+\\s+Tiers?\\h", USE_KEYS },
  { N_ ("a CODES configuration"), "^\\h*LPGROUPS\\b", USE_KEYS },
  { N_ ("a SimGrid platform"), "<platform\\h+version|<!DOCTYPE platform", USE_KEYS },
  { N_ ("an ASTRA-sim network"), "^\\h*\"?(npus_count|topologies-per-dim)\"?\\h*:", USE_KEYS },
  { N_ ("a Noxim configuration"), "^mesh_dim_[xy]\\h*:", USE_KEYS },
  { N_ ("a Noxim routing table"), "^\\h*\\d+\\h+\\d+->\\d+\\h+\\d+\\h+\\d+->\\d+",
    N_ ("It lists routes, not links.") },
  { N_ ("an htsim traffic matrix"), "^Nodes\\h+\\d+\\s+Connections\\h+\\d",
    N_ ("It lists flows, not links.") },
  { N_ ("Slurm’s topology.yaml"), "^-\\h+topology\\h*:", N_ ("Use Slurm’s topology.conf.") },
  { N_ ("the output of “ibnetdiscover -p”"), "^(CA|SW)\\h+\\d+\\h+\\d+\\h+0x[0-9a-f]{16}\\h",
    N_ ("Use the output of ibnetdiscover with no options.") },
  { N_ ("the output of iblinkinfo"), "\\]\\h*==\\(.*\\)==>",
    N_ ("Use the output of ibnetdiscover with no options.") },
  { N_ ("a JSON file"), "\\A\\s*\\K(\\{\\s*\"|\\[\\s*[{\\[])", SAVE_AS },
};

gboolean
icn_other_formats_check (const char *path, const char *start, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autofree char *pattern = g_strconcat ("(?m)", formats[i].pattern, NULL);
      const guint line = icn_text_find_line (start, pattern);

      if (line > 0)
        /* Translators: the first string is like "a Pajek network", and the second is a sentence. */
        return icn_refuse_line (error, ICN_ERROR_INVALID, path, line,
                                _ ("This looks like %s, which cannot be read. %s"),
                                _ (formats[i].name), _ (formats[i].remedy));
    }
  return TRUE;
}
