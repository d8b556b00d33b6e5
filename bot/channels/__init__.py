"""The ways in and out. A channel translates and delivers, and holds no rule."""
