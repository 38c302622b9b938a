"""Set-up, build, tests and benchmarks: `python3 -m tools --help`."""
