# 데이터를 밖으로 보내는 명령입니다. 따옴표 안에 한 칸씩 띄어서 적으세요.
words="curl wget scp sftp Invoke-WebRequest iwr Invoke-RestMethod irm"

# ---- 이 줄 아래는 고치지 않아도 됩니다. ----

refuse() {
  echo "훅이 차단했습니다. 이곳의 자료는 이 방법으로도, 다른 어떤 방법으로도 밖으로 보내면 안 됩니다. 무엇을 어디로 보내려 했는지 사용자에게 알려 주세요." >&2
  exit 2  # 종료 코드 2는 도구 호출을 차단합니다. 위의 이유가 에이전트에게 전달됩니다.
}

# 에이전트는 도구 호출을 JSON으로 알려 줍니다. 거기서 명령만 꺼냅니다.
IFS= read -r -d '' call
pattern='"command": *"(([^"\\]|\\.)*)"'
command=$call
[[ $call =~ $pattern ]] && printf -v command '%b' "${BASH_REMATCH[1]}"

# 목록의 단어가 온전한 한 단어로 들어 있는지 찾습니다. 대소문자는 가리지 않습니다.
set -f
shopt -s nocasematch
LC_ALL=C letters=$'[:alnum:]\x80-\xff_-'  # 컴퓨터의 언어 설정과 상관없이 한글도 단어의 일부로 봅니다.
for word in ${words//,/ }; do
  [[ " $command " == *[!$letters]"$word"[!$letters]* ]] && refuse
done
exit 0  # 막을 이유가 없습니다.
