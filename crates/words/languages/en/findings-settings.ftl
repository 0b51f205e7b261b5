## A settings file that Reins is to change

settings-file-unreadable = { $file } cannot be read: { $report }.
settings-file-unreadable-way-out = Correct it: the agent would not load it either.
settings-file-not-utf8 = { $file } is not saved as UTF-8, so Reins has not changed it.
settings-file-not-utf8-way-out = Save it as UTF-8, and try again.

## What comes of a fault. One of these follows each finding below.

finding-entry-skipped = { $agent } skips it.
finding-file-ignored = { $agent } ignores the whole file.
finding-agent-will-not-start = { $agent } will not start.

## Encoding and syntax

finding-starts-with-bom = The file starts with a BOM, an invisible mark.
finding-not-utf8 = The file is not saved as UTF-8.
fix-save-without-bom = Save it as UTF-8, without a BOM.
finding-toml-broken = This is not valid TOML.
fix-toml-line = Check this line. Text needs straight quotes.
finding-json-curly-quotes = JSON cannot use curly quotes.
fix-json-quotes = Retype them as straight quotes: ".
finding-json-trailing-comma = A comma follows the last item.
fix-json-comma = Delete that comma.
finding-json-comment = JSON cannot hold comments.
fix-json-comment = Delete the comment.
finding-json-backslash = A backslash stands alone.
fix-json-backslash = In a path, write / or two backslashes.
finding-json-broken = This is not valid JSON.
fix-json-line = Look for a missing comma, quote or bracket here or just above.
finding-settings-unbraced = The settings are not inside {"{ }"}.
fix-brace-settings = Start the file with {"{"} and end it with {"}"}.

## Keys and their values

finding-no-such-setting = “{ $key }” is not a setting.
fix-spelling = Write “{ $right }”.
finding-key-repeated = “{ $key }” stands here and again further down.
fix-join-keys = Join the two into one.
finding-key-misplaced = “{ $key }” does not belong here.
fix-delete-key = Delete it.
fix-move-servers = Move the servers to .mcp.json, at the top of the folder.
fix-write-as-rules = Write its rules as "permissions": {"{"} "{ $list }": [ ] {"}"}.
fix-move-into-permissions = Move it inside "permissions": {"{ }"}.
fix-move-out-of-permissions = Move it out of “permissions”, to stand beside it.
fix-move-above-headings = Move the line to the top of the file, above every [heading].
finding-wrong-type = “{ $key }” has the wrong kind of value.
fix-write-as-text = Write “{ $key }” as text in quotes.
fix-write-as-switch = Write “{ $key }” as true or false, without quotes.
fix-write-as-number = Write “{ $key }” as a number, without quotes.
fix-write-as-list = Write “{ $key }” as a list, such as ["one", "two"].
fix-write-as-table = Write “{ $key }” as names and values inside {"{ }"}.
fix-write-as-table-of-texts = Write “{ $key }” as names and values inside {"{ }"}, with each value in quotes.
fix-write-as-one-of = Write “{ $key }” as one of these: { $choices }.

## MCP servers

finding-no-servers = No servers stand under “mcpServers”.
fix-nest-servers = Put them inside "mcpServers": {"{ }"}.
finding-server-malformed = The server “{ $name }” is not written correctly.
fix-add-server-type = Add "type": "http" beside its “url”.
fix-add-server-command = Give it a “command” or a “url”.

## Hooks

finding-event-outside-hooks = “{ $key }” stands outside “hooks”.
finding-hooks-in-list = “hooks” is a list in [ ], but must name its events in {"{ }"}.
finding-no-such-event = “{ $event }” is not an event.
finding-hook-malformed = A { $event } hook is not written correctly.
fix-hook-layout = Write it as { $example }, with your own event.
fix-add-hook-type = Add "type": "command" beside its command.
fix-add-hook-command = Give it a “command”.

## Permission rules that match nothing. $list is “deny” or “ask”.

finding-rule-not-text = Rule { $number } under “{ $list }” is not text in quotes.
finding-rule-malformed = Rule { $number } under “{ $list }” is not written as a rule.
fix-rule-layout = Write a tool's name and then, with no space, what it covers in brackets, such as Bash(rm *) or Edit(data/**).
finding-rule-no-tool = Rule { $number } under “{ $list }” names no tool.
fix-rule-tool = Write the tool as { $right }.
finding-rule-quotes = Rule { $number } under “{ $list }” has quotes inside its brackets.
fix-rule-quotes = Delete those quotes.
finding-rule-takes-no-path = Rule { $number } under “{ $list }” gives a path to a tool that takes none.
fix-rule-use-edit = Write Edit in place of { $tool }. Edit covers every way of changing a file.
fix-rule-use-read = Write Read in place of Glob.
finding-rule-no-domain = Rule { $number } under “{ $list }” does not name its site as a domain.
fix-rule-domain = Write it as WebFetch(domain:example.org).
finding-rule-drive = Rule { $number } under “{ $list }” starts with a drive's letter.
fix-rule-drive = Write C:\Users\me as //c/Users/me.
finding-rule-backslash = Rule { $number } under “{ $list }” has a backslash in its path.
fix-rule-backslash = Write / between folders, on Windows too.
finding-rule-variable = Rule { $number } under “{ $list }” has a variable in its path.
fix-rule-variable = Write ~/ for your home folder, and ./ for this folder.
finding-rule-space = Rule { $number } under “{ $list }” has a space just inside its brackets.
fix-rule-space = Delete that space.
finding-rule-several-paths = Rule { $number } under “{ $list }” lists several paths.
finding-rule-several-commands = Rule { $number } under “{ $list }” lists several commands.
fix-rule-one-each = Write one rule for each.
finding-rule-one-slash = Rule { $number } under “{ $list }” starts with one slash, which stands for the folder of these settings.
fix-rule-two-slashes = Start a path from the top of the disk with two slashes.
finding-rule-command-prefix = Rule { $number } under “{ $list }” starts with “command:”.
fix-rule-command-alone = Write only the command, such as Bash(rm *).
finding-rule-early-wildcard = Rule { $number } under “{ $list }” has :* before its end.
fix-rule-wildcard = Write a space and * for “anything”, such as Bash(git * main).
finding-rule-bare-command = Rule { $number } under “{ $list }” covers the command only when nothing follows it.
fix-rule-open-end = End it with a space and *, such as Bash(rm *).
fix-toml-backslash = This line has a \, which a Korean keyboard shows as ₩. Write / in its place.
