"""Elements, listeners, storage and the worker. It decides nothing, and alone touches the page."""
