"""Makes the draughts computer's weights and endgame tables. `make train` compiles it first."""
