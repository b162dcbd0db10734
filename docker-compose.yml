# `docker compose up` needs no settings. The first start prints an API key in the log, unless
# AFFRAY_API_KEY is set in the shell or in .env.
name: affray

services:
  affray:
    build:
      context: .
      args:
        VERSION: ${AFFRAY_VERSION:-dev}
    environment:
      DATABASE_URL: postgres://affray@postgres:5432/affray?sslmode=disable
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:-affray}
      # With no value, each of these is passed on only if it is set.
      AFFRAY_API_KEY:
      AFFRAY_CORS_ORIGINS:
      AFFRAY_RATE_LIMIT:
      AFFRAY_LOG_LEVEL:
      AFFRAY_TRUSTED_PROXIES:
      AFFRAY_BASE_PATH:
      AFFRAY_METRICS_KEY:
      AFFRAY_ADMIN_KEY:
      AFFRAY_QUOTA_ENCOUNTERS:
      AFFRAY_QUOTA_CHARACTERS:
      AFFRAY_QUOTA_SUPPLEMENTS:
    ports:
      # This machine only. Set AFFRAY_PUBLISH=8080 to serve the network.
      - ${AFFRAY_PUBLISH:-127.0.0.1:8080}:8080
    volumes:
      - affray:/var/lib/affray
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, /usr/local/bin/affray, healthcheck]
      interval: 10s
      timeout: 5s
      start_period: 30s
    read_only: true
    cap_drop: [ALL]
    stop_grace_period: 30s
    restart: unless-stopped

  # No port is published, so only the service above can reach it.
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: affray
      POSTGRES_DB: affray
      # Read only at the first start, while the volume is empty.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-affray}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since the image's temporary server answers on the socket during the first start.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=affray, --dbname=affray]
      interval: 2s
      timeout: 5s
      retries: 30
    restart: unless-stopped

volumes:
  affray:
  postgres:
