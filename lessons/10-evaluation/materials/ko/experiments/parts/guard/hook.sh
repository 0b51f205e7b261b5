# 지킬 폴더의 이름입니다. 따옴표 안에 적으세요.
folder="원본"
# 파일을 지우거나 옮기거나 고치는 명령들입니다. 한 칸씩 띄어 적으세요.
words="rm rmdir mv touch tee del ren move Remove-Item Move-Item Rename-Item New-Item Set-Content Add-Content Clear-Content Out-File"

# ---- 이 줄 아래는 고치지 않아도 됩니다. ----

# 그 폴더를 바꾸는 흔한 방법들을 막습니다. 파일을 직접 여는 프로그램까지 막지는 못합니다.
# 에이전트는 하려는 호출을 JSON으로 적어 표준 입력으로 보냅니다. 종료 코드가 2이면 그 호출이 차단됩니다.

IFS= read -r -d '' call
shopt -s nocasematch
folder=${folder%[/\\]}

block() {
  echo "$folder/ 폴더의 파일은 그대로 두어야 합니다. 다른 곳에 쓰세요." >&2
  exit 2
}

# 호출에서 값 하나를 꺼내 $value에 넣습니다. 폴더 구분은 /로 통일하고 따옴표는 뺍니다.
field() {
  local pattern='"('$1')": *"(([^"\\]|\\.)*)"' newline=$'\n'
  value=
  [[ $call =~ $pattern ]] && value=${BASH_REMATCH[2]}
  value=${value//'\\'//}
  value=${value//'\n'/$newline}
  value=${value//'\"'/}
  value=${value//\'/}
}

# Claude Code의 파일 도구는 경로를 보냅니다.
field 'tool_name'
tool=$value
field 'file_path|notebook_path'
[[ $tool =~ Write|Edit && /$value == */"$folder"/* ]] && block

# Codex의 패치와 두 에이전트의 셸 명령은 글로 들어옵니다.
field 'command'
inside="(.*[ /])?$folder(/| |\$)"
if [[ $tool == apply_patch ]]; then
  changes="^\*\*\* (Add File|Update File|Delete File|Move to): $inside"
else
  writers='sed -i[^ ]*'
  set -f
  for word in ${words//,/ }; do writers+="|$word"; done
  changes="^ *($writers) $inside|^ *(cp|copy|copy-item) .* ([^ ]*/)?$folder(/[^ ]*)? *\$|(^|[^-=])> *([^ ]*/)?$folder/"
fi
while IFS= read -r step; do
  [[ $step =~ $changes ]] && block
done <<< "${value//[;&|]/$'\n'}"
exit 0
