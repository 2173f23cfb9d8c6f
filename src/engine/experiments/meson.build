engine_sources += files(
  'icn-experiments.c',
  'icn-load-plan.c',
  'icn-load.c',
  'icn-message-size.c',
  'icn-offloading.c',
  'icn-recorder.c',
  'icn-speedup.c',
)
