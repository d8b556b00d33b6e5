"""The board in a browser. Only `links` is loaded where there is no [web] section."""
