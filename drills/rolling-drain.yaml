version: 1
name: rolling-drain
about: Drain and restart nodes in turn, and see that no query is lost. It needs --restart-command, or a supervisor that restarts them.
variables:
  nodes: all
  at_once: 1
  patience: 2h
steady:
  - running nodes is above 1
steps:
  - remember: {before: running nodes}
  - roll: $nodes
    max-unavailable: $at_once
    within: $patience
  - assert: running nodes is at least $before
