from tests.support.served import gateway, provider

__all__ = ["gateway", "provider"]
