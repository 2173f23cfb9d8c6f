<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.example.IcnExplorer" path="/org/example/IcnExplorer/">
    <key name="style" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Whether the window is light, is dark or follows the system</summary>
    </key>
    <key name="window-width" type="i">
      <range min="1" max="16384"/>
      <default>1280</default>
      <summary>The width of the window when it is not maximised</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="16384"/>
      <default>720</default>
      <summary>The height of the window when it is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="speed" type="u">
      <range min="0" max="9"/>
      <default>3</default>
      <summary>The playing speed as a position in the menu, where 0 is the slowest</summary>
    </key>
  </schema>
</schemalist>
