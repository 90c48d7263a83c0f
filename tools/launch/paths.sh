# Paths as people type them.
# shellcheck shell=bash

# Prints a path in full. After an `=`, or in quotes, a shell may have left its ~ or ~USER unexpanded.
absolute() {
    local path=$1
    if [[ $path =~ ^(~[[:alnum:]_.-]*)(/.*)?$ ]]; then
        eval "path=${BASH_REMATCH[1]}"
        path+=${BASH_REMATCH[2]}
    fi
    case $path in
    /* | '') echo "$path" ;;
    *) echo "$PWD/$path" ;;
    esac
}
