"""The product beside two baselines. See docs/performance.md for the method."""
