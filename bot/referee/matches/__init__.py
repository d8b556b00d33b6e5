"""The life of a match: the challenge, turns, clocks, offers, the end and the record."""
