## A lesson's folder and steps

progress-home-is-a-file = { $home } is a file, not a folder.
progress-home-is-a-file-way-out = Choose a folder.
progress-no-folder = This lesson has no practice folder yet.
progress-no-folder-way-out = Make one first.
progress-folder-busy = The agent is in the middle of a run in this lesson's folder.
progress-folder-busy-way-out = Wait for the run to end, or stop it.
progress-no-such-step = There is no step { $id }.
progress-step-without-instruction = That step has no instruction.
progress-step-without-writing = That step has nothing to write.
progress-step-without-server = That step has no server.
progress-server-without-command = The server has no command.
progress-no-language = Reins did not find { $names } on this computer.
progress-no-language-way-out = You do not need it. Click “I did this another way”, and go on.

## Titles on the timeline

progress-used-example = You used the worked example
progress-used-skeleton = You started from the skeleton
progress-connected = You connected { $name }

## Why a part that the learner wrote does not pass yet

progress-change-and-retry = Change it under Files, save, and try again.
progress-hook-does-not-block = The hook does not block “{ $command }”.
progress-hook-does-not-let-through = The hook does not let “{ $command }” through.
progress-hook-not-registered = The folder's settings do not name this hook, so it never runs.
progress-fault-in-file = In { $file }: { $fault }
progress-invalid-json = It is not valid JSON, at line { $line }.
progress-invalid-toml = It is not valid TOML.

## A group's own lessons

progress-lesson-changed = The lesson has changed since it was shown to you.
progress-lesson-changed-way-out = Look at it again.
progress-lesson-not-own = Lesson { $number } is not one that you added.
progress-lesson-not-own-way-out = The course's own lessons cannot be removed.

## The things to bring. Bundles keep these.

bring-succeeded = Succeeded
bring-skill-called = Called
bring-no-skill = No skill was called.
bring-cost = { $tokens }, { $cost } at API rates, in { $duration }.
bring-unknown-cost = { $tokens }, an unknown cost at API rates, in { $duration }.
bring-unknown-tokens = Unknown tokens
bring-danger-open = Open
bring-danger-not-open = Not open
bring-settings-of-concern = Look again
bring-settings-set = Set
bring-settings = { $topic }: { $count } { $count ->
        [one] setting
       *[other] settings
    }

## `reins course check`. Each fault stands after the name of its step.

walk-step = Lesson { $lesson }, step { $step }, with { $agent }
walk-ticked-too-early = It is ticked before it was done.
walk-still-open = It is still open after its worked example.
walk-script-unfinished = Its script did not play to the end.
walk-call-astray = In its script, “{ $call }” did not go through.
walk-passes-unwritten = It passes before the learner has written anything.
walk-silent-failure = Its worked example leaves a silent failure: { $finding }
walk-nothing-to-mark = No run comes before the marking.
walk-no-proposal = There is no worked proposal.
walk-no-temporary-folder = Reins could not make a temporary folder.
progress-fault-at = See line { $line }: { $start }.
