## Backups

backup-page = Backup and app
backup-link = Backup
backup-save = Save a backup
backup-about = One file holds your games, those by link too, with your armies, decks, packs, career, results and settings. It opens on the site and in the installed Gunbai alike. It holds your hidden cards, so keep it from your opponents.
backup-packing = Packing…
backup-last = Last saved { $when }
backup-several = It was too large for one file, so there are { $count }. Keep them all, and restore each.
backup-left-out = Damaged or too large, and so left out of the backup: { $count }. All the rest is in it.
backup-restore = Restore a backup
backup-about-merging = What the file holds is added to what is here. Nothing is deleted and nothing is doubled. Where the two differ, both are kept.
backup-choose = Choose a backup…
backup-written = A backup, written { $when }.
backup-count = { $part }: { $count }
backup-of-games = Games
backup-of-shelf = Armies, decks and fields
backup-of-packs = Packs
backup-of-careers = Careers
backup-of-copies = Careers set aside
backup-of-results = Results of deleted games and games with friends
backup-of-lessons = Lessons finished
backup-merge = Add it all
backup-merged = The backup is restored.
backup-merged-but = The backup is restored, but for { $count } that could not be taken in.
backup-added = { $count } added
backup-advanced = { $count } brought up to date
backup-both = { $count } kept beside your own
backup-present = { $count } already here
backup-career-aside = The backup’s career differs from the one here, so it has been set aside.
backup-compare = Compare them and choose
invalid-foreign-backup = This is not a backup. A backup’s name ends in “.gunbai”.
invalid-backup-cut-short = The backup is damaged or cut short. Copy it here again.
invalid-whole-backup = This is a backup of everything. Restore it from “Backup” in My games.

## The browser's storage

storage-at-risk = This browser may erase your games if you stay away, in Safari after a week.
keep-safe = Keep them safe
not-now = Not now
storage-heading = In this browser
storage-promised = This browser has promised to keep your games until you clear its data.
storage-unpromised = This browser has not promised to keep your games. It may erase them when space runs short, and Safari does so after seven days without a visit.
storage-refused = The browser would not promise. Install Gunbai, or save a backup from time to time.
storage-ask = Ask it to keep them
error-browser-full = This browser has no room left, so nothing was changed. Save a backup, then delete old games or free some space.

## The app

install-heading = Install Gunbai
install-about-site = As an app it has its own icon and window, plays offline, and is far less likely to be erased.
install-about-server = As an app this page has its own icon and window. It still needs the server.
install = Install
install-by-apple = Press Share, then “Add to Home Screen”.
install-by-menu = Look in the browser’s menu for “Install”, “Add to Home Screen” or “Add to Dock”. If the app starts empty, bring your games over with a backup.
install-apart = On an iPhone or iPad the app starts empty. Save a backup here first, and restore it there.
update = Update
update-ready = A new version of Gunbai is ready. Your games stay as they are.
update-held-up = Gunbai is open in another tab or window. Close that, then update.
