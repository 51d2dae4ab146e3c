"""Where the apps run."""
