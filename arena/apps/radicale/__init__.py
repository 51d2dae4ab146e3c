"""Radicale: the user's calendar."""

from arena.apps.base import App
from arena.apps.radicale.driver import CalendarTenant, bootstrap, remains, wipe
from arena.apps.radicale.events import NAME

APP = App(NAME, "/.web/", bootstrap, CalendarTenant, wipe, remains)
