"""The programs that drive an agent through a trial."""
