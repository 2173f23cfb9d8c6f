engine_sources += files(
  'icn-curve.c',
  'icn-journal.c',
  'icn-load-plan.c',
  'icn-program-curve.c',
  'icn-program-plan.c',
  'icn-reading.c',
  'icn-recorder.c',
  'icn-sweep-run.c',
  'icn-sweep-table.c',
  'icn-sweep.c',
)
