## A lesson's tabs

lesson-tab-read = Read
lesson-tab-practise = Practise
lesson-tab-break-it = Break it
lesson-tab-meeting = Meeting
lesson-gathered = { $done } of { $all } things to bring
lesson-gathered-and-rehearsed = { $done } of { $all } things to bring ({ $rehearsed } rehearsed)
lesson-no-experiment = This lesson has no experiment.

## Reading

quiz-title = Check yourself
quiz-right = Right.
quiz-wrong = Not quite.
lesson-go-to-steps = Go to the steps

## Practising

lesson-steps = Steps
lesson-no-folder-yet = The agent will work here, in a practice folder inside { $folder }.
lesson-make-folder = Make the practice folder
lesson-no-runs-yet = Each run will get a card here.

## Steps

step-extra = Extra
step-hint = A hint
step-tick = I did this another way
step-untick = Take my tick away
step-sign-in = Sign in, in the terminal
step-make-another = Make another one
step-folder-first = Make the practice folder first.
step-earlier-folder = You also have { $folder }
step-work-there = Work there
step-new-conversation = New conversation
step-resumes = Continues the last conversation
step-send = Send to the agent
step-copy = Copy this text
step-copied = Copied
step-where-undo-is = “Undo this run” is on the run's card.
step-connect = Connect this server
step-connect-offline = Connect the made-up one
step-find-programs = Look for them
step-found-program = Found: { $program }.
step-where-keep-is = “Keep in the ledger” is at the foot of the run's card.
step-open-ledger = Open the ledger
step-go-to-break-it = Go to Break it
step-open-desk = Open the checking desk
step-open-instrument = Open it
step-have-looked = I have looked
step-skeleton = Start from the skeleton
step-open-editor = Open it in the editor
step-try-on-bench = Try it on the bench
# What is lacking follows, as a sentence.
step-not-yet = Not yet.
step-example = A worked example
step-use-example = Use it in place of mine
step-own-words = Put it in my own words
step-your-instruction = Your instruction, in any language
step-book = What the book saw
lesson-takes = The steps take about { $minutes } minutes.
project-choose-first = Choose your folder first, in the earlier step.
project-none-yet = Your own folder will appear here, once you have chosen it.
project-use-folder = Use this folder
project-write-job = Write the job
project-change-job = Open the job “{ $title }”
project-save-job-first = Save a job first, in the earlier step.
project-where-run-is = Click Run on your job, above the history.
rack-more = More tools…
rail-more = More…
step-usual-words = Use the lesson's words
lesson-finished = You have done all that this lesson needs.
lesson-rest-is-extra = The steps marked Extra are for when you have time.
lesson-go-to-meeting = See what you bring
step-next = Next step
step-add-file = Add this file
step-not-saved = You have not saved what you typed. Click Save, above the editor.
step-save-first = What you typed in { $path } is not saved. Open it under Files, and save or discard that first.
step-earlier-unfinished = The step “{ $title }” is not finished, so the agent would get an unfinished file.
step-rehearsal-follows-example = In a rehearsal, the model follows a script written for the worked example. It does not read what you wrote, so a result that differs from yours is no fault of yours.
step-bench-passed = On the bench, your hook blocked each command that it should block, and let the others through.
