<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/builtin">
    <file>01-topologies.lesson</file>
    <file>02-hypercube.lesson</file>
    <file>03-fat-trees.lesson</file>
    <file>04-omega.lesson</file>
    <file>05-switching.lesson</file>
    <file>06-pipeline.lesson</file>
    <file>07-blocking.lesson</file>
    <file>08-deadlock.lesson</file>
    <file>09-turn-model.lesson</file>
    <file>10-escape.lesson</file>
    <file>11-load-curve.lesson</file>
    <file>12-dragonfly.lesson</file>
    <file>13-cabinets.lesson</file>
    <file>14-hybrid-networks.lesson</file>
    <file>15-collectives.lesson</file>
    <file>16-optical.lesson</file>
  </gresource>
</gresources>
