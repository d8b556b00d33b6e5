command-take-on = ingaan-op
command-live = live
command-channel = kanaal
command-speak = servertaal
word-only-here = alleen hier
word-everywhere = overal
word-this-server = deze server | hier
word-share = delen
