"""Mailpit: the user's email."""

from arena.apps.base import App
from arena.apps.mailpit.client import NAME
from arena.apps.mailpit.driver import MailTenant, bootstrap, remains, wipe

APP = App(NAME, "/readyz", bootstrap, MailTenant, wipe, remains)
