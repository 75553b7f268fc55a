export type Shell = 'bash' | 'zsh' | 'fish';

// Each only hands the line over and shows the answer, so a saved copy stays right when commands change. An answer's
// first line is `files`, `folders` or `values`, and the values follow. They are only ever read into quoted variables:
// `compgen -W` and `eval` would run what an agent put in its label.

const BASH = `# Completions for crewline. In ~/.bashrc: eval "$(crewline completion bash)"
_crewline() {
  local program=$1 kind= value
  type -P -- "$program" >/dev/null || program=crewline
  COMPREPLY=()
  {
    IFS= read -r kind
    while IFS= read -r value; do COMPREPLY+=("$value"); done
  } < <(CREWLINE_TAB_LINE=\${COMP_LINE:0:COMP_POINT} CREWLINE_TAB_WORD=$2 \\
    command "$program" __complete bash 2>/dev/null </dev/null)
  case $kind in
    files) compopt -o default 2>/dev/null ;;
    folders) compopt -o dirnames 2>/dev/null ;;
  esac
  return 0
}
complete -F _crewline crewline
`;

const ZSH = `#compdef crewline
# Completions for crewline. In ~/.zshrc, after compinit: eval "$(crewline completion zsh)"
_crewline() {
  local program=\${(Q)words[1]} kind
  local -a answer
  whence -p -- "$program" >/dev/null || program=crewline
  answer=("\${(@f)$(CREWLINE_TAB_LINE="\${(j: :)words[1,CURRENT-1]} $QIPREFIX$PREFIX" \\
    command "$program" __complete zsh 2>/dev/null </dev/null)}")
  kind=$answer[1]
  shift answer
  case $kind in
    files) compset -P 1 '--*='; _files ;;
    folders) compset -P 1 '--*='; _files -/ ;;
    values) _describe -t values value answer ;;
    *) return 1 ;;
  esac
}
if [[ \${funcstack[1]-} == _crewline ]]; then
  _crewline "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
  compdef _crewline crewline
fi
`;

const FISH = `# Completions for crewline. Save as ~/.config/fish/completions/crewline.fish
function __crewline_complete
    set -l program (commandline -opc)[1]
    command -q -- "$program"; or set program crewline
    command -q -- "$program"; or return
    set -lx CREWLINE_TAB_LINE (commandline -pc | string collect)
    set -l answer (command $program __complete fish 2>/dev/null </dev/null)
    set -l word (commandline -ct | string collect)
    switch "$answer[1]"
        case files
            # A command that has no completions gets those of files.
            complete -C "__crewline_no_command $word"
        case folders
            complete -C "__crewline_no_command $word" | string match -r '^[^\\t]*/$'
        case values
            string join -- \\n $answer[2..]
    end
end
complete -c crewline -e
complete -c crewline -f -a '(__crewline_complete)'
`;

export const SCRIPTS: Record<Shell, string> = { bash: BASH, zsh: ZSH, fish: FISH };
