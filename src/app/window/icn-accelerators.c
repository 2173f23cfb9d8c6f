#include "app/window/icn-accelerators.h"

#include "engine/base/icn-language.h"

typedef enum
{
  SECTION,
  GROUP,
  KEY,
} Level;

/* A row belongs to the nearest row above it that has a lower level. */
static const struct
{
  Level level;
  const char *title;  /* NULL for a key that the help does not list */
  const char *keys;   /* separated by spaces; for a section, its name */
  const char *action; /* NULL if icn-keyboard.c handles the keys */
} rows[] = {
  { SECTION, N_ ("Time, Packets and Zoom"), "run", NULL },
  { GROUP, N_ ("Time"), NULL, NULL },
  { KEY, N_ ("Play or pause"), "space", NULL },
  { KEY, N_ ("Step"), "Right", NULL },
  { KEY, N_ ("Step back"), "Left", NULL },
  { KEY, N_ ("Restart"), "Home", NULL },
  { KEY, N_ ("Go to a cycle"), "g", NULL },
  { KEY, N_ ("Run to the next stall"), "s", NULL },
  { KEY, N_ ("Run to the next delivery"), "d", NULL },
  { KEY, N_ ("Run to a program’s next round"), "r", NULL },
  { KEY, N_ ("Run to the end"), "End", NULL },
  { KEY, N_ ("Run to a deadlock"), "l", NULL },
  { KEY, N_ ("Slower"), "bracketleft", NULL },
  { KEY, N_ ("Faster"), "bracketright", NULL },
  { GROUP, N_ ("Packets"), NULL, NULL },
  { KEY, N_ ("Type a source and a destination"), "p", NULL },
  { KEY, N_ ("Previous or next path"), "Up Down", NULL },
  { KEY, N_ ("Send the packet"), "Return", NULL },
  { KEY, N_ ("Clear the selection"), "Escape", NULL },
  { GROUP, N_ ("Zoom"), NULL, NULL },
  { KEY, N_ ("Zoom in"), "plus", NULL },
  { KEY, N_ ("Zoom out"), "minus", NULL },
  { KEY, N_ ("Fit to the window"), "0", NULL },
  { KEY, N_ ("Pan sideways"), "<Shift>Left <Shift>Right", NULL },
  { KEY, N_ ("Pan up or down"), "<Shift>Up <Shift>Down", NULL },
  { SECTION, N_ ("Cursor and Editing"), "edit", NULL },
  { GROUP, N_ ("Keyboard Cursor"), NULL, NULL },
  { KEY, N_ ("Focus the view"), "F6", "win.focus-view" },
  { KEY, N_ ("Move to the next part sideways"), "<Control>Left <Control>Right", NULL },
  { KEY, N_ ("Move to the next part up or down"), "<Control>Up <Control>Down", NULL },
  { KEY, N_ ("Move a small step in any direction"), "<Control><Shift>Right", NULL },
  { KEY, N_ ("Click at the cursor"), "<Control>Return", NULL },
  { KEY, N_ ("Pick up or drop a part"), "<Control>space", NULL },
  { GROUP, N_ ("Editing"), NULL, NULL },
  { KEY, N_ ("Make a deadlock happen"), "h", NULL },
  { KEY, N_ ("Fail links and routers by clicking"), "f", NULL },
  { KEY, N_ ("Edit the network, or finish editing"), "e", NULL },
  { KEY, N_ ("Choose an editing tool"), "1...6", NULL },
  { KEY, N_ ("Rename the selected part"), "F2", NULL },
  { KEY, N_ ("Delete the selected part"), "Delete", NULL },
  { KEY, N_ ("Undo"), "<Control>z", NULL },
  { KEY, N_ ("Redo"), "<Control><Shift>z", NULL },
  { SECTION, N_ ("Files, Lessons and Presentation"), "class", NULL },
  { GROUP, N_ ("Scenario"), NULL, NULL },
  { KEY, N_ ("New network"), "<Control>n", "win.new" },
  { KEY, N_ ("Examples"), "<Control>g", "win.examples" },
  { KEY, N_ ("Open"), "<Control>o", "win.open" },
  { KEY, N_ ("Save"), "<Control>s", "win.save" },
  { KEY, N_ ("Save as"), "<Control><Shift>s", "win.save-as" },
  { KEY, N_ ("Export a figure"), "<Control>e", "win.export" },
  { GROUP, N_ ("Lessons"), NULL, NULL },
  { KEY, N_ ("All lessons"), "<Control>l", "win.lessons" },
  { KEY, N_ ("Previous step"), "<Alt>Left", "win.lesson-back" },
  { KEY, N_ ("Next step"), "<Alt>Right", "win.lesson-next" },
  { KEY, N_ ("Add this view as a step"), "<Control><Shift>l", "win.add-step" },
  { GROUP, N_ ("Presentation"), NULL, NULL },
  { KEY, N_ ("Present"), "F5 <Shift>F5", "win.present" }, /* a remote control sends either */
  { KEY, N_ ("Go back or forward"), "Page_Up Page_Down", NULL },
  { KEY, N_ ("Step the run within a lesson"), "less greater", NULL },
  { KEY, N_ ("Blank the screen"), "b", NULL },
  { KEY, N_ ("Leave the presentation"), "Escape", NULL },
  { KEY, N_ ("Two scenarios side by side"), "<Control>b", "win.side-by-side" },
  { SECTION, N_ ("Window"), "window", NULL },
  { GROUP, N_ ("Views"), NULL, NULL },
  { KEY, N_ ("Network view"), "<Alt>1", "win.show::network" },
  { KEY, N_ ("Timeline view"), "<Alt>2", "win.show::timeline" },
  { KEY, N_ ("Dependencies view"), "<Alt>3", "win.show::dependencies" },
  { KEY, N_ ("Floor view"), "<Alt>4", "win.show::floor" },
  { KEY, N_ ("Charts view"), "<Alt>5", "win.show::charts" },
  { KEY, N_ ("Permutation view"), "<Alt>6", "win.show::permutation" },
  { KEY, N_ ("Sweep the load"), "<Control>r", "win.sweep" },
  { GROUP, N_ ("Window"), NULL, NULL },
  { KEY, N_ ("Verdict"), "<Control>d", "win.show::verdict" },
  { KEY, N_ ("Inspect"), "<Control>i", "win.show::inspect" },
  { KEY, N_ ("Metrics"), "<Control>m", "win.show::metrics" },
  { KEY, N_ ("Show or hide the left pane"), "F9", "win.left-pane" },
  { KEY, N_ ("Show or hide the right pane"), "<Shift>F9", "win.right-pane" },
  { KEY, N_ ("Keyboard shortcuts"), "<Control>question", "app.shortcuts" },
  { KEY, N_ ("Quit"), "<Control>q", "app.quit" },
  { KEY, NULL, "<Control>w", "window.close" },
};

