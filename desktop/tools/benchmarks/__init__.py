"""The benchmarks that bench.py runs. docs/performance.md has their method and their figures."""
