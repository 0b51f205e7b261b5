## A meeting's topics and slides, in the window and in the exported page

gathering-title = Lesson { $number } · { $title }
gathering-is-sample = This is a sample meeting. Its members are made up, and every run was a rehearsal.
gathering-me = Me
gathering-things = Things to bring
gathering-other-runs = Other runs
gathering-pooled-experiment = Pooled: { $title }
gathering-run-of-member = { $member } · run { $number }
gathering-to-talk-about = To talk about
gathering-question = Question { $number }
gathering-minutes = { $minutes } min

## The things that were brought

gathering-things-brought = { $brought } of { $all } { $all ->
        [one] thing
       *[other] things
    }
gathering-typed-in = Typed in
gathering-comes-from-step = This comes from the step “{ $step }”.
gathering-not-brought = Not brought by { $members }.
gathering-other-notes = Other notes
gathering-more-items = and { $count } more
gathering-no-items = None

## Answers and files, side by side

gathering-answers = The answers
gathering-no-answer = It gave no answer.
gathering-file-not-there = Not made, or not shared.
gathering-only-the-beginning = This is only the beginning.
gathering-picture = The picture
gathering-not-text = Neither text nor a picture: { $size }.
gathering-no-such-text = One of the two has no such text.
gathering-no-such-text-way-out = Choose another.

## Runs side by side: what became of each file

lineup-no-runs = No runs
lineup-no-run-of-step = You have no run of this step.
lineup-book = In the book
lineup-own-rules = Own rules loaded
lineup-files = What became of each file
lineup-same-start = { $count } runs from the same starting folder.
lineup-other-starts = { $count } runs that did not all start from the same folder, perhaps after an earlier run or with materials in another language.
lineup-agreed = They agree on { $agreed } of { $all } { $all ->
        [one] file
       *[other] files
    }. That compares what was done to each, and not its words.
lineup-files-untouched = { $count } { $count ->
        [one] file
       *[other] files
    } that nobody touched
lineup-files-alike = { $count } { $count ->
        [one] file
       *[other] files
    } that all runs changed alike
lineup-files-too-many = { $count } { $count ->
        [one] file
       *[other] files
    } more, too many to show
lineup-fate-not-changed = not changed
lineup-fate-arrived = Renamed to this
lineup-fate-absent = No such file
lineup-fate-kept = kept
lineup-fate-lost = Deleted, lost

## How each run was set up

lineup-set-up = The set-up
lineup-differed = These differed, and may explain a difference in the results.
lineup-same-for-all = The same for all: { $facts }.
lineup-fact = { $name } ({ $value })
lineup-agent = Agent
lineup-version = Version
lineup-model = Model
lineup-mode = Mode
lineup-instruction = Instruction
lineup-starting-folder = Starting folder
lineup-folder-number = Folder { $number }
lineup-personal-rules = Personal rules
lineup-rules-loaded = loaded
lineup-rules-not-seen = none seen
lineup-kind = Kind of run
lineup-kind-rehearsed = rehearsed
lineup-kind-real = real

## What each run took

lineup-figures = What it took
lineup-denials = Denials
lineup-tool-calls = Tool calls
lineup-time = Time
lineup-tokens = Tokens
lineup-cost = Cost at API rates
lineup-tools = Tools
lineup-denied = Denied
lineup-said-no = Said no
lineup-range = from 0 to { $most }
lineup-dot = Each dot is a run.
lineup-hollow-dot = A hollow one is a rehearsal, whose tokens and cost are made up.

## An experiment, pooled across the group

pool-source = { $agent }, { $model }
pool-source-without-model = { $agent }, model unknown
pool-apart = Apart: { $reasons }
pool-apart-rehearsal = a rehearsal
pool-apart-agent = another agent
pool-apart-model = another model
pool-apart-criteria = other criteria
pool-apart-materials = other materials
pool-apart-personal-rules = other personal rules
pool-total = Pooled
pool-book = The book
pool-book-differs = With its own wording and materials
# The rate is a whole sentence.
pool-rate-in-rehearsal = Rehearsals say nothing about a real model. If these were real: { $rate }
pool-met-in = Met in:
pool-check-met = { $title } · { $tally }
pool-not-counted = Not counted, for want of a result: { $count } { $count ->
        [one] trial
       *[other] trials
    }.
