#include "engine/workload/icn-offload.h"

#include <math.h>
#include <string.h>

#include "engine/base/icn-random.h"
#include "engine/base/icn-text.h"
#include "engine/network/icn-notation.h"
#include "engine/optical/icn-optical-server.h"

#define HEADER_BYTES 8
#define DIGITS_PER_BYTE 4
#define MAX_OPTICAL_CYCLES 1000000

const IcnParam icn_param_clients = {
  .key = "clients",
  .label = N_ ("Clients"),
  .help = N_ (
      "The number of ranks that send work to the optical nodes. By default, every other terminal is a client"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_MAX_TERMINALS,
};

static const IcnParam optical_nodes = {
  .key = "optical-nodes",
  .label = N_ ("Optical nodes"),
  .help = N_ (
      "The number of servers, each with 8 ports and 1,024 digits. Clients are assigned to them in turn"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_OPTICAL_MAX_NODES,
  .fallback = "1",
};

static const IcnParam operation = {
  .key = "operation",
  .label = N_ ("Operation"),
  .help = N_ (
      "add, subtract, min, max, product, or a truth table such as TTT/T00/T01. With a list, the requests use its operations in turn"),
  .type = ICN_PARAM_TEXT,
  .choices = (const IcnChoice[]){ { "add", N_ ("Add") },
                                  { "subtract", N_ ("Subtract") },
                                  { "min", N_ ("Minimum of digits") },
                                  { "max", N_ ("Maximum of digits") },
                                  { "product", N_ ("Products of digits") },
                                  { NULL, NULL } },
  .fallback = "add",
};

const IcnParam icn_param_digits = {
  .key = "digits",
  .label = N_ ("Width"),
  .help = N_ (
      "The number of digits in each operand. The default is the width of the given operands, or 200"),
  .unit = N_ ("digits"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = ICN_OPTICAL_DIGITS,
};

#define USUAL_DIGITS 200

const IcnParam icn_param_operands = {
  .key = "operands",
  .label = N_ ("Operands"),
  .help = N_ (
      "Two numbers written with the digits 1, 0 and T, as in 10T1,111; or random, to generate them from the seed"),
  .type = ICN_PARAM_TEXT,
  .choices = (const IcnChoice[]){ { "random", N_ ("At random") }, { NULL, NULL } },
  .fallback = "random",
};

static const IcnParam step_cycles = {
  .key = "step-cycles",
  .label = N_ ("Optical step"),
  .help = N_ (
      "The time of one step, which processes all digits at once. An addition takes three steps. The default is illustrative"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 1,
  .max = MAX_OPTICAL_CYCLES,
  .fallback = "20",
  .advanced = TRUE,
};

static const IcnParam reconfiguration_cycles = {
  .key = "reconfiguration-cycles",
  .label = N_ ("Reconfiguration"),
  .help =
      N_ ("The time needed to configure digits for another operation. The default is illustrative"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_INTEGER,
  .min = 0,
  .max = MAX_OPTICAL_CYCLES,
  .fallback = "100",
  .advanced = TRUE,
};

static const IcnParam host_digit_cycles = {
  .key = "host-digit-cycles",
  .label = N_ ("Host time per digit"),
  .help = N_ (
      "For comparison, the time that a client would need to compute one digit by itself. The default is illustrative"),
  .unit = N_ ("cycles"),
  .type = ICN_PARAM_REAL,
  .min = 0.001,
  .max = MAX_OPTICAL_CYCLES,
  .fallback = "4",
  .advanced = TRUE,
};

const IcnOffload *
icn_offload_get (const IcnWorkload *workload)
{
  return workload != NULL && workload->kind == &icn_workload_offload ? workload->data : NULL;
}

static guint32
count_messages (const IcnOffload *self)
{
  return 2 * self->n_requests + 3;
}

char *
icn_offload_make_title (const IcnWorkload *workload)
{
  const guint n_clients = workload->n_ranks - workload->n_servers;
  g_autofree char *nodes = g_strdup_printf (
      ngettext ("%u optical node", "%u optical nodes", workload->n_servers), workload->n_servers);

  /* Translators: the string is as in "2 optical nodes". */
  return g_strdup_printf (ngettext ("%s and %u client", "%s and %u clients", n_clients), nodes,
                          n_clients);
}

guint32
icn_offload_get_node (const IcnWorkload *workload, guint32 rank)
{
  return rank % workload->n_servers;
}

guint32
icn_offload_get_connection (const IcnWorkload *workload, guint32 rank)
{
  return (rank - workload->n_servers) * count_messages (workload->data);
}

guint32
icn_offload_get_request (const IcnWorkload *workload, guint32 rank, guint32 index)
{
  return icn_offload_get_connection (workload, rank) + ICN_OFFLOAD_REQUEST + 2 * index;
}

guint32
icn_offload_get_client (const IcnWorkload *workload, guint32 message)
{
  return workload->n_servers + message / count_messages (workload->data);
}

IcnOffloadMessage
icn_offload_classify (const IcnWorkload *workload, guint32 message)
{
  const guint32 place = message % count_messages (workload->data);

  if (place + 1 == count_messages (workload->data))
    return ICN_OFFLOAD_DISCONNECT;
  return place < ICN_OFFLOAD_REQUEST ? place : ICN_OFFLOAD_REQUEST + place % 2;
}

IcnOperation
icn_offload_get_operation (const IcnWorkload *workload, guint32 request)
{
  const IcnOffload *self = workload->data;
  const guint32 client = request / count_messages (self);
  const guint32 index = (request % count_messages (self) - ICN_OFFLOAD_REQUEST) / 2;

  return self->operations[(client + index) % self->n_operations];
}

IcnCalculation *
icn_offload_calculate (const IcnWorkload *workload, guint32 request)
{
  const IcnOffload *self = workload->data;
  const guint64 key = icn_random_bits (workload->seed, ~(guint64) request);
  IcnTrit drawn[2 * ICN_OPTICAL_DIGITS];
  const IcnTrit *digits = self->has_operands ? self->operands : drawn;

  for (guint32 i = 0; i < 2 * self->n_digits && !self->has_operands; i++)
    drawn[i] = (IcnTrit) ((int) icn_random_below (icn_random_bits (key, i), 3) - 1);
  return icn_calculation_new (icn_offload_get_operation (workload, request), digits, self->n_digits,
                              digits + self->n_digits, self->n_digits);
}

guint32
icn_offload_find_widest (const IcnOffload *self)
{
  guint32 widest = ICN_OPTICAL_DIGITS;

  for (guint i = 0; i < self->n_operations; i++)
    widest = MIN (widest, ICN_OPTICAL_DIGITS - icn_operation_count_digits (self->operations[i], 0));
  return widest;
}

double
icn_offload_time_host (const IcnOffload *self, double n_digits)
{
  return n_digits * self->host_digit_cycles;
}

/* Returns the bytes of a message with @n_numbers of @n_digits. */
static guint32
count_bytes (guint n_numbers, guint32 n_digits)
{
  return HEADER_BYTES + n_numbers * ((n_digits + DIGITS_PER_BYTE - 1) / DIGITS_PER_BYTE);
}

double
icn_offload_time_alone (const IcnWorkload *workload, double n_digits, double alpha_cycles)
{
  const IcnOffload *self = workload->data;
  const double beta_cycles = icn_host_get_byte_cycles (&workload->host);
  const double exchange = 2 * (alpha_cycles + HEADER_BYTES * beta_cycles);
  double n_steps = 0;

  for (guint i = 0; i < self->n_operations; i++)
    n_steps += (double) icn_operation_count_steps (self->operations[i]) / self->n_operations;
  return (exchange + self->reconfiguration_cycles) / self->n_requests + exchange
         + 3 * n_digits / DIGITS_PER_BYTE * beta_cycles + n_steps * self->step_cycles;
}

/* Commas separate operations, but they may also separate the digits of a single truth table. */
static gboolean
read_operations (IcnOffload *self, const char *text, GError **error)
{
  g_autofree char *plain = icn_text_simplify (text);
  g_autoptr (GPtrArray) items = icn_notation_split (plain, ",;");

  self->operations[0] = icn_operation_parse (text, items->len > 1 ? NULL : error);
  if (self->operations[0] != ICN_OPERATION_NONE || items->len <= 1)
    {
      self->n_operations = 1;
      return self->operations[0] != ICN_OPERATION_NONE;
    }
  if (items->len > ICN_OFFLOAD_MAX_OPERATIONS)
    return icn_refuse (error, ICN_ERROR_LIMIT,
                       _ ("The list has %u operations, but the limit is %d."), items->len,
                       ICN_OFFLOAD_MAX_OPERATIONS);
  for (guint i = 0; i < items->len; i++)
    {
      self->operations[self->n_operations++] = icn_operation_parse (items->pdata[i], error);
      if (self->operations[i] == ICN_OPERATION_NONE)
        return FALSE;
    }
  return TRUE;
}

/* The shorter operand gets leading zeros. Both do if "digits" asks for more digits. */
static gboolean
read_operands (IcnOffload *self, const char *text, GError **error)
{
  g_autofree char *plain = icn_text_simplify (text);
  g_autoptr (GPtrArray) items =
      icn_notation_split (plain, strpbrk (plain, ",;") != NULL ? ",;" : " \t");

  if (items->len != 2)
    return icn_refuse (
        error, ICN_ERROR_INVALID,
        _ ("Write two numbers separated by a comma, as in 10T1,111, or write random."));

  g_autoptr (GArray) a = icn_trits_parse (items->pdata[0], error);
  g_autoptr (GArray) b = a != NULL ? icn_trits_parse (items->pdata[1], error) : NULL;

  if (b == NULL || !icn_optical_check_request (self->operations[0], MAX (a->len, b->len), error))
    return FALSE;
  if (self->n_digits > 0 && self->n_digits < MAX (a->len, b->len))
    return icn_refuse (error, ICN_ERROR_INVALID,
                       _ ("The operands have %u digits, but the key “digits” allows only %u."),
                       MAX (a->len, b->len), self->n_digits);
  self->n_digits = MAX (self->n_digits, MAX (a->len, b->len));
  self->has_operands = TRUE;
  memcpy (self->operands, a->data, a->len);
  memcpy (self->operands + self->n_digits, b->data, b->len);
  return TRUE;
}

static gboolean
read_keys (IcnOffload *self, const IcnValues *values, GError **error)
{
  self->n_requests = icn_values_get_integer (values, &icn_param_iterations);
  self->n_digits = icn_values_get_integer (values, &icn_param_digits);
  self->step_cycles = icn_values_get_integer (values, &step_cycles);
  self->reconfiguration_cycles = icn_values_get_integer (values, &reconfiguration_cycles);
  self->host_digit_cycles = icn_values_get_real (values, &host_digit_cycles);
  if (!read_operations (self, icn_values_get_text (values, &operation), error))
    return icn_values_blame (values, operation.key, error);
  if (icn_values_get_choice (values, &icn_param_operands) == ICN_NONE
      && !read_operands (self, icn_values_get_text (values, &icn_param_operands), error))
    return icn_values_blame (values, icn_param_operands.key, error);
  if (self->n_digits == 0)
    self->n_digits = USUAL_DIGITS;
  for (guint i = 0; i < self->n_operations; i++)
    if (!icn_optical_check_request (self->operations[i], self->n_digits, error))
      return icn_values_blame (values, icn_param_digits.key, error);
  return TRUE;
}

static gboolean
place_ranks (IcnWorkload *self, const IcnValues *values, GError **error)
{
  const guint n_clients = icn_values_get_integer (values, &icn_param_clients);
  g_autoptr (IcnValues) places = icn_values_copy (values);

  self->n_servers = icn_values_get_integer (values, &optical_nodes);
  if (self->n_servers + MAX (n_clients, 1) > self->network->n_terminals)
    return icn_values_refuse (
        values, n_clients > 0 ? icn_param_clients.key : optical_nodes.key, error,
        _ ("The optical nodes and their clients need %u terminals, but the network has only %u. Make the network larger."),
        self->n_servers + MAX (n_clients, 1), self->network->n_terminals);
  icn_values_set (places, icn_param_ranks.key, NULL);
  if (!icn_workload_place_ranks (self, n_clients > 0 ? self->n_servers + n_clients : 0, places,
                                 error))
    return FALSE;
  return self->n_ranks > self->n_servers
         || icn_values_refuse (
             values, icn_param_rank_map.key, error,
             _ ("The list leaves no terminal for a client. It names the optical nodes first, and then the clients."));
}

/* The bound assumes that a node serves one request at a time and reconfigures for each. */
static gboolean
check_length (const IcnWorkload *self, const IcnValues *values, GError **error)
{
  const IcnOffload *offload = self->data;
  const double n_clients = self->n_ranks - self->n_servers;
  const double n_sharing = ceil (n_clients / self->n_servers);
  const double cycles = offload->n_requests
                        * (n_sharing
                               * (3.0 * offload->step_cycles + offload->reconfiguration_cycles
                                  + self->host.send_cycles + self->host.receive_cycles)
                           + ceil (n_sharing / ICN_OPTICAL_PORTS)
                                 * icn_values_get_integer (values, &icn_param_compute_cycles));

  if (!icn_workload_check_room (self, n_clients * count_messages (offload), 0, error))
    return icn_values_blame (values, icn_param_workload.key, error);
  return cycles <= ICN_MAX_CYCLES
         || icn_values_refuse (
             values, icn_param_workload.key, error,
             _ ("An optical node could be busy for %.3g cycles, but the limit is %d. Use more nodes, or fewer clients or iterations."),
             cycles, ICN_MAX_CYCLES);
}

/* Adds a message from the client to its node, and an answer if @answer_bytes is not 0. */
static void
add_exchange (IcnWorkload *self, guint32 rank, guint32 bytes, guint32 answer_bytes)
{
  const guint32 node = icn_offload_get_node (self, rank);

  icn_workload_add_op (
      self, rank, ICN_OP_SEND,
      icn_workload_add_message (self, (IcnMessage){ rank, node, bytes, ICN_NONE }));
  if (answer_bytes > 0)
    icn_workload_add_op (
        self, rank, ICN_OP_RECEIVE,
        icn_workload_add_message (self, (IcnMessage){ node, rank, answer_bytes, ICN_NONE }));
}

static gboolean
build (IcnWorkload *self, const IcnValues *values, GError **error)
{
  IcnOffload *offload = g_malloc0 (sizeof (IcnOffload) + sizeof (IcnTrit[2][ICN_OPTICAL_DIGITS]));

  self->data = offload;
  if (!read_keys (offload, values, error) || !place_ranks (self, values, error)
      || !check_length (self, values, error))
    return FALSE;
  for (guint32 rank = self->n_servers; rank < self->n_ranks; rank++)
    {
      add_exchange (self, rank, HEADER_BYTES, HEADER_BYTES);
      for (guint32 i = 0; i < offload->n_requests; i++)
        {
          const IcnOperation asked = icn_offload_get_operation (self, self->messages->len);

          icn_workload_add_op (self, rank, ICN_OP_COMPUTE,
                               icn_values_get_integer (values, &icn_param_compute_cycles));
          add_exchange (self, rank, count_bytes (2, offload->n_digits),
                        count_bytes (1, icn_operation_count_digits (asked, offload->n_digits)));
        }
      add_exchange (self, rank, HEADER_BYTES, 0);
    }
  return TRUE;
}

static char *
resolve (const IcnWorkload *self, const IcnParam *param)
{
  if (param != &icn_param_clients && param != &icn_param_digits)
    return NULL;
  return g_strdup_printf ("%u", param == &icn_param_clients ? self->n_ranks - self->n_servers
                                                            : icn_offload_get (self)->n_digits);
}

const IcnWorkloadKind icn_workload_offload = {
  .id = "offload",
  .title = N_ ("Optical offload"),
  .summary = N_ (
      "Clients send wide arithmetic operations to ternary optical computers (a reconstruction)"),
  .params =
      (const IcnParam *const[]){ &optical_nodes, &icn_param_clients, &operation, &icn_param_digits,
                                 &icn_param_operands, &icn_param_rank_map, &icn_param_iterations,
                                 &icn_param_compute_cycles, &step_cycles, &reconfiguration_cycles,
                                 &host_digit_cycles, NULL },
  .build = build,
  .resolve = resolve,
};
