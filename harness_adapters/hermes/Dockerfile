ARG BASE_IMAGE=python:3.13-slim-bookworm
FROM ${BASE_IMAGE}
WORKDIR /adapter
COPY requirements.txt ./
RUN pip install --no-cache-dir --no-deps --requirement requirements.txt
COPY runner.py ./
