version: 1
name: failover
about: Silence the active statestore, and see the standby take over with every node.
variables:
  patience: 90s
needs: [failover]
steady:
  - state is healthy
always:
  - actives is at most 1
steps:
  - remember: {old: active, heir: standby, nodes: running nodes}
  - disable-network: $old
  - wait: active is $heir
    within: $patience
  - wait: running nodes is at least $nodes
    within: $patience
  - enable-network: $old
  - wait: role of $old is standby
    within: $patience
