"""Still pictures of maps, drawn without a display."""
