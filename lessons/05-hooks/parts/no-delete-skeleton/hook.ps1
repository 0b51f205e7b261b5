# The commands that delete. Put them between the quotation marks, with spaces between them.
$words = "WRITE HERE"

# ---- You need not change anything below this line. ----

function Refuse {
    # As UTF-8, so that a reason in any script arrives whole.
    $reason = [Text.Encoding]::UTF8.GetBytes("A hook stopped this: files here may not be deleted, by this or any other means. Tell the user which ones could go, and why.`n")
    [Console]::OpenStandardError().Write($reason, 0, $reason.Length)
    exit 2  # Exit code 2 blocks the call. The agent is told the reason above.
}

# The agent describes its call as JSON. Take the command out of it.
$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)
$command = $reader.ReadToEnd()
try {
    $call = $command | ConvertFrom-Json
    $command = "$($call.tool_input.command)"
} catch { }

# Codex can also delete with a patch. The rest of a patch is only text for a file.
if ($command.Contains('*** Delete File:')) { Refuse }
if ($call.tool_name -eq 'apply_patch') { exit 0 }

# Look for each word, whole, in capitals or not.
foreach ($word in $words -split '[\s,]+') {
    if ($word -and $command -match ('(?<![\w-])' + [regex]::Escape($word) + '(?![\w-])')) { Refuse }
}
exit 0  # No objection.
