version: 1
name: slow-subscriber
about: Have a test subscriber hang in an update, and see that it is named, holds up nobody else, and leaves no lag.
variables:
  topic: ssctl-drill
  patience: 60s
steady:
  - actives is 1
steps:
  - remember: {nodes: running nodes}
  - subscribe: {id: ssctl@drill-slow, topics: [$topic], create: true, updates: hang}
  - put: {topic: $topic, key: slow, value: written meanwhile}
  - wait: laggard of $topic is ssctl@drill-slow
    within: $patience
  - assert:
      - subscriber ssctl@drill-slow is live
      - running nodes is at least $nodes
  - unsubscribe: ssctl@drill-slow
  - wait: lag of $topic is 0
    within: $patience
