"""The ability core: scripts, their control flow and resolution, and how players price and measure them."""
