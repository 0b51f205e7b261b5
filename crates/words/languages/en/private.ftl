private-names = { $count ->
        [one] a name
       *[other] { $count } names
    }
private-phones = { $count ->
        [one] a phone number
       *[other] { $count } phone numbers
    }
private-resident-numbers = { $count ->
        [one] a resident registration number
       *[other] { $count } resident registration numbers
    }
private-emails = { $count ->
        [one] an e-mail address
       *[other] { $count } e-mail addresses
    }
private-addresses = { $count ->
        [one] a street address
       *[other] { $count } street addresses
    }
private-birth-dates = { $count ->
        [one] a date of birth
       *[other] { $count } dates of birth
    }
private-accounts = { $count ->
        [one] an account or card number
       *[other] { $count } account or card numbers
    }
private-keys = { $count ->
        [one] a password or secret key
       *[other] { $count } passwords or secret keys
    }
private-in-columns = { $what } in the columns { $columns }
private-open = Personal data
private-title = What the agent gets to see
private-about = What the agent reads is sent to the company that runs the model. Undo cannot take that back.
private-notice = { $count ->
        [one] A file here holds
       *[other] { $count } files here hold
    } personal data or secrets. No instruction goes in until you choose.
private-choose = Choose…
private-undecided = { $count ->
        [one] { $files } holds personal data or secrets, and you have not chosen whether the agent may see it.
       *[other] { $count } files hold personal data or secrets, such as { $files }, and you have not chosen whether the agent may see them.
    }
private-undecided-way-out = Click “Choose…” in the notice above the folder's terminal. Then try again.
private-not-chosen = Not chosen yet
private-is-shown = The agent may see it
private-is-kept-out = The agent is kept out
private-make-copy = Make a copy without these columns
private-keep-out = Keep the agent out
private-show = Let the agent see it
private-for-all = For all { $count } that are not chosen yet:
private-keep-out-of-all = Keep it out of all
private-show-all = Let it see all
private-copy-about = The copy is { $copy }, with a file for each sheet if there are several, and the agent is kept out of the original. When the sheet has changed, Reins makes the copy anew before the next instruction.
private-reach-claude = Keeping it out adds a deny rule and a guard to this folder. They stop Claude Code's own reading, and commands that name the file or search its folder.
private-reach-codex = Keeping it out adds a guard to this folder. It stops commands that name the file or search its folder.
private-reach-ends = A script can still open the file, and a file that you attach yourself is read. Only moving the file out of the folder keeps it out of the agent's way.
private-none-found = Reins found no personal data or secrets in the files that it could read.
private-not-read = { $count ->
        [one] One file was not read, and may hold some
       *[other] { $count } files were not read, and may hold some
    }
private-what-is-looked-for = Reins looks for names, phone numbers, resident registration numbers, addresses, dates of birth, account numbers and passwords. It misses most names in running text, and cannot judge what else is confidential.
private-text-in-pictures = Some of its text is there only as a picture.
private-kind-not-read = Reins does not read this kind of file.
private-same-copy = The copies of { $file } and { $other } would have the same name.
private-same-copy-way-out = Rename one of the two files, or keep the agent out of it.
private-nothing-left = Every column of { $file } holds personal data, so a copy would be empty.
private-nothing-left-way-out = Keep the agent out of it instead.
entry-let-agent-see = Let the agent see { $names }
entry-kept-agent-out = Kept the agent out of { $names }
entry-made-copy = Made a copy of { $names } without personal data
card-read = It read { $files }.
card-read-many = It read { $count } files
card-read-whole-folder = the whole folder
card-may-have-read-more = A program that it ran may have read other files.
private-in-column = { $what } in the column { $column }
