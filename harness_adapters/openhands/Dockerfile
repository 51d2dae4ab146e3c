ARG BASE_IMAGE=python:3.13-slim-bookworm
FROM ${BASE_IMAGE}
RUN command -v tmux || (apt-get update && apt-get install --yes --no-install-recommends tmux \
    && rm -rf /var/lib/apt/lists/*)
WORKDIR /adapter
COPY requirements.txt ./
RUN pip install --no-cache-dir --no-deps --requirement requirements.txt
COPY runner.py ./
# The sandbox's user has no login shell for tmux to start.
ENV SHELL=/bin/bash
