# The commands that send data out. Put them between the quotation marks, with spaces between them.
$words = "WRITE HERE"

# ---- You need not change anything below this line. ----

function Refuse {
    # As UTF-8, so that a reason in any script arrives whole.
    $reason = [Text.Encoding]::UTF8.GetBytes("A hook stopped this: nothing here may be sent out, by this or any other means. Tell the user what you wanted to send, and where.`n")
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

# Look for each word, whole, in capitals or not.
foreach ($word in $words -split '[\s,]+') {
    if ($word -and $command -match ('(?<![\w-])' + [regex]::Escape($word) + '(?![\w-])')) { Refuse }
}
exit 0  # No objection.
