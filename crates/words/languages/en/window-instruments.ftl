## The tabs of the instruments

rack-agent = Agent
rack-files = Files
rack-loadout = What loads
rack-hooks = Hooks
rack-memory = Memory
rack-checking = Checking
rack-permissions = Permissions
rack-scanner = Scanner

## Files

tree-empty = There is no file yet.
tree-choose = Choose a file to read or edit it.
tree-new-name = Name of a new file
tree-new-placeholder = New file's name
tree-add = Add
tree-cut = There are more files than fit here.
editor-file-gone = { $path } is gone, and you had not saved your changes to it.
editor-make-again = Make it again, with them
editor-discard-orphan = Discard them
editor-not-saved = Not saved
editor-picture = The picture
editor-text = The file's text
editor-new-name = Its new name
editor-use-name = Use this name
editor-can-take-back = Each change goes on the timeline, and can be taken back.
editor-discard = Discard my changes
editor-save-as-utf8 = Save as UTF-8
editor-rename = Rename…
editor-forget = Forget this

## What loads

# It follows a file's name.
loads-at-line = , line { $line }
loads-no-finding = Reins found no problem in these files.
loads-title = What { $agent } will load here
loads-nothing = No rules file, skill, subagent, hook or MCP server.
loads-part = Part
loads-from = From
loads-lines = Lines
loads-tokens-always = Tokens paid on every request
loads-tokens-on-demand = Tokens on demand
loads-in-all = In all, roughly
loads-rehearsal-home = A rehearsal has an empty home folder, so it leaves out your own.
loads-seen-later = After a run, what its log shows to have really loaded is listed here.
loads-seen-title = What really loaded in run { $number }
loads-seen-basis = This goes by the agent's log, and includes the agent's built-in parts. A file that you changed loads with the next conversation.

## The hook bench

probe-title = What would the hooks say?
probe-about = They get the request just as the agent would send it. The action itself is never carried out.
probe-no-hook = This folder has no hook that stands before an action. If you wrote one, “What loads” may show why.
probe-runs-these = Asking runs these hooks, under your account:
probe-kind = What to ask about
probe-kind-command = A command
probe-kind-write = Writing a file
probe-subject = The command or the file
probe-text-placeholder = Its text, if that matters
probe-ask = Ask the hooks
probe-asking = Asking…
probe-milliseconds = { $duration_ms } ms
probe-set-title = Destructive and harmless commands
probe-try-set = Try the built-in set
probe-knows-only = A hook knows only the shapes that you taught it.
probe-command = Command
probe-result = Result
probe-hooks = The hooks
probe-time = Time

## Memory

remembered-nothing = This agent keeps no memory for one folder that Reins can show. A notes file that the rules point to does the same job: make one under Files.
remembered-index = The index loads in every conversation
remembered-lines = { $lines } of { $most } lines
remembered-size = { $size } of { $most }
remembered-too-long = Only the first { $lines_loaded } lines load. Move the details into topic files.
remembered-shared-with = It is shared with { $folders }.
remembered-who-wrote = Who wrote it
# The change is one of the labels change-….
remembered-change = { $change } { $file }

## The checking desk

desk-sheet = Sheet
desk-new-sheet = A new sheet
desk-start-another = Start another…
desk-delete = Delete this sheet…
desk-delete-question = Delete this sheet?
desk-delete-consequences = Its marks and notes go for good.
desk-delete-confirm = Delete it
desk-title = Go through the agent's work beside its source
desk-of-changes = The changes between two texts
desk-of-rows = The rows of a table
desk-table = The table
desk-choose = Choose…
desk-source = The source
desk-no-source = None here
desk-marks = The marks
desk-quotations-too = With two texts and a source, their quotations are checked too.
desk-start = Start marking
desk-why = Why
desk-why-placeholder = Why?
desk-likeliest = The marked passage is only the likeliest.
desk-quotation = Quotation
desk-in-source = In the source
desk-same-as-before = Same as before
desk-ends-sentence = To a sentence's end
desk-holds = yes
desk-does-not-hold = no
desk-quotation-gone = No longer there as it was:
desk-cut-quotation = A quotation that was cut is still in the source. Only you can tell whether the cut changed its meaning.

## Permissions

permissions-dangers = Three things that are dangerous together
permissions-asks-first = Asks first
permissions-open = Open
permissions-title = Your settings for { $agent } in this folder
permissions-from = from { $file }
permissions-only-reads = Reins only reads these. It does not see an organisation's settings, plugins or flags, and cannot tell what in your folder is private.

## The scanner

scanner-title = What would the agent read that you do not see?
scanner-about = For Word, Excel, PowerPoint, Hancom, PDF, HTML, Markdown and text. The report is not written into the folder, where the agent would read it.
scanner-document = Document
scanner-choose = Choose a document…
scanner-elsewhere = One from elsewhere…
scanner-none = No hidden text found
scanner-none-in-inspected = No hidden text found in what could be inspected
scanner-found = { $count } { $count ->
        [one] text
       *[other] texts
    } that a reader does not see
scanner-first-only = These are the first { $shown }. { $command } lists the rest.
scanner-not-inspected = Not inspected.
scanner-write-copy = Write a visible-text copy
scanner-give-copy = Give the agent the copy, and keep the original out of its folder.
