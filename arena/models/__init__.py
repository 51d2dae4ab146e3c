"""Model names, the provider client, prices and the local entailment model."""
