<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-icn-scenario">
    <comment>ICN Explorer scenario</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.IcnExplorer"/>
    <glob pattern="*.icn"/>
  </mime-type>
</mime-info>