void
icn_accelerators_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (rows[i].keys, " ", -1);

        gtk_application_set_accels_for_action (application, rows[i].action,
                                               (const char *const *) keys);
      }
}

static void
append_property (GString *xml, const char *name, const char *value)
{
  g_autofree char *element =
      g_markup_printf_escaped ("<property name='%s'>%s</property>", name, value);

  g_string_append (xml, element);
}

/* Before GTK 4.14, only GtkBuilder can fill a GtkShortcutsWindow. */
void
icn_accelerators_show_help (GtkWindow *parent)
{
  static const char *const types[] = { "Section", "Group", "Shortcut" };
  g_autoptr (GString) xml =
      g_string_new ("<interface><object class='GtkShortcutsWindow' id='help'>");
  guint n_open = 0;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      if (rows[i].title == NULL)
        continue;
      for (; n_open > rows[i].level; n_open--)
        g_string_append (xml, "</object></child>");
      n_open++;
      g_string_append_printf (xml, "<child><object class='GtkShortcuts%s'>", types[rows[i].level]);
      append_property (xml, "title", _ (rows[i].title));
      if (rows[i].keys != NULL)
        append_property (xml, rows[i].level == KEY ? "accelerator" : "section-name", rows[i].keys);
      if (rows[i].level == SECTION)
        append_property (xml, "max-height", "12");
    }
  for (; n_open > 0; n_open--)
    g_string_append (xml, "</object></child>");
  g_string_append (xml, "</object></interface>");

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (xml->str, -1);
  GObject *help = gtk_builder_get_object (builder, "help");

  g_object_set (help, "modal", TRUE, "destroy-with-parent", TRUE, "transient-for", parent, NULL);
  gtk_window_present (GTK_WINDOW (help));
}
