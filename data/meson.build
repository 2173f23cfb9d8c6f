example_resources = gnome.compile_resources('icn-example-resources', 'examples/examples.gresource.xml',
  source_dir: 'examples', c_name: 'icn_examples',
)

lesson_resources = gnome.compile_resources('icn-lesson-resources', 'lessons/lessons.gresource.xml',
  source_dir: 'lessons', c_name: 'icn_lessons',
)

datadir = get_option('datadir')

install_subdir('lessons', install_dir: datadir / meson.project_name(), exclude_files: 'lessons.gresource.xml')

desktop_file = i18n.merge_file(
  input: '..' / app_id + '.desktop', output: app_id + '.desktop', type: 'desktop', po_dir: '../po',
  install: true, install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml', output: app_id + '.metainfo.xml', po_dir: '../po',
  install: true, install_dir: datadir / 'metainfo',
)
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
gnome.post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)

test('desktop-file', find_program('desktop-file-validate'), args: desktop_file, suite: 'data')
appstreamcli = find_program('appstreamcli', required: false, disabler: true)
test('metainfo', appstreamcli, args: ['validate', '--no-net', metainfo_file], suite: 'data')
