/* What SHDX's clients and servers share: how they find each other, and their messages. */

#pragma once

#include "engine/optical/icn-optical-server.h"
#include "mpi/shdx/shdx.h"

G_STATIC_ASSERT (SHDX_MAX_NODES == ICN_OPTICAL_MAX_NODES);
G_STATIC_ASSERT (SHDX_MAX_DIGITS == ICN_OPTICAL_DIGITS);

typedef enum
{
  SHDX_ROLE_CLIENT,
  SHDX_ROLE_SERVER,
} ShdxRole;

typedef struct
{
  MPI_Comm all;   /* a copy of the world, which keeps these messages apart from the program's */
  MPI_Comm peers; /* the processes with the same role as this one */
  int n_clients, n_nodes;
  int nodes[SHDX_MAX_NODES]; /* their ranks */
} ShdxJob;

typedef enum
{
  SHDX_TAG_CONNECT,    /* empty; answered with the port, as one int */
  SHDX_TAG_REQUEST,    /* a ShdxRequest; answered with a ShdxReply */
  SHDX_TAG_DISCONNECT, /* empty */
  SHDX_TAG_FINALIZE,   /* empty */
} ShdxTag;

/* Only the digits in use are sent, in both requests and replies. */
typedef struct
{
  guint16 n_digits;
  IcnOperation operation;
  IcnTrit digits[2 * SHDX_MAX_DIGITS]; /* a, and straight after it b */
} ShdxRequest;

typedef struct
{
  guint16 n_digits;
  guint8 waited, reconfigured;
  IcnTrit digits[SHDX_MAX_DIGITS];
} ShdxReply;

/* Every process of the job calls this. If there are too many nodes, it fails in all of them. */
gboolean shdx_job_join (ShdxJob *self, ShdxRole role, GError **error);
void shdx_job_leave (ShdxJob *self);
