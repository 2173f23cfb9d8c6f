engine_sources += example_resources
engine_sources += files(
  'icn-adapt.c',
  'icn-arguments.c',
  'icn-companions.c',
  'icn-examples.c',
  'icn-experiment.c',
  'icn-growth.c',
  'icn-keepsake.c',
  'icn-pairs.c',
  'icn-twin.c',
  'icn-keys.c',
  'icn-parting.c',
  'icn-scenario-line.c',
  'icn-scenario.c',
  'icn-setup-keys.c',
  'icn-setup.c',
  'icn-variation.c',
)
