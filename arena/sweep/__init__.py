"""Plan and run trials."""
