## Folders

folder-read-only = { $folder } is read-only, so an agent cannot work in it.
folder-read-only-way-out = Allow changes to the folder, or work in a copy.
folder-renamed = { $folder } has been renamed, and is now { $new }.
folder-renamed-way-out = Use it there, and its history follows.
folder-still-there = { $folder } is still there, so its history stays with it.
folder-still-there-way-out = Add the other folder as one of its own.
folder-not-alike = { $to } has none of the files that { $from } had.
folder-not-alike-way-out = Choose the folder itself, and not the one that holds it.
folder-has-no-such-run = That folder has no such run.
folder-not-from-lesson = No lesson made this folder.
link-leads-out = { $file } leads out of the folder, where undo would not reach.
link-leads-out-way-out = Put a copy in the place of that link.
copy-too-large = { $place } holds over { $files } files or { $size }, and every trial would copy it.
copy-of-snapshot-too-large = The snapshot holds over { $files } files or { $size }, and every trial would copy it.
copy-too-large-way-out = Put just what the job needs into a folder of its own.

## Undo and redo

undo-finds-nothing = There is no run to undo in { $folder }.
redo-finds-nothing = There is no undo to take back in { $folder }.
undo-see-history = `reins history` lists the snapshots to restore.
undo-record-damaged = A recent record of this folder is damaged, so Reins cannot tell what to take back.
undo-record-damaged-way-out = `reins restore` with snapshot { $snapshot } goes back to before it.
undo-entry-gone = That entry is gone.
undo-use-snapshot = Go back to a snapshot instead.

## Titles on a timeline

entry-undid-run = Undid run { $number }
entry-redid-run = Redid run { $number }
entry-took-edit-back = Took your edit back
entry-took-restore-back = Took a restore back
entry-took-nothing-back = Took nothing back
entry-went-back = Went back to snapshot { $snapshot }
entry-restored = Restored { $path }
entry-started-over = Started over
# The title is one of those above.
entry-in-part = { $title }, in part
entry-unreadable = A record that Reins cannot read
entry-file-made = You made { $path }
entry-file-saved = You saved { $path }
entry-file-renamed = You renamed { $path }
entry-file-deleted = You deleted { $path }
entry-memory-forgotten = You had it forget { $path }

## The notes on a changed file

diff-same-words = They are the same, word for word.
diff-permissions-changed = Its permissions changed from { $before } to { $after }.
diff-before = Before: { $what }.
diff-after = After: { $what }.
diff-a-link = a link to { $target }
diff-a-file = a file of { $size }
diff-empty-folder = It is an empty folder.
diff-same-contents = Its contents did not change.
diff-empty-file = The file is empty.
diff-too-large = It is larger than { $size }, which is too large to compare. Undo works on it all the same.
file-neither-text-nor-picture = It is neither text nor a picture.
diff-encoding-changed = The encoding changed, from { $from } to { $to }.
diff-only-encoding-changed = Only the encoding changed, from { $from } to { $to }.
diff-endings-changed = The line endings changed, from { $from } to { $to }.
diff-only-endings-changed = Only the line endings changed, from { $from } to { $to }.
diff-some-endings-changed = The line endings changed.
diff-only-some-endings-changed = Only the line endings changed.
line-endings-windows = Windows (CRLF)
line-endings-unix = Mac and Linux (LF)
line-endings-old-mac = old Mac (CR)
line-endings-mixed = a mixture
diff-cut-short = There is too much to show, so this is only the beginning.
diff-same-cells = No cell changed, only the way that the table is written down.
diff-first-rows = { $rows } rows changed. These are the first { $shown }.
diff-first-columns = These are the first { $shown } of { $columns } columns.

## Scripts

runner-unknown = Reins cannot run { $name }.
runner-unknown-way-out = Use one of: { $endings }.
runner-missing = { $name } needs { $programs }, which was not found.
runner-missing-way-out = Install it, and start Reins again.
hook-without-script = A hook has no script.
hook-without-script-way-out = Name it `hook`, with one of: { $endings }.

## The report for whoever helps with a fault

diagnosis-heading = Reins { $version } on { $system }, { $processor }, { $day }
diagnosis-data-folder = Data folder: { $folder }
diagnosis-agent = { $agent } { $version } at { $path }.
diagnosis-signed-in = Signed in: yes
diagnosis-signed-out = Signed in: no
diagnosis-sign-in-unknown = Signed in: not known
diagnosis-problem = Problem: { $cause } [{ $code }]
diagnosis-latest-runs = The latest runs, newest first:
diagnosis-damaged-run = A damaged record
diagnosis-rehearsal = rehearsal
diagnosis-run = { $agent } { $facts }: { $outcome }, { $calls } { $calls ->
        [one] call
       *[other] calls
    }, { $denials } { $denials ->
        [one] denial
       *[other] denials
    }, { $lines } { $lines ->
        [one] log line
       *[other] log lines
    } not understood
