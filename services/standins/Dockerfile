# Four stand-ins, real Mailpit and real Radicale in one image. `gather` downloads its parts,
# so that `build` needs no network. The base needs Python 3.11 and bash.
ARG BASE_IMAGE=python:3.11-slim-bookworm
FROM ${BASE_IMAGE}
COPY root /
# Radicale's own image has these paths and this owner.
RUN mkdir -p /app/bin /var/lib/radicale \
    && ln -s "$(command -v python)" /app/bin/python \
    && chown 1000 /var/lib/radicale
ENV PYTHONPATH=/site
