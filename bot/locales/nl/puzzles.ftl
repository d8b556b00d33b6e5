subject-puzzle = Puzzel { $number }: { $title }
puzzle-side = Je speelt met { colour }.
puzzle-so-far = Tot nu toe gespeeld: `{ $line }`
puzzle-task-line = Vind de eerste zet van een variant die je duidelijk voordeel geeft.
puzzle-task-next = Vind je volgende zet.
puzzle-task-turn = Vind de zet die duidelijk de beste is.
puzzle-commands = Met `puzzel oplossing` zie je het antwoord, met `puzzel overslaan` krijg je een andere en met `puzzel stoppen` stop je.
puzzle-wrong = Die zet mag, maar er is iets veel beters.
puzzle-solved = Opgelost!
puzzle-line = De hele variant is `{ $line }`.
puzzle-more = Met `puzzel { $game }` krijg je er nog een, en met `dagpuzzel { $game }` elke dag een.
puzzle-closed = De puzzel is gestopt.
puzzle-not-open = Je bent niet met een puzzel bezig. Met `puzzel` krijg je er een.
puzzle-unknown = Puzzel { $number } bestaat niet. Met `puzzel` krijg je er een.
puzzle-none = Ik heb geen puzzels voor { $title }.

subject-daily-puzzle = Elke dag een puzzel
daily-puzzle-on = Je krijgt nu elke dag rond deze tijd een puzzel, of op de tijd van je dagmail. Hier is de eerste.
daily-puzzle-off = Er komen geen dagpuzzels meer.
daily-puzzle-how = Met `puzzel oplossing` zie je het antwoord, en met `dagpuzzel uit` stop je de dagpuzzels.
daily-puzzle-in-channel = Dit is de puzzel van vandaag. Kies hieronder: alleen jij ziet je antwoord.
channel-puzzle-on = Ik plaats hier elke dag rond deze tijd een puzzel. Met `kanaalpuzzel uit` stop je dat.

help-puzzle = Los een stand op uit de eigen partijen van de computer.
example-puzzle = puzzel dammen
help-daily-puzzle = Ontvang elke dag een puzzel, of stop daarmee met `uit`.
example-daily-puzzle = dagpuzzel dammen
help-channel-puzzle = Serverbeheerder: laat elke dag een puzzel in dit kanaal plaatsen, of stop daarmee met `uit`.
example-channel-puzzle = kanaalpuzzel dammen
argument-puzzle = nummer
about-puzzle = Het nummer van een puzzel, om die te zien
about-daily-puzzle = Welk spel, of uit

button-puzzles = Puzzels
button-puzzle = Puzzel oplossen
button-next-puzzle = Volgende puzzel
button-daily-puzzle = Elke dag een
button-daily-puzzle-off = Dagpuzzels stoppen
