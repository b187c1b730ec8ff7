## Storage that a browser may erase

risk-none = Your games stay on this device until you remove them.
risk-week = This browser erases your games after a week away.
risk-space = This browser may erase your games to make room.
backup-last = Last backup: { $date }.
backup-never = No backup has been made here yet.
keep-title = Keep your games
keep-why = On the home screen they are safe.
keep-export = Save a backup
keep-install = Add Suguru to the home screen
keep-install-week = Open the browser’s Share menu and choose “Add to Home Screen”, or on a Mac “Add to Dock”.
keep-install-space = Open the browser’s menu and choose “Install” or “Add to Home screen”. If it has neither, make a backup now and then.
keep-import = Open it from there
keep-import-detail = If it starts empty, tap “{ restore-title }” and choose the backup.
keep-later = Remind me in a month
restore-title = I have played before
restore-how = Import a backup to bring back your games, results and streak.
restore-where = No backup yet? Open Suguru in the browser or on the device where you played, and choose “{ backup-export }” in { settings }.
