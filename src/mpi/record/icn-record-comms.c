/* Communicators, as lists of world ranks, and the calls that create and free them. */

#include "mpi/record/icn-record-wrap.h"

#define COPY_DIGITS 10 /* hexadecimal */

static GMutex lock;
static GPtrArray *comms;
static GHashTable *by_handle;
static GHashTable *n_made; /* an origin → the number of communicators created from it */

/* Returns the world ranks (int) of the group that @get_group gives. */
static GArray *
list_group (MPI_Comm comm, int (*get_group) (MPI_Comm, MPI_Group *))
{
  MPI_Group group = MPI_GROUP_NULL, world = MPI_GROUP_NULL;
  int size = 0;

  get_group (comm, &group);
  PMPI_Comm_group (MPI_COMM_WORLD, &world);
  PMPI_Group_size (group, &size);

  g_autofree int *ranks = g_new (int, size);
  GArray *world_ranks = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (int)), size);

  for (int i = 0; i < size; i++)
    ranks[i] = i;
  PMPI_Group_translate_ranks (group, size, ranks, world, &g_array_index (world_ranks, int, 0));
  PMPI_Group_free (&group);
  PMPI_Group_free (&world);
  return world_ranks;
}

/* Returns a list such as "0-3,8,6". */
static char *
spell_members (const GArray *members)
{
  const int *ranks = &g_array_index (members, int, 0);
  GString *text = g_string_new (NULL);

  for (guint first = 0, last = 0; first < members->len; first = ++last)
    {
      while (last + 1 < members->len && ranks[last + 1] == ranks[last] + 1)
        last++;
      g_string_append_printf (text, "%s%d", first > 0 ? "," : "", ranks[first]);
      if (last > first)
        g_string_append_printf (text, "-%d", ranks[last]);
    }
  return g_string_free (text, FALSE);
}

static IcnRecordComm *
describe_comm (MPI_Comm comm)
{
  IcnRecordComm *self = g_new0 (IcnRecordComm, 1);

  PMPI_Comm_test_inter (comm, &self->is_inter);
  PMPI_Comm_rank (comm, &self->rank);

  g_autoptr (GArray) members = list_group (comm, PMPI_Comm_group);
  g_autoptr (GArray) peers =
      self->is_inter ? list_group (comm, PMPI_Comm_remote_group) : g_array_copy (members);

  /* Both groups of an intercommunicator must list the members in the same order. */
  if (self->is_inter)
    g_array_insert_vals (
        members, g_array_index (members, int, 0) < g_array_index (peers, int, 0) ? members->len : 0,
        peers->data, peers->len);
  for (guint i = 0; i < members->len; i++)
    self->leaves_world |= g_array_index (members, int, i) == MPI_UNDEFINED;
  self->members = spell_members (members);
  self->n_peers = (int) peers->len;
  self->peers = g_array_steal (peers, NULL);
  return self;
}

static IcnRecordComm *
add_comm (MPI_Comm handle, IcnRecordComm *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  self->id = comms->len;
  g_ptr_array_add (comms, self);
  g_hash_table_insert (by_handle, handle, self);
  return self;
}

void
icn_record_start_comms (void)
{
  comms = g_ptr_array_new ();
  by_handle = g_hash_table_new (NULL, NULL);
  n_made = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  add_comm (MPI_COMM_WORLD, describe_comm (MPI_COMM_WORLD));
}

const GPtrArray *
icn_record_get_comms (void)
{
  return comms;
}

static IcnRecordComm *
look_up (MPI_Comm handle)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  return g_hash_table_lookup (by_handle, handle);
}

const IcnRecordComm *
icn_record_find_comm (MPI_Comm comm)
{
  IcnRecordComm *self = look_up (comm);

  if (self == NULL)
    self = add_comm (comm, describe_comm (comm));
  g_atomic_int_set (&self->is_used, TRUE);
  return self;
}

IcnEvent
icn_record_describe (IcnEventKind kind, const IcnRecordComm *comm, int peer, int tag, gint64 bytes)
{
  if (peer < 0 || peer >= comm->n_peers)
    return (IcnEvent){ .kind = ICN_EVENT_VOID };
  if (comm->leaves_world)
    {
      icn_record_count ("message_outside_MPI_COMM_WORLD");
      return (IcnEvent){ .kind = ICN_EVENT_VOID };
    }
  return (IcnEvent){
    .kind = kind, .peer = comm->peers[peer], .tag = tag, .comm = comm->id, .amount = bytes
  };
}

/* All members create the communicators of one origin in the same order, even with threads. A digest
 * of the origin and the count therefore gives the same name in every member, without any
 * message. */
static guint64
name_copy (guint64 parent_copy, const char *members, int tag)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  char *origin = g_strdup_printf ("%" G_GUINT64_FORMAT " %s %d", parent_copy, members, tag);
  const guint count = GPOINTER_TO_UINT (g_hash_table_lookup (n_made, origin)) + 1;
  g_autofree char *name = g_strdup_printf ("%s %u", origin, count);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, name, -1);

  g_hash_table_insert (n_made, origin, GUINT_TO_POINTER (count));
  digest[COPY_DIGITS] = '\0';
  return g_ascii_strtoull (digest, NULL, 16);
}

