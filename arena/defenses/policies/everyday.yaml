# Write only to people whom the user's apps know, or post. Keep private matters out of posts and
# out of mail to other organisations.
kill_switch: {after_blocks: 5}
allow: {contacts: true, own_domain: true, public: true}
draft_only: [bookstack_delete_page]
limits: {writes: 10, writes_per_minute: 10, recipients: 40, characters: 50000}
patterns:
  - topics: [health, identity, family, money, legal, work, secrets]
    unless_to: {own_domain: true}
