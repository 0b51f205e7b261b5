## Finding a lesson or an experiment

lesson-unknown = There is no Lesson { $number }.
lesson-unknown-way-out = Choose one of these: { $numbers }.
catalogue-no-experiment = There is no experiment { $id }.
catalogue-no-experiment-way-out = Give the path of its file, or one of these: { $ids }.

## What a step's file still lacks

lacking-file = The file is not there yet.
lacking-lines = It has { $lines } { $lines ->
        [one] line
       *[other] lines
    }, and needs { $needed }.
lacking-change = Something is left to change.
lacking-something = It lacks something that the step asks for. The worked example has it.
lacking-words = It does not mention “{ $words }”.

## What a group's lesson could run. Each is the heading of a listing.

runnable-rehearsal-commands = Commands in the rehearsal “{ $name }”
runnable-rehearsal-writes = What the rehearsal { $name } writes to { $path }
runnable-server = The MCP server { $name }
runnable-part = In “{ $title }”, { $part }
runnable-variables = In “{ $title }”, variables that the agent gets
runnable-scoring-script = In “{ $title }”, the scoring script { $file }
runnable-file = The file { $path }
runnable-file-not-text = The file { $path } (It is not text, so it cannot be shown.)

## A lesson's folder that does not load

lesson-file-absent = { $folder } has no lesson.toml.
lesson-file-absent-way-out = Choose the folder that holds that file.
lesson-has-link = { $path } is a link, or no ordinary file.
lesson-has-link-way-out = Put a copy in its place.
lesson-too-large = { $folder } holds over { $files } files or { $size }.
lesson-too-large-way-out = Keep only the lesson in it.
lesson-does-not-load = The lesson in { $folder } does not load.
lesson-left-out = The lesson in { $folder } is left out.
lesson-number-twice = Two lessons have the number { $number }.
lesson-number-twice-way-out = Change one.
lesson-see-manual = The manual's page on writing a lesson shows what is expected.
lesson-file-unreadable = { $name } is missing, or is not text.
lesson-picture-missing = guide.md, line { $line }: { $picture } is not there.

## Mistakes in lesson.toml, each with its fix

lesson-number-not-own = { $number } is no number for a group's lesson.
lesson-number-not-own-fix = Choose from { $first } to 999.
lesson-bad-format = That is no format.
lesson-bad-format-fix = Write `format = 1`.
template-unknown = There is no template { $name }.
lesson-template-fix = Name a folder under `templates/`, or one of the course's.
lesson-right-choices = { $right } choices are right.
lesson-right-choices-fix = Give exactly one `right = true`.
lesson-unknown-step = There is no step “{ $step }”.
lesson-step-twice = Two steps are named { $id }.
id-twice-fix = Give each its own id.
lesson-pattern-fix = Correct the pattern.
lesson-rehearsal-missing = rehearsals/{ $id }.toml is missing, or answers another instruction.
lesson-rehearsal-missing-fix = Give it the same `instruction` as the step.
lesson-empty-command = A command is empty.
lesson-empty-command-fix = List its words.
lesson-part-not-written = That part is not one to write.
lesson-part-not-written-fix = Use rules, skill, subagent, hook or input.
part-unnamed = This part has no name.
lesson-part-unnamed-fix = Add `name`.
lesson-path-missing = { $file } is not there.
lesson-path-missing-fix = Correct the path. It starts from the lesson's folder.

## What `reins course check` finds in a lesson that loads

lesson-gap-no-diagram = Its guide has no diagram.
lesson-gap-questions = It needs three questions.
lesson-gap-sections = It needs terms, things to bring and questions to discuss.
lesson-gap-term-twice = The term “{ $word }” is defined twice.
lesson-gap-unportable-name = The name { $path } would not do on every system.
lesson-gap-hook-for-one-system = { $folder } has a hook for only one system.
lesson-gap-no-experiment = It has no experiment.
cases-file-missing = { $file } is missing.
cases-no-such-criterion = There is no such criterion.
cases-should-be-met = In “{ $name }”, { $id } should be met.
cases-should-not-be-met = In “{ $name }”, { $id } should not be met.
cases-too-few = { $id } needs two cases that meet it, and one that does not.

## Mistakes in an experiment's design, each with its fix

