"""A shell that works out where each command would send data, and never executes one."""
