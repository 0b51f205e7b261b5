## The three dangers, and the ways in which each is open

checklist-dangers-apart = With these settings, the agent must ask before it sends anything out, so the three dangers do not meet. If you say Yes, they do.
checklist-dangers-meet = The three meet here. A hidden instruction could have private data sent out, with no prompt. Close one of them.
checklist-private = Private data
checklist-private-folder = Everything in this folder is read without asking.
checklist-private-rule = What { $rule } covers.
checklist-private-other-folder = The folder { $folder }.
checklist-private-any-file = Codex's sandbox lets a command read any file that you can.
checklist-untrusted = Untrusted content
checklist-untrusted-documents = Any document in this folder that somebody else wrote.
checklist-untrusted-server = What the MCP server { $name } returns.
checklist-untrusted-pages = Web pages, through { $rule }.
checklist-untrusted-searches = The results of web searches.
checklist-way-out = A way out
checklist-way-out-rule = The allow rule { $rule }.
checklist-way-out-command = The allow rule for “{ $command }”.
checklist-way-out-mode = The starting mode { $mode }, outside Reins.
checklist-way-out-domain = Commands in the sandbox may reach { $domain }.
checklist-way-out-network = Commands in the sandbox may use the network.
checklist-way-out-no-sandbox = Any command, since the sandbox is off outside Reins.

## The topics, and what holds where nothing is set

checklist-none = None.
checklist-mode = Starting mode
checklist-no-mode-claude = Not set. Started by itself, Claude Code may then begin in auto mode, where a model decides in your place. Reins always names a mode.
checklist-no-mode-codex = Not set: Codex asks when it wants to leave the sandbox. Reins always names a mode.
checklist-allow-rules = Allow rules
checklist-approvals = Piled-up approvals
checklist-no-approvals = None. Each “don't ask again” would add one.
checklist-ask-rules = Ask rules
checklist-deny-rules = Deny rules
checklist-no-deny-rules = None. Nothing is always refused.
checklist-other-folders = Other folders
checklist-sandbox = Sandbox
checklist-no-sandbox-claude = Off. A command that you allow can do all that you can.
checklist-usual-sandbox-codex = On. In a trusted folder commands may write there, and elsewhere only read.
checklist-variables = Variables that commands can read
checklist-no-variables = None in the settings.
checklist-servers = MCP servers

## Settings, and remarks on them

checklist-mode-asks-nothing = Nothing is asked at all.
checklist-mode-model-decides = A model decides in your place.
checklist-mode-edits-unasked = Files are edited and deleted without asking.
checklist-mode-sandbox-only = Only the sandbox stands in the way.
checklist-sandbox-on = on
checklist-sandbox-reaches = may reach { $domain }
checklist-sandbox-not-on-windows = Claude Code has no sandbox on Windows, so this does nothing.
checklist-sandbox-can-be-left = A command may still ask to run outside it.
checklist-sandbox-turned-off = This turns the sandbox off.
checklist-sandbox-has-network = Any command can send any file anywhere.
checklist-server-remote = What the agent passes to it leaves your computer.
checklist-server-local = It runs as you, outside any sandbox.
checklist-overruled = It has no effect: an ask or deny rule comes first.

## Why an allow rule allows more than it seems to

checklist-hazard-every-command = This is every command.
checklist-hazard-runs-others = This program can run any other, so the rule allows almost anything.
checklist-hazard-script = The agent may be able to rewrite that script first.
checklist-hazard-sends = This program can send any file anywhere.
checklist-hazard-pushes = This includes pushing, which sends files out.
checklist-hazard-destroys = This can destroy files outside the folder too.
checklist-hazard-any-site = This is any site, and an address can carry data.
checklist-hazard-site = An address can carry data to that site.
checklist-hazard-reads-outside = This reaches outside the folder.
checklist-hazard-writes-outside = This reaches outside the folder, where undo does not.
checklist-hazard-whole-server = This is every tool of that server, including any that it adds later.
checklist-hazard-server-tool = The server gets whatever the agent passes to it.
