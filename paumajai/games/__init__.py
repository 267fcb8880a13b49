"""The rules of each game, behind one protocol. Pure: no web, no database, no clock."""
