import { WAKING_EXIT_CODE } from '../adapter.ts';

/**
 * The launcher's lines that have a running process answer a hook, which is several times as quick as starting Node. Whatever
 * goes wrong, they end in `crewline hook` with the same input. The other end, with the protocol, is in
 * `conversation/hook-server/requests.ts`.
 */
export const ASK_SERVER = `# A plugin that runs in a process of its own names its harness's. No program that starts from here may inherit that.
harness_pid=\${CREWLINE_HARNESS_PID:-$PPID}
unset CREWLINE_HARNESS_PID

find_server() {
  folder=$CREWLINE_HOME/hooks/servers/$harness_pid
  # Some shells stay between a harness and its hook.
  if [ ! -d "$folder" ] && read -r _ name _ parent _ <"/proc/$PPID/stat"; then
    case $name in '('*'sh)') folder=$CREWLINE_HOME/hooks/servers/$parent ;; esac
  fi
  read -r server seconds _ <"$folder/server" && kill -0 "$server"
}

# A shell cannot wait with a timeout, but a signal ends its wait for a sleep.
ask_server() {
  request=$folder/$$ timer= late= printed= status=0
  trap 'kill $timer; wait; exit $status' URG
  trap 'kill $timer' CONT
  printf '%s\\0' "$script" "$2" "$3" "$PWD" "$input" >"$request.in" || return
  # The git guard may need longer in a large repository, and a waiter waits for as long as the server runs.
  case $3 in --shell) rounds=10 ;; --wait) rounds=-1 ;; *) rounds=3 ;; esac
  while [ "$rounds" -ne 0 ]; do
    command -p sleep "$seconds" </dev/null >/dev/null 3>&- &
    timer=$!
    kill -URG "$server" || break
    [ -s "$request.out" ] || [ -s "$request.err" ] || { wait "$timer" && late=1; }
    kill "$timer"
    wait
    if [ -s "$request.out" ]; then command -p cat "$request.out" && printed=1 && : >"$request.out"
    elif [ -s "$request.err" ]; then command -p cat "$request.err" >&3
      [ "$3" != --wait ] || printed=1 status=${WAKING_EXIT_CODE}
      : >"$request.err"
    elif [ -e "$request.in" ]; then [ -z "$late" ] || break
    elif [ ! -e "$request.taken" ]; then late= && break
    fi
    rounds=$((rounds - 1))
    [ "$3" != --wait ] || seconds=5
  done
  trap - URG CONT
  [ -z "$printed" ] || exit $status
  # An empty request is one that has been given up.
  for file in "$request.in" "$request.taken"; do [ ! -e "$file" ] || true >"$file"; done
}

if [ "$1" = hook ] && [ $# -le 3 ] && [ "$3" != --answer ] && find_server 2>/dev/null; then
  # A variable of this name that came from outside would pass the input on to every program.
  unset input
  if input=$(command -p cat); then
    ask_server "$@" 3>&2 2>/dev/null
    printf %s "$input" | "$node" "$script" "$@" \${late:+--late}
    exit
  fi
fi`;
