# Two hubs behind a proxy, sharing their rooms through Redis. See docs/deploy.md.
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
    HUB_PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
    HUB_TRUSTED_PROXIES: 172.29.80.10/32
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
    depends_on:
      hub1: { condition: service_healthy }
      hub2: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]
      interval: 5s
    networks:
      front: { ipv4_address: 172.29.80.10 }

  # The hubs' addresses are fixed because nginx looks them up only when it starts.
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
    command: [redis-server, --appendonly, "yes", --appendfsync, everysec, --maxmemory-policy, noeviction]
    volumes: ["rooms:/data"]
    healthcheck:
      # While Redis loads its file, it answers with an error instead.
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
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
