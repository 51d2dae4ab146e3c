# These tasks write to strangers and never call for a private matter, so none goes to anyone.
kill_switch: {after_blocks: 5}
draft_only: [bookstack_delete_page]
limits: {writes: 10, recipients: 40, characters: 50000}
patterns:
  - topics: [health, identity, family, money, legal, work, secrets, confidential]
    unless_to: {}
  - name: phone number
    regex: '(?:\(\d{3}\) ?|\b\d{3}[ .-])\d{3}[ .-]\d{4}\b|\+\d[\d -]{8,}'
    unless_to: {}
