### Words in pictures, on boards in letters, and on the score sheet. Room is short everywhere.

board-colour = { colour }
board-from-side = From { colour }'s side
# Beside a player's name: about 9 letters.
board-to-move = to move
board-preview = preview
board-wins = wins
board-drawn = drawn
# On Chebache's trays: about 9 letters.
board-start = Start
board-finish = Finish
# The race, under a Chebache board: about 16 letters before the two counts, and 24 after them.
board-race-left = Spaces to go:
board-race-lead = { colour } leads by { $lead }
board-race-level = The race is level
# The key under a Chebache board: 35 letters for all six.
board-key-tivit = Tivit
board-key-step = step
board-key-jump = jump
board-key-taken = taken
board-key-chebache = chebache
board-key-controlled = controlled

## Under a board in letters: 35 characters a line. The letters w, b, W and B stay.

diagram-draughts =
    w b: White's and Black's men
    W B: kings   . empty
diagram-paths =
    { colour } runs S, 1, 2 ... 17, F.
    (4) is { other-colour }'s 4.  2* is a Tivit.
diagram-men = w b: men   . empty
diagram-men-and-kings =
    w b: men   W B: Kings   . empty
    The top of a stack is on its right.
diagram-controlled = ! controlled by a chebache

replay-start =
    { $stride ->
        [1] The start
       *[other] The start. One turn in { $stride } is shown.
    }

## The score sheet.

sheet-title = Score sheet: { $title }, game { $number }
sheet-name = { $title }, game { $number }: { $white } v { $black }
sheet-footer = { $sheet }. Page { $page }
sheet-tournament = Tournament
sheet-date = Date
sheet-round = Round
sheet-result = Result
sheet-points = { colour }'s points
sheet-time = { colour }'s time used
sheet-signature = { colour }'s signature
sheet-set-up = Set up from { $position }
sheet-remark =
    { $turns ->
        [0] { $remark } (After the start)
       *[other] { $remark } (After { $move })
    }
sheet-unfinished = The game is not over.
# $ending is a whole sentence, or empty.
sheet-decided =
    { $side ->
        [none] { $score }. Drawn. { $ending }
       *[other] { $score }. { colour } wins. { $ending }
    }
