"""鋤大D (Big Two), played with real cards: the losers pay for the cards that they still hold."""
