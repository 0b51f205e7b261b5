## Problems

io-disk-full = The disk is full.
io-read-only = It is read-only, or belongs to someone else.
io-not-found = There is no such file or folder.
io-already-there = Something of that name is there already.
io-is-a-folder = It is a folder, not a file.
io-not-a-folder = A file stands where a folder should be.
io-other = The system says: { $report }.
io-free-space = Free some space and try again. Earlier snapshots are safe.
io-allow-access = Change its permissions, or choose another place.
io-check-place = Check that place, then try again.
unexpected = Something went wrong: { $report }.
unexpected-way-out = Try again. If it happens again, restart Reins.
cannot-read = Reins could not read { $place }.
cannot-write = Reins could not write to { $place }.
cannot-make = Reins could not make { $place }.
cannot-copy = Reins could not copy { $place }.
cannot-move = Reins could not move { $place }.
cannot-remove = Reins could not remove { $place }.
cannot-lock = Reins could not lock { $place }.
no-such-language = Reins does not speak “{ $language }”.
no-such-language-way-out = Choose { $languages }.

## Lists

list-comma = {", "}
list-between-sentences = {" "}
list-and = { $earlier } and { $last }
list-or = { $earlier } or { $last }
quoted = “{ $words }”
# What something is, and its value: "Cost: $0.20".
labelled = { $label }: { $value }

## Numbers and amounts

number = { $number }
dollars = ${ $amount }
percent = { $percent }%
percent-nearly-none = under 1%
percent-nearly-all = over 99%
interval = { $low } to { $high }
p-below = p < { $p }
p-value = p = { $p }
tally = { $passed } of { $of }
size-bytes = { $bytes } { $bytes ->
        [one] byte
       *[other] bytes
    }
size-kilobytes = { $size } kB
size-megabytes = { $size } MB
size-gigabytes = { $size } GB
duration-moment = under 1 s
duration-seconds = { $seconds } s
duration-minutes = { $minutes } min { $seconds } s
count-files = { $count } { $count ->
        [one] file
       *[other] files
    }
count-changes = { $count } { $count ->
        [one] change
       *[other] changes
    }
count-runs = { $count } { $count ->
        [one] run
       *[other] runs
    }
count-trials = { $count } { $count ->
        [one] trial
       *[other] trials
    }
count-tokens = { $count } { $count ->
        [one] token
       *[other] tokens
    }
typed-comma = “{ $typed }” has a comma that sets no thousands apart. Decimals take a point, as in 0.5.
typed-no-number = “{ $typed }” is not a number.

## Words that many screens use

lesson-number = Lesson { $number }
run-number = Run { $number }
rehearsal = Rehearsal
unknown = unknown
save = Save
cancel = Cancel
close = Close
delete = Delete
remove = Remove
yes = Yes
no = No
saved-as = Saved as { $file }
materials-title = Language of the practice materials
materials-about = This is the language of the files and instructions that the agent gets. It can change what a model does, so trials in two languages are never pooled: choose the same as your group. A practice folder that you have already made keeps its language.
materials-of-new-folder = A new folder gets
materials-absent = There are no { $materials } for this.
materials-absent-way-out = The course's lessons and experiments come in { $tags }. Your own have one set of materials, so leave the choice out.
materials-in = { $language ->
    [en] English materials
    [ko] Korean materials
   *[other] materials in { $language }
}
