<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-traitsmith">
    <comment>Traitsmith character</comment>
    <sub-class-of type="application/json"/>
    <icon name="traitsmith"/>
    <glob pattern="*.tsmith"/>
  </mime-type>
  <mime-type type="application/x-traitsmith-scene">
    <comment>Traitsmith scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="traitsmith"/>
    <glob pattern="*.tscene"/>
  </mime-type>
</mime-info>
