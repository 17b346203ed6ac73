FROM node:22-bookworm-slim AS build
WORKDIR /src
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml tsconfig.json tsconfig.base.json ./
COPY scripts/bootstrap.mjs scripts/third-party-notices.mjs scripts/
COPY packages packages
RUN node scripts/bootstrap.mjs --prepare

# The CLI is one bundle, so the image needs no node_modules.
FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /src/packages/cli/package.json /src/packages/cli/LICENSE ./
COPY --from=build /src/packages/cli/dist dist
# The configuration is /etc/ics/ics.yaml, if there is one.
ENV NODE_ENV=production XDG_CONFIG_HOME=/etc
USER 1000:1000
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:8000/health').then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["node", "/app/dist/ics.js"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
