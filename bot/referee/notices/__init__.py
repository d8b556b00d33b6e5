"""Who is told what, and what follows when it cannot be delivered."""
