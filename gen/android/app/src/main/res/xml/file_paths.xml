<?xml version="1.0" encoding="utf-8"?>
<paths>
    <cache-path name="cache" path="." />
    <!-- Where the web view has the camera app put a photo. -->
    <external-files-path name="photos" path="Pictures" />
</paths>
