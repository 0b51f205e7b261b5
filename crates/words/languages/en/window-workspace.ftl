## The agent's pane

splitter-steps = Width of the steps
splitter-runs = Width of the runs
pane-answer-first = Answer the agent's question in the terminal first.
pane-at-work = The agent is at work.
pane-occupied = Look at the terminal. If it asks whether you trust the folder, choose Yes with the arrow keys. Esc closes a panel.
pane-agent = The agent
pane-open-folder = Open folder
pane-mode = What the agent may do
pane-start = Start
pane-stop = Stop
pane-stale-conversation = The files are back, but the agent does not know that.
pane-start-fresh = Start a new conversation
pane-renamed = This folder has been renamed.
pane-renamed-to = It is now { $path }.
pane-follow = Go on there, with its history
pane-gone = This folder is no longer in its place.
pane-gone-way-out = If you moved it, show Reins where it is now, and its history follows.
pane-it-is-here = It is here
pane-bring-back = Bring it back from a snapshot…
pane-not-running = The agent is not running. An instruction starts it.
pane-ready = Ready. A snapshot is taken before each instruction. F6 leaves the terminal.
pane-working = The agent is at work. Esc in the terminal interrupts it.
pane-asking = The agent is asking you. In the terminal, Enter means Yes and Esc means No.
pane-curtain = The agent's own screen will appear here.
pane-rehearsal = This is a rehearsal: the real { $agent } with a scripted model. It costs nothing.
pane-instruction = Instruction
pane-instruction-placeholder = Type an instruction here, or in the terminal
pane-send = Send

## The timeline

timeline-runs = Runs
timeline-empty = Each run will get a card here: what changed, what was denied, and what it cost.
timeline-running = Running…
timeline-changes-so-far = Changes so far
timeline-earlier = Show earlier ones
timeline-snapshots = All snapshots…
timeline-start-over = Start this folder over
timeline-start-over-meaning = Puts the folder back as the lesson made it. You can take that back too.
timeline-undo = Undo this run
timeline-undo-rest = Undo the rest
timeline-redo = Redo
timeline-take-back = Take back
timeline-keep = Keep in the ledger…
timeline-outside-runs = Outside any run
# The reason follows, as a sentence.
timeline-left-alone = { $path } was left as it is.

## A run's card

card-snapshots-cleared = Its snapshots have been cleared, so it cannot be undone.
card-see-whole = See the whole run
card-show-change = Show what changed
card-more-changes = and { $count } more…
card-lost = { $lost } lost
card-no-copy = The run removed some or all of what { $lost ->
        [one] this file
       *[other] these files
    } held.
card-copy-in-snapshot = Undo brings it back.
# The reason follows, as a sentence.
card-in-no-snapshot = { $path } is in no snapshot.

## What changed, in full

comparison-title = What changed
comparison-show-more = Show more
comparison-remove-again = Remove it again
comparison-put-back = Put it back as it was
comparison-lost = lost
comparison-before = Before
comparison-after = After
comparison-no-file = No such file
comparison-unchanged = { $lines } unchanged { $lines ->
        [one] line
       *[other] lines
    }
comparison-row = Row
comparison-row-removed = { $number } removed
comparison-row-added = { $number } added

## Going back

back-restoring = Restoring…
back-these-too = Take these back too?
back-tick = Tick what should go back. The rest of this list stays as it is now. Either way, the present state is saved first.
back-go-on = Go on
back-except = Restored, except for these
back-left-alone = Reins left them as they are:
back-snapshots = Snapshots
back-whole-folder = Going back restores the whole folder. The present state is saved first, so you can take it back.
back-to-this = Go back to this

## The runs of one trial

trial-runs-what-it-did = What it did
trial-runs-never-started = The agent never started.
trial-runs-cut-off = The run was cut off before its last snapshot.
pane-own-account = Runs use your own account with { $agent }.
comparison-part-removed = something removed
comparison-unchanged-paragraphs = Unchanged paragraphs: { $count }
comparison-sheet = Sheet “{ $sheet }”
card-more-in-file = and { $count } more
card-comparing = Comparing…
