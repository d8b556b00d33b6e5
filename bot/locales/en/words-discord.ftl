### What players type about a Discord server. See words.ftl.

command-take-on = take-on
command-live = live
command-channel = channel
command-speak = speak
word-only-here = only here | only-here
word-everywhere = everywhere
word-this-server = this server | this-server | here
word-share = share
