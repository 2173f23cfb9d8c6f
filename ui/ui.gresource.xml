<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/IcnExplorer">
    <file>export-dialog.ui</file>
    <file>figure-options.ui</file>
    <file>gallery.ui</file>
    <file>lesson-pane.ui</file>
    <file>question-card.ui</file>
    <file>step-dialog.ui</file>
    <file>part-bar.ui</file>
    <file>run-bar.ui</file>
    <file>style.css</file>
    <file>sweep-bar.ui</file>
    <file>view-bar.ui</file>
    <file>window.ui</file>
    <file>work-area.ui</file>
    <file alias="icons/scalable/apps/org.example.IcnExplorer.svg">org.example.IcnExplorer.svg</file>
  </gresource>
</gresources>
