announcement-opt-out = Dit is een mededeling. Je kunt ze uitzetten.
