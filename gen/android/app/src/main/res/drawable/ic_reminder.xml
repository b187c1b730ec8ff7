<?xml version="1.0" encoding="utf-8"?>
<!-- The status bar shows only an icon's outline, so this is the launcher's grid without numbers. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <path
        android:fillColor="#ffffff"
        android:pathData="M9,3H21V9H15V21H3V15H9Z" />
    <path
        android:pathData="M3,3H21V21H3Z"
        android:strokeColor="#ffffff"
        android:strokeLineJoin="round"
        android:strokeWidth="2" />
</vector>
