package app.suguru.game

import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.os.Bundle
import android.os.Environment
import android.view.View
import android.webkit.WebView
import androidx.activity.addCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import kotlin.concurrent.thread

// Gives false if the page has closed something.
private const val OFFER_BACK = "dispatchEvent(new Event('systemback', { cancelable: true }))"

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    // Android revives a task with the link that first started it, which would replace a later game.
    val fromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || fromRecents) intent.data = null
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfSystemBars(findViewById(android.R.id.content))
    thread { deleteScannedPhotos() }
  }

  // A link that revives the task comes before the deep-link plugin has loaded and read `intent`.
  override fun onNewIntent(intent: Intent) {
    setIntent(intent)
    super.onNewIntent(intent)
  }

  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    // Lets the paper show, instead of white, until the page has painted.
    webView.setBackgroundColor(Color.TRANSPARENT)
    leaveTextSizesToThePage(webView)
    leaveBackToThePage(webView)
  }

  // The activity does not restart on a change of theme, so it follows that here.
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    enableEdgeToEdge()
    window.setBackgroundDrawableResource(R.color.paper)
  }

  // The WebView would enlarge digits and notes, but not their cells. The page asks PhonePlugin for
  // the system's text size instead. A zoom that has been set once no longer follows the system.
  private fun leaveTextSizesToThePage(webView: WebView) {
    webView.settings.textZoom = 100
    webView.settings.minimumFontSize = 1
    webView.settings.minimumLogicalFontSize = 1
  }

  // Tauri's own callback follows web history, which skips what opened before the first touch.
  // This one is added later, so it comes first.
  private fun leaveBackToThePage(webView: WebView) {
    onBackPressedDispatcher.addCallback(this) {
      webView.evaluateJavascript(OFFER_BACK) { unanswered ->
        if (unanswered != "false") moveTaskToBack(true)
      }
    }
  }

  // The WebView never deletes the photos that it takes.
  private fun deleteScannedPhotos() {
    getExternalFilesDir(Environment.DIRECTORY_PICTURES)?.listFiles()?.forEach { it.delete() }
  }

  // WebViews before version 140 report no safe area, so the page is padded here. It is then told
  // that nothing is left to avoid, or a newer WebView would pad it twice.
  private fun keepClearOfSystemBars(content: View) {
    val covering = WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(covering)
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.Builder(insets).setInsets(covering, Insets.NONE).setDisplayCutout(null).build()
    }
  }
}
