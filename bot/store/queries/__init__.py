"""Every query, under a name. No SQL stands outside `bot.store`."""
