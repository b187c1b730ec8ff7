<?xml version="1.0" encoding="utf-8"?>
<!-- The same as backup_rules.xml, from Android 12 on. -->
<data-extraction-rules>
    <cloud-backup>
        <exclude domain="external" path="." />
        <exclude domain="root" path="app_webview" />
    </cloud-backup>
    <device-transfer>
        <exclude domain="external" path="." />
        <exclude domain="root" path="app_webview" />
    </device-transfer>
</data-extraction-rules>
