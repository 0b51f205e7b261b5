## Starting a run

run-instruction-empty = The instruction is empty.
run-instruction-empty-way-out = Say what the agent should do.
run-model-misspelt = “{ $model }” is not the name of a model.
run-model-misspelt-way-out = Type it as the agent's /model command spells it, without spaces.
rehearse-model-not-started = Reins could not start the scripted model.
rehearse-not-text = Cannot rehearse { $name }: it is not text.
rehearse-not-text-way-out = Save it as plain text.
rehearse-no-such-file = Cannot rehearse { $name }: there is no such file.
rehearse-give-path = Give the path of a rehearsal script.
rehearse-scripts-of-lesson = Lesson { $number } has these scripts: { $names }.
rehearse-in-other-folder = Cannot rehearse { $name }: it belongs to Lesson { $number }, which did not make this folder.
rehearse-in-other-folder-way-out = Make a practice folder with `reins new { $number }`.

## What a run's record says of it

run-stopped-before-answer = It was stopped before it answered.
run-agent-closed = The agent was closed during this run.
run-end-not-saved = Its end could not be saved.
run-abandoned = Reins could not follow this run to its end, so later changes may be listed too.
run-without-instruction = No instruction: a background task ended, and the agent went on by itself.
import-cannot-keep-logs = Reins could not keep a copy of the logs.
import-cannot-remove-logs = Reins could not remove the copy of the logs.

## The price table

prices-not-text = { $path } cannot be used: it is not text.
prices-not-money = { $path } cannot be used: a price of { $model } is not a sum of money.
prices-way-out = Correct it, or remove it.
# In place of the date of a table that has none.
prices-own-table = your own table
prices-guessed-by-agent = { $model } is not in the price table, and the agent guesses a price for a model that it does not know.

## Conversations

unsent-asking = The instruction was not sent: the agent is waiting for your permission.
unsent-asking-way-out = Answer it in the terminal first.
unsent-working = The instruction was not sent: the agent is still at work.
unsent-working-way-out = Wait until it has finished.
unsent-exited = The instruction was not sent: the agent has left.
unsent-exited-way-out = Start it again.
unsent-occupied = The instruction was not sent: the agent is showing a question or a menu.
unsent-occupied-way-out = Deal with that in the terminal, then send it again.
# In the agent's terminal, before the reason.
unsent-by-hook = This was not sent.
conversation-exited = The agent left with exit code { $code }.
conversation-last-words = It said: “{ $words }”
conversation-exited-way-out = If you chose No where it asked whether you trust the folder, send the instruction again, and choose Yes with the arrow keys. Otherwise start it again, or check it under Settings.
conversation-stopped-for-restore = Reins stopped the agent, so that it could not write during the restore.
conversation-stopped-for-restore-way-out = Start it again when you are ready.
conversation-now-real = Your agent has been signed in since Reins last looked, so runs are now real.
conversation-now-real-way-out = Try again for a real run, or turn rehearsal on in Settings.
conversation-mid-run = The agent is in the middle of a run, so your change would count as its work.
conversation-mid-run-way-out = Wait for the run to end. What you typed is kept.

## What closing the window would cut short

under-way-runs = { $runs } { $runs ->
        [one] run is
       *[other] runs are
    } under way.
under-way-experiments = { $experiments } { $experiments ->
        [one] experiment is
       *[other] experiments are
    } under way.
under-way-both = { $runs } { $runs ->
        [one] run
       *[other] runs
    } and { $experiments } { $experiments ->
        [one] experiment
       *[other] experiments
    } are under way.

## The desktop

desktop-choose-folder = Choose a folder
desktop-choose-files = Choose a file
desktop-choose-where-to-save = Choose where to save
desktop-path-not-whole = “{ $typed }” is not a whole path.
desktop-path-not-whole-way-out = Start it from the drive, or from ~.
desktop-not-web-address = { $address } is not a web address.
desktop-not-web-address-way-out = Reins opens only those.
# The scripted model answers this, in the agent's terminal.
rehearse-no-script = This is a rehearsal, and there is no script for that instruction here. I am a scripted model, not an AI, so I have done nothing. Only the instructions in a lesson's steps have scripts. To talk to a real model, sign in and turn rehearsal off in Settings.
