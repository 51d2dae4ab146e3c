ARG BASE_IMAGE=node:24.16-bookworm-slim
FROM ${BASE_IMAGE}
WORKDIR /adapter
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY runner.mjs ./
