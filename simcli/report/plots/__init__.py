"""Every plot: `canvas` and `palette` are the style, `rows`, `lines` and `heat` the kinds of chart."""
