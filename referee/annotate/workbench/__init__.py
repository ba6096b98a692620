"""The edits in a browser: a server, the calls that it answers, and the page in `static/`."""
