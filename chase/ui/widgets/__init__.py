"""The widget kit: everything is laid out in the 1280 × 720 view, with y down."""
