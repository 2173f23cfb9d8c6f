engine_sources += files(
  'icn-anynet-network.c',
  'icn-anynet.c',
  'icn-draft.c',
  'icn-edge-list-checks.c',
  'icn-edge-list-heading.c',
  'icn-edge-list.c',
  'icn-format.c',
  'icn-graphml-survey.c',
  'icn-graphml.c',
  'icn-table.c',
)
