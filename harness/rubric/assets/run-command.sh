# Runs the teacher's rubric command in the root of a submission.
# Prints its exit code, that root, and the start of what it said.
cd "$(dirname "$0")/.." || exit
said=$(RUBRIC=antlion-rubric sh antlion-rubric/antlion-command 2>&1 </dev/null)
printf '%s\n%s\n%.500000s\n' "$?" "$PWD" "$said"
