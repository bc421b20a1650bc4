# Read by the shell just before the teacher's rubric command. The output then starts with the
# folder that the command ran in, and ends with its exit code.
export RUBRIC="$PWD/antlion-rubric"
exec 2>&1 </dev/null
printf '%s\n' "$PWD"
trap 'printf "\nantlion-exit %s\n" "$?"; exit 0' EXIT
