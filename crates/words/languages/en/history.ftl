occasion-at-rest = Saved by itself
entry-took-outside-changes-back = Took back changes from outside any run
entry-took-row-back = Took back one row of { $path }
entry-took-passage-back = Took back one passage of { $path }
piece-take-back = Take this back
piece-gone = Not in the file now
piece-gone-meaning = This change has been taken back, or that place has been changed again since.
piece-changed-since = That change is no longer in the file as it was made, so nothing was taken back.
piece-changed-since-way-out = Change the place by hand under Files, or put the whole file back.
timeline-search = Search instructions, files and names
timeline-nothing-found = Nothing in this folder's history has those words.
timeline-saves-on-the-way = Or put the whole folder back to one of its saves:
naming-title = Name this moment
naming-about = A named snapshot is easy to find, and is never cleared. To take a name away, leave the box empty.
naming-name = Name
naming-example = Sent to the team leader
naming-now = Name the folder as it is now
naming-this = Name it
naming-change = Change its name
clearing-open = Free space…
clearing-title = Free space
clearing-about = Named snapshots, the latest one and those that an experiment starts from always stay. So do the cards. The folder itself is not touched.
clearing-what = What to clear
clearing-saves-older-than-week = Automatic saves older than 7 days
clearing-all-saves = All automatic saves
clearing-all-older-than-month = Everything older than 30 days, runs too
clearing-all-older-than-week = Everything older than 7 days, runs too
clearing-all-but-latest = Everything but the latest, runs too
clearing-nothing = There is nothing of this kind to clear.
clearing-would-free = { $count ->
        [one] One snapshot
       *[other] { $count } snapshots
    } would go, which frees { $size }.
clearing-runs-lost = { $count ->
        [one] Run { $runs }
       *[other] { $count } runs ({ $runs })
    } could no longer be undone, or show what changed in each file.
clearing-no-run-lost = No run would lose its undo.
clearing-confirm = Clear them and free { $size }
clearing-under-way = Clearing…
clearing-store-is-large = This folder's snapshots have grown to { $size }.