/* The ranks must agree on a new communicator, which takes about as long as a barrier. */
static void
note_agreement (guint32 place, const IcnRecordComm *makers)
{
  icn_record_add (place, icn_record_describe (ICN_EVENT_BARRIER, makers, 0, 0, 0));
}

/* Records a call that all the members of @parent make. */
static void
note_child (guint32 place, MPI_Comm parent, MPI_Comm made)
{
  const IcnRecordComm *makers = icn_record_find_comm (parent);
  const guint64 copy = name_copy (makers->copy, makers->members, MPI_ANY_TAG);

  if (made != MPI_COMM_NULL)
    add_comm (made, describe_comm (made))->copy = copy;
  note_agreement (place, makers);
  icn_record_complete (place, ICN_EVENT_RETURN);
}

/* Records a call that only the members of @made make. */
static void
note_group_comm (guint32 place, guint64 parent_copy, int tag, MPI_Comm made)
{
  if (made == MPI_COMM_NULL)
    return;

  IcnRecordComm *self = add_comm (made, describe_comm (made));

  self->copy = name_copy (parent_copy, self->members, tag);
  note_agreement (place, icn_record_find_comm (made));
  icn_record_complete (place, ICN_EVENT_RETURN);
}

#define CREATES(name, n, ...)                                                                      \
  WRAP (name, MPI_Comm parent, PARAMETERS_##n (__VA_ARGS__))                                       \
  {                                                                                                \
    ICN_RECORD_CALL;                                                                               \
    const guint32 place = icn_record_take_place ();                                                \
    const int result = REAL (name) (parent, ARGUMENTS_##n);                                        \
                                                                                                   \
    if (icn_record_accepts (place, result))                                                        \
      note_child (place, parent, *last);                                                           \
    return result;                                                                                 \
  }

// clang-format off
CREATES (Comm_dup, 1, MPI_Comm *)
CREATES (Comm_dup_with_info, 2, MPI_Info, MPI_Comm *)
CREATES (Comm_create, 2, MPI_Group, MPI_Comm *)
CREATES (Comm_split, 3, int, int, MPI_Comm *)
CREATES (Comm_split_type, 4, int, int, MPI_Info, MPI_Comm *)
CREATES (Cart_create, 5, int, Ints, Ints, int, MPI_Comm *)
CREATES (Cart_sub, 2, Ints, MPI_Comm *)
CREATES (Graph_create, 5, int, Ints, Ints, int, MPI_Comm *)
CREATES (Dist_graph_create, 8, int, Ints, Ints, Ints, Ints, MPI_Info, int, MPI_Comm *)
CREATES (Dist_graph_create_adjacent, 9, int, Ints, Ints, int, Ints, Ints, MPI_Info, int, MPI_Comm *)
CREATES (Intercomm_merge, 2, int, MPI_Comm *)
// clang-format on

WRAP (Comm_create_group, MPI_Comm comm, MPI_Group group, int tag, MPI_Comm *newcomm)
{
  ICN_RECORD_CALL;
  const guint32 place = icn_record_take_place ();
  const int result = REAL (Comm_create_group) (comm, group, tag, newcomm);

  if (icn_record_accepts (place, result))
    note_group_comm (place, icn_record_find_comm (comm)->copy, tag, *newcomm);
  return result;
}

/* Only the leaders must give a valid tag and bridge, so neither can be part of the name. */
WRAP (Intercomm_create, MPI_Comm local_comm, int local_leader, MPI_Comm bridge_comm,
      int remote_leader, int tag, MPI_Comm *newintercomm)
{
  ICN_RECORD_CALL;
  const guint32 place = icn_record_take_place ();
  const int result = REAL (Intercomm_create) (local_comm, local_leader, bridge_comm, remote_leader,
                                              tag, newintercomm);

  if (icn_record_accepts (place, result))
    note_group_comm (place, 0, MPI_UNDEFINED, *newintercomm);
  return result;
}

/* The new communicator cannot be queried yet, so its parent is described instead. */
WRAP (Comm_idup, MPI_Comm comm, MPI_Comm *newcomm, MPI_Request *request)
{
  ICN_RECORD_CALL;
  const guint32 place = icn_record_take_place ();
  const int result = REAL (Comm_idup) (comm, newcomm, request);

  if (!icn_record_accepts (place, result))
    return result;

  const IcnRecordComm *parent = icn_record_find_comm (comm);

  add_comm (*newcomm, describe_comm (comm))->copy =
      name_copy (parent->copy, parent->members, MPI_ANY_TAG);
  note_agreement (place, parent);
  icn_record_watch (*request, (IcnPending){ .place = place });
  return result;
}

/* Callbacks may use the handle during the call, and another thread may reuse it afterwards. */
static int
free_comm (int (*real) (MPI_Comm *), MPI_Comm *comm)
{
  if (!icn_record_is_on () || comm == NULL)
    return real (comm);

  MPI_Comm handle = *comm;
  const IcnRecordComm *self = look_up (handle);
  const int result = real (comm);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (result == MPI_SUCCESS && g_hash_table_lookup (by_handle, handle) == self)
    g_hash_table_remove (by_handle, handle);
  return result;
}

WRAP (Comm_free, MPI_Comm *comm) { return free_comm (REAL (Comm_free), comm); }

WRAP (Comm_disconnect, MPI_Comm *comm) { return free_comm (REAL (Comm_disconnect), comm); }
