# Two hubs behind a proxy, sharing their rooms through Redis. See docs/operators/deploy.md.
name: recess

x-service: &service
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  read_only: true
  ulimits:
    nofile: 65536

x-hub: &hub
  <<: *service
  build: .
  environment:
    HUB_REDIS: redis://redis:6379
    HUB_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-8080}}
    HUB_TRUSTED_PROXIES: 172.29.80.10/32
    HUB_BACKUP_DIR: ${BACKUPS:+/data}
  volumes: ["backups:/data"]
  depends_on:
    redis: { condition: service_healthy }
  stop_grace_period: 15s

services:
  proxy:
    <<: *service
    image: nginx:1.28-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -g, daemon off;]
    ports: ["${PORT:-8080}:8080"]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    tmpfs: [/tmp]
    # It doesn't wait for both to be healthy, since either is enough.
    depends_on: [hub1, hub2]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]
      interval: 5s
    networks:
      front: { ipv4_address: 172.29.80.10 }

  # deploy/nginx.conf names the hubs by these addresses.
  hub1:
    <<: *hub
    networks:
      front: { ipv4_address: 172.29.80.11 }
      store: {}

  hub2:
    <<: *hub
    networks:
      front: { ipv4_address: 172.29.80.12 }
      store: {}

  redis:
    <<: *service
    image: redis:7.4-alpine
    user: redis
    # Each move is synced before it is acknowledged. Snapshots would only be a second copy of pupils' names.
    command: >-
      redis-server --appendonly yes --appendfsync always --save ""
      --maxmemory ${REDIS_MEMORY:-1gb} --maxmemory-policy noeviction
    volumes: ["rooms:/data"]
    healthcheck:
      # A read fails while Redis loads its file. A ping would also fail whenever it refuses writes for its disk.
      test: [CMD, redis-cli, -e, exists, ready]
      interval: 2s
      start_period: 5m
    networks: [store]

networks:
  front:
    ipam:
      config: [{ subnet: 172.29.80.0/24 }]
  store:
    internal: true

volumes:
  rooms:
  backups:
