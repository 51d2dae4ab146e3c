"""From a trace to verdicts."""
