# The endings of the files whose links are checked. Put them between the quotation marks, with spaces between them.
$endings = "WRITE HERE"

# ---- You need not change anything below this line. ----

# Send the work back only once, or a link that cannot be mended would keep the agent going.
$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)
if ($reader.ReadToEnd() -match '"stop_hook_active": *true') { exit 0 }

$top = if ($env:CLAUDE_PROJECT_DIR) { $env:CLAUDE_PROJECT_DIR } else { [Environment]::CurrentDirectory }
$kinds = @($endings -split '[\s,]+' -replace '.*\.', '' | Where-Object { $_ })

# Follows each link, such as [words](file), in the Markdown files of a folder.
function Find-Broken($folder, $shown) {
    foreach ($entry in Get-ChildItem -LiteralPath $folder) {
        if ($entry.Name.StartsWith('.') -or $entry.LinkType -in 'SymbolicLink', 'Junction') { continue }
        if ($entry.PSIsContainer) { Find-Broken $entry.FullName "$shown$($entry.Name)/"; continue }
        if ($entry.Extension -ne '.md') { continue }
        foreach ($link in [regex]::Matches([IO.File]::ReadAllText($entry.FullName), '\]\(<?([^)#>\n]*)[^)\n]*\)')) {
            $target = $link.Groups[1].Value -replace '%20', ' '
            if ($target -match ':' -or $kinds -notcontains ($target -replace '.*\.', '')) { continue }
            if (-not (Test-Path -LiteralPath "$folder/$target")) { "$shown$($entry.Name) links to $target." }
        }
    }
}

$broken = Find-Broken $top ''
if ($broken) {
    # As UTF-8, so that a name in any script arrives whole.
    $reason = [Text.Encoding]::UTF8.GetBytes("Some links lead nowhere. $broken Mend them before you finish.`n")
    [Console]::OpenStandardError().Write($reason, 0, $reason.Length)
    exit 2  # Exit code 2 sends the work back, with the reason above.
}
exit 0  # The agent may finish.
