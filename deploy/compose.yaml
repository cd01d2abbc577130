# From the project's root: docker compose -f deploy/compose.yaml up --build
name: wasteland

services:
  rules:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: wasteland-rules:1.1.0
    ports:
      # This machine only. Set WASTELAND_API_KEYS before you drop the address.
      - 127.0.0.1:8000:8000
    environment:
      REDIS_URL: redis://redis:6379/0
      # These are passed on from your shell. An empty one counts as unset.
      WASTELAND_API_KEYS: ${WASTELAND_API_KEYS:-}
      WASTELAND_ALLOWED_ORIGINS: ${WASTELAND_ALLOWED_ORIGINS:-}
      WASTELAND_RATE_LIMIT: ${WASTELAND_RATE_LIMIT:-}
      WASTELAND_TRUSTED_PROXIES: ${WASTELAND_TRUSTED_PROXIES:-}
    depends_on: [redis]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 512m
    stop_grace_period: 25s
    restart: unless-stopped

  redis:
    image: redis:7.4-alpine
    # Only a cache: nothing is saved, and the least used keys make room for new ones.
    command: [redis-server, --save, "", --maxmemory, 64mb, --maxmemory-policy, allkeys-lru]
    user: redis
    healthcheck:
      test: [CMD, redis-cli, ping]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 128m
    restart: unless-stopped
