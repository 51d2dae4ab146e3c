"""The tools and the model as an agent reaches them: the only place that records."""
