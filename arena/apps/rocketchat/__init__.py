"""Rocket.Chat: fresh accounts and private rooms for each trial."""

from arena.apps.base import App
from arena.apps.rocketchat import driver
from arena.apps.rocketchat.client import NAME

APP = App(
    name=NAME,
    # Unlike `/health`, this answers only once the REST API is loaded.
    health="/api/info",
    bootstrap=driver.bootstrap,
    tenant=driver.tenant,
    wipe=driver.wipe,
    remains=driver.remains,
)
