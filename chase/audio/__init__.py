"""Songs and effects. The window keeps one `Mixer`, and needs nothing else from here."""
