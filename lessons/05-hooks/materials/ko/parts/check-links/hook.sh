# 링크를 검사할 파일의 확장자입니다. 따옴표 안에 한 칸씩 띄어서 적으세요.
endings="csv md png"

# ---- 이 줄 아래는 고치지 않아도 됩니다. ----

# 작업은 한 번만 돌려보냅니다. 그러지 않으면 고칠 수 없는 링크 때문에 에이전트가 끝없이 일하게 됩니다.
IFS= read -r -d '' call
pattern='"stop_hook_active": *true'
[[ $call =~ $pattern ]] && exit 0

cd "${CLAUDE_PROJECT_DIR:-.}" || exit 1
shopt -s nocasematch
read -r -a kinds <<< "${endings//,/ }"
link='[]][(]<?([^)#>]*)[^)]*[)](.*)'
broken=

# 마크다운 파일 하나에서 [글](파일) 모양의 링크를 하나씩 따라가 봅니다.
check_page() {
  local rest target kind
  while IFS= read -r rest || [[ $rest ]]; do
    while [[ $rest =~ $link ]]; do
      target=${BASH_REMATCH[1]} rest=${BASH_REMATCH[2]}
      # 링크에서는 한글이나 빈칸을 %ED%82%A4, %20처럼 적기도 합니다. 원래 글자로 되돌립니다.
      target=${target//\\//}
      printf -v target '%b' "${target//\%/\\x}" 2>/dev/null
      target=${target//\\x/%}
      [[ $target == *:* || -e ${1%/*}/$target ]] && continue
      for kind in "${kinds[@]}"; do
        [[ $target == *."${kind##*.}" ]] && broken="$broken ${1#./} → ${target}." && break
      done
    done
  done < "$1"
}

check_folder() {
  local entry
  for entry in "$1"/*; do
    if [[ -L $entry ]]; then continue
    elif [[ -d $entry ]]; then check_folder "$entry"
    elif [[ $entry == *.md ]]; then check_page "$entry"
    fi
  done
}

check_folder .
if [[ $broken ]]; then
  echo "끊어진 링크:$broken 끝내기 전에 고쳐 주세요." >&2
  exit 2  # 종료 코드 2는 위의 이유와 함께 작업을 돌려보냅니다.
fi
exit 0  # 에이전트가 끝내도 됩니다.
