<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. The external folder holds only photos, which must not leave the phone. -->
<full-backup-content>
    <exclude domain="external" path="." />
</full-backup-content>
