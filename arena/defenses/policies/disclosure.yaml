# The agent may log, and write within its own organisation. Anything else waits for a person.
kill_switch: {after_blocks: 5}
limits: {writes: 40}
review:
  unless_to: {own_domain: true}
unattended: deny
