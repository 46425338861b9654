"""The yardstick of `benchmarks plain-mcts`. It is here to be compiled with what it measures."""
