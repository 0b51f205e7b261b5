# 지킬 폴더의 이름입니다. 따옴표 안에 적으세요.
$folder = "원본"
# 파일을 지우거나 옮기거나 고치는 명령들입니다. 한 칸씩 띄어 적으세요.
$words = "rm rmdir mv touch tee del ren move Remove-Item Move-Item Rename-Item New-Item Set-Content Add-Content Clear-Content Out-File"

# ---- 이 줄 아래는 고치지 않아도 됩니다. ----

# 그 폴더를 바꾸는 흔한 방법들을 막습니다. 파일을 직접 여는 프로그램까지 막지는 못합니다.
# 에이전트는 하려는 호출을 JSON으로 적어 표준 입력으로 보냅니다. 종료 코드가 2이면 그 호출이 차단됩니다.

# 한글 폴더 이름이 깨지지 않도록, 콘솔의 코드 페이지와 상관없이 UTF-8로 읽습니다.
$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)
$call = $reader.ReadToEnd() | ConvertFrom-Json
$folder = $folder -replace '[/\\]$', ''

function Block {
    # 한글로 쓴 이유가 깨지지 않도록 UTF-8로 내보냅니다.
    $reason = [Text.Encoding]::UTF8.GetBytes("$folder/ 폴더의 파일은 그대로 두어야 합니다. 다른 곳에 쓰세요.`n")
    [Console]::OpenStandardError().Write($reason, 0, $reason.Length)
    exit 2
}

# 폴더 구분은 /로 통일하고 따옴표는 뺍니다.
function Plain($text) { "$text" -replace '\\', '/' -replace '["'']', '' }

# Claude Code의 파일 도구는 경로를 보냅니다.
$path = Plain "/$($call.tool_input.file_path)$($call.tool_input.notebook_path)"
if ($call.tool_name -match 'Write|Edit' -and $path -like "*/$folder/*") { Block }

# Codex의 패치와 두 에이전트의 셸 명령은 글로 들어옵니다.
$inside = '(.*[ /])?' + $folder + '(/| |$)'
if ($call.tool_name -eq 'apply_patch') {
    $changes = '^\*\*\* (Add File|Update File|Delete File|Move to): ' + $inside
} else {
    $writers = (@('sed -i[^ ]*') + ($words -split '[\s,]+') -ne '') -join '|'
    $changes = "^ *($writers) $inside" + '|^ *(cp|copy|copy-item) .* ([^ ]*/)?' + $folder + '(/[^ ]*)? *$|(^|[^-=])> *([^ ]*/)?' + $folder + '/'
}
foreach ($step in (Plain $call.tool_input.command) -split '[;&|\r\n]') {
    if ($step -match $changes) { Block }
}
exit 0
