#include "app/gallery/icn-gallery.h"

#include "app/gallery/icn-card-grid.h"
#include "app/icn-widgets.h"
#include "engine/scenario/files/icn-examples.h"
#include "engine/scenario/keys/icn-keys.h"
#include "lesson/icn-builtin-lessons.h"
#include "session/icn-progress-book.h"
#include "session/icn-signal.h"

/* The cards are created when they are first shown. */
struct _IcnGallery
{
  AdwBin parent_instance;
  GtkStack *shelves;
  GtkLabel *heading;
  GtkWidget *scroller, *search_entry, *nothing_found;
  IcnCardGrid *examples, *lessons;
  gboolean has_examples;
  GPtrArray *course, *progress_labels; /* IcnLesson and GtkLabel, with the same length */
};

G_DEFINE_FINAL_TYPE (IcnGallery, icn_gallery, ADW_TYPE_BIN)

static void
search (IcnGallery *self)
{
  gtk_widget_set_visible (
      self->nothing_found,
      icn_card_grid_search (ICN_CARD_GRID (gtk_stack_get_visible_child (self->shelves)),
                            gtk_editable_get_text (GTK_EDITABLE (self->search_entry)))
          == 0);
}

static void
start_afresh (IcnGallery *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search_entry), "");
  icn_scroller_go_to_top (self->scroller);
}

static void
on_examples_mapped (IcnGallery *self)
{
  g_auto (GStrv) ids = icn_examples_list ();

  gtk_label_set_text (self->heading, _ ("Pick an example to watch it run"));
  for (guint i = 0; !self->has_examples && ids[i] != NULL; i++)
    {
      g_autoptr (IcnValues) example = icn_examples_open (ids[i], NULL);

      icn_card_grid_add (self->examples,
                         &(IcnGalleryCard){ "win.open-example", ids[i],
                                            icn_values_get_text (example, &icn_param_title),
                                            icn_values_get_text (example, &icn_param_description),
                                            example, NULL });
    }
  self->has_examples = TRUE;
  search (self);
}

static void
add_lesson (IcnGallery *self, const char *id)
{
  IcnLesson *lesson = icn_builtin_lessons_open_id (id, NULL);
  const IcnLessonStep *first = icn_lesson_get_step (lesson, 0);
  g_autofree char *title = g_strdup_printf (
      "%u. %s", self->course->len + 1, icn_values_get_text (lesson->heading, &icn_param_title));

  g_ptr_array_add (self->course, lesson);
  g_ptr_array_add (
      self->progress_labels,
      icn_card_grid_add (
          self->lessons,
          &(IcnGalleryCard){ "win.open-lesson", id, title,
                             icn_values_get_text (lesson->heading, &icn_param_description),
                             first->scenario, first->keys }));
}

static void
on_lessons_mapped (IcnGallery *self)
{
  g_auto (GStrv) ids = icn_builtin_lessons_list ();

  gtk_label_set_text (self->heading, _ ("Pick a lesson to learn step by step"));
  for (guint i = 0; ids[i] != NULL; i++)
    {
      if (i == self->course->len)
        add_lesson (self, ids[i]);

      const IcnBookmark bookmark = icn_progress_book_read (self->course->pdata[i]);
      g_autofree char *progress = icn_progress_book_describe (self->course->pdata[i], &bookmark);
      icn_label_show (self->progress_labels->pdata[i], progress);
    }
  search (self);
}

void
icn_gallery_show_lessons (IcnGallery *self)
{
  gtk_stack_set_visible_child (self->shelves, GTK_WIDGET (self->lessons));
}

static void
icn_gallery_class_init (IcnGalleryClass *class)
{
  g_type_ensure (ICN_TYPE_CARD_GRID);
  ICN_BIND_TEMPLATE (class, "gallery.ui", IcnGallery, shelves, heading, scroller, search_entry,
                     nothing_found, examples, lessons);
}

static void
icn_gallery_init (IcnGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->course = g_ptr_array_new_with_free_func ((GDestroyNotify) icn_lesson_unref);
  self->progress_labels = g_ptr_array_new ();
  ICN_OWN (self, course, g_ptr_array_unref);
  ICN_OWN (self, progress_labels, g_ptr_array_unref);
  ICN_LISTEN (self->search_entry, "search-changed", search, self);
  ICN_LISTEN (self->search_entry, "stop-search", start_afresh, self);
  ICN_LISTEN (self->shelves, "notify::visible-child", start_afresh, self);
  g_signal_connect_object (self->examples, "map", G_CALLBACK (on_examples_mapped), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->lessons, "map", G_CALLBACK (on_lessons_mapped), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
