engine_sources += files(
  'icn-drawing-edit.c',
  'icn-drawing-keys.c',
  'icn-drawing.c',
)
