# The commands that send data out. Put them between the quotation marks, with spaces between them.
words="curl wget scp sftp Invoke-WebRequest iwr Invoke-RestMethod irm"

# ---- You need not change anything below this line. ----

refuse() {
  echo "A hook stopped this: nothing here may be sent out, by this or any other means. Tell the user what you wanted to send, and where." >&2
  exit 2  # Exit code 2 blocks the call. The agent is told the reason above.
}

# The agent describes its call as JSON. Take the command out of it.
IFS= read -r -d '' call
pattern='"command": *"(([^"\\]|\\.)*)"'
command=$call
[[ $call =~ $pattern ]] && printf -v command '%b' "${BASH_REMATCH[1]}"

# Look for each word, whole, in capitals or not.
set -f
shopt -s nocasematch
for word in ${words//,/ }; do
  [[ " $command " == *[![:alnum:]_-]"$word"[![:alnum:]_-]* ]] && refuse
done
exit 0  # No objection.
