# A public Wildcall. Copy example.env to .env, fill it in, and run `docker compose up --detach --build`.
name: wildcall

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-wildcall: &wildcall
  <<: *service
  image: wildcall
  pull_policy: never
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    WILDCALL_URL: ${WILDCALL_URL:?Set WILDCALL_URL in .env}
    WILDCALL_SECRET_KEY: ${WILDCALL_SECRET_KEY:?Set WILDCALL_SECRET_KEY in .env}
    DATABASE_URL: postgres://wildcall:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/wildcall
    REDIS_URL: redis://redis/0
    EMAIL_URL: ${EMAIL_URL:-}
    WILDCALL_EMAIL_FROM: ${WILDCALL_EMAIL_FROM:-}
    WILDCALL_METRICS_TOKEN: ${WILDCALL_METRICS_TOKEN:-}
    WILDCALL_PUSH_SERVICES: ${WILDCALL_PUSH_SERVICES:-}
    WILDCALL_REACTIONS_ONLY: ${WILDCALL_REACTIONS_ONLY:-}
    WILDCALL_PAUSE_SCALE: ${WILDCALL_PAUSE_SCALE:-}
    WILDCALL_LOG_LEVEL: ${WILDCALL_LOG_LEVEL:-}
    WILDCALL_LOG_FORMAT: json
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-health: &health
  interval: 30s
  timeout: 15s
  start_period: 60s

x-web: &web
  <<: *wildcall
  command: [wildcall, web, --host, 0.0.0.0, --port, "8000"]
  healthcheck:
    <<: *health
    test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz?web')"]

x-worker: &worker
  <<: *wildcall
  healthcheck:
    <<: *health
    test: [CMD-SHELL, 'celery --broker "$$REDIS_URL" inspect ping --timeout 5 --destination "wildcall@$$(hostname)"']

services:
  postgres:
    <<: *service
    image: postgres:17
    # Each Wildcall process keeps a pool of up to 20.
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: wildcall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wildcall]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:8
    # Nothing in it needs to last: every deadline is in the database.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  migrate:
    <<: *wildcall
    build: {context: .., dockerfile: docker/Dockerfile}
    pull_policy: build
    command: [wildcall, migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  web-1: *web
  web-2: *web

  worker:
    <<: *worker
    command: [wildcall, worker, play]

  outbound:
    <<: *worker
    command: [wildcall, worker, outbound]

  thinking:
    <<: *worker
    command: [wildcall, worker, thinking]

  coaching:
    <<: *worker
    command: [wildcall, worker, coaching]

  beat:
    <<: *wildcall
    command: [wildcall, beat]
    healthcheck:
      <<: *health
      test: [CMD-SHELL, 'find "$$WILDCALL_DATA/beat-alive" -mmin -1 | grep .']

  proxy:
    <<: *service
    image: caddy:2
    environment:
      WILDCALL_URL: ${WILDCALL_URL:?Set WILDCALL_URL in .env}
    # Over IPv6, Docker would show every visitor as one address, and they would share its limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    depends_on: [web-1, web-2]
    healthcheck:
      <<: *health
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:2019/config/"]

volumes:
  database:
  certificates:
