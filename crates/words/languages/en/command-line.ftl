## What `reins` prints

cli-indented = {"  "}{ $line }
cli-wrote = Wrote { $file }
cli-go-ahead = Go ahead? Type yes or no.
# Every answer that means yes, in lower case, with spaces between.
cli-ways-to-agree = y yes
cli-private-would-be-seen = The model could read that data, unless you keep the agent out in the window, under “My folders”.
cli-not-agreed = Nothing was run.
cli-not-agreed-way-out = Add { $flag } to accept that.
cli-bar-bytes = { $done } of { $all }
cli-bar-at-work = { $agent } is at work ({ $elapsed })
cli-bar-trials = { $done } of { $all } trials ({ $elapsed })

## Agents and folders

cli-agent-found = { $name } { $version } at { $path }
cli-agent-signed-in = { $name } { $version } at { $path }, signed in
cli-no-problems = No problems found.
cli-made = Made { $folder }
cli-history-moved = The history is now that of { $folder }
cli-saved = Saved as { $id }
cli-not-saved = Not saved: { $path }. { $reason }
cli-no-snapshots = No snapshots yet. `reins save` takes one.
cli-contents-lost = { $place }  (earlier contents lost)
cli-restored = { $title }. The state before that is saved as { $id }.
cli-not-restored = Left as it is: { $path }. { $reason }
cli-nothing-taken-back = Nothing was taken back, because:
cli-nothing-taken-back-way-out = Add --keep-later to leave these as they are, or --all to take them back too.

## A run

cli-run-rehearsal = Rehearsal: the real agent with a scripted model. It costs nothing.
cli-run-finished = Finished.
cli-run-finished-in = Finished in { $duration }.
cli-run-stopped = Stopped.
cli-run-could-not-run = Could not run.
cli-run-see-doctor = `reins doctor` checks the agent and its sign-in.
cli-run-beyond-undo = Undo does not reach { $path }
cli-run-no-denials = No denials observed.
cli-run-not-understood = Not understood: { $count } { $count ->
        [one] line
       *[other] lines
    } of the log. --json shows them.
cli-tokens = Tokens: { $input } input, { $output } output, { $cache_write } cache write, { $cache_read } cache read
cli-tokens-unknown = Tokens: unknown
cli-cost = Cost: { $cost } at API rates
cli-cost-unknown = Cost: unknown
cli-cost-in-rehearsal = Cost: nothing. These made-up tokens would be { $cost } at API rates
cli-cost-from-table = The agent gives no cost, so that is from the price table ({ $date }).
cli-price-unknown = Price unknown: { $model }

## Experiments

cli-experiment-own = Your own
cli-experiment-about = { $title } ({ $conditions })
cli-experiment-not-run = { $experiment } has not been run.
cli-experiment-not-run-way-out = Start it with `reins experiment run { $experiment }`.
cli-real-model = These trials use a real model.
cli-outlook-trials = { $title }: { $trials }
cli-outlook-left-out = { $title }: left out
cli-outlook-unavailable = { $title }: left out. { $why }
cli-outlook-program = Also runs. { $program }
cli-outlook-usual-budget = With no other budget, Reins pauses at { $budget }.
cli-attempt-resumed = Going on with the unfinished attempt, and its prediction. --fresh starts a new one.
cli-attempt-new = This is a new attempt. The unfinished one has another design, plan or folder, and can be resumed in the window.
cli-attempt-prediction = You predicted: { $prediction }
cli-attempt-count = { $counted } of { $planned } trials.
cli-attempt-raise-budget = Run it again with a larger budget to go on.
cli-attempt-run-again = Run the same command again to go on.
cli-attempt-awaits-marks = Some trials wait for your mark. Give it in the window, or with `reins experiment mark`.
cli-attempt-amended = Changed after locking, because: { $reason }
cli-attempt-lock = Lock { $hash }.
cli-condition-rate = { $tally }, { $rate } (95% interval: { $interval })
cli-condition-no-result = no result
cli-condition-and-book = { $title }: { $result }; the book: { $book }
cli-condition-counted = Counted: { $title }, { $tally }
cli-condition-weakest = Most failures: { $title } ({ $times })
cli-condition-cost = Cost per success: { $cost }
cli-trial-could-not-run = { $trial }: could not run. { $why }

## reins stats

cli-stats-bad-k = { $tally } tells nothing about { $k } tries.
cli-stats-bad-k-way-out = Give a --k from 1 to { $most }.
cli-stats-clopper-pearson = 95% interval, Clopper–Pearson: { $low } to { $high }
cli-stats-wilson = 95% interval, Wilson: { $low } to { $high }
cli-stats-pass-at-k = pass@{ $k }, at least one success in { $k }: { $chance }
cli-stats-pass-hat-k = pass^{ $k }, a success every time: { $chance }
cli-stats-fisher = Against { $other }, by Fisher's exact test, two-sided: { $p }

## Meetings

cli-share-in = in
cli-share-out = out
cli-share-item = { $label } [{ $key }]
cli-share-item-with-caution = { $label } [{ $key }] { $caution }.
cli-share-unknown-key = There is no { $key } to share.
cli-share-unknown-key-way-out = --preview lists what there is.
cli-share-nothing-yet = You have nothing for this lesson yet, so it holds only your name.
cli-pool = { $tally } ({ $interval }) from { $members } { $members ->
        [one] member
       *[other] members
    }.
# $setting names the agent and the model.
cli-pool-setting = { $setting }.
cli-pool-setting-in-rehearsal = { $setting }, in rehearsal.
cli-pool-apart = Apart: { $reasons }.

## The instruments

cli-loaded-part = { $name } ({ $file }): about { $always } tokens always, { $on_demand } on demand
cli-nothing-loads = The agent will load no rules file, skill, subagent, hook or server.
cli-finding-on-line = { $file }, line { $line }: { $message }
cli-no-findings = No silent failure found.
cli-milliseconds = { $ms } ms
cli-quote-checks = in the source: { $contained }; as before: { $identical }; to a sentence's end: { $ends }
cli-quote-holds = yes
cli-quote-fails = NO
cli-quotes-none = The edited text has no quotation.
cli-quote-gone = No longer there as it was: { $quote }
cli-hidden-text = { $kind } ({ $place }): { $words }
cli-no-hidden-text = No hidden text found.
cli-not-inspected = Not inspected: { $what }

## The ledger

cli-ledger-empty = The ledger is empty.
cli-ledger-served = The ledger is now served there.
cli-ledger-not-served = The ledger is no longer served there.
cli-ledger-turned-down-before = Much the same was turned down before: { $entry }
cli-ledger-entry = Entry { $id }. { $question }
cli-ledger-row = { $id } ({ $status }) { $title }
cli-ledger-folder-gone = folder not found
cli-ledger-row-measured = { $entry }. { $verdict }: { $effect }.
cli-ledger-row-rehearsed = { $entry }. Rehearsed. { $verdict }: { $effect }.
cli-ledger-due = Among the next to measure.

## A group's own lessons

cli-lesson-no-programs = Lesson { $number }, { $title }, has no program of its own.
cli-lesson-programs = Lesson { $number }, { $title }, could run these on your computer.
cli-lesson-added = Added Lesson { $number }, { $title }.
cli-lesson-removed = Removed Lesson { $number }. Its folders and records stay.
cli-course-faults-way-out = Correct these, and check again.
cli-course-sound = No faults in { $steps } { $steps ->
        [one] step
       *[other] steps
    } and { $cases } { $cases ->
        [one] case
       *[other] cases
    }.
cli-course-unproven = Needs a person at the terminal: { $step }
cli-course-verdicts = Verdicts that Reins gave on those results: { $verdicts }. Left for a person to mark: { $left }.
cli-mark-question = { $question } Type y for yes or n for no. ({ $left } left)
cli-ways-to-decline = n no
cli-attempt-overruled = { $change } Your reason: { $reason }
cli-no-such-trial = The latest attempt has no trial { $number } in a condition named { $condition }.
cli-no-such-trial-way-out = `reins experiment results --json` lists the names and the numbers.
cli-part-removed = { $place }  (something removed)
usage-give-language = Give a language's tag, such as en or ko.
cli-materials = The trials are on { $materials }.
