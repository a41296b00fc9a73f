version: 1
name: admissiond-restart
about: Restart the admissiond under load, and see that no limit is exceeded and no query is lost. Today's Impala fails this. It needs --restart-command.
variables:
  watch: 3s
  patience: 2m
steady:
  - admissiond is not none
  - running queries is above 0
always:
  - excess queries is 0
steps:
  - assert: lost queries is 0
  - remember: {daemon: admissiond, queued: queued ids}
  - restart: $daemon
  - wait: counted queries is at least 0
    within: $patience
  - assert: lost queries is 0
  - pause: $watch
  - assert:
      - failed among $queued is 0
      - lost queries is 0
      - leaked queries is 0
