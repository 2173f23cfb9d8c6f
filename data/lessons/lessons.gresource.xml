<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/shelf">
    <file>08-deadlock.lesson</file>
  </gresource>
</gresources>
