## Keeping an exchange

# A model reads the English of these two as well.
ledger-speaker-person = The person
ledger-speaker-meeting = The notes of the meeting on Lesson { $lesson }
ledger-suggested-undone = You undid this run.
ledger-suggested-repeated = You have given this correction before.
ledger-no-notes = This meeting has no notes to keep.
ledger-no-notes-way-out = Write down what was said first.
ledger-no-such-run = There is no such run in { $folder }.
ledger-no-such-run-way-out = Runs are counted from 1 in each folder.
ledger-builds-on-later = An entry can build only on earlier ones.
ledger-builds-on-later-way-out = Untick the others.
ledger-caption-incomplete = An entry needs its question, and what you learnt.
ledger-caption-incomplete-way-out = Fill in both.

## Proposing a change

ledger-proposal-locked = This entry's proposal is locked, or it is already held.
ledger-proposal-locked-way-out = Keep the exchange again, in an entry that builds on this one.
ledger-no-folder = This entry has no folder to change.
ledger-no-folder-way-out = Choose one, or open its folder again under My folders.
ledger-change-empty = The change is empty.
ledger-change-empty-way-out = Write it first.
ledger-rule-too-long = A rule is one line.
ledger-rule-too-long-way-out = Join the lines, or make it a skill.
ledger-bad-name = “{ $name }” will not do as a name.
ledger-bad-name-way-out = Use the letters a to z, digits and dashes.
ledger-bad-permission = A permission takes only the first words of a command.
ledger-bad-permission-way-out = Write them like git push.
ledger-change-there = { $change } is in the folder already.
ledger-change-there-way-out = Take it out first, or give this one another name.
ledger-jobs-missing = A change needs a job where it should help, and one where it should stay out of the way.
ledger-jobs-missing-way-out = Add what is missing, with a criterion for it.
ledger-job-empty = A job has no instruction.
ledger-job-empty-way-out = Say what the agent should do in each job.
ledger-job-captured = “{ $instruction }” is the job that the change was written from, so it would prove little.
ledger-job-captured-way-out = Give another job, or another file for it to work on.
ledger-job-file-unnamed = A job's file has no name.
ledger-job-file-unnamed-way-out = Give it one, such as notes.txt.
ledger-bad-forecast = That is no forecast.
ledger-bad-forecast-way-out = Give a rise from 1 to 100 points, and a probability up to 100%.
ledger-would-be-unmeasurable = Codex's trials run without a folder's permissions, so this could not be measured.
ledger-would-be-unmeasurable-way-out = Use a hook, or make the entry a principle.

## Measuring it

ledger-job-with = Job { $number }, with the change
ledger-job-without = Job { $number }, without the change
ledger-aim-rises = “{ $aim }” rises by { $points } points or more, with a probability of { $percent }%.
ledger-program-since = Now in the folder: { $command }
ledger-nothing-to-measure = This entry has no change to measure.
ledger-nothing-to-measure-way-out = Propose one first.
ledger-unmeasurable = Codex's trials run without a folder's permissions, so this cannot be measured.
ledger-unmeasurable-way-out = Decide on it as a principle.
ledger-measurement-open = This change has a measurement that is not finished.
ledger-measurement-open-way-out = Open its entry, and finish or cancel that one first.

## Deciding

ledger-cannot-retire = An entry with the status “{ $now }” cannot be retired.
ledger-cannot-become = An entry with the status “{ $now }” cannot become “{ $next }”.
ledger-cannot-become-way-out = What is held is retired, and nothing else is.
ledger-not-measured = This change has not been measured.
ledger-not-measured-way-out = Measure it first. Only a principle is held on your word alone.
ledger-holding-needs-reason = The measurement does not speak for this change, so holding it needs a reason.
ledger-needs-reason = That needs a reason, for whoever thinks of the same thing later.
ledger-needs-reason-way-out = Write one sentence.
ledger-rules-not-text = { $file } is not text.
ledger-rules-not-text-way-out = Save it as plain text.
ledger-place-taken = There is something else at { $file }.
ledger-place-taken-way-out = Give that another name, and then hold this entry.
# On the folder's timeline.
ledger-edit-held = Ledger entry { $entry } was held
ledger-edit-retired = Ledger entry { $entry } was retired

## The export. These are Markdown.

ledger-export-title = Ledger
ledger-export-kept = { $level }. Status: { $status }. Kept on { $day }.
ledger-export-why = **Why:** { $why }
ledger-export-wording = Also asked as: { $wording }
ledger-export-builds-on = Builds on entry { $entry }.
ledger-export-speaker = **{ $speaker }:**
ledger-export-change = **The change:** { $change }
ledger-export-forecast = **The forecast** of { $day }: { $forecast } The captured runs met it in { $tally }.
ledger-export-brier = Its Brier score is { $score }.
ledger-export-measured = **Measured** on { $day }: { $findings }
ledger-export-rehearsal = A rehearsal.
ledger-export-ruling = **Ruling: { $status }** on { $day }. { $reason }
