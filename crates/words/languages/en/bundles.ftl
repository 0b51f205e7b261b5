## A bundle that does not open

bundle-left-out = Reins left out { $file }.
bundle-damaged = It is damaged or incomplete, or is not a bundle ({ $detail }).
bundle-entry-missing = { $entry } is missing
bundle-not-a-file = it is not a file
bundle-no-member = it names no member
bundle-damaged-way-out = Wait until it has finished copying, or ask for it again.
bundle-newer = It is in format { $format }, from a newer Reins.
bundle-newer-way-out = Install the newest Reins to open it.
bundle-no-such-lesson = It is for Lesson { $lesson }, which this Reins does not have.
bundle-no-such-lesson-way-out = Install the newest Reins, or add your group's lesson under The course.
bundle-leads-out = It has a path that leads out of its folder ({ $path }).
bundle-too-large = It is too large: it would unpack to over { $size }.
bundle-too-many = It has too many entries: over { $most }.
bundle-share-again = Ask its sender to share it again from Reins.
bundle-of-another-lesson = It is for Lesson { $its }, not Lesson { $wanted }.
bundle-of-another-lesson-way-out = Compare one lesson at a time.
bundle-none-given = Give a bundle.
bundle-would-not-open = Nobody could open this bundle.
bundle-would-not-open-way-out = Leave some runs or files out.

## The group folder

group-arriving = { $name } is still arriving.
group-arriving-way-out = It will show when it is whole.
group-folder-gone = The group folder { $folder } is not there.
group-folder-gone-way-out = Start the program that syncs it, or choose another.
group-no-folder = There is no group folder.
group-no-folder-way-out = Name one under “Add results”.

## An assignment

assignment-too-large = It is too large for an assignment.
assignment-not-text = It is not text.
assignment-wrong-line = Line { $line } is wrong ({ $report }).
assignment-ask-again = Ask whoever leads to make it again.
assignment-no-such-experiment = Lesson { $lesson } has no experiment { $experiment }.
assignment-no-such-experiment-way-out = Choose one of the lesson's.
assignment-incomplete = An assignment needs a condition, and from 1 to { $most } members.
assignment-incomplete-way-out = Add what is missing.
assignment-two-shares = { $member } has two shares.
assignment-two-shares-way-out = Give each member a name of their own.
assignment-cannot-run = “{ $title }” cannot run.
assignment-cannot-run-way-out = Leave it out, or choose the other agent.

## What is offered for sharing. A bundle keeps the title of a ledger entry.

offer-run = Run { $number }: { $start }
offer-rehearsed-run = Rehearsed run { $number }: { $start }
offer-attempt = Attempt of “{ $title }”: { $trials }
offer-rehearsed-attempt = Rehearsal of “{ $title }”: { $trials }
offer-note = Your note on “{ $title }”
offer-ledger-entry = Ledger entry { $id }: { $question }
offer-file = { $path } ({ $size })
offer-run-left-out = From a run that you left out
offer-word-for-word = It holds an exchange word for word
offer-own-folder = From a folder of your own
offer-own-experiment = An experiment of your own
offer-not-text = Not text, so Reins cannot take names or keys out of it

## Sharing, and its preview

sharing-needs-name = A member needs a name, of up to { $most } characters.
sharing-needs-name-way-out = Give one that the group knows. A nickname will do.
sharing-changed = Your results have changed since the preview was drawn.
sharing-changed-way-out = Look through it again, and then share.
sharing-only-name = Only your name would go. Do the lesson's steps first, or tick something.
sharing-files-at-start = Files at the start
sharing-predicted = You predicted: { $prediction }
sharing-changed-later = Changed later: { $change }
sharing-of-trials = For each trial: its verdicts, model, time, tokens and cost. Its files and its answer stay here.
offer-part = What you wrote: { $part }
