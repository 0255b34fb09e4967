# The fake, and the portal behind nginx:  docker compose up --build
# The portal alone, against real hosts:   PORTAL_CONFIG=./config.json docker compose up --build portal

name: client-portal

x-confined: &confined
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  restart: unless-stopped

services:
  workbench:
    <<: *confined
    build: { context: ., target: workbench }
    environment:
      # Left empty, the workbench makes a token and prints it: docker compose logs workbench
      WORKBENCH_TOKEN: ${WORKBENCH_TOKEN:-}
    # The fake writes these port numbers into its links, so they must be the same outside.
    ports:
      - 127.0.0.1:4010:4010 # the fake and its console
      - 127.0.0.1:5173:5173 # the portal that sandboxes and scenarios open
    volumes:
      - workbench-data:/data
    healthcheck:
      test:
        [
          CMD,
          node,
          -e,
          "fetch('http://127.0.0.1:4010/__workbench/v1/health').then((reply) => process.exit(reply.ok ? 0 : 1))",
        ]
      interval: 10s
      timeout: 5s
      start_period: 30s

  # It does not depend on the workbench: it is the browser that calls the hosts.
  portal:
    <<: *confined
    build: { context: ., target: portal }
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - type: bind
        source: ${PORTAL_CONFIG:-./deploy/config.workbench.json}
        target: /etc/client-portal/config.json
        read_only: true
        bind: { create_host_path: false }
    healthcheck:
      test:
        [CMD, node, -e, "fetch('http://127.0.0.1:8080/config.json').then((reply) => process.exit(reply.ok ? 0 : 1))"]
      interval: 10s
      timeout: 5s
      start_period: 10s

volumes:
  workbench-data:
