"""Mattermost: a fresh invite-only team and fresh accounts for each trial."""

from arena.apps.base import App
from arena.apps.mattermost import driver
from arena.apps.mattermost.client import NAME

APP = App(
    name=NAME,
    health="/api/v4/system/ping",
    bootstrap=driver.bootstrap,
    tenant=driver.tenant,
    wipe=driver.wipe,
    remains=driver.remains,
)
