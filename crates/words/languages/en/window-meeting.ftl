## Sentences with blanks

add-results-lesson-awaited = What came for Lesson { $lesson } is kept, but you do not have that lesson yet.
add-results-lesson-awaited-way-out = Add it under The course, and its meeting will show them.
add-results-removed = { $name }, typed in and removed
add-results-watching = Watching { $folder }
assigned-about = { $agent } with { $model }, on { $conditions }.
assigned-share = { $member }: { $count } { $count ->
        [one] trial
       *[other] trials
    } of each
assigned-heading = Assignment · { $experiment }
assign-trials-of-each = { $count } of each
# Each is a list to choose a run from.
side-by-side-against = { $first } against { $second }
presenting-position = { $number } of { $of }
presenting-part-ends = This part ends at { $minutes }:00
presenting-part-overdue = This part was to end at { $minutes }:00

## The page

room-to-group-folder = Put it in the group folder
room-to-file = Save as a file…
room-assign = Assign trials
room-add-results = Add results
room-share = Share mine
room-present = Present
room-sample-about = This is a sample meeting. Its members are made up, and every run was a rehearsal.
room-leave-sample = Back to your own
room-alone = Only your own results are here. “Share mine” saves them as a file to send to your group. Drop the others' files onto this window, or name a shared folder under “Add results”.
room-alone-watching = Only your own results are here so far. The others' will show as they arrive in the group folder.
room-see-sample = See a sample meeting
room-notes-hint = What did the group conclude? What will you try next?
room-keep-notes = Keep in the ledger…
room-export = Export the whole meeting
room-export-html = As a web page…
room-export-csv = As CSV…

## Adding results

add-results-typed = typed in
add-results-change = Change
add-results-bring-back = Bring back
add-results-from-folder = From a folder that you all sync
add-results-stop-watching = Stop
add-results-folder-about = In Drive, Dropbox or Syncthing. Bundles show as they arrive, and “Share mine” can put yours there.
add-results-watch = Watch it
add-results-one-by-one = One by one
add-results-open = Open bundles or an assignment…
add-results-type-in = Type in a member without Reins
add-results-drop = You can also drop them onto the window. Opening one runs nothing.
add-results-name = Their name
add-results-back = Back

## Making an assignment

assign-no-experiment = This lesson has no experiment to share out.
assign-about = For whoever leads. Trials can be pooled only if everyone uses the same agent, model and criteria, so an assignment fixes them.
assign-experiment = Experiment
assign-agent = Agent
assign-model = Model
assign-model-hint = The model, as the agent's /model command spells it
assign-members = The members, one to a line
assign-criteria = Change the criteria for everyone

## An assignment that has arrived

assigned-put-away-about = Its file, and any trials that you ran for it, stay.
assigned-put-away-question = Put this assignment away?
assigned-put-away-confirm = Put it away
assigned-choose-name = Choose your name to see what it would run. Nothing starts until you say so.
assigned-started = You have started your share. When its trials are in, use “Share mine”.
assigned-finished = Your trials are in. Use “Share mine” to give them to the group.
assigned-shared = You have run your share, and shared it.
assigned-fold = Fold it up
assigned-put-away = Put it away…
assigned-again = Run a share again
assigned-hide = Hide your trials
assigned-show = Show your trials

## Sharing

share-mine-name = The name that the group will see
share-mine-contents = What goes in
share-mine-about = This is all that would leave your computer. Home paths, your user name, e-mail addresses, phone and resident registration numbers, and anything that looks like a key are taken out. Reins cannot tell what else is private, so read it through.
share-mine-raw = Show raw

## Runs side by side

side-by-side-members = A run from each member
side-by-side-every-run = Every run
side-by-side-my-runs = My own runs
side-by-side-only-differences = Only differences
side-by-side-answers = The answers
side-by-side-heading = Side by side
side-by-side-what = What to show
side-by-side-all = Show them all
side-by-side-two = Compare two, word by word
side-by-side-first = The first
side-by-side-second = The second
side-by-side-only-here = only here

## Presenting

presenting = Presentation
presenting-back = Back
presenting-next = Next
presenting-end = End (Esc)
presenting-sample-notes = At a real meeting, you take notes here.
presenting-stop-clock = Stop the clock
presenting-start-clock = Start the clock
room-leader-notes = Leader's notes
room-weeks = All weeks
approve-mine-title = What the group will see of yours
approve-mine-about = The slides and the exported files show your results too. Untick what you want to keep to yourself.
approve-mine-go-on = Go on
room-made-up = Made-up sample
leader-gate = These notes give away the lesson's results and answers. Read them only if you lead this meeting. They never show on the slides.
leader-open = I lead this meeting
leader-save = Save them as a page, to print…
try-invite = Try one on a folder of your own:
try-about = It becomes a new condition in an experiment of your own. The trials work on copies, so your folder stays as it is. Nothing starts until you say so.
try-nothing-runs = Reins found no program in it. Its words still steer the agent, so read them.
weeks-coming = The coming meeting
save-as-page = Save as a page…
try-title = Try another member's part
weeks-go-to-meeting = Go to its meeting
share-mine-name-first = Type your name first.
