<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.IcnExplorer</id>
  <name>ICN Explorer</name>
  <summary>See how supercomputer and on-chip networks work</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Open a topology, send packets, and step flits through routers, forwards and back. ICN Explorer
      says why a flit waits, shows a deadlock as it forms, and exports any view as a figure.
    </p>
  </description>
  <launchable type="desktop-id">org.example.IcnExplorer.desktop</launchable>
  <provides>
    <binary>icn-explorer</binary>
    <binary>icn</binary>
    <mediatype>application/x-icn-scenario</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
