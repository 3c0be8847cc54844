"""The songs and effects, and the synthesiser that plays them."""
