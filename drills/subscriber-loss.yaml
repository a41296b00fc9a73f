version: 1
name: subscriber-loss
about: Have a test subscriber miss its heartbeats, and see it evicted and its transient entry deleted.
variables:
  topic: ssctl-drill
  patience: 60s
steady:
  - actives is 1
steps:
  - remember: {daemons: daemons on active}
  - subscribe:
      id: ssctl@drill-lost
      topics: [$topic]
      create: true
      transient: true
      publish: {lost: here}
      miss-heartbeats: true
      after: 2s
  - wait: value of $topic lost is here
    within: $patience
  - wait: subscriber ssctl@drill-lost is gone
    within: $patience
  - assert:
      - value of $topic lost is none
      - daemons on active is at least $daemons
