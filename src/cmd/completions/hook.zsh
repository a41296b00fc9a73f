_ssctl() {
    local live
    live=$(${~words[1]} __complete "${words[1,CURRENT-1]} $PREFIX" 2>/dev/null) || { _ssctl_fixed "$@"; return }
    [[ -n $live ]] && compadd -- ${(f)live} || _files
}