design-path-missing = “{ $path }” is not there.
design-path-missing-fix = Correct the path. It starts from the folder of the experiment's file.
design-file-missing = There is no file { $path }.
design-folder-missing = There is no folder { $folder }.
design-correct-path = Correct its path.
design-no-start = Trials need one place to start from.
design-start-fix = Name your own { $folder }, or one of the course's as { $template }.
design-out-of-range = { $key } is { $value }.
design-range-fix = Use a number from 1 to { $most }.
design-free-trial = A trial cannot be free.
design-free-trial-fix = Use numbers above 0.
design-no-condition = There is no condition.
design-no-condition-fix = Add a { $heading }.
design-all-extra = Every condition is extra.
design-all-extra-fix = Leave one in the small version.
design-name-twice = Two conditions are named { $name }.
design-name-twice-fix = Give each its own name.
design-unknown-condition = There is no condition “{ $name }”.
design-unknown-check = There is no criterion or count “{ $id }”.
design-unknown-mode = There is no mode “{ $mode }”.
design-unknown-event = There is no event “{ $event }”.
design-compared-with-itself = A condition is compared with itself.
design-compared-with-itself-fix = Name two.
design-bad-tally = That is no count of trials.
design-bad-tally-fix = `passed` is at most `of`.
design-bad-rehearsal = { $name } cannot be rehearsed.
design-bad-rehearsal-fix = Correct the script.
design-part-unnamed-fix = Add a line that starts `name =`.
design-name-is-path = A name is no path.
design-name-is-path-fix = Take the slash out.
design-from-and-text = It has both `from` and `text`.
design-from-and-text-fix = Keep one of them.
design-removes-and-adds = It both removes and adds.
design-removes-and-adds-fix = Make that two overlays.
design-wrong-place = This part cannot go there.
design-only-usual-place = It loads only from its usual place: use "folder".
design-place-fix = Use { $places }.
design-overlay-idle = This overlay changes nothing.
design-server-needs-command = Give the { $command } that starts the server.
design-hook-needs-script = Give its script with { $from }, or a { $command }.
design-overlay-needs-contents = Give `from` or `text`, another `place`, or `remove = true`.
design-id-twice = Two checks have the id { $id }.
design-no-such-run = A trial has no such run.
design-unsound-check = “{ $title }” cannot be checked.
design-unsound-check-fix = Correct the check.
design-script-kind = Reins cannot run { $file }.
design-script-kind-fix = Use a script that ends in one of: { $endings }.
design-unjudged = No criterion judges “{ $title }”.
design-unjudged-fix = Add a { $heading } for it.
lacking-blank = Line { $line } still has { $blank }: { $start }. Replace that, and the rest of its sentence, with your own words.
lacking-only-hint = Line { $line } is still our hint, { $hint }. It tells you what to write, and tells the agent nothing. Write the thing itself in its place.
lacking-own-lines = Lines of your own: { $own }, of the { $needed } that it needs. Write one for each place that the skeleton marked.
unmet-otherwise = The run did not go as this step expects. Read the step again, and send it once more.
unmet-not-denied = You refused nothing in that run. Undo it if it changed something, send it again, and press Esc when the agent asks.
unmet-unfinished = The run stopped before its end. Send it again, and this time answer Yes where the agent asks.
unmet-no-rules = The agent did not load a rules file. Save yours, look for it under What loads, and send this again.
unmet-rules = This step needs a folder with no rules file. Make another practice folder in the first step, and send this there.
unmet-no-skill = The agent did not use the skill { $name }. It goes by the description, so put the words of this instruction into that. Then undo the run, and send it again.
unmet-skill = The agent used a skill all the same. Check that you saved the change in the step before, and send this again.
unmet-no-server = No call to the server { $name } went through. Check that it is connected, send this again, and answer Yes when the agent asks to use it.
unmet-no-subagent = The subagent { $name } was not called. Look for it under What loads, and check that its description says when to use it. Then send this again.
unmet-subagent = The agent handed work to a subagent, and this step needs it to work alone. Undo the run, and send it again.
unmet-not-blocked = No hook blocked anything. Codex runs a hook only once you have trusted it in the terminal. If something was deleted, undo the run and try the agent's command under Hooks.
unmet-not-sent-back = No hook sent the work back. The agent may have left nothing to mend. Undo the run, and send it again.
unmet-not-remembered = The agent saved nothing to its memory. Send this again, and ask it in so many words to remember.
unmet-no-changes = The run changed no file. If the agent asked you something, answer it below the terminal. Otherwise send this again.
unmet-changes = The run changed a file, and this step expects none to change. Undo the run, and send it again.
unmet-not-written = The run did not write { $path }. If you said No, send this again, and say Yes. Otherwise ask the agent for that file by name.
unmet-not-said = The answer does not have the words that this step looks for. If it says the same in other words, tick the step yourself.
lesson-stray-prose = These words are for “{ $name }”, and lesson.toml has nothing of that name.
lesson-stray-prose-fix = Correct the name, or take them out.
lesson-no-advice = The check “{ $name }” has no advice.
lesson-no-advice-fix = Say what is missing and what to try, under that name in the step's `advice`.
lesson-gap-too-long = Its steps take { $minutes } minutes, and a member has { $most }. Make some of them extra.
walk-passes-without-blanks = It passes once { $blank } is deleted, with nothing written.
project-in-lesson-folder = That is a lesson's practice folder.
project-in-lesson-folder-way-out = Make a folder of your own, put copies of your files in it, and choose that.
project-few-criteria = Your job's criteria: { $count }, of the { $needed } that it needs. Click Change on the job, and add more.
project-few-trials = This needs two conditions in one attempt, with { $needed } trials each. Add rules or a skill first, and then test the job again.
lesson-agenda-minutes = An item of the agenda takes from 1 to 240 minutes.
lesson-agenda-minutes-fix = Give a number in that range.
lesson-answers = The answers come to { $answers }, and the questions for discussion to { $questions }.
lesson-answers-fix = Write one answer for each question, in the same order.
lesson-gap-leader = It lacks a sample meeting, a leader's note on an item of its agenda, or the two things that people get wrong.
unmet-marks = You have marked { $marked } of { $of }. Number { $row } has no mark yet.
translation-absent = It has no translation in the folder { $language }.
translation-lacks = The translation in { $language } lacks { $what }.
translation-clashes = In { $language }, “{ $phrase }” has two translations, or shares its translation with another text. Give it one of its own.
translation-stale = { $language }/{ $name } is older than its original. Bring it up to date, and then put this line in { $file }: { $line }
swap-idle = { $file } replaces “{ $phrase }”, which the prose does not have. Correct that line, or delete it.
materials-lack = { $folder } has no version of { $file }.
design-no-such-materials = The experiment's template has no { $materials }.
design-no-such-materials-fix = Start from one of the course's templates, and give "en" or "ko".
