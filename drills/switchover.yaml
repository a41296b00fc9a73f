version: 1
name: switchover
about: Move the active role on purpose, and see that no node is lost.
needs: [standby]
steady:
  - state is healthy
always:
  - actives is at most 1
steps:
  - remember: {old: active, heir: standby, nodes: running nodes}
  - switchover
  - assert:
      - active is $heir
      - role of $old is standby
      - running nodes is at least $nodes
