"""Programs that the make targets run on a private desktop."""
