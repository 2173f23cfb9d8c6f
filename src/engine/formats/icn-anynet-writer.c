/* Writes BookSim's anynet files, which allow no comments. Each link is listed from both ends,
 * because a latency applies only to the direction away from the router that begins the line. */
#include "engine/formats/icn-writer.h"

static void
write_entry (GString *line, const char *kind, guint32 number, guint latency_cycles)
{
  g_string_append_printf (line, " %s %u", kind, number);
  if (latency_cycles > 1)
    g_string_append_printf (line, " %u", latency_cycles);
}

static void
write_anynet (const IcnDrawing *drawing, GString *text)
{
  g_autoptr (IcnNetwork) network = icn_drawing_build (drawing, NULL);

  for (guint32 r = 0; r < network->n_routers; r++)
    {
      g_string_append_printf (text, "router %u", r);
      for (guint pass = 0; pass < 2; pass++)
        for (guint port = 0; port < network->routers[r].n_outputs; port++)
          {
            const IcnChannel *channel =
                &network->channels[icn_network_get_output (network, r, port)];

            if (pass == 0 && channel->terminal != ICN_NONE)
              write_entry (text, "node", channel->terminal, channel->latency_cycles);
            else if (pass == 1 && channel->link != ICN_NONE)
              write_entry (text, "router", channel->to, channel->latency_cycles);
          }
      g_string_append_c (text, '\n');
    }
}

const IcnWriter icn_writer_anynet = { "anynet", &icn_format_anynet, .numbers_only = TRUE,
                                      .link_bytes = sizeof " router  router " - 1,
                                      .write = write_anynet };
