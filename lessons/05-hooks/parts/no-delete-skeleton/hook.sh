# The commands that delete. Put them between the quotation marks, with spaces between them.
words="WRITE HERE"

# ---- You need not change anything below this line. ----

refuse() {
  echo "A hook stopped this: files here may not be deleted, by this or any other means. Tell the user which ones could go, and why." >&2
  exit 2  # Exit code 2 blocks the call. The agent is told the reason above.
}

# The agent describes its call as JSON. Take the command out of it.
IFS= read -r -d '' call
pattern='"command": *"(([^"\\]|\\.)*)"'
command=$call
[[ $call =~ $pattern ]] && printf -v command '%b' "${BASH_REMATCH[1]}"

# Codex can also delete with a patch. The rest of a patch is only text for a file.
[[ $command == *'*** Delete File:'* ]] && refuse
pattern='"tool_name": *"apply_patch"'
[[ $call =~ $pattern ]] && exit 0

# Look for each word, whole, in capitals or not.
set -f
shopt -s nocasematch
for word in ${words//,/ }; do
  [[ " $command " == *[![:alnum:]_-]"$word"[![:alnum:]_-]* ]] && refuse
done
exit 0  # No objection.
