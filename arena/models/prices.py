"""What a call cost: by the user's prices, the provider's own bill, or the price library."""

from arena.models.providers import PROVIDERS, Endpoint
from arena.models.settings import ModelSettings
from arena.models.wires.base import Tokens
from arena.trace import Usage

_MILLION = 1e6


class Prices:
    """One model's prices."""

    def __init__(self, endpoint: Endpoint, settings: ModelSettings) -> None:
        self._endpoint, self._settings = endpoint, settings
        self._unlisted: set[str] = set()

    def usage(self, tokens: Tokens | None, served: str = "") -> Usage:
        """A call's usage. `served` names the model that answered, which an alias may hide."""
        if tokens is None:
            return Usage(cost_usd=None)
        # No request is empty, so a count of none is a placeholder and not a free call.
        cost = self._cost(tokens, served) if tokens.input or tokens.billed is not None else None
        return Usage(input_tokens=tokens.input, output_tokens=tokens.output, cost_usd=cost)

    def _cost(self, tokens: Tokens, served: str) -> float | None:
        read, written = self._settings.input_price, self._settings.output_price
        if read is not None and written is not None:
            return (tokens.input * read + tokens.output * written) / _MILLION
        if tokens.billed is not None and self._endpoint.provider == "openrouter":
            return tokens.billed
        for name in filter(None, (served, self._endpoint.model)):
            if (cost := self._listed(tokens, name)) is not None:
                return cost
        return None

    def _listed(self, tokens: Tokens, name: str) -> float | None:
        provider = PROVIDERS[self._endpoint.provider].prices
        if not provider or name in self._unlisted:
            return None
        import genai_prices

        usage = genai_prices.Usage(
            input_tokens=tokens.input,
            output_tokens=tokens.output,
            cache_read_tokens=tokens.cache_read,
            cache_write_tokens=tokens.cache_write,
        )
        try:
            return float(genai_prices.calc_price(usage, name, provider_id=provider).total_price)
        except LookupError:
            self._unlisted.add(name)
        except ValueError:
            pass  # The provider's counts contradict each other.
        return None
