### The roll, announcements, oversight and addresses. $player is a name, of unknown gender.

announcement-opt-out = This is an announcement. You can turn these off.
