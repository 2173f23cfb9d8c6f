<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/examples">
    <file>01-first-packet.icn</file>
    <file>02-four-worms.icn</file>
    <file>03-store-and-forward.icn</file>
    <file>04-pipeline.icn</file>
    <file>05-blocking.icn</file>
    <file>06-ring-deadlock.icn</file>
    <file>07-dateline.icn</file>
    <file>08-e-cube.icn</file>
    <file>09-fat-tree.icn</file>
    <file>10-omega.icn</file>
    <file>11-crossbar.icn</file>
    <file>12-bus.icn</file>
    <file>13-transpose.icn</file>
    <file>14-large-torus.icn</file>
  </gresource>
</gresources>
