engine_sources += files(
  'icn-cable-list.c',
  'icn-floor-plan.c',
  'icn-optimizer.c',
  'icn-placement-figures.c',
  'icn-placement-latency.c',
  'icn-placement.c',
  'icn-seating.c',
)
