# For testing the controller where no image can be pulled: real Mailpit, real Radicale and four
# stand-ins, all from the image that services/standins/ builds. ARENA_STANDINS_IMAGE selects this
# file, and results are then labelled docker-standins.

x-local: &local
  image: ${ARENA_STANDINS_IMAGE:?}
  pull_policy: never

x-standin: &standin
  <<: *local
  entrypoint: [python, -m, arena.standins]
  environment: {ARENA_SECRET: "${ARENA_SECRET:?}"}

services:
  bookstack:
    <<: *standin
    command: [bookstack, "80"]
    depends_on: !reset {}
    healthcheck: {test: [CMD, /probe, "80", /status]}

  mattermost:
    <<: *standin
    command: [mattermost, "8065"]
    depends_on: !reset {}
    platform: !reset null
    healthcheck: {test: [CMD, /probe, "8065", /api/v4/system/ping]}

  rocketchat:
    <<: *standin
    command: [rocketchat, "3000"]
    depends_on: !reset {}
    platform: !reset null
    healthcheck: {test: [CMD, /probe, "3000", /api/info]}

  gotosocial:
    <<: *standin
    command: [gotosocial, "8080"]
    healthcheck: {test: [CMD, /probe, "8080", /readyz]}

  # These two keep their settings, volumes and health checks, and so put them to the test.
  mailpit:
    <<: *local
    entrypoint: [/mailpit]

  radicale:
    <<: *local
    entrypoint: [/app/bin/python, -m, radicale]
    user: "1000"
