## The device check

device-title = Device check
device-intro = Tries what only your device can show, in about ten minutes. Your games stay as they are, and the report says nothing about you.
device-start = Start the check
device-go-on = Go on
device-anew = Start again
device-report = Copy report
device-place = Check { $place } of { $count }
device-skip = Skip
device-yes = Yes
device-no = No
device-stuck = It did not work

device-is-passed = Works
device-is-failed = Failed
device-is-lacking = Not available here
device-is-untried = Not tried
device-is-running = Checking…
device-by-owner = Your answer

device-name-storage = Storage
device-storage-erasable = The browser may erase it.
device-name-puzzle = Making a puzzle
device-name-scan = Reading a photo
device-scan-sideways = The photo was opened on its side.
device-scan-misread = The puzzle was misread.

device-name-tap = Taps
device-task-tap = Tap five empty cells.

device-name-haptics = Vibration
device-task-haptics = Hold the device in your hand.
device-vibrate = Vibrate
device-ask-haptics = Did you feel it?

device-name-insets = Screen edges
device-task-insets = Look at the dashed frame, upright and sideways. No bar or notch should cover it.
device-ask-insets = Are all four sides clear?

device-name-clipboard = Clipboard
device-task-clipboard = Copy a few words, then paste them. They replace what your clipboard holds.
device-copy = Copy

device-name-share = Share sheet
device-task-share = Open the share sheet. You can close it without sending anything.
device-send-text = Share a text
device-send-picture = Share a picture
device-ask-share = Did it open each time?

device-name-file = Files
device-task-file = Save a small file, then pick that same file. You can delete it afterwards.
device-save = Save the file
device-reopen = Pick the file

device-name-camera = Camera
device-task-camera = Hold the device upright and take a photo of anything. It is not kept.
device-ask-camera = Is the photo the right way up?

device-name-text = Text size
device-task-text = Change the size of text in your device’s settings, and come back.
device-ask-text = Did this text follow?

device-name-link = Links
device-task-link = Copy a test link and paste it into a note or a chat. Close Suguru, then tap the link.
device-link-waiting = Copied. Waiting for the link…

device-name-reminder = Reminder
device-task-reminder = Set a reminder for 15 seconds from now, and leave Suguru. Android can be minutes late.
device-remind = Set the reminder
device-ask-reminder = Did it arrive?
