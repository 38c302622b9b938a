"""The benchmarks: `python3 -m tools bench [NAME]`."""
