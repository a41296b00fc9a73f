version: 1
name: standby-loss
about: Silence the standby statestore, and see that the active carries on alone.
variables:
  patience: 90s
needs: [standby]
steady:
  - state is healthy
always:
  - actives is 1
steps:
  - remember: {leader: active, spare: standby, daemons: daemons on active}
  - disable-network: $spare
  - wait: role of $spare is recovering
    within: $patience
  - assert:
      - active is $leader
      - daemons on $leader is at least $daemons
  - enable-network: $spare
  - wait: daemons on $spare is at least $daemons
    within: $patience
