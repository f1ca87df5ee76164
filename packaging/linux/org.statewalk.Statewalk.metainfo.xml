<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.statewalk.Statewalk</id>
  <name>Statewalk</name>
  <summary>Learn state-space search by playing puzzles</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Pupils solve sliding tiles, the Towers of Hanoi, queens, mazes and graphs by hand. Then they
      watch search algorithms work step by step, see the whole state space, and compare them.
    </p>
  </description>
  <launchable type="desktop-id">org.statewalk.Statewalk.desktop</launchable>
  <provides>
    <binary>statewalk</binary>
    <binary>statewalk-cli</binary>
    <mediatype>application/x-statewalk</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
