<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-starhop">
    <comment>Chinese Checkers game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="starhop"/>
    <glob pattern="*.hop"/>
  </mime-type>
</mime-info>
