# Prometheus rules for what a hub can't put right by itself. See docs/operators/monitoring.md.
groups:
  - name: recess
    rules:
      - alert: RecessHubDown
        expr: up{job="recess"} == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: The hub doesn't answer. Start it, and read its log.

      - alert: RecessStoreAway
        expr: recess_store_up == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The hub can't use its store, so nobody can play on it. Check Redis or the disk.

      # A store at its limit takes a write now and then, so this doesn't wait for it to be full all the time.
      - alert: RecessStoreFull
        expr: max_over_time(recess_store_full[10m]) == 1 or sum without (code) (increase(recess_refusals_total{code="store_full"}[10m])) > 0
        labels: { severity: critical }
        annotations:
          summary: The store is refusing moves. Free some disk, or give Redis more memory.

      - alert: RecessMovesLost
        expr: increase(recess_reloads_total[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: Redis has lost moves that it had acknowledged. Check its persistence, and any failover.

      - alert: RecessFaults
        expr: increase(recess_refusals_total{code=~"internal|room_damaged"}[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: Requests have failed by a bug or a damaged room. Read the hub's log.

      - alert: RecessBackupLate
        expr: time() - recess_backup_timestamp_seconds > 25 * 3600
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: There has been no backup for over a day. The hub's log says why.

      - alert: RecessBackupLacksRooms
        expr: recess_backup_unreadable_rooms > 0
        labels: { severity: warning }
        annotations:
          summary: The last backup lacks rooms that are damaged, so no older one is dropped. "hub export" names them.

      - alert: RecessStoreReplaced
        expr: recess_backups_of_other_stores > 0
        labels: { severity: critical }
        annotations:
          summary: The store isn't the one that was backed up, so it may have lost its data. The hub's log names the backup to import.

      - alert: RecessCertificateEnding
        expr: recess_certificate_expiry_timestamp_seconds - time() < 7 * 86400
        for: 15m
        labels: { severity: critical }
        annotations:
          summary: The certificate is missing, or ends within a week. The hub's log names the cause.
