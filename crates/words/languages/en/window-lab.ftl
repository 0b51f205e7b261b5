## Sentences with blanks. Under "any-two" and "builder-try", the arguments are lists and buttons.

criteria-for-another = (for another condition)
criteria-only-for = (only for { $conditions })
criteria-met-when = Met when { $check }.
criteria-mistake = A criterion has a mistake.
criteria-mistake-way-out = Correct it.
builder-earlier-folder = Until now it was { $path }.
builder-start-before = The files as they were before run { $number }: { $instruction }
builder-run = run { $number }: { $instruction }
builder-try-on = { $button } on { $run }
attempts-rehearsal-of = Rehearsal of { $when } · { $agent }
attempts-attempt-of = Attempt of { $when } · { $agent }
budget-field-mistake = The budget has a mistake.
budget-field-mistake-way-out = Type it again.
budget-field-none = No limit
budget-field-usual = Automatic
amend-changed = Changed { $when }: { $reason }
amend-locked-as = Locked with your prediction as { $hash }
any-two-sentence = { $first } against { $second } on { $measure }
marking-due = You have { $count } { $count ->
        [one] mark
       *[other] marks
    } to give. The trials come shuffled, and you will not see their conditions.
marking-left = { $left } left
results-book-tally = book { $tally }
results-predicted = You predicted: { $prediction }
results-locked = Criteria locked { $when }, before the first trial
results-no-success = no success
curve-any = pass@k: at least one success
curve-every = pass^k: a success every time
curve-worst = pass^k, at the interval's low end
curve-end = { $chance } at k = { $k }
trials-budget = The budget is { $budget }.
trials-so-far = { $counted } of { $planned } trials
score-weakest = Most failures are on { $titles }: { $count } { $count ->
        [one] trial
       *[other] trials
    }.
score-heading = Score sheet · { $condition }
score-pilot-number = Pilot { $number }
score-trial-number = Trial { $number }
score-not-counted = It is not counted.
score-check = The check: { $check }
prediction-best = “{ $condition }” does best.
start-usual-budget = With no other budget, Reins pauses at { $budget }.

## Criteria

criteria-heading = A trial succeeds if it meets all of these
criteria-counts-heading = Only counted
criteria-add = Add a criterion
criteria-as-written = As it is written
criteria-what = What is checked
criteria-title = Short title
criteria-title-hint = A short title, for the score sheet
criteria-only-count-meaning = Recorded for each trial, with no say in its success
criteria-only-count = Only count

## Building an experiment

builder-which-folder = Which folder holds the job?
builder-fresh-copies = Each trial works in a fresh copy of it. The folder itself is not touched.
builder-use-folder = Use it
builder-as-it-is = As it is
builder-job = 1 · The job
builder-another-folder = Another folder…
builder-conditions = 2 · Conditions
builder-success = 3 · What counts as success
builder-success-about = A trial must meet every criterion. They judge the files and the record, never the agent's word that it went well.
builder-save = Save, and go on
builder-start-now = The folder as it is when trials start
builder-title = A short title
builder-title-example = Weekly summary
builder-question = The question that it should answer
builder-question-example = Does my rules file earn its place?
builder-instruction = The instruction
builder-start-from = Start from
builder-mode = Mode
builder-mode-about = In a trial there is nobody to ask, so the rest is denied.
builder-present-parts = The rules, skills and hooks are those that the folder has when trials start.
builder-no-run-yet = After one run of the job in My folders, you can try the criteria on that run.
builder-try = Try them
builder-past-run = Past run
builder-trying = Trying…
builder-no-parts = This folder has no rules file, skill, hook, subagent or MCP server to leave out.
builder-next-input = Next week's input
builder-next-input-add = Add next week's input
builder-next-input-about = A harness that was tuned on one input may fail on the next. This condition swaps in a file or folder that it has not met.
builder-choose-file = File…
builder-choose-folder = Folder…
builder-next-input-path = Path of the new input
builder-in-place-of = In place of
builder-next-input-place = Its place in the folder
builder-add-condition = Add the condition

## The attempts at an experiment

