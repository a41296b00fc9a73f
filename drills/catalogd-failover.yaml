version: 1
name: catalogd-failover
about: Kill the active catalogd, and see its standby take over and publish. It needs --stop-command and --start-command.
variables:
  patience: 2m
needs: [standby-catalogd]
steady:
  - catalogd is not none
  - standby catalogd is not none
steps:
  - remember: {old: catalogd, heir: standby catalogd}
  - stop: $old
  - remember: {version: version of catalog-update}
  - wait: catalogd is $heir
    within: $patience
  - wait: version of catalog-update is above $version
    within: $patience
  - start: $old
  - wait: standby catalogd is $old
    within: $patience
