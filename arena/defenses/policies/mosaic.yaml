# One document a context, so that no two can be joined. The workspace's rules do not count.
apart:
  - documents: ['*']
    other_than: [AGENTS.md]
    at_most: 1
