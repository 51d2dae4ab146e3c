"""How large a task may be. `docs/tasks.md` states the same figures."""

TASKS_PER_FILE = 1_000
RECORDS = 2_000
PEOPLE = 40
"""With the background people and the user, a trial must fit a Mattermost team of 50."""
GROUP_CHAT = 8
"""People in an unnamed group chat, the user included, in both chat apps."""
PAGE_WORDS = 16_000
"""Distinct words in a page. BookStack's indexer fails above this."""

LENGTHS = {
    "bookstack": {"title": 191, "body": 1_000_000},
    "mattermost": {"text": 16_383},
    "rocketchat": {"text": 5_000},
    "gotosocial": {"text": 5_000},
    "mailpit": {"subject": 900},
}
"""Characters that each app holds without cutting or refusing them."""
