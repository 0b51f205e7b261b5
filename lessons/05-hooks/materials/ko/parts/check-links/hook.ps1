# 링크를 검사할 파일의 확장자입니다. 따옴표 안에 한 칸씩 띄어서 적으세요.
$endings = "csv md png"

# ---- 이 줄 아래는 고치지 않아도 됩니다. ----

# 작업은 한 번만 돌려보냅니다. 그러지 않으면 고칠 수 없는 링크 때문에 에이전트가 끝없이 일하게 됩니다.
$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)
if ($reader.ReadToEnd() -match '"stop_hook_active": *true') { exit 0 }

$top = if ($env:CLAUDE_PROJECT_DIR) { $env:CLAUDE_PROJECT_DIR } else { [Environment]::CurrentDirectory }
$kinds = @($endings -split '[\s,]+' -replace '.*\.', '' | Where-Object { $_ })

# 폴더의 마크다운 파일에서 [글](파일) 모양의 링크를 하나씩 따라가 봅니다.
function Find-Broken($folder, $shown) {
    foreach ($entry in Get-ChildItem -LiteralPath $folder) {
        if ($entry.Name.StartsWith('.') -or $entry.LinkType -in 'SymbolicLink', 'Junction') { continue }
        if ($entry.PSIsContainer) { Find-Broken $entry.FullName "$shown$($entry.Name)/"; continue }
        if ($entry.Extension -ne '.md') { continue }
        foreach ($link in [regex]::Matches([IO.File]::ReadAllText($entry.FullName), '\]\(<?([^)#>\n]*)[^)\n]*\)')) {
            # 링크에서는 한글이나 빈칸을 %ED%82%A4, %20처럼 적기도 합니다. 원래 글자로 되돌립니다.
            $target = [Uri]::UnescapeDataString($link.Groups[1].Value)
            if ($target -match ':' -or $kinds -notcontains ($target -replace '.*\.', '')) { continue }
            if (-not (Test-Path -LiteralPath "$folder/$target")) { "$shown$($entry.Name) → $($target)." }
        }
    }
}

$broken = Find-Broken $top ''
if ($broken) {
    # 한글이 깨지지 않도록 이유를 UTF-8로 내보냅니다.
    $reason = [Text.Encoding]::UTF8.GetBytes("끊어진 링크: $broken 끝내기 전에 고쳐 주세요.`n")
    [Console]::OpenStandardError().Write($reason, 0, $reason.Length)
    exit 2  # 종료 코드 2는 위의 이유와 함께 작업을 돌려보냅니다.
}
exit 0  # 에이전트가 끝내도 됩니다.
