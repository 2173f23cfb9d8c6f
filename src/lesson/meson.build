lesson_lib = static_library('icn-lesson',
  'icn-meter.c',
  'icn-lesson-file.c',
  'icn-lesson-keys.c',
  'icn-lesson-shelf.c',
  'icn-lesson.c',
  'icn-measure.c',
  'icn-number-answer.c',
  'icn-question.c',
  'icn-step.c',
  'icn-task.c',
  lesson_resources,
  include_directories: include_directories('../../data'),
  dependencies: figure_dep,
  c_pch: '../pch/icn-gio-pch.h',
)

lesson_dep = declare_dependency(link_with: lesson_lib, dependencies: figure_dep)
