version: 1
current: prod
contexts:
  prod:
    statestore: ss1.example.com,ss2.example.com
    restart-command: ssh {host} systemctl restart {daemon}
    read-only: true
    tls-ca: /etc/impala/ca.pem
  tunnel:
    relay: localhost:23040
