"""DataFrames, rich display and plots, over plain values."""
