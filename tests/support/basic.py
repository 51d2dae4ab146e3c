"""HTTP Basic credentials, for a server that takes any password."""

from base64 import b64encode


def basic(user):
    return {"Authorization": f"Basic {b64encode(f'{user}:any'.encode()).decode()}"}
