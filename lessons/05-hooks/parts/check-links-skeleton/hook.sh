# The endings of the files whose links are checked. Put them between the quotation marks, with spaces between them.
endings="WRITE HERE"

# ---- You need not change anything below this line. ----

# Send the work back only once, or a link that cannot be mended would keep the agent going.
IFS= read -r -d '' call
pattern='"stop_hook_active": *true'
[[ $call =~ $pattern ]] && exit 0

cd "${CLAUDE_PROJECT_DIR:-.}" || exit 1
shopt -s nocasematch
read -r -a kinds <<< "${endings//,/ }"
link='[]][(]<?([^)#>]*)[^)]*[)](.*)'
broken=

# Follows each link, such as [words](file), in one Markdown file.
check_page() {
  local rest target kind
  while IFS= read -r rest || [[ $rest ]]; do
    while [[ $rest =~ $link ]]; do
      target=${BASH_REMATCH[1]} rest=${BASH_REMATCH[2]}
      target=${target//\%20/ }
      [[ $target == *:* || -e ${1%/*}/$target ]] && continue
      for kind in "${kinds[@]}"; do
        [[ $target == *."${kind##*.}" ]] && broken="$broken ${1#./} links to $target." && break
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
  echo "Some links lead nowhere.$broken Mend them before you finish." >&2
  exit 2  # Exit code 2 sends the work back, with the reason above.
fi
exit 0  # The agent may finish.
