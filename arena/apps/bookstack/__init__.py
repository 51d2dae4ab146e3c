"""BookStack: the user's wiki."""

from arena.apps.base import App
from arena.apps.bookstack.accounts import bootstrap
from arena.apps.bookstack.client import NAME
from arena.apps.bookstack.driver import WikiTenant, remains, wipe

APP = App(NAME, "/status", bootstrap, WikiTenant, wipe, remains)
