# 파일을 지우는 명령입니다. 따옴표 안에 한 칸씩 띄어서 적으세요.
words="여기에 쓰세요"

# ---- 이 줄 아래는 고치지 않아도 됩니다. ----

refuse() {
  echo "훅이 차단했습니다. 이곳의 파일은 이 방법으로도, 다른 어떤 방법으로도 지우면 안 됩니다. 지워도 될 파일과 그 이유를 사용자에게 알려 주세요." >&2
  exit 2  # 종료 코드 2는 도구 호출을 차단합니다. 위의 이유가 에이전트에게 전달됩니다.
}

# 에이전트는 도구 호출을 JSON으로 알려 줍니다. 거기서 명령만 꺼냅니다.
IFS= read -r -d '' call
pattern='"command": *"(([^"\\]|\\.)*)"'
command=$call
[[ $call =~ $pattern ]] && printf -v command '%b' "${BASH_REMATCH[1]}"

# Codex는 패치로도 파일을 지울 수 있습니다. 패치의 나머지 부분은 파일에 들어갈 글일 뿐입니다.
[[ $command == *'*** Delete File:'* ]] && refuse
pattern='"tool_name": *"apply_patch"'
[[ $call =~ $pattern ]] && exit 0

# 목록의 단어가 온전한 한 단어로 들어 있는지 찾습니다. 대소문자는 가리지 않습니다.
set -f
shopt -s nocasematch
LC_ALL=C letters=$'[:alnum:]\x80-\xff_-'  # 컴퓨터의 언어 설정과 상관없이 한글도 단어의 일부로 봅니다.
for word in ${words//,/ }; do
  [[ " $command " == *[!$letters]"$word"[!$letters]* ]] && refuse
done
exit 0  # 막을 이유가 없습니다.
