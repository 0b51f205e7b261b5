## A few words on a part that an agent loads

loaded-in-that-folder = When it works in that folder
loaded-for-paths = When it works on { $paths }
loaded-by-import = Imported by { $file }
loaded-as-override = Read instead of AGENTS.md
loaded-if-opened = Only if the model opens it
loaded-server-connects = Connects to { $host }
loaded-server-starts = Starts { $program }

## A file's name, place and encoding

finding-misnamed = { $agent } looks for { $right }, so it never reads { $name }.
fix-rename = Rename it to { $right }, or move its text there. Your file manager may be hiding the ending.
finding-misplaced = { $agent } does not look here, so it never reads the file.
fix-move-contents = Move what it holds to { $right }.
finding-other-encoding = The file is saved as { $encoding }.
finding-not-plain-text = The file is not plain text.
finding-read-garbled = { $agent } reads it garbled.
finding-settings-garbled = The file is not saved as UTF-8. Claude Code reads its Korean garbled, so a rule or a path with Korean in it does nothing.
fix-save-as-utf8 = Save it as UTF-8.

## Rules files

finding-rules-long = It has { $lines } lines. Past { $most }, rules tend to be followed less well.
fix-rules-keep-essentials = Keep what every task needs. Move the rest into skills.
finding-rules-cut-off = Codex reads { $limit } bytes of rules in all. From this line on, it reads nothing.
fix-rules-shorten = Shorten the rules, or move some into skills.
finding-agents-md-hidden = Claude Code does not read it, because { $file } exists.
fix-import-agents-md = Put the line @AGENTS.md in a CLAUDE.md in this folder.
finding-empty-override = Codex does not read it, because an empty AGENTS.override.md is beside it.
fix-delete-override = Delete AGENTS.override.md.

## Imports in a rules file

finding-import-not-loaded = @{ $path } is not loaded.
finding-import-no-file = There is no such file.
fix-import-check-name = Check the name. The path starts at this file's folder, and a space must follow it.
finding-import-first-letter = Its first letter is not an English one.
fix-import-dot-slash = Write @./{ $path }
finding-import-not-text = Only plain text can be imported.
fix-import-as-markdown = Save its text as a .md file, and import that.
finding-import-punctuation = A mark follows @{ $path }, so older versions of Claude Code do not load it.
fix-import-own-line = Put the import on a line of its own.
finding-import-too-deep = { $file } is not loaded. Imports stop after { $most } hops.
fix-import-from-first = Import it from the first rules file instead.
finding-import-outside = { $file } is outside this folder. It loads only once you have allowed that.
fix-import-copy-in = Copy it into this folder, or say yes when Claude Code asks.

## Front matter

finding-header-unread = { $agent } cannot read its name, description or settings.
finding-header-after-bom = A BOM, an invisible mark, stands before the header.
finding-header-not-first = The header is not at the very top.
fix-header-first = Delete everything before the first ---.
finding-header-missing = The file has no header.
fix-header-add = Start it with four lines: ---, name: …, description: … and ---.
finding-header-broken = The front matter, between the two lines of dashes, is not in the form that it must have.
fix-header-lines = Write each line as name: value, and close every quote.

## Skills

finding-skill-no-folder = It has no folder of its own, so it is not a skill.
fix-skill-own-folder = Move it into a new folder here, named after the skill, and call it SKILL.md.
finding-skill-too-deep = It lies a folder too deep, so it is not a skill. Unpacking a ZIP file often does this.
fix-skill-move-up = Move its folder up, to lie directly in “skills”.
finding-description-long = The description has { $length } characters. The limit is { $limit }.
fix-description-shorten = Shorten it, and put the main use first.
finding-description-vague = No description says what the skill is for, so it may never be called.
fix-description-say-when = In the description, say what it does and when, in the words that you would ask with.

## Subagents

finding-subagent-incomplete = It is not loaded. A subagent needs both a name and a description.
fix-subagent-complete = Add the one that is missing.
finding-subagent-toml-broken = This is not valid TOML, so the subagent is not loaded.
finding-reader-sandbox = It is meant only to read, but its sandbox may let it write.
fix-reader-sandbox = Set sandbox_mode = "read-only", and start Codex in a mode that asks first: the mode can outrank the file.
finding-reader-inherits = It is meant only to read, but it inherits tools that can change files.
finding-reader-has-shell = It is meant only to read, but it has a shell, which can change and delete files.
finding-reader-has-writer = It is meant only to read, but it has a tool that changes files.
fix-reader-tools = Give it only this line of tools: “tools: Read, Grep, Glob”.

## MCP servers

finding-key-in-file = The server “{ $name }” has a key written in “{ $key }”. Whoever gets this folder gets the key.
fix-key-variable-codex = Keep the key in an environment variable, and name that in env_vars or bearer_token_env_var.
fix-key-variable-claude = Keep the key in an environment variable, and write {"${ITS_NAME}"} here.

## Hooks that never run, or can stop nothing

finding-hooks-off = “disableAllHooks” is true, so none of your hooks runs.
fix-hooks-on = Set it to false.
finding-hook-async = “async” is true, so the agent acts without waiting for the hook, which can block nothing.
fix-hook-delete-async = Delete “async”.
finding-matcher-like-rule = The matcher is written like a permission rule, but is compared only with a tool's name. The hook never runs.
fix-matcher-name-only = Write only the name, such as "Bash|PowerShell", and let the script look at the command.
finding-matcher-invalid = The matcher is not a valid pattern, so the hook never runs.
fix-matcher-list-tools = Write the tools' names with | between them, or * alone for every tool.
finding-matcher-separators = The matcher's names are not separated as the agent expects, so the hook never runs for them.
fix-matcher-separators = Put | between them, and no space.
finding-matcher-no-tool = No tool is called “{ $written }”, so the hook never runs for it.
finding-matcher-bash-only = The hook watches Bash only. On Windows, commands can run in PowerShell and pass it by.
fix-matcher-add-powershell = Add |PowerShell to the matcher, as in "Bash|PowerShell".

## A hook's command and script

finding-hook-args-unread = Codex does not read “args”, so the command runs without them.
fix-hook-whole-command = Write the whole command in “command”.
finding-hook-command-as-name = With “args”, the whole of “command” is taken for a program's name, and there is no such program.
fix-hook-split-command = Keep only the program in “command”, and put each further word in “args”.
finding-script-missing = The hook's script, { $script }, does not exist.
fix-script-create = Create it, or correct the path.
finding-script-path-cut = The script's path has a space and no quotes, so it is cut in two and the hook does not start.
fix-script-quote-path = Put the path in quotes. In JSON, write each quote as \".
finding-script-backslash = Git Bash drops a backslash that is not in quotes, so the script is not found.
fix-script-slashes = Write / between folders.
finding-script-bare-name = A bare name is looked for among the installed programs, and not in the folder.
fix-script-dot-slash = Put ./ before the script's name.
finding-script-not-executable = The script is not marked as a program, so the hook does not start.
fix-script-name-program = Put the program that runs it before its path, such as bash or python3.
finding-script-line-endings = The script has Windows line endings, so its first line names no program and the hook does not start.
fix-script-line-endings = Save it with Unix (LF) line endings.
finding-script-without-bom = It has letters beyond plain English, and no BOM. Windows PowerShell can misread them and fail.
fix-save-with-bom = Save it as UTF-8 with a BOM.
finding-header-stray = This line of the front matter is no part of the description, so the agent ignores it.
fix-header-join = The description must be on one line. Put the cursor at the start of this line, and press Backspace.
