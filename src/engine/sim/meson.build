engine_sources += files(
  'icn-deadlock.c',
  'icn-events.c',
  'icn-history.c',
  'icn-journey.c',
  'icn-links.c',
  'icn-places.c',
  'icn-router-model.c',
  'icn-run.c',
  'icn-sim.c',
  'icn-switch-allocation.c',
  'icn-terminals.c',
  'icn-vc-allocation.c',
)
