<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-statewalk">
    <comment>Statewalk puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.statewalk.Statewalk"/>
    <glob pattern="*.statewalk"/>
  </mime-type>
</mime-info>
