word-harder = moeilijker | sterker | hoger
word-easier = makkelijker | gemakkelijker | zwakker | lager
command-puzzle = puzzel | puzzels
command-daily-puzzle = dagpuzzel | dagelijkse puzzel | puzzel dagelijks
command-channel-puzzle = kanaalpuzzel
word-daily = dagelijks

command-endgame = eindspel
