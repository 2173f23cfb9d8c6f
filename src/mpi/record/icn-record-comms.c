/* Communicators, as lists of world ranks. */

#include "mpi/record/icn-record-wrap.h"

static GMutex lock;
static GPtrArray *comms;
static GHashTable *copies; /* members → how many communicators of them were made */
static int keyval = MPI_KEYVAL_INVALID;

static void
free_comm (gpointer data)
{
  IcnRecordComm *comm = data;

  g_free (comm->world_ranks);
  g_free (comm->members);
  g_free (comm);
}

/* Returns a list such as "0-3,8,6". */
static char *
spell_members (const IcnRecordComm *comm)
{
  const int *ranks = comm->world_ranks;
  GString *text = g_string_new (NULL);

  for (int first = 0, last = 0; first < comm->size; first = ++last)
    {
      while (last + 1 < comm->size && ranks[last + 1] == ranks[last] + 1)
        last++;
      g_string_append_printf (text, "%s%d", first > 0 ? "," : "", ranks[first]);
      if (last > first)
        g_string_append_printf (text, "-%d", ranks[last]);
    }
  return g_string_free (text, FALSE);
}

static IcnRecordComm *
add_comm (MPI_Comm comm)
{
  IcnRecordComm *self = g_new0 (IcnRecordComm, 1);
  MPI_Group group = MPI_GROUP_NULL, world = MPI_GROUP_NULL;

  PMPI_Comm_test_inter (comm, &self->is_inter);
  (self->is_inter ? PMPI_Comm_remote_group : PMPI_Comm_group) (comm, &group);
  PMPI_Comm_group (MPI_COMM_WORLD, &world);
  PMPI_Group_size (group, &self->size);
  PMPI_Comm_rank (comm, &self->rank);

  g_autofree int *ranks = g_new (int, self->size);

  for (int i = 0; i < self->size; i++)
    ranks[i] = i;
  self->world_ranks = g_new0 (int, self->size);
  PMPI_Group_translate_ranks (group, self->size, ranks, world, self->world_ranks);
  PMPI_Group_free (&group);
  PMPI_Group_free (&world);

  for (int i = 0; i < self->size; i++)
    self->is_inter |= self->world_ranks[i] == MPI_UNDEFINED;
  self->members = spell_members (self);
  self->id = comms->len;
  g_ptr_array_add (comms, self);
  PMPI_Comm_set_attr (comm, keyval, self);
  return self;
}

void
icn_record_start_comms (void)
{
  comms = g_ptr_array_new_with_free_func (free_comm);
  copies = g_hash_table_new (g_str_hash, g_str_equal);
  PMPI_Comm_create_keyval (MPI_COMM_NULL_COPY_FN, MPI_COMM_NULL_DELETE_FN, &keyval, NULL);
  add_comm (MPI_COMM_WORLD);
}

GPtrArray *
icn_record_take_comms (void)
{
  PMPI_Comm_free_keyval (&keyval);
  g_clear_pointer (&copies, g_hash_table_unref);
  return g_steal_pointer (&comms);
}

IcnRecordComm *
icn_record_find_comm (MPI_Comm comm)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  IcnRecordComm *self = NULL;
  int found = FALSE;

  PMPI_Comm_get_attr (comm, keyval, &self, &found);
  if (!found)
    self = add_comm (comm);
  self->is_used = TRUE;
  return self;
}

IcnEvent
icn_record_describe (IcnEventKind kind, const IcnRecordComm *comm, int peer, int tag, gint64 bytes)
{
  if (peer < 0)
    return (IcnEvent){ .kind = ICN_EVENT_VOID };
  if (comm->world_ranks[peer] == MPI_UNDEFINED)
    {
      icn_record_count ("message_outside_MPI_COMM_WORLD");
      return (IcnEvent){ .kind = ICN_EVENT_VOID };
    }
  return (IcnEvent){ kind, comm->world_ranks[peer], tag, comm->is_inter ? 0 : comm->id, 0, bytes };
}

/* The members of a group all make its communicators in the same order, so counting them names each
 * alike everywhere, with no message. */
static int
note_creation (const char *name, int result, const MPI_Comm *made)
{
  icn_record_count (name);
  if (result != MPI_SUCCESS || *made == MPI_COMM_NULL)
    return result;

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  IcnRecordComm *comm = add_comm (*made);

  if (!comm->is_inter)
    {
      comm->copy = GPOINTER_TO_UINT (g_hash_table_lookup (copies, comm->members)) + 1;
      g_hash_table_insert (copies, comm->members, GUINT_TO_POINTER (comm->copy));
    }
  return result;
}

#define CREATES(name, n, ...)                                                                      \
  int MPI_##name (PARAMETERS_##n (__VA_ARGS__))                                                    \
  {                                                                                                \
    return note_creation ("MPI_" #name, PMPI_##name (ARGUMENTS_##n), last);                        \
  }

// clang-format off
CREATES (Comm_dup, 2, MPI_Comm, MPI_Comm *)
CREATES (Comm_dup_with_info, 3, MPI_Comm, MPI_Info, MPI_Comm *)
CREATES (Comm_create, 3, MPI_Comm, MPI_Group, MPI_Comm *)
CREATES (Comm_create_group, 4, MPI_Comm, MPI_Group, int, MPI_Comm *)
CREATES (Comm_split, 4, MPI_Comm, int, int, MPI_Comm *)
CREATES (Comm_split_type, 5, MPI_Comm, int, int, MPI_Info, MPI_Comm *)
CREATES (Cart_create, 6, MPI_Comm, int, Ints, Ints, int, MPI_Comm *)
CREATES (Cart_sub, 3, MPI_Comm, Ints, MPI_Comm *)
CREATES (Graph_create, 6, MPI_Comm, int, Ints, Ints, int, MPI_Comm *)
CREATES (Dist_graph_create, 9, MPI_Comm, int, Ints, Ints, Ints, Ints, MPI_Info, int, MPI_Comm *)
CREATES (Dist_graph_create_adjacent, 10, MPI_Comm, int, Ints, Ints, int, Ints, Ints, MPI_Info, int, MPI_Comm *)
CREATES (Intercomm_create, 6, MPI_Comm, int, MPI_Comm, int, int, MPI_Comm *)
CREATES (Intercomm_merge, 3, MPI_Comm, int, MPI_Comm *)
// clang-format on
