# Tests of alerts.yml: promtool test rules deploy/alerts_test.yml. In each, hub a needs a person and hub b does not.
rule_files: [alerts.yml]

tests:
  - interval: 1m
    input_series:
      - { series: 'up{job="recess",instance="a"}', values: 1 0x10 }
      - { series: 'up{job="recess",instance="b"}', values: 1 1 1 1 0 0 0 1x5 }
      - { series: 'up{job="other",instance="b"}', values: 0x10 }
    alert_rule_test:
      - { alertname: RecessHubDown, eval_time: 5m }
      - alertname: RecessHubDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: { instance: a, severity: critical, job: recess }
            exp_annotations:
              summary: The hub doesn't answer. Start it, and read its log.

  - interval: 1m
    input_series:
      - { series: 'recess_store_up{instance="a"}', values: 1 0x5 }
      - { series: 'recess_store_up{instance="b"}', values: 1 0 1 0 1 1 }
    alert_rule_test:
      - { alertname: RecessStoreAway, eval_time: 2m }
      - alertname: RecessStoreAway
        eval_time: 3m
        exp_alerts:
          - exp_labels: { instance: a, severity: critical }
            exp_annotations:
              summary: The hub can't use its store, so nobody can play on it. Check Redis or the disk.

  - interval: 1m
    input_series:
      - { series: 'recess_store_full{instance="a"}', values: 0 1 0x20 }
      - { series: 'recess_store_full{instance="b"}', values: 0x20 }
    alert_rule_test:
      - alertname: RecessStoreFull
        eval_time: 5m
        exp_alerts:
          - exp_labels: { instance: a, severity: critical }
            exp_annotations:
              summary: The store is refusing moves. Free some disk, or give Redis more memory.
      - { alertname: RecessStoreFull, eval_time: 15m }

  - interval: 1m
    input_series:
      - { series: 'recess_refusals_total{instance="a",code="store_full"}', values: 0 3x20 }
      - { series: 'recess_refusals_total{instance="b",code="room_full"}', values: 0+1x20 }
    alert_rule_test:
      - alertname: RecessStoreFull
        eval_time: 5m
        exp_alerts:
          - exp_labels: { instance: a, severity: critical }
            exp_annotations:
              summary: The store is refusing moves. Free some disk, or give Redis more memory.
      - { alertname: RecessStoreFull, eval_time: 15m }

  - interval: 1m
    input_series:
      - { series: 'recess_reloads_total{instance="a"}', values: 0 1x90 }
      - { series: 'recess_reloads_total{instance="b"}', values: 2 2 0x90 }
    alert_rule_test:
      - alertname: RecessMovesLost
        eval_time: 30m
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: Redis has lost moves that it had acknowledged. Check its persistence, and any failover.
      - { alertname: RecessMovesLost, eval_time: 70m }

  - interval: 1m
    input_series:
      - { series: 'recess_refusals_total{instance="a",code="internal"}', values: 0 1x90 }
      - { series: 'recess_refusals_total{instance="b",code="bad_move"}', values: 0+9x90 }
    alert_rule_test:
      - alertname: RecessFaults
        eval_time: 30m
        exp_alerts:
          - exp_labels: { instance: a, severity: warning, code: internal }
            exp_annotations:
              summary: Requests have failed by a bug or a damaged room. Read the hub's log.
      - { alertname: RecessFaults, eval_time: 70m }

  - interval: 5m
    input_series:
      - { series: 'recess_backup_timestamp_seconds{instance="a"}', values: 0x400 }
      - { series: 'recess_backup_timestamp_seconds{instance="b"}', values: 0x288 86700x111 }
    alert_rule_test:
      - { alertname: RecessBackupLate, eval_time: 25h30m }
      - alertname: RecessBackupLate
        eval_time: 27h
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: There has been no backup for over a day. The hub's log says why.

  - interval: 1m
    input_series:
      - { series: 'recess_backup_unreadable_rooms{instance="a"}', values: 0 1x5 }
      - { series: 'recess_backup_unreadable_rooms{instance="b"}', values: 1 0x5 }
      - { series: 'recess_backups_of_other_stores{instance="a"}', values: 0 14x5 }
      - { series: 'recess_backups_of_other_stores{instance="b"}', values: 14 0x5 }
    alert_rule_test:
      - alertname: RecessBackupLacksRooms
        eval_time: 2m
        exp_alerts:
          - exp_labels: { instance: a, severity: warning }
            exp_annotations:
              summary: The last backup lacks rooms that are damaged, so no older one is dropped. "hub export" names them.
      - alertname: RecessStoreReplaced
        eval_time: 2m
        exp_alerts:
          - exp_labels: { instance: a, severity: critical }
            exp_annotations:
              summary: The store isn't the one that was backed up, so it may have lost its data. The hub's log names the backup to import.

  - interval: 1m
    input_series:
      - { series: 'recess_certificate_expiry_timestamp_seconds{instance="a"}', values: 608400x120 }
      - { series: 'recess_certificate_expiry_timestamp_seconds{instance="b"}', values: 0x5 7776000x120 }
    alert_rule_test:
      - { alertname: RecessCertificateEnding, eval_time: 10m }
      - { alertname: RecessCertificateEnding, eval_time: 70m }
      - alertname: RecessCertificateEnding
        eval_time: 80m
        exp_alerts:
          - exp_labels: { instance: a, severity: critical }
            exp_annotations:
              summary: The certificate is missing, or ends within a week. The hub's log names the cause.
