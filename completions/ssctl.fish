# Print an optspec for argparse to handle cmd's options that are independent of any subcommand.
function __fish_ssctl_global_optspecs
    string join \n s/statestore= web= relay= flagfile= callback= listen= restart-command= stop-command= start-command= o/output= timeout= read-only= engine= endpoint= coordinator= hs2-transport= admissiond-web= tls-ca= tls= web-tls= tls-cert= tls-key= tls-key-password-file= tls-key-password-command= kerberos= principal= keytab= kerberos-service= internal-kerberos= krb5-conf= user= password-file= password-command= token-file= token-command= relay-token-file= relay-token-command= trust-host= context= sandbox from= y/yes dry-run v/verbose h/help V/version
end

function __fish_ssctl_needs_command
    # Figure out if the current invocation already has a command.
    set -l cmd (commandline -opc)
    set -e cmd[1]
    argparse -s (__fish_ssctl_global_optspecs) -- $cmd 2>/dev/null
    or return
    if set -q argv[1]
        # Also print the command, so this can be used to figure out what it is.
        echo $argv[1]
        return 1
    end
    return 0
end

function __fish_ssctl_using_subcommand
    set -l cmd (__fish_ssctl_needs_command)
    test -z "$cmd"
    and return 1
    contains -- $cmd[1] $argv
end

