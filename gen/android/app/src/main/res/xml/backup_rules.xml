<?xml version="1.0" encoding="utf-8"?>
<!-- Up to Android 11. Photos must not leave the phone: the external folder holds those of the camera,
     and the WebView's storage the one that is kept with the editor's draft. Neither holds a save. -->
<full-backup-content>
    <exclude domain="external" path="." />
    <exclude domain="root" path="app_webview" />
</full-backup-content>
