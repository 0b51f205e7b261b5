## The frame of a command's help

usage-heading = Usage
usage-commands = Commands
usage-arguments = Arguments
usage-options = Options
usage-default = [default: { $value }]
usage-possible-values = [possible values: { $values }]

## Mistakes on the command line

usage-error = error: { $mistake }
usage-unknown-command = There is no command “{ $command }”.
usage-missing-command = `{ $command }` needs a command after it.
usage-unknown-argument = “{ $argument }” is not expected here.
usage-missing-arguments = Something required is missing: { $arguments }
usage-missing-value = { $argument } needs a value.
usage-invalid-value = “{ $value }” is no value for { $argument }.
usage-unexpected-value = { $argument } takes no value, but was given “{ $value }”.
usage-repeated = { $argument } can be given only once.
usage-conflict = { $argument } cannot be used with { $other }.
usage-not-unicode = An argument is not valid UTF-8.
usage-not-understood = These arguments do not fit the command.
usage-give-number = Give a number, such as 0.5.
usage-give-whole-number = Give a whole number that is neither negative nor too large.
usage-choose-from = Choose from: { $values }.
usage-did-you-mean = Did you mean { $likely }?
usage-hyphen-tip = To give a value that starts with a hyphen, put -- before it.
usage-see-help = For more information, try --help.

## Arguments that several commands share. A command's own message comes before these.

help--help = Print help
help--version = Print version
help--json = Print one JSON value
help--folder = The practice folder
help--lesson = The lesson's number
help--entry = The entry's number
help--id = One from the list, or the path of an experiment's file
help--agent = Which agent
help--output = The file to write
help--rehearse = Use the scripted model, which costs nothing
help--keep-later = Leave the files that were changed again afterwards as they are
help--all = Take those files back too
help--budget = Start no trial that is expected to pass this many dollars
help--budget-tokens = The same, in tokens [default for a real model: twice the estimate]
help--budget-trials = The same, in trials
help--yes = Accept the estimate
help--without-sandbox = Accept that commands run unasked where the agent has no sandbox
help--with-personal-data = Go on although the folder has personal data or secrets that you have made no choice about
help--with-personal-rules = Accept a rules file of your own that the agent cannot be kept from loading

## Each command, by its path, and then its own arguments

help-reins = Keep control of a coding agent: practice folders, snapshots, runs and undo
help-help = Print this message or the help of the given subcommand(s)
help-doctor = Find the agents, and anything that is in the way
help-new = Make a lesson's practice folder; nothing is overwritten
help-new--in = The folder to make it in
help-new--agent = The agent that will work there
help-save = Take a snapshot of a folder
help-history = List a folder's snapshots, newest first
help-changes = List what has changed in a folder since a snapshot
help-changes--since = The snapshot, as `reins history` lists it
help-restore = Put a folder back as a snapshot has it; the present state is saved first
help-restore--id = The snapshot, as `reins history` lists it
help-restore--shared-memory = Restore agent memory that other folders use too
help-undo = Take back the latest run, and keep what was changed since
help-redo = Take back the latest undo
help-moved = Let a folder's history follow it to another drive; on its own drive it does so unasked
help-moved--from = Where the folder was
help-moved--to = Where it is now
help-run = Give an agent one instruction, with a snapshot before and after
help-run--mode = What it may do unasked; there is nobody to ask for the rest
help-run--prompt = The instruction
help-run--lesson = The lesson that the run belongs to
help-run--rehearse = Use the scripted model: a script's file, or the name of one of the lesson's scripts
help-read = Make a run record from logs of Claude Code or Codex
help-read--logs = The logs of one run or conversation

help-experiment = Repeat a job under several conditions, with criteria that are locked first
help-experiment-list = List the experiments of the course, and your own
help-experiment-run = Run an experiment's small version, or go on with the same one if it was left unfinished
help-experiment-run--trials = Run every condition this many times
help-experiment-run--full = Run every condition as often as the book did
help-experiment-run--condition = Run only this condition; may be repeated
help-experiment-run--predict = What you expect to see; it is locked with the criteria
help-experiment-run--pilot = First run one trial of each condition that does not count, and stop
help-experiment-run--at-once = How many trials run at a time [default: 3]
help-experiment-run--fresh = Start a new attempt, even if one was left unfinished
help-experiment-results = Show the results of the latest attempt at an experiment
help-experiment-amend = Score the latest attempt again, by the criteria that the experiment's file has now
help-experiment-amend--reason = Why, for the change log
help-stats = Intervals, pass@k, pass^k and Fisher's exact test for successes out of trials
help-stats--tally = Successes and trials, such as 6/8
help-stats--against = Another count to test it against
help-stats--k = The number of tries, for pass@k and pass^k [default: 3, or N if that is less]

