ui_resources = gnome.compile_resources('icn-ui-resources', 'ui.gresource.xml',
  source_dir: ['.', '../data'], c_name: 'icn_ui',
)
