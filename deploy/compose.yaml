# UNTESTED: no container engine has run this file.
#
#   PAUMAJAI_DOMAIN=mahjong.example.org docker compose -f deploy/compose.yaml up --detach
name: paumajai

services:
  app:
    build: ..
    restart: unless-stopped
    # No port is published: only Caddy may reach a server that believes forwarded addresses.
    environment:
      PAUMAJAI_TRUSTED_PROXIES: "1"
      PAUMAJAI_OPEN_WORD: ${PAUMAJAI_OPEN_WORD:-}
      PAUMAJAI_PUBLIC_URL: https://${PAUMAJAI_DOMAIN:?Set PAUMAJAI_DOMAIN to the name of the site}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL

  backup:
    build: ..
    restart: unless-stopped
    depends_on:
      - app
    init: true
    command: sh /backup-nightly.sh /backups --keep 14 --data /data
    volumes:
      - ./backup-nightly.sh:/backup-nightly.sh:ro
      # A reader of SQLite writes too, to the -shm file beside the database.
      - data:/data
      - backups:/backups
    read_only: true
    tmpfs:
      - /tmp
    network_mode: none
    cap_drop:
      - ALL

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - app
    environment:
      PAUMAJAI_DOMAIN: ${PAUMAJAI_DOMAIN}
      PAUMAJAI_UPSTREAM: app:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  backups:
  certificates:
