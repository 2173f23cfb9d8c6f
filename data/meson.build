example_resources = gnome.compile_resources('icn-example-resources', 'examples/examples.gresource.xml',
  source_dir: 'examples', c_name: 'icn_examples',
)
