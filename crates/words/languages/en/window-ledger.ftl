## Sentences with blanks. Under "propose-…-sentence", the arguments are lists to choose from.

entry-heading = Ledger entry { $id }
entry-see-run = See { $run }
entry-builds-on = Builds on entry { $id }
entry-job = Job { $number }:
entry-job-staying-out = Job { $number }, where it should stay out of the way:
entry-job-with-file = { $instruction } (with { $file })
entry-forecast = Your forecast: “{ $aim }” rises by { $points } points or more, with a probability of { $percent }%.
entry-locked = Locked { $when }, for { $agent }
measure-brier = On the first measurement, your forecast has a Brier score of { $score }. The best score is 0, and always saying 50% gives 0.25.
measure-brier-in-rehearsal = On the first rehearsal, your forecast has a Brier score of { $score }. The best score is 0, and always saying 50% gives 0.25.
measure-tallies = { $with } against { $without }
propose-not-one-aim = A forecast is about exactly one criterion.
propose-not-one-aim-way-out = Keep one under “What should get better”, and only count the others.
propose-points = { $points } points
propose-forecast-sentence = It will rise by at least { $points } and I am { $percent } sure.
propose-trials-sentence = { $trials } of each job, with and without it.
propose-precedent = Much the same came up in entry { $id }.

## The table

entries-export = Export as Markdown…
entries-folder-gone = Folder not found
entries-none = When a run teaches you something, press “Keep in the ledger” on its card. Then try a change with and without it, and keep only what works.
entries-change = The change
entries-why = Why
entries-prompted-by = What prompted it
entries-latest = Latest
entries-measure = Measure
entries-no-run = No run to count
measure-going = Measuring…
measure-unfinished = Not finished…
measure-again = Measure again
measure-open = Measure…
entries-no-proposal = No change proposed
entries-due = Among the oldest
entries-suggestion-keep = Keep it…
entries-suggestion-dismiss = Not this one
entries-suggestions = These may have taught you something
entries-serve = Show held entries to the agent
entries-serve-about = In a ticked folder, the agent reads them when it next starts. If a job is on a question that an entry settled, it is sent back once to check. That uses tokens. Trials never see them.

## Keeping an exchange

caption-keep = Keep it
caption-heading = Keep in the ledger
caption-question = The question that it settled
caption-why = What went wrong, or what is right. The agent may be shown this
caption-wordings = Other ways to ask it, one to a line. They help Reins to find it again
caption-level = Level
caption-level-about = Only a principle is held on your word alone. Any other change is measured first.
caption-builds-on = It builds on…

## One entry

entry-back = Back to the ledger
entry-exchange = The exchange, word for word
entry-recaption = Change the wording or level
decide-put-back = Put it back
decide-retire = Retire it
decide-admit = Admit it, and change the folder
decide-hold = Hold it, with no change
decide-reject = Reject
decide-defer = Defer
decide-retire-and-remove = Retire it, and remove the change
decide-folder-changed = The folder was changed, with a snapshot.
decide-nothing-removed = Nothing was removed. Reins takes out only what it added, as it added it, and what no other entry holds.
decide-heading = You decide
decide-missing = This change is no longer in the folder. It may have been edited or taken back.
decide-reason = Your reason
decide-entry-stays = The entry stays, whatever you choose.

## Measurements

measure-heading = With it, and without
measure-begin = Measure it
measure-trials = Every trial of the newest measurement
measure-broken = It must hold, and did not.
measure-worse = Worse with it.
measure-nothing-worse = No other criterion got worse in these trials.
measure-no-effect = no effect

## Proposing a change

propose-event-before = Before an action
propose-event-after = After an action
propose-event-instruction = When you give an instruction
propose-event-start = When the agent starts
propose-event-stop = When the agent wants to finish
propose-event-subagent-stop = When a subagent wants to finish
propose-matcher-commands = Commands
propose-matcher-writing = Writing or editing a file
propose-matcher-all = All
propose-example-about = It takes the place of all that you have written in this form.
propose-example-question = Fill in the worked example?
propose-example-confirm = Replace mine
propose-heading = Propose a change to the harness
propose-example = Fill in the worked example
propose-choose-folder = Choose one of My folders…
propose-rise = Rise
propose-probability = Probability
propose-change = 1 · The change
propose-which-folder = Which folder is it for?
propose-folder = Folder
propose-helps = 2 · Where it should help
propose-helps-about = Give other jobs than the one that it was written from. Each starts from the folder as it was before that run.
propose-aim = What should get better
propose-stays-out = 3 · Where it should stay out of the way
propose-stays-out-criteria = What shows that it did
propose-must-hold = 4 · What must hold in every trial
propose-forecast = 5 · Your forecast
propose-lock = Lock the proposal
propose-lock-about = Nothing runs yet, and the folder is not changed.
propose-rule-line = The line to add to the rules file
propose-name = Its name
propose-skill-text = Its SKILL.md
propose-event = When it runs
propose-matcher = For which actions
propose-script = Its script: PowerShell on Windows, and otherwise bash. Lesson 5 has one to start from
propose-forbid = Forbid the commands that start with
propose-ask-instead = Ask me each time instead
propose-kind-rule = A line of rules
propose-kind-skill = A skill
propose-kind-hook = A hook
propose-kind-permission = A permission
propose-new-file = A new file for it to work on
propose-file-text = Its text
propose-add-job = Add another job
propose-remove-job = Remove the last
