engine_sources += files(
  'icn-collectives.c',
  'icn-exchanges.c',
  'icn-host.c',
  'icn-schedule.c',
  'icn-stencil.c',
  'icn-trees.c',
  'icn-workload-kinds.c',
  'icn-workload.c',
)
