engine_sources += files(
  'icn-bench-frame.c',
  'icn-bench.c',
  'icn-conflicts.c',
  'icn-functions.c',
  'icn-looping.c',
  'icn-mapping-parse.c',
  'icn-mapping.c',
  'icn-pass-search.c',
  'icn-passes.c',
  'icn-rearranging.c',
  'icn-settings.c',
)
