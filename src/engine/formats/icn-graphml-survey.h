/* A look at a GraphML file before igraph reads it. Without a word, igraph leaves out nested graphs
 * and hyperedges, ignores an edge's own direction, merges nodes with one id, makes up nodes for
 * mistyped ids, and loses the ids if a key is named "id". It also has no limits. */
#pragma once

#include "engine/base/icn-base.h"

typedef struct
{
  GPtrArray *ids;    /* of the nodes, in the order of first mention, which is igraph's */
  GPtrArray *labels; /* for each node the text of its first label in yEd, or NULL; may be shorter */
  GArray *tails; /* for each edge the node (guint32) that it leaves; ICN_NONE if it is undirected */
} IcnGraphmlSurvey;

/* Refuses what igraph would misread, and a file that is past the limits. Costs O(bytes). */
IcnGraphmlSurvey *icn_graphml_survey_new (const char *path, GBytes *bytes, GError **error);
void icn_graphml_survey_free (IcnGraphmlSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (IcnGraphmlSurvey, icn_graphml_survey_free)