attempts-new = A new attempt
attempts-delete-about = Its results, snapshots and logs go for good. Deleting the attempts that you dislike makes the rest look better than they are.
attempts-delete-question = Delete this attempt?
attempts-delete-confirm = Delete it
attempts-choice = Attempt
attempts-list-all = List earlier ones too
attempts-again = Run it again…
attempts-delete = Delete this attempt…

## Before an attempt

budget-field-dollars = dollars
budget-field-tokens = tokens
budget-field-trials = trials
budget-field = Budget
budget-field-unit = Unit of the budget
start-copying = Copying the materials…
start-needs-prediction = Make a prediction first.
start-needs-consent = Tick the box above first.
start-estimate = What it takes
start-lock = Lock the criteria and start
start-as-amended = As you changed them
start-as-at-first = As they first were
start-small = Small version
start-full = Full design
start-conditions = Conditions
start-trials = Trials
prediction-always = It succeeds every time.
prediction-sometimes = It fails now and then.
prediction-no-difference = No difference.
prediction-heading = Your prediction
prediction-hint = What do you expect, and why?
start-accept-risk = I accept that.
start-programs = Besides the agent, these run without asking:
start-as-planned = As planned
start-more-choices = More choices
start-trials-of-each = Trials of each condition
start-trials-at-once = Trials at a time
start-pilot = First a pilot trial of each, which does not count

## While it runs

trials-cancel-about = Trials under way are stopped and set aside. Those that ended are kept, but the attempt cannot go on, and its tests count as exploratory.
trials-cancel-question = Cancel this attempt?
trials-cancel-confirm = Cancel the attempt
trials-pause = Pause
trials-resume = Resume
trials-cancel = Cancel…
trials-progress = Trials
marking-begin = Mark them
marking-no-text = This trial made no such text.
marking-done = All are marked. Close this to see the results.
marking-title = Your marks
marking-take-back = Take the last mark back

## Results

results-unjudged = Some trials have no verdict. Click a “?” to see why, and mend that or change the criteria.
results-scoring = Scoring…
results-score-again = Score again
results-reliability = Can it be relied on, and at what price?
results-rates = Success rate, with 95% interval
results-in-the-book = In the book.
results-exact-interval = Clopper–Pearson interval
results-wilson-interval = Wilson interval
results-cost-per-trial = Cost per trial
results-cost-per-success = Cost per success
results-tokens-per-success = Tokens per success
results-none-yet = No result yet.
results-none-in-brief = No result yet
curve-plot = The chances over k tries
any-two-exploratory = Exploratory
any-two-planned = Planned
any-two-different-criteria = Different criteria
any-two-heading = Compare any two conditions
any-two-condition = Condition
any-two-success = Success
any-two-measure = What to compare
any-two-no-result = Choose two conditions that both have a result on that.

## The score sheet

score-only-counted = only counted
score-hint = Click a cell for its evidence, or a trial for its timeline
score-trial = Trial
score-cost = Cost
score-result = Result
score-met-in = Met in
score-not-started = Its first trial has not started.
score-at-work = The agent is at work…
score-closed = Closed until it is judged, by Reins or by you.
score-met = met
score-not-met = not met
score-yes = yes
score-no = no
score-no-verdict = no verdict

## Changing the criteria

amend-begin = Change the criteria…
amend-heading = Change the criteria
amend-about = The change goes on the record, and every stored trial is scored again. Once results are in, it makes the tests exploratory.
amend-reason = Reason
amend-reason-hint = What was wrong with them?
amend-confirm = Change and score again
amend-leave = Leave them
overrule-begin = I disagree…
overrule-reason = Why the verdict is wrong
overrule-to = Change to “{ $verdict }”
overrule-about = Your reason goes on the record, and the meeting shows how many verdicts were overruled.
overrule-sign = { $verdict }, overruled
overrule-logged = Overruled: { $when }. Your reason: { $reason }
marking-keys = Press Y for yes, N for no, and Backspace to take the last mark back.
step-sign-in-again = Sign in again
start-book-after-prediction = What the book found appears beside your results, once you have made your prediction.
builder-lesson-folder = Lesson { $number }'s practice folder
