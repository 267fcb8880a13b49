"""Computer players. Each is given a `Sight`, never the hand, so it cannot see hidden cards."""
