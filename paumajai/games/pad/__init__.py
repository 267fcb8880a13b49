"""自由計分: any other game in which points change hands, for two to ten players."""
