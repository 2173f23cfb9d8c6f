engine_sources += files(
  'icn-digraph.c',
  'icn-error.c',
  'icn-finite-field.c',
  'icn-heap.c',
  'icn-language.c',
  'icn-list.c',
  'icn-output.c',
  'icn-param.c',
  'icn-shelf.c',
  'icn-text.c',
  'icn-values.c',
)
