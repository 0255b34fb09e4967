# Two images: `workbench` is the fake with its console, and `portal` is the production build behind nginx.

# The full image has the compiler that SQLite needs where its binary cannot be downloaded.
FROM node:22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY scripts/tooling/setup scripts/tooling/setup
RUN CLIENT_PORTAL_SKIP_PACKAGE_BUILD=1 npm ci
COPY . .
RUN npm run build:package && npm prune --omit=dev --omit=peer --ignore-scripts

FROM node:22-bookworm-slim AS workbench
ENV NODE_ENV=production
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/db/migrations db/migrations
COPY --from=build /app/seeds/scenarios seeds/scenarios
COPY --from=build /app/seeds/content/clips seeds/content/clips
RUN install -d -o node -g node /data
USER node
VOLUME /data
EXPOSE 4010 5173
CMD ["node", "dist/cli.js", "serve", "--host", "0.0.0.0", "--data-dir", "/data"]

# Node runs once, at the start, to turn the mounted configuration into the site and its Content-Security-Policy.
FROM node:22-bookworm-slim AS portal
RUN apt-get update && apt-get install -y --no-install-recommends nginx && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/dist/portal dist/portal
COPY --from=build /app/dist/source-maps dist/source-maps
COPY --from=build /app/dist/site.mjs dist/
COPY --from=build /app/deploy/nginx.conf /app/deploy/site.conf.template deploy/
# Empty, until an operator mounts their texts and logo there.
RUN mkdir -p /etc/client-portal/content
USER node
EXPOSE 8080
CMD ["sh", "-c", "node dist/site.mjs --config /etc/client-portal/config.json --content /etc/client-portal/content --out /tmp/site --listen 8080 && exec nginx -p /tmp/site -c nginx.conf"]
