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
    <ul>
      <li>Explore meshes, tori, hypercubes, fat trees, multistage networks and dragonflies, or draw your own</li>
      <li>Prove a routing deadlock-free, or watch it deadlock</li>
      <li>Chart latency against load, and the speedup of parallel programs</li>
      <li>Lay a machine out in cabinets, and count its cable and cost</li>
      <li>Do the same from the command line, with answers in JSON</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.example.IcnExplorer.desktop</launchable>
  <provides>
    <binary>icn-explorer</binary>
    <binary>icn</binary>
    <mediatype>application/x-icn-scenario</mediatype>
    <mediatype>application/x-icn-lesson</mediatype>
  </provides>
  <translation type="gettext">icn-explorer</translation>
  <categories>
    <category>Education</category>
    <category>ComputerScience</category>
  </categories>
  <keywords>
    <keyword>network</keyword>
    <keyword>topology</keyword>
    <keyword>routing</keyword>
    <keyword>deadlock</keyword>
    <keyword>simulator</keyword>
    <keyword translate="no">NoC</keyword>
  </keywords>
  <recommends>
    <control>pointing</control>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
</component>
