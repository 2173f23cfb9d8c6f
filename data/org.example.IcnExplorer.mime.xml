<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-icn-scenario">
    <comment>ICN Explorer scenario</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.IcnExplorer"/>
    <glob pattern="*.icn"/>
    <magic>
      <match type="string" offset="0" value="[scenario]"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-icn-lesson">
    <comment>ICN Explorer lesson</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.example.IcnExplorer"/>
    <glob pattern="*.lesson"/>
    <magic>
      <match type="string" offset="0" value="[lesson]"/>
    </magic>
  </mime-type>
</mime-info>
