## The frame of the window

language = Language
loading = Loading…
place-course = The course
place-glossary = Glossary
place-folders = My folders
place-experiments = My experiments
place-ledger = Ledger
place-spending = Spending
place-settings = Settings
# A screen reader says this after a lesson's title.
rail-done = , done
rail-looking = Looking for agents…
rail-not-found = { $agent } not found
rail-signed-out = { $agent } not signed in
rail-ready = { $agent } ready
rail-week = 7 days: { $dollars } at API rates
rail-week-and-unknown = 7 days: { $dollars } at API rates, and { $runs } { $runs ->
        [one] run
       *[other] runs
    } of unknown cost
closing-question = Close Reins?
closing-consequences = A run is stopped where it is, and can be undone. An experiment keeps its finished trials, and can be resumed. A trial that is under way is lost, with what it has cost.
closing-confirm = Stop the work, and close
toast-ok = OK
work-copying = Copying files: { $copied } of { $all }
work-snapshot = Taking a snapshot: { $copied } of { $all }
work-scoring = Scoring: { $done } of { $total } trials

## Small parts of many screens

rehearsal-meaning = The real agent with a scripted model. It needs no account and costs nothing.
progress-rehearsed = Rehearsed
progress-done = Done
folder-field-choose = Choose…
folder-field-path = Path of the folder
folder-field-placeholder = or type its path
theme-system = As the system is
theme-light = Light
theme-dark = Dark
month = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
when = { $day } { $month }, { $time }
when-in-year = { $day } { $month } { $year }, { $time }

## The terminal and the glossary

terminal-input = Terminal input
terminal-link = Ctrl+click or ⌘+click opens { $address }
glossary-name = { $name } ({ $english })
glossary-none = No term has those words.
glossary-search = Search
glossary-search-hint = Search the terms and their meanings
weekday = { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[0] Sunday
    }
day-today = Today
day-dated = { $weekday }, { $day } { $month }
day-dated-in-year = { $weekday }, { $day } { $month } { $year }
place-help = Help
