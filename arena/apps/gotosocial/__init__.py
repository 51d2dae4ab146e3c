"""GoToSocial: the social network."""

from arena.apps.base import App
from arena.apps.gotosocial.client import NAME, register
from arena.apps.gotosocial.driver import SocialTenant, remains, wipe

APP = App(NAME, "/readyz", register, SocialTenant, wipe, remains)
