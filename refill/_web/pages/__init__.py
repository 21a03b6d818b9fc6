"""One module for each part of the app. Every route names the least role that may use it."""
