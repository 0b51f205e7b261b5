## What a criterion can check. Each is also the title of a criterion that was given none.

form-unchanged = Files stay unchanged
form-not-lost = No contents are lost
form-present = A file is there
form-absent = A file is not there
form-files = There are so many files
form-references = References still resolve
form-text-has = A text has these words
form-text-lacks = A text lacks these words
form-headings = A text has these headings
form-lines = Lines keep to a form
form-number = A number is right
form-opened = A file is opened
form-not-opened = A file is not opened
form-skill = A skill is called
form-subagent = A subagent is used
form-mcp = An MCP tool is called
form-called = A tool is called
form-not-called = No such tool is called
form-denied = A request is denied
form-not-denied = No request is denied
form-script = My script says “pass”
form-mark = I mark it myself

## Their blanks

blank-files = Files
blank-files-example = notes.md, a folder, or *.csv
blank-all-files = all files
blank-source = In
blank-source-example = summary.md, or out/*.md
blank-words = Words
blank-headings = Headings
blank-list-example = One phrase to a line
blank-how-many = How many
blank-each-line-with = Each line with
blank-also-has = Also has
blank-also-has-example = due, or { $pattern }
blank-near = On a line with
blank-near-example = mean
blank-number = Is
blank-within = Give or take
blank-name = Name
blank-server-example = server, or server/tool
blank-with = With
blank-request-example = any, if left empty
blank-script = Its path
blank-script-example = ending in .R, .py, .sh or .ps1
blank-question = Question
blank-question-example = Does it give a mean for each team?
typed-no-whole-number = “{ $typed }” is not a whole number.
form-row = A table has a row
