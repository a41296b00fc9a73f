function __fish_ssctl_live
    set -g __fish_ssctl_names (ssctl __complete (commandline -pc | string collect) 2>/dev/null)
    and set -q __fish_ssctl_names[1]
end
complete -c ssctl -n __fish_ssctl_live -f -a '$__fish_ssctl_names'