complete -c ssctl -n "__fish_ssctl_needs_command" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l restart-command -d 'How to restart a daemon. It is run without a shell, with {host}, {port}, {address} and {daemon} filled in' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l stop-command -d 'How a drill kills a daemon' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l start-command -d 'How a drill starts a daemon. It must do no harm if the daemon is running' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_needs_command" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_needs_command" -l engine -d 'Whose nodes: impala, drill or matrixone. By default, impala' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l endpoint -d 'Drillbits\' web pages, or MatrixOne\'s SQL ports. One is enough' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l coordinator -d 'The HiveServer2 port or URL to drain impalads through. By default, a healthy coordinator\'s' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l hs2-transport -d 'binary or http. By default binary, or http with a token or a URL' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l admissiond-web -d 'The admissiond\'s web page. By default, port 25030 of its host' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l tls-ca -d 'The cluster\'s CA certificates. It turns --tls on' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l tls -d 'Use TLS for Thrift and SQL. Without --tls-ca, the system\'s CAs are trusted' -r
complete -c ssctl -n "__fish_ssctl_needs_command" -l web-tls -d 'Use https for web pages that are not named. By default, as --tls' -r
complete -c ssctl -n "__fish_ssctl_needs_command" -l tls-cert -d 'This machine\'s certificate and chain, for the statestore\'s calls back' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l tls-key -d 'Its private key, unless that is in the same file' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l tls-key-password-file -d 'The key\'s password' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l tls-key-password-command -d 'A command that prints the key\'s password' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l kerberos -d 'Use Kerberos, with the tickets from kinit' -r
complete -c ssctl -n "__fish_ssctl_needs_command" -l principal -d 'The principal to be; _HOST is this machine. It turns --kerberos on' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l keytab -d 'Its keytab. It turns --kerberos on' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l kerberos-service -d 'The first part of the daemons\' principal. By default that of --principal, or impala' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l internal-kerberos -d 'With =false, use Kerberos only for web pages and HiveServer2' -r
complete -c ssctl -n "__fish_ssctl_needs_command" -l krb5-conf -d 'The Kerberos configuration, if it is not the system\'s' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l user -d 'The user for web pages, HiveServer2, Drill and MatrixOne. The password is in SSCTL_PASSWORD, or is asked for' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l password-file -d 'The user\'s password' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l password-command -d 'A command that prints the user\'s password' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l token-file -d 'A bearer token for web pages and HiveServer2, also in SSCTL_TOKEN. For `relay serve`, the token that its clients must have' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l token-command -d 'A command that prints that token' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l relay-token-file -d 'The relay\'s token' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l relay-token-command -d 'A command that prints the relay\'s token' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l trust-host -d 'A host, or a .domain, that may be sent credentials without TLS though only the cluster named it' -r -f
complete -c ssctl -n "__fish_ssctl_needs_command" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_needs_command" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_needs_command" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_needs_command" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_needs_command" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_needs_command" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_needs_command" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_needs_command" -s V -l version -d 'Print version'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "status" -d 'Show the whole cluster on one screen'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "doctor" -d 'Sample the cluster for a few seconds, and say what is wrong and what to do'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "top" -d 'Watch the cluster on a full screen: roles, nodes, pools, topics, entries and events'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "ha" -d 'Show, follow and move the roles of the statestores and the catalogds'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "topic" -d 'Read the statestore\'s topics, decoded, and write them'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "subscriber" -d 'List the subscribers, or attach test subscribers'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "debug" -d 'Set the statestore\'s debug action, to rehearse its failure'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "node" -d 'List nodes by state, and take them out of service'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "shard" -d 'Show where MatrixOne\'s shard replicas are, and what a drain will move'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "admission" -d 'Show admission control\'s load, and find what it has lost'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "drill" -d 'Rehearse failures, with checks around them and a way back'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "sandbox" -d 'Run a practice cluster on this machine, and break it'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "relay" -d 'Let ssctl reach this cluster from outside, over HTTP'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "context" -d 'Save clusters under names, and choose the current one'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "completions" -d 'Print the completion script for a shell, or install it'
complete -c ssctl -n "__fish_ssctl_needs_command" -f -a "man" -d 'Print a command\'s manual page, or install them all'
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand status" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l for -d 'How long to sample [default: 5s at Impala\'s default timing]' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l catalog -d 'Read the catalog topic too, to find partitions whose table is gone'
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -l prometheus -d 'Print Prometheus\'s text format, for a cron job and the node exporter'
complete -c ssctl -n "__fish_ssctl_using_subcommand doctor" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l interval -d 'How often to read the web pages' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -l catalog -d 'Subscribe to the catalog topic too, to browse its entries'
complete -c ssctl -n "__fish_ssctl_using_subcommand top" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -f -a "status" -d 'Show which statestore and which catalogd is active'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -f -a "watch" -d 'Print the roles, and then a line for each change'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -f -a "wait" -d 'Wait until the roles are as wanted, and print them'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and not __fish_seen_subcommand_from status watch wait switchover" -f -a "switchover" -d 'Move the active role to the standby, in under a second'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from status" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l for -d 'Stop after this long' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l count -d 'Stop after this many events' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from watch" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l active -d 'Wait also until this statestore is the active one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from wait" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l ha-port -d 'The HA ports, in the order of the statestores [default: each one\'s own flag]' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand ha; and __fish_seen_subcommand_from switchover" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "list" -d 'List the topics, what each is for, and who lags'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "dump" -d 'Print every entry of a topic, decoded'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "get" -d 'Print one entry\'s value, decoded'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "watch" -d 'Print a topic\'s entries, and then each change'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "stats" -d 'Show what makes a topic big: kinds, databases, tables, entries, and partitions with no table'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "save" -d 'Save topics to one file, with the roles and subscribers of the moment'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "diff" -d 'Compare two snapshots, or one with the live cluster, down to decoded fields'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "put" -d 'Write entries to a topic, and read them back'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "delete" -d 'Delete entries from a topic, and read that back'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and not __fish_seen_subcommand_from list dump get watch stats save diff put delete clear" -f -a "clear" -d 'Drop every entry of a topic. The topic itself stays until the statestore restarts'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l on -d 'Whose topics: active, standby or an address' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l prefix -d 'Only the keys that start with this' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -l raw -d 'Print each value\'s bytes as base64. They may hold secrets, such as table properties'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from dump" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -l raw -d 'Print the value\'s exact bytes or, on a terminal and in JSON, their base64'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from get" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l prefix -d 'Only the keys that start with this' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l for -d 'Stop after this long' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l count -d 'Stop after this many events' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l raw -d 'Print each value\'s bytes as base64. They may hold secrets, such as table properties'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -l changes-only -d 'Leave out the entries that are there at the start'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from watch" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l prefix -d 'Only the keys that start with this' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l top -d 'How many of the largest to show' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l for -d 'Then watch for this long, and show which keys are written most' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from stats" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l to -d 'The file to write' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -l replace -l force -d 'Replace the file if it exists'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from save" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -s t -l topic -d 'Only this topic; give it again for more [default: every topic that was saved]' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from diff" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l file -d 'Read the value from this file' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l lines -d 'Read many entries from the JSON lines of `topic dump -o jsonl`; `-` is standard input' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l base64 -d 'The value is base64'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l json -d 'The value is JSON, to be encoded as Impala would for this topic'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l create -d 'Create the topic if it does not exist. It stays until the statestore restarts'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -l allow-raw-write -d 'Allow writing to one of Impala\'s own topics'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from put" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -l allow-raw-write -d 'Allow writing to one of Impala\'s own topics'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from delete" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -l allow-raw-write -d 'Allow writing to one of Impala\'s own topics'
complete -c ssctl -n "__fish_ssctl_using_subcommand topic; and __fish_seen_subcommand_from clear" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -f -a "list" -d 'List who is subscribed, and when each last answered a heartbeat'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -f -a "register" -d 'Attach a test subscriber, and show each call that the statestore makes to it'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and not __fish_seen_subcommand_from list register swarm" -f -a "swarm" -d 'Attach up to 10,000 subscribers at once, and measure how the statestore copes'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l on -d 'Whose subscribers: active, standby or an address' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -s t -l topic -d 'A topic to subscribe to; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l id -d 'Its id, which no live subscriber may hold [default: ssctl@HOST:PORT]' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l type -d 'The type that it claims' -r -f -a "unknown\t''
admissiond\t''
catalogd\t''
coordinator\t''
executor\t''
coordinator-executor\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l catalogd-address -d 'As a catalogd, the address that it gives for itself [default: its callback]' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l publish -d 'Write this entry to each of its topics; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l prefix -d 'Be sent only the keys that start with this' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l on -d 'Where to subscribe: active, standby or an address' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l for -d 'Stop after this long' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l count -d 'Stop after this many events' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l delay -l slow -d 'Take this long over each update' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l updates -d 'Mishandle every update' -r -f -a "skip\t''
error\t''
hang\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l vote -d 'With --on standby, what to say of the active' -r -f -a "ok\t''
failed\t''
unknown\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l after -d 'Behave well for this long first' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l force-active -d 'As a catalogd, demand to be the active one'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l transient -d 'Subscribe as transient: what it writes is deleted when it leaves'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l min-version -l minimum-version -d 'Be told the version of the subscriber that is furthest behind'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l create -d 'Create the topics that do not exist. They stay until the statestore restarts'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l changes-only -d 'Leave out heartbeats, and updates that carry nothing'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l miss-heartbeats -d 'Miss every heartbeat, until it is evicted'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l allow-posing -d 'Allow posing as one of Impala\'s daemons'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l allow-voting -d 'Allow subscribing to a standby, and so voting'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l allow-raw-write -d 'Allow writing to one of Impala\'s own topics'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -l allow-misbehaving -d 'Allow misbehaving on one of Impala\'s own topics'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from register" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -s n -l count -d 'How many subscribers' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l for -d 'How long to write for' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l rate -d 'Entries written each second, in all' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l size -d 'The size of each value' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l topic -d 'The scratch topic, which is created if need be' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l allow-raw-write -d 'Allow writing to one of Impala\'s own topics'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -l allow-swarm -d 'Allow a swarm on a cluster that has real daemons'
complete -c ssctl -n "__fish_ssctl_using_subcommand subscriber; and __fish_seen_subcommand_from swarm" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -f -a "disable-network" -d 'Make a statestore stop its heartbeats and refuse registrations'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and not __fish_seen_subcommand_from disable-network enable-network" -f -a "enable-network" -d 'Undo disable-network, by default on both statestores of a pair'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l on -d 'Which one of a pair: active, standby or an address' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l for -d 'Enable it again after this long, or as soon as ssctl is interrupted' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -l allow-outage -d 'Allow leaving daemons with no statestore'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from disable-network" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l on -d 'Only this one: active, standby or an address' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand debug; and __fish_seen_subcommand_from enable-network" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -f -a "list" -d 'List the nodes, each as START, RUN, DRAIN or STOP'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -f -a "drain" -d 'Have nodes finish their work and take no more, and wait until they have'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -f -a "undrain" -d 'Put draining nodes back in RUN. Only MatrixOne can; elsewhere, restart the node'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -f -a "set-state" -d 'Force a node\'s state, without waiting for its work'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and not __fish_seen_subcommand_from list drain undrain set-state wait" -f -a "wait" -d 'Wait until nodes have drained, or are in a state'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l group -d 'Only the nodes in this executor group; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l label -d 'Only the nodes with this label; give it again to need more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l state -d 'Only the nodes in this state' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l file -d 'Read nodes from this file, one on each line' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l group -d 'Only the nodes in this executor group; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l label -d 'Only the nodes with this label; give it again to need more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l deadline -d 'Impala: exit after this long, whatever is still running [default: the impalad\'s own flag]' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l max-unavailable -d 'Roll: drain this many at a time, run --restart-command for each, and wait for RUN. An interrupted roll goes on when the same command is run again' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l all -d 'Every node'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l no-wait -d 'Return once each drain has been seen to begin'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l afresh -d 'Start a roll from the beginning, though an earlier one did not finish'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l allow-last-node -d 'Allow taking the last coordinator or the last working node'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -l allow-small-group -d 'Allow taking an executor group below its minimum size'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from drain" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l file -d 'Read nodes from this file, one on each line' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l group -d 'Only the nodes in this executor group; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l label -d 'Only the nodes with this label; give it again to need more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -l all -d 'Every node'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from undrain" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l wait -d 'After `drain`, stay until the node has gone, and then remove its entry'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l allow-last-node -d 'Allow taking the last coordinator or the last working node'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -l allow-small-group -d 'Allow taking an executor group below its minimum size'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from set-state" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l file -d 'Read nodes from this file, one on each line' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l group -d 'Only the nodes in this executor group; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l label -d 'Only the nodes with this label; give it again to need more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l state -l for -d 'What to wait for' -r -f -a "drained\t'The end of its drain, with no work lost'
start\t''
run\t''
drain\t''
stop\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -l all -d 'Every node'
complete -c ssctl -n "__fish_ssctl_using_subcommand node; and __fish_seen_subcommand_from wait" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -f -a "list" -d 'List the replicas by table and by node'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -f -a "check" -d 'Check that each table is spread evenly, and find replicas that are stuck or on a draining node'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and not __fish_seen_subcommand_from list check plan" -f -a "plan" -d 'Predict what a drain or a new node will move, and how long that will take'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l for -d 'A replica that is not running for this long is stuck' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l label-name -d 'The server\'s cn-select-label-name, if it has one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l drain -d 'A node that drains; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l add -d 'The id of a node that joins; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l freeze -d 'The server\'s max-cn-freeze-time: how long a node rests after each move' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l label-name -d 'The server\'s cn-select-label-name, if it has one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand shard; and __fish_seen_subcommand_from plan" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -f -a "pools" -d 'Show each pool\'s running and queued queries, its memory, its users and its heaviest queries'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -f -a "hosts" -d 'Show the memory and the slots in use on each host'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and not __fish_seen_subcommand_from pools hosts audit" -f -a "audit" -d 'Find the queries that a restarted admissiond has forgotten, or holds for nobody'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from pools" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from hosts" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l for -d 'The time between the two samples [default: three heartbeats]' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand admission; and __fish_seen_subcommand_from audit" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -f -a "list" -d 'List the built-in drills'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -f -a "show" -d 'Print a drill. Saved to a file, it is a start for your own'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -f -a "check" -d 'Check a drill file for mistakes, without a cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -f -a "run" -d 'Run a drill, and undo its faults whatever happens'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and not __fish_seen_subcommand_from list show check run recover" -f -a "recover" -d 'Undo what a killed drill, switchover or timed fault left behind'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l set -l var -d 'Set one of its variables; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l set -l var -d 'Set one of its variables; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from check" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l set -l var -d 'Set one of its variables; give it again for more' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l junit -d 'Also write the result to this file, as JUnit XML' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l allow-posing -d 'Allow posing as one of Impala\'s daemons'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l allow-voting -d 'Allow subscribing to a standby, and so voting'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l allow-outage -d 'Allow leaving daemons with no statestore'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l allow-last-node -d 'Allow taking the last coordinator or the last working node'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l allow-small-group -d 'Allow taking an executor group below its minimum size'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l allow-raw-write -d 'Allow writing to one of Impala\'s own topics'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l allow-misbehaving -d 'Allow misbehaving on one of Impala\'s own topics'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -l allow-swarm -d 'Allow a swarm on a cluster that has real daemons'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from run" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -l discard -d 'Forget what is owed, without doing it'
complete -c ssctl -n "__fish_ssctl_using_subcommand drill; and __fish_seen_subcommand_from recover" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -f -a "up" -d 'Start a practice cluster, and save it as the context `sandbox`'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -f -a "down" -d 'Stop the practice cluster, and forget its context'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -f -a "stop" -d 'Kill one of the sandbox\'s daemons'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -f -a "start" -d 'Start one of the sandbox\'s daemons, unless it is running'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -f -a "restart" -d 'Kill one of the sandbox\'s daemons, and start it again'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -f -a "cut" -d 'Cut the link between a statestore of the sandbox and another daemon'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and not __fish_seen_subcommand_from up down stop start restart cut mend" -f -a "mend" -d 'Mend a link that was cut'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l nodes -d 'How many impalads' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l speed -d 'How many times faster than Impala\'s own timing' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l port -d 'The first statestore\'s Thrift port; the second takes the next. 0 is any free port' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l web-port -d 'The same, for their web pages' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l release -d 'The release of Impala to imitate' -r -f -a "4.2\t'Protocol V1'
4.3\t'Protocol V2, with no HA pair and no debug action'
latest\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l admissiond -d 'How the admissiond behaves when it is restarted' -r -f -a "forgets\t'Nothing, as in Impala today'
recovers\t'What its coordinators report, as with the recovery proposed in IMPALA-9976'
none\t'There is none, and each coordinator admits for itself'"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l load -d 'Serve the topics of this snapshot, with no simulated daemons. Its nodes are all in STOP, and are left alone' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l single -d 'One statestore, and not an HA pair'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l empty -d 'No simulated daemons'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l no-debug-action -d 'As if started without --debug_actions, so that disable-network does nothing'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -l foreground -d 'Stay in the foreground until interrupted'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from up" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from down" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l control -d 'The sandbox\'s control port, where it is not the one that `sandbox up` started' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from stop" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l control -d 'The sandbox\'s control port, where it is not the one that `sandbox up` started' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from start" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l control -d 'The sandbox\'s control port, where it is not the one that `sandbox up` started' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from restart" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l control -d 'The sandbox\'s control port, where it is not the one that `sandbox up` started' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from cut" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l control -d 'The sandbox\'s control port, where it is not the one that `sandbox up` started' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand sandbox; and __fish_seen_subcommand_from mend" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and not __fish_seen_subcommand_from serve" -f -a "serve" -d 'Serve this cluster to `ssctl --relay`, until interrupted'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l bind -d 'Where to listen. Anything but loopback needs --cert' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l cert -d 'Serve https with this certificate and chain' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l key -d 'Its private key, unless that is in the same file' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l idle -d 'Take a client that is silent for this long to have vanished' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l for -d 'Stop after this long' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -l allow-changes -d 'Let clients make changes'
complete -c ssctl -n "__fish_ssctl_using_subcommand relay; and __fish_seen_subcommand_from serve" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -f -a "add" -d 'Save the connection flags of this command line under a name'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -f -a "use" -d 'Make a context the current one'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -f -a "list" -d 'List the contexts'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -f -a "show" -d 'Show the settings that a command would use, and where each comes from'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and not __fish_seen_subcommand_from add use list show remove" -f -a "remove" -d 'Forget a context. No other becomes current in its place'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l replace -d 'Replace a context of that name'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -l use -d 'Make it the current one'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from add" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from use" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from list" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from show" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand context; and __fish_seen_subcommand_from remove" -s h -l help -d 'Print help'
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l to -d 'Write it into this folder' -r -f -a "(__fish_complete_directories)"
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -l install -d 'Write it where the shell looks for this user\'s own'
complete -c ssctl -n "__fish_ssctl_using_subcommand completions" -s h -l help -d 'Print help (see more with \'--help\')'
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -s s -l statestore -d 'The statestore\'s Thrift port; twice, or with a comma, for an HA pair [default: localhost:24000]' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l web -d 'Their web pages, in the same order, or `none`. By default, port 25010 of each host, if that page is the statestore\'s own' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l relay -d 'Go through this relay. Its token is in SSCTL_RELAY_TOKEN, or --relay-token-file' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l flagfile -d 'A daemon\'s own gflags file, for the addresses, certificates and principal' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l callback -d 'Where the statestore can reach this machine. By default, the interface that faces it' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l listen -d 'Where to listen for its calls. By default, the first free port from 23050 to 23099' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -s o -l output -d 'How to print the result [default: table]' -r -f -a "table\t''
json\t''
jsonl\t''
yaml\t''"
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l timeout -d 'The longest to wait for anything, such as 10s or 2m' -r -f
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l read-only -d 'Refuse every change' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l context -d 'Use this saved cluster, and not the current one' -r
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l from -d 'Read this snapshot, and not a cluster. For `shard`, the output of `shard list -o json`' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l to -d 'Write every page into this folder' -r -F
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l sandbox -d 'Run this one command on a throwaway practice cluster'
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -s y -l yes -d 'Make a change without asking'
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l dry-run -d 'Print the plan for a change, and stop'
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -s v -l verbose -d 'Show each call, with its time'
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -l install -d 'Write every page where `man` looks for this user\'s own'
complete -c ssctl -n "__fish_ssctl_using_subcommand man" -s h -l help -d 'Print help'
function __fish_ssctl_live
    set -g __fish_ssctl_names (ssctl __complete (commandline -pc | string collect) 2>/dev/null)
    and set -q __fish_ssctl_names[1]
end
complete -c ssctl -n __fish_ssctl_live -f -a '$__fish_ssctl_names'
