_ssctl() {
    local line=${COMP_LINE:0:COMP_POINT} live
    live=$("${1/#\~/$HOME}" __complete "$line" 2>/dev/null) || { _ssctl_fixed "$@"; return; }
    COMPREPLY=()
    [[ $live ]] || return 0
    mapfile -t COMPREPLY <<<"$live"
    # Bash replaces only what follows the last colon or equals sign.
    local word=${line##*[[:space:]]}
    COMPREPLY=("${COMPREPLY[@]#"${word%"$2"}"}")
}
