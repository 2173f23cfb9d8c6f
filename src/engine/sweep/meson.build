engine_sources += files(
  'icn-combinations.c',
  'icn-curve.c',
  'icn-experiment-kind.c',
  'icn-journal.c',
  'icn-reading.c',
  'icn-sweep-run.c',
  'icn-sweep-table.c',
  'icn-sweep.c',
)
