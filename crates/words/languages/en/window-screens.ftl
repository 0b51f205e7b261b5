## The course

course-about = In each lesson, read one page, practise for half an hour, and try to break what you built. Then compare results at the meeting. Rehearsed steps count here.
course-steps-done = { $done } of { $all } steps
screen-open = Open
screen-remove = Remove…
course-remove-question = Remove this lesson?
course-remove-consequences = Its practice folders and your results stay, and show again if you add it again.
course-remove-confirm = Remove it
offer-title = A lesson of your group's own
offer-about = Choose its folder. Reins shows what it would run before anything is added.
offer-read = Read it
offer-no-programs = It has no program of its own. Its instructions and rules still steer your agent, so read each before you send it.
offer-programs = These would run on your computer, with your rights, and undo does not reach outside a practice folder. Add it only if you trust its writer.
offer-replaces = It takes the place of “{ $title }”.
offer-add = Add this lesson
offer-leave = Leave it

## My folders

own-folders-title = Use an agent on your own work, with undo
own-folders-about = Reins takes a snapshot before every instruction, and puts nothing into the folder. Choose one that holds just this piece of work: whatever the agent reads goes to its maker.
own-folders-add = Add
own-folders-first-snapshot = Taking the first snapshot…
own-folders-empty = The folders that you add will be listed here.
own-folders-work-here = Work here

## My experiments

own-experiments-title = Put a job of your own to the test
own-experiments-about = One good run may be luck. Say first what counts as success, then repeat the job in fresh copies of its folder, with and without a part.
own-experiments-build = Build an experiment
own-experiments-empty = The experiments that you build will be listed here.
own-experiments-back = Back to the list
own-experiments-change = Change
own-experiments-delete = Delete…
own-experiments-delete-question = Delete this experiment?
own-experiments-delete-consequences = It goes for good, with all its results. Nothing outside Reins's data folder is touched.
own-experiments-delete-confirm = Delete it

## Spending

sums-empty = No real runs yet. A rehearsal costs nothing, and never counts here.
sums-estimates = These are estimates at API rates.
sums-export = Export as CSV…
sums-by-day = By day
sums-by-lesson = By lesson
sums-by-model = By model
sums-day = { $day } { $month } { $year }
sums-runs = Runs
sums-and-unknown = { $dollars }, and { $runs } unknown
outside-logs-title = Logs from outside Reins
outside-logs-choose = Choose logs…
outside-logs-about = Drop the logs of one run or conversation onto this window to read them. They are not added to your spending.
outside-logs-remove-question = Remove these logs from Reins?
outside-logs-remove-consequences = Your own files stay.

## Settings

settings-rehearse = Rehearse
settings-rehearse-meaning = The real agent talks to a scripted model on this computer. It costs nothing, and steps count as rehearsed, not done.
settings-rehearse-switching = Switching ends the conversations that are open.
settings-rehearse-stays-on = This stays on until your agent is signed in; Lesson 0 shows how.
settings-agents = Agents
agents-not-found = Not found
agents-found = Found
agents-signed-out = Not signed in
agents-signed-in = Signed in
agents-look-again = Look again
settings-agent-version = Version { $version }, at { $path }.
settings-work-with = Work with { $agent }
settings-agent-path = Path of its program
settings-agent-path-placeholder = Its path, if Reins does not find it
settings-model = Model
settings-model-placeholder = A model, if not its usual one
settings-looks = Looks
settings-colours = Colours
settings-zoom = Zoom, also with Ctrl or ⌘ and + or −
settings-terminal-text = The terminal's text
settings-pixels = { $size } px
settings-practice-home = Where practice folders go
settings-practice-home-is = New ones are made in { $folder }. Those that exist stay where they are.
settings-space = Space used by snapshots
settings-snapshots-are-in = They are kept in { $folder }.
settings-no-snapshots = No snapshots yet.
settings-snapshots = { $count } { $count ->
        [one] snapshot
       *[other] snapshots
    }
settings-forget = Forget…
settings-forget-question = Forget { $name }?
settings-forget-consequences = Reins deletes its snapshots, runs and logs for good, and the steps that those runs ticked off. The folder itself is not touched.
settings-forget-confirm = Forget it
settings-trouble = If something goes wrong
settings-report-about = A report for whoever helps you: versions, problems, and how the latest runs ended. It holds no instruction, answer or file, and your name and keys are taken out. Reins sends it nowhere.
settings-report-show = Show the report
settings-report-save = Save it…
