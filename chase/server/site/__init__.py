"""The pages. Their templates and style are in `templates/site` and `static/site`."""
