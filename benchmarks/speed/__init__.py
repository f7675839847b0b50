"""Times each interface. Run `python -m benchmarks.speed` on an idle machine."""
