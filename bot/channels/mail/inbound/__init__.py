"""Reading the mailbox, and turning each mail into a message for the referee."""