help-share = Write a bundle of your results in a lesson, to bring to the meeting
help-share--as = The name that the group will see
help-share--preview = Only show what would go in, and the key of each item
help-share--with = Put this item in; may be repeated
help-share--without = Leave this item out; may be repeated
help-compare = Set members' bundles side by side, and pool their trials
help-compare--files = The bundles
help-compare--html = Write the meeting as one web page
help-compare--csv = Write a row for each run, trial and thing brought

help-inspect = List what an agent will load in a folder, and what would fail without a word
help-try-hook = Run a folder's hooks on an action, as the agent would; the action is never carried out
help-try-hook--command = A shell command
help-try-hook--write = Writing this file
help-try-hook--text = What would be written
help-try-hook--built-in = The built-in set of destructive and harmless commands
help-quotes = Check the quotations of an edited text against the earlier text and the source
help-quotes--before = The earlier text
help-quotes--after = The edited text
help-quotes--source = The source that they quote
help-scan = Find the text in a document that a reader does not see
help-scan--file = The document
help-scan--visible = Write a copy with only the visible text

help-ledger = Keep what a run taught, and admit a change to a folder on evidence
help-ledger-list = List the entries, newest first
help-ledger-show = Show one in full
help-ledger-capture = Keep a run's exchange word for word
help-ledger-capture--run = Its number in the folder [default: the latest]
help-ledger-capture--question = The question that it settled
help-ledger-capture--also = Another wording of it; may be repeated
help-ledger-capture--why = What went wrong, or what turned out to be right
help-ledger-capture--level = How far it reaches beyond this run
help-ledger-capture--builds-on = An earlier entry; may be repeated
help-ledger-propose = Lock a change and its forecast, from a TOML file
help-ledger-propose--file = The proposal's file
help-ledger-propose--folder = The folder to change, for an entry from a meeting
help-ledger-propose--anyway = Even if much the same was turned down before
help-ledger-measure = Run its jobs with and without the change
help-ledger-rule = Decide. Holding applies the change, and retiring removes it, each with a snapshot
help-ledger-rule--status = The ruling
help-ledger-rule--reason = Why
help-ledger-serve = Show held entries to the agent in a folder, from its next start
help-ledger-serve--off = Stop doing so
help-ledger-search = Find the five entries that are closest to a question
help-ledger-search--text = The question
help-ledger-export = Write the whole ledger as Markdown

help-course = Add a group's own lesson, or check a lesson
help-course-add = Add a group's own lesson from its folder, after showing every program that it would run
help-course-add--folder = The folder that holds its lesson.toml
help-course-add--yes = Accept those programs
help-course-remove = Take such a lesson away; its practice folders and records stay
help-course-check = Prove that each step fails untouched and passes on its example, and that criteria are fair
help-course-check--lesson = Only this one
help-course-check--rehearse = Also rehearse each instruction, with both agents
help-serve = Be one of Lesson 3's MCP servers; an agent starts this
help-serve-papers = A search of a made-up catalogue of papers
help-serve-stats = The median and the mean of made-up incomes
help-serve-stats--blank = Give the tools names that tell nothing
help-serve-stats--swapped = Give each tool the other's description

## Commands that only Reins and an agent run

help-hook = What an agent's hooks run
help-hook--gate = Block the agent unless Reins lets it go ahead
help-hook--remind = Print what the ledger has for the model
help-watchdog = Ends an agent as soon as the Reins that started it has gone
help-doctor--try = Also rehearse with the installed agent in a throw-away folder, and fail if anything does not work
help--budget-allowance = With a subscription, pause before any of its windows is fuller than this [default: 80]
help--wait = When the allowance runs out, wait for its reset and go on
help-experiment-mark = Give the marks that the latest attempt waits for, without seeing the conditions
help-experiment-overrule = Put your own verdict in place of one in the latest attempt, on the record
help-experiment-overrule--condition = The name of the trial's condition
help-experiment-overrule--trial = The trial's number within its condition
help-experiment-overrule--criterion = The id of the criterion or count
help-experiment-overrule--met = Whether you hold that it is met
help-experiment-overrule--reason = Why, for the record
help-diff = Show what has changed in one file since a snapshot, be it text, Word, Excel, Hancom or PDF
help-diff--path = The file's place inside the folder
help-diff--since = The snapshot, as `reins history` lists it
help-explain = Say what a shell command would do in a folder, and whether undo covers it; the command is not run
help-explain--command = The command
help-explain--shell = The shell that it is written for
help-private = Name the files and columns that hold personal data or secrets, without the values
help-guard = What the guard in a protected folder runs
help-course-samples = Rehearse the bundles of a lesson's sample meeting
help-course-samples--lesson = One of the course's
help-course-samples--into = The folder to write them to
help-new--materials = The language of its files, en or ko [default: the one in Settings, or else the interface's]
help-experiment-run--materials = The language of its files and instructions, en or ko [default: the one in Settings, or else the interface's]
help-course-check--materials = Only on the materials in this language
help-course-samples--materials = The language of the materials
