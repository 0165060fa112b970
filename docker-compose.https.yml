# Adds HTTPS to docker-compose.yml, for the name in DOMAIN. See docs/operators/https.md.
x-hub: &hub
  environment:
    HUB_DOMAIN: ${DOMAIN:?set DOMAIN to the name of this server}
    HUB_PUBLIC_URL: https://${DOMAIN:-}
    HUB_ADDR: ":8080"
    HUB_HTTPS_ADDR: ":8443"
    HUB_ACME_URL: ${ACME_URL:-}

services:
  proxy:
    ports: !override ["80:8080", "443:8443"]
    volumes: ["./deploy/nginx-https.conf:/etc/nginx/nginx.conf:ro"]
  hub1: *hub
  hub2: *hub
