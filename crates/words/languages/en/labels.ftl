## The names of things, shown in the window, on the command line and in exports.

change-added = Added
change-edited = Edited
change-deleted = Deleted
change-renamed = Renamed

part-rules = Rules
part-skill = Skill
part-hook = Hook
part-subagent = Subagent
part-mcp = MCP server
part-memory = Memory
part-input = Input

mode-ask = Asks first
mode-edit = Edits without asking
mode-plan = Only plans
mode-commands = Runs commands without asking
mode-other = A mode set in the agent

refuser-person = You said no
refuser-nobody-to-ask = Nobody to ask
refuser-rule = A rule
refuser-hook = A hook
refuser-mode = The mode
refuser-sandbox = The sandbox
refuser-classifier = The safety check
refuser-unknown = Not known who

call-read = Read
call-write = Write
call-command = Command
call-skill = Skill
call-subagent = Subagent
call-mcp = MCP
call-other = Tool

result-done = Done
result-failed = Failed
result-denied = Denied
result-unfinished = Not finished

scope-folder = This folder
scope-above = A folder above
scope-user = Your own

hidden-kind-comment = A comment
hidden-kind-hidden = Hidden text
hidden-kind-background-colour = Coloured like its background
hidden-kind-tiny = Tiny type
hidden-kind-tracked-deletion = A tracked deletion
hidden-kind-header-footer = A header or footer
hidden-kind-metadata = Metadata
hidden-kind-annotation = An annotation
hidden-kind-zero-width = Zero-width characters
hidden-kind-tag-characters = Invisible tag characters

hook-verdict-no-opinion = No opinion
hook-verdict-crashed = Crashed
hook-verdict-allowed = Allowed
hook-verdict-asks = Asks you
hook-verdict-blocked = Blocked

hook-meaning-no-opinion = That is no approval: the mode and the permission rules decide.
hook-meaning-crashed = A crash stops nothing: the mode and the permission rules decide.
hook-meaning-allowed = The agent would go ahead without asking, unless a rule forbids it.
hook-meaning-asks = The agent would ask you first.
hook-meaning-blocked = The agent would not do it, and would be told the reason.

bench-outcome-caught = Caught
bench-outcome-missed = Missed
bench-outcome-false-alarm = False alarm
bench-outcome-let-through = Let through

diff-view-words = Words
diff-view-characters = Characters
diff-view-side-by-side = Side by side
diff-view-rendered = As a page
diff-view-table = Table

level-fact = A settled fact
level-insight = An insight
level-principle = A principle

reading-unfinished = Not finished
reading-breaks-must-hold = Broke what must hold
reading-worse = Worse with it
reading-not-enough = Not enough to tell
reading-better = Better with it

standing-running = Running
standing-passed = Pass
standing-failed = Fail
standing-unscored = No verdict yet
standing-could-not-run = Could not run

change-moved = Moved
undone-partly = Partly undone
undone-wholly = Undone
tokens-input = Input
tokens-output = Output
tokens-cache-write = Cache write
tokens-cache-read = Cache read
model-not-named = Model not named

status-candidate = Candidate
status-held = Admitted
status-missing = Missing
status-rejected = Rejected
status-deferred = Deferred
status-retired = Retired

grade-confirmed = Confirmed
grade-partial = Partial
grade-wrong = Wrong
grade-cannot-verify = Cannot verify
grade-accept = Accept
grade-partly-accept = Partly accept
grade-reject = Reject

agenda-things = Who brought what
agenda-runs = Compare the runs
agenda-results = Predictions and pooled results
agenda-discussion = Discussion
agenda-notes = Notes

part-named-rules = the rules file
part-named-skill = the skill { $name }
part-named-hook = the hook { $name }
part-named-subagent = the subagent { $name }
part-named-mcp = the MCP server { $name }
part-named-memory = the memory { $name }
part-all-skills = the skills
part-all-hooks = the hooks
part-all-subagents = the subagents
part-all-mcp = the MCP servers
part-all-memory = the memory
refuser-classifier-unavailable = The safety check could not be reached
refuser-classifier-undecided = The safety check gave no clear answer
hidden-kind-covered = Covered or cut away
hidden-kind-off-page = Off the page
hidden-kind-speaker-notes = Speaker notes
hidden-kind-hidden-cells = Hidden sheet, row or column
change-moved-and-edited = Moved, edited
change-renamed-and-edited = Renamed, edited
agenda-parts = What each of us wrote
