"""Flat drawing over a level, for screens and films: laid out in 1280 × 720, with y down."""
