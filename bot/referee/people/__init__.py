"""Members, their names, accounts and ratings, and forgetting them."""
