engine_sources += files(
  'icn-digraph.c',
  'icn-error.c',
  'icn-param.c',
  'icn-text.c',
  'icn-values.c',
)
