/* GraphML, through igraph. */
#include "engine/base/icn-text.h"
#include "engine/formats/icn-format.h"
#include "engine/formats/icn-graphml-survey.h"
#include "engine/formats/icn-igraph-file.h"

/* Puts back what igraph loses: the ids, yEd's labels, and each edge's own direction. */
static gboolean
apply_survey (IcnGraphFile *file, IcnGraphmlSurvey *survey, GError **error)
{
  if (file->ids->len != survey->ids->len || file->edges->len != survey->tails->len)
    {
      g_set_error_literal (error, ICN_ERROR, ICN_ERROR_INVALID,
                           _ ("Some nodes or edges are outside the GraphML namespace."));
      return FALSE;
    }
  g_ptr_array_unref (file->ids);
  file->ids = g_ptr_array_ref (survey->ids);
  for (guint i = 0; i < survey->labels->len; i++)
    if (survey->labels->pdata[i] != NULL)
      {
        g_free (file->ids->pdata[i]);
        file->ids->pdata[i] = g_steal_pointer (&survey->labels->pdata[i]);
      }
  for (guint e = 0; e < file->edges->len; e++)
    {
      IcnFileEdge *edge = &g_array_index (file->edges, IcnFileEdge, e);
      const guint32 tail = g_array_index (survey->tails, guint32, e);
      const guint32 from = tail != ICN_NONE ? tail : MIN (edge->from, edge->to);

      *edge = (IcnFileEdge){ from, from == edge->from ? edge->to : edge->from,
                             tail != ICN_NONE ? ICN_ONE_WAY : ICN_TWO_WAY };
    }
  return TRUE;
}

static IcnNetwork *
read_graphml (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = icn_text_load_bytes (path, error);
  g_autoptr (IcnGraphmlSurvey) survey =
      bytes != NULL ? icn_graphml_survey_new (path, bytes, error) : NULL;

  if (survey == NULL)
    return NULL;

  g_autoptr (IcnGraphFile) file = icn_graph_file_new (path, g_bytes_get_data (bytes, NULL));

  if (icn_igraph_file_read (file, ICN_IGRAPH_GRAPHML, bytes, error)
      && apply_survey (file, survey, error))
    return icn_graph_file_finish (file, error);
  g_prefix_error (error, "%s: ", path);
  return NULL;
}

const IcnFormat icn_format_graphml = {
  .id = "graphml",
  .title = N_ ("GraphML"),
  .extensions = (const char *const[]){ "graphml", "xml", NULL },
  .read = read_graphml,
  .signature = "^[^\\w#/\\r\\n]*(<\\?xml[^>]*>\\s*)?<graphml\\b",
};
