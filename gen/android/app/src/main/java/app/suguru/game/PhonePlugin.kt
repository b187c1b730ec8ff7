package app.suguru.game

import android.app.Activity
import android.content.ClipboardManager
import android.view.WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
import androidx.appcompat.app.AppCompatActivity
import androidx.appcompat.app.AppCompatDelegate
import app.tauri.annotation.Command
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin

/** What Tauri's own plugins leave out. src-tauri/src/phone/android.rs calls it. */
@TauriPlugin
class PhonePlugin(private var activity: Activity) : Plugin(activity) {
  // The plugin outlives an activity that Android makes anew.
  override fun onResume(activity: AppCompatActivity) {
    this.activity = activity
  }

  // A clip that is marked as HTML holds its plain text too.
  @Command
  fun clipboardText(invoke: Invoke) {
    val clip = activity.getSystemService(ClipboardManager::class.java)?.primaryClip
    val item = if (clip != null && clip.itemCount > 0) clip.getItemAt(0) else null
    invoke.resolveObject(item?.coerceToText(activity)?.toString() ?: "")
  }

  @Command
  fun keepAwake(invoke: Invoke) {
    val flags = if (invoke.parseArgs(Boolean::class.java)) FLAG_KEEP_SCREEN_ON else 0
    activity.runOnUiThread { activity.window.setFlags(flags, FLAG_KEEP_SCREEN_ON) }
    invoke.resolve()
  }

  // MainActivity hears of it as a change of configuration, and colours the bars.
  @Command
  fun showTheme(invoke: Invoke) {
    val mode = when (invoke.parseArgs(String::class.java)) {
      "light" -> AppCompatDelegate.MODE_NIGHT_NO
      "dark" -> AppCompatDelegate.MODE_NIGHT_YES
      else -> AppCompatDelegate.MODE_NIGHT_FOLLOW_SYSTEM
    }
    activity.runOnUiThread { AppCompatDelegate.setDefaultNightMode(mode) }
    invoke.resolve()
  }

  @Command
  fun textScale(invoke: Invoke) {
    invoke.resolveObject(activity.resources.configuration.fontScale)
  }
}
