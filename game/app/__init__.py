"""An intent in, a view and effects out. It is handed its storage, clock and worker."""
