# shellcheck shell=bash
# Completion of icn and icn-explorer in bash. It names no command, option or key: it reads them
# from the programs' help and from "icn list".

_icn_ask() {
  LANGUAGE='' LC_ALL=C.UTF-8 "$@" 2>/dev/null
}

# Adds those of the words in $1 that start as $cur does, each between $2 and $3.
_icn_offer() {
  local word

  while read -r word; do
    COMPREPLY+=("${2-}$word${3-}")
  done < <(compgen -W "$1" -- "$cur")
}

# Prints the first word of each row of a table, from the line that matches $1 on.
_icn_first_column() {
  sed -nE "/${1-^}/,\$ s/^  ([a-z0-9][a-z0-9-]*) .*/\\1/p"
}

# Prints the values of the key $1, or "/" if it takes a file.
_icn_values() {
  local own

  own=$(sed -n "/^Keys of this command/,\$ s/^  $1  *//p" <<<"$help")
  if [[ $own =~ :\ ([a-z0-9-]+(,\ [a-z0-9-]+)+)$ ]]; then
    echo "${BASH_REMATCH[1]//,/}"
  elif [[ $own == Whether* ]]; then
    echo true false
  elif [[ $usage == *" $1=ID"* ]]; then
    _icn_ask "$icn" list "$1" | _icn_first_column
  elif [[ -z $own ]]; then
    _icn_ask "$icn" list keys --json | awk -F '"' -v key="$1" '
      $2 == "key" { wanted = $4 == key }
      wanted && $2 == "type" && $4 == "boolean" { print "true\nfalse" }
      wanted && $2 == "type" && $4 == "path" { print "/" }
      wanted && NF == 3 && $3 !~ /:/ { print $2 }' | sort -u
  fi
}

# Completes $cur as KEY=VALUE. With $1, the value is a list with commas.
_icn_key_and_value() {
  local keys values before=''

  if [[ $cur != *=* ]]; then
    keys=$(
      _icn_ask "$icn" list keys | _icn_first_column
      _icn_first_column '^Keys of this command' <<<"$help"
      grep -oE '[a-z-]+=ID' <<<"$usage" | cut -d = -f 1
    )
    _icn_offer "$keys" '' =
    return
  fi
  [[ ${cur%%=*} =~ ^[a-z0-9-]+$ ]] || return
  values=$(_icn_values "${cur%%=*}")
  cur=${cur#*=}
  if [[ $values == / ]]; then
    _filedir
    return
  fi
  if [[ -n ${1-} && $cur == *,* ]]; then
    before=${cur%,*},
    cur=${cur##*,}
  fi
  _icn_offer "$values" "$before"
}

# Prints what the help calls the argument of the option $1, if it takes one.
_icn_argument_of() {
  [[ $1 =~ ^--?[a-z][a-z-]*$ ]] &&
    sed -nE "s/^  ($1, --[a-z-]+|(-., )?$1)=([^ ]+).*/\\3/p" <<<"$help"
}

# For a command that takes no scenario: the words of its usage line, and its own keys. A usage that
# starts with a name such as LESSON takes a file, or one of what "icn list lesson" prints.
_icn_plain_word() {
  if [[ ${usage#*]} =~ ^\ ([A-Z]+) ]]; then
    _icn_offer "$(_icn_ask "$icn" list "${BASH_REMATCH[1],,}" | _icn_first_column)"
    _filedir
  fi
  _icn_offer "$(tr -s '[]| ' '\n' <<<"${usage#*]}" | grep -xE '[a-z][a-z-]*')"
  _icn_offer "$(_icn_first_column '^Keys of this command' <<<"$help")" '' =
}

_icn_complete_word() {
  local argument

  if [[ $cur == --*=* ]]; then
    argument=$(_icn_argument_of "${cur%%=*}")
    cur=${cur#*=}
  else
    argument=$(_icn_argument_of "$prev")
  fi

  if [[ -n $argument ]]; then
    case $argument in
      KEY=*) _icn_key_and_value list ;;
      FOLDER) _filedir -d ;;
      OUT | FILE) _filedir ;;
    esac
  elif [[ $cur == -* ]]; then
    _icn_offer "$(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$help")"
  elif [[ $usage == *key=value* ]]; then
    if [[ $cur != *=* ]]; then
      _filedir
    fi
    _icn_key_and_value
  elif [[ $cur == *=* ]]; then
    _icn_key_and_value
  else
    _icn_plain_word
  fi
}

_icn() {
  # shellcheck disable=SC2034 # _init_completion sets them all.
  local cur prev words cword
  _init_completion -n = || return

  local program=${1/#\~\//$HOME/} command='' overview help usage word
  local icn=${program%-explorer}

  if [[ $program != "$icn" ]]; then
    help=$(_icn_ask "$program" --help)
    usage=$(sed -n 2p <<<"$help")
  else
    overview=$(_icn_ask "$icn" --help)
    for word in "${words[@]:1:cword-1}"; do
      if [[ -z $command && $word != -* && $word != help ]]; then
        command=$word
      fi
    done
    if [[ -z $command ]]; then
      if [[ $cur == -* ]]; then
        _icn_offer '--help --json --version'
      else
        _icn_offer "help $(_icn_first_column <<<"$overview")"
      fi
      return
    fi
    help=$(_icn_ask "$icn" "$command" --help)
    usage=$(sed -n 2p <<<"$help")
    if [[ $usage == *key=value* ]]; then
      usage+=" ${overview%%$'\n'*}"
    fi
  fi

  _icn_complete_word
  if [[ ${COMPREPLY[0]-} == *= ]]; then
    # Bash would put a backslash before the "=" of what it takes for a file's name.
    compopt -o nospace +o filenames 2>/dev/null
  fi
  return 0
}

complete -F _icn icn icn-explorer
