/* One line of what ibnetdiscover prints, or of an ibsim file:
 *
 *   Switch 36 "S-0002c90200400098"  # "leaf1" base port 0 lid 6 lmc 0
 *   [1] "H-0002c9030004e938"[1](2c9030004e939)  # "node1 HCA-1" lid 13 4xEDR
 *   [1](2c9030004e939) "S-0002c90200400098"[1]  # lid 13 lmc 0 "leaf1" lid 6 4xEDR */
#pragma once

#include "engine/formats/icn-cluster.h"

#define ICN_IBNET_MAX_PORT 255
#define ICN_IBSIM_USUAL_GBPS 10 /* 4xSDR */

typedef enum
{
  ICN_IBNET_NOTHING, /* a comment, a setting or a heading */
  ICN_IBNET_FOREIGN, /* not part of the format, such as a prompt or a warning */
  ICN_IBNET_SWITCH,
  ICN_IBNET_ADAPTER,
  ICN_IBNET_GATEWAY, /* a router to another subnet */
  ICN_IBNET_PORT,
} IcnIbnetKind;

/* The strings point into the line. A field that the line does not give is 0 or NULL. */
typedef struct
{
  IcnIbnetKind kind;
  const char *id; /* the node's id; for a port, the id of the node at the far end */
  guint64 guid;   /* the GUID contained in the id */
  const char *description;
  guint n_ports;
  guint device_id;      /* of the next node, from a line such as "devid=0xcf09" */
  IcnCable cable;       /* from this end to the far one; its devices are not set */
  gboolean has_options; /* the rate is set by ibsim's options, as in "w=1" */
} IcnIbnetLine;

/* Splits @text in place. The error does not name a file or line. */
gboolean icn_ibnet_line_parse (char *text, IcnIbnetLine *line, GError **error);
