<?xml version="1.0" encoding="utf-8"?>
<!-- Only Rust names this icon, so a release build would take it for unused. -->
<resources xmlns:tools="http://schemas.android.com/tools" tools:keep="@drawable/ic_reminder" />