pool-predictions = Predictions and results
pool-member = Member
pool-predicted = Predicted
pool-got = Got
pool-no-prediction = No prediction
pool-criteria-changed = Changed the criteria later: { $change }
pool-missed = missed “{ $title }” × { $times }
pool-findings = What the group found
pool-exploratory = Exploratory
pool-planned = Planned
pool-overruled = { $count } { $count ->
        [one] verdict
       *[other] verdicts
    } overruled
gathering-parts = Written: { $title }
gathering-projects = Our own projects
gathering-job = the job “{ $name }”
gathering-nothing-for-item = Nobody has brought anything for this item.
gathering-what-was-written = What was written
gathering-what-it-led-to = What it led to
gathering-is-example = The worked example
gathering-not-tried = No run with it was shared.
gathering-only-answered = It answered, and changed no file.
gathering-part-of-lines = { $title } · { $lines } { $lines ->
        [one] line
       *[other] lines
    }
pool-rows-disagree = The members' rows disagree more than chance allows ({ $p }). So they hardly share one rate, and the pooled interval is too narrow. Look for what differed between them.
pool-comparison-in-doubt = In “{ $title }”, the members' rows disagree more than chance allows. A comparison with it is less sure than its p-value says.
attempt-page-plan = What was fixed beforehand
leader-title = Leader's notes · Lesson { $number } · { $title }
leader-agenda = The agenda
leader-minutes = { $from }–{ $to } min
leader-mistakes = What people get wrong
leader-no-difference = If the trials show no difference
leader-answers = Possible answers
weeks-title = Our group, week by week
weeks-nobody = Nobody has shared anything yet. Bundles come in on a lesson's Meeting tab.
weeks-missing = Still missing for { $lesson }
weeks-all-in = All in
weeks-nothing-yet = Nothing has come for this lesson.
weeks-not-shared = Not shared yet.
weeks-trials-missing = “{ $title }”: { $done } of { $all } assigned trials are in.
weeks-who-is-where = Who is where
weeks-lesson = Lesson
weeks-whereabouts-about = Each cell counts the things to bring that have come. A dash means that nothing has.
weeks-findings = What we found, beside the book
weeks-findings-about = Each count is of trials that succeeded, with its 95% interval. The book used its own wording and materials, so the two are never added up.
weeks-no-findings = No trials have been shared yet.
weeks-we = Our group
weeks-from = From
weeks-source = { $count } { $count ->
        [one] member
       *[other] members
    } · { $source }
weeks-rows-disagree = Members disagree
try-not-possible-way-out = You can still read it at the meeting, and copy what suits you into your own.
try-changed = That member has shared again since you opened this.
try-changed-way-out = Open it again, and read the new one.
try-hook-of-other-system = This hook was written for another system's shell, so it cannot run on this computer.
try-for-other-agent = This was written for { $agent }, and your agent would not read it.
try-unreadable = This is not the part that its step asks for.
try-nowhere = You have no folder to try it on.
try-nowhere-way-out = Make this lesson's practice folder, or save a job in a folder of your own.
try-on-practice-folder = Try it on my practice folder
try-on-job = Try it on my job “{ $title }”
try-question = Does another member's part do better than mine?
try-criterion = As I want it
try-mark = Would you use this result as it is?
try-caution-hook = All of { $path } is a program. It runs on your computer during each trial, without asking and outside any sandbox.
try-caution-program = { $path } is a program or a settings file. It could run, or let something run.
try-caution-setting = { $path } has a setting that could start a program or allow more: { $line }
try-caution-command = { $path } has a command that runs as soon as the file is loaded: { $line }
try-caution-import = { $path } may bring in another file from your computer: { $line }
try-caution-hidden = { $path } has text that you cannot see: { $text }
gathering-predicted = The prediction: { $prediction }
pool-why-exploratory = For the group, a comparison counts as planned only if an assignment fixed everyone's trials beforehand.
pool-took = A trial took { $tokens } tokens, or { $cost } at API rates.
weeks-not-brought = Not brought: { $things }.
pool-source-on = { $source }, { $materials }
pool-apart-language = materials in another language
