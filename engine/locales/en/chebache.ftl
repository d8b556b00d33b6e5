### Chebache.
###
### $side is the side to move, unless a comment says otherwise. $men and $kings count the pieces of
### one stack: up to four men and two Kings. $space, $origin and $target are spaces of the mover's
### path: 0 is Start, 18 is Finish. $high and $low are the dice of the roll. Notation in a
### placeholder is already in backticks. Notation and `pass` are typed the same in every language.

## Phrases that the messages below refer to. Another language may need other ones.

chebache-men =
    { $men ->
        [1] a man
        [2] two men
        [3] three men
       *[4] four men
    }
chebache-men-counted =
    { $men ->
        [1] one man
       *[other] { chebache-men }
    }
chebache-kings =
    { $kings ->
        [1] a King
       *[2] two Kings
    }
chebache-pieces =
    { $kings ->
        [0] { chebache-men }
       *[other]
            { $men ->
                [0] { chebache-kings }
               *[other] { chebache-kings } and { chebache-men }
            }
    }
chebache-your-space =
    { $space ->
        [0] Start
        [18] Finish
       *[other] your { $space }
    }
chebache-on-your-space =
    { $space ->
        [0] in Start
       *[other] on { chebache-your-space }
    }
chebache-origin =
    { $origin ->
        [0] Start
       *[other] { $origin }
    }
chebache-target =
    { $target ->
        [18] Finish
       *[other] { $target }
    }
chebache-journey =
    { $direction ->
        [backward] { chebache-pieces } from { chebache-origin } back to { chebache-target }
       *[forward] { chebache-pieces } from { chebache-origin } to { chebache-target }
    }
# $owed is the number of steps that the turn must make.
chebache-owed =
    { $owed ->
        [1] one
        [2] two
        [3] three
       *[4] four
    }
# $steps is the number of steps that the roll gives.
chebache-steps-of-roll =
    { $steps ->
        [2] two
       *[4] four
    }
chebache-how-to-write = Write each step as its two spaces, like `2/7, 8\6` or `S-5 8-6`, and a jump like `4^6`.

## Titles, and the rules in paragraphs.

chebache-title = Chebache
chebache-rules-aim = Chebache is a race with dice. Each side runs along its own path, from Start (`S`) over spaces 1 to 17 to Finish (`F`). You win by bringing all your twelve men and your King into Finish, or by trapping a King of your opponent's.
chebache-rules-steps = Each die moves one piece that many spaces, and doubles give four steps. Use as many dice as you can. Type each step as its two spaces: `2/7, 8\6` or `2-7 8-6`, and `K4/10` for the King. A man goes backward only from a Tivit (2, 8, 10 or 16), a King from anywhere. Finish needs the exact count, except from your rearmost space.
chebache-rules-stacks = A man weighs 1 and a King 2. A stack weighs 4 at most, and only its top piece steps. The odd spaces are intersections, shared with your opponent. Bring at least the defenders' weight onto one, and their men go back to Start and their King becomes yours.
chebache-rules-jumps = After the steps you may jump once, from an even space to the next, over an intersection that you hold, and on over more: `4^6`, or `2(4^8)` for two men together.
chebache-rules-traps = Three spaces in a row, odd, even, odd, make a chebache. It controls one space of your opponent's path: they cannot land there, and what they leave there at the end of their turn is trapped. Trapped men go back to Start; a trapped King loses the game.

chebache-basic-title = Basic Chebache
chebache-basic-rules-aim = Basic Chebache is a race with dice. Each side runs along its own path, from Start (`S`) over spaces 1 to 17 to Finish (`F`). You win by bringing all your twelve men into Finish.
chebache-basic-rules-steps = Each die moves one man forward that many spaces, and doubles give four steps. Use as many dice as you can. Type each step as its two spaces: `2/7, 8/10` or `2-7 8-10`. Finish needs the exact count, except from your rearmost space.
chebache-basic-rules-stacks = A space holds four men at most. The odd spaces are intersections, shared with your opponent. Bring as many men onto one as your opponent has there, and theirs go back to Start.
chebache-basic-rules-traps = Three spaces in a row, odd, even, odd, make a chebache. It controls one space of your opponent's path: they cannot land there, and men that they leave there at the end of their turn go back to Start.

## A turn that was played.

# What a side's even space is called in the opponent's sentences and pictures: the colour's
# initial, and the number. It can stand wherever a played turn has $space, $origin or $target.
chebache-private-space =
    { $side ->
        [white] W{ $space }
       *[black] B{ $space }
    }
# $spaces lists where the $kings trapped Kings stand.
chebache-turn-king-lost = { colour } rolled { $high } and { $low } and could not save the King trapped on { $spaces }.
chebache-turn-no-step = { colour } rolled { $high } and { $low } and had no step.
# $steps is one chebache-turn-step, or several that chebache-turn-then has joined.
chebache-turn-moved = { colour } rolled { $high } and { $low } and moved { $steps }.
# Only ever an item of the list in chebache-turn-moved, so it takes the form that is needed there.
chebache-turn-step = { chebache-journey }
chebache-turn-then = { $earlier }, then { $next }
# $men and $kings are the defenders.
chebache-turn-attack =
    { $kings ->
        [0] The attack on { $space } sent { chebache-men-counted } of { other-colour }'s back to Start.
       *[other]
            { $men ->
                [0] The attack on { $space } captured { chebache-kings }, now { colour }'s.
               *[other] The attack on { $space } sent { chebache-men-counted } of { other-colour }'s back to Start and captured { chebache-kings }, now { colour }'s.
            }
    }
chebache-turn-sacrifice = To make room, { colour } sent { chebache-men } back to Start.
chebache-turn-jump = { colour } then jumped { chebache-journey }.
chebache-turn-trapped = { other-colour }'s chebache trapped { chebache-men } on { colour }'s { $space }, who went back to Start.
# In these two, $space is on the opponent's path.
chebache-turn-threat = { colour }'s chebache threatens to trap what is on { other-colour }'s { $space }.
chebache-turn-chebache = { colour } made a chebache, which controls { other-colour }'s { $space }.
# $side is the side that has won.
chebache-turn-home = { colour } has nothing left outside Finish.

## What can be done with a roll. $moves lists steps or jumps in notation.

chebache-options-no-die = Neither die can be used.
chebache-options-die = With the { $die }: { $moves }
chebache-options-each-die = With each { $die }: { $moves }
chebache-options-die-second = The { $die } can be played only after the other die.
chebache-options-die-unusable = The { $die } cannot be used.
chebache-options-fewer-steps = Only { chebache-owed } of your { chebache-steps-of-roll } steps can be made.
chebache-options-doubles = Doubles give four steps, and one piece may take several.
chebache-options-jump-now = You may jump: { $moves }
chebache-options-no-jump = No jump is open yet. Your steps may open one, over an intersection that you hold.
chebache-options-jump-later = After the steps you may make one jump. As the board stands now: { $moves }
chebache-options-threat =
    { $kings ->
        [0] { other-colour }'s chebache threatens to trap { chebache-pieces } on your { $space }. Men left there go back to Start: move away, or break the chebache by an attack.
       *[other] { other-colour }'s chebache threatens to trap { chebache-pieces } on your { $space }. You must save your King: move away, or break the chebache by an attack.
    }
chebache-options-example = A whole turn, for example: { $turn }

## The labels of a draft's choices. Keep each under 100 characters.

chebache-choice-step-from = Step from { chebache-origin }
chebache-choice-jump-from = Jump from { chebache-origin }
chebache-choice-step = Move { chebache-journey }
# $men and $kings are the defenders, and $piece is the one that moves.
chebache-choice-attack =
    Move { $piece ->
        [king] a King
       *[man] a man
    } from { chebache-origin } { $direction ->
        [backward] back to
       *[forward] to
    } { $target }, attacking { chebache-pieces }
chebache-choice-jump = Jump { chebache-journey }
# From Start, the player chooses the King's place in the group.
chebache-choice-ordered-jump =
    { $king_place ->
        [top] Jump { chebache-journey }, King on top
        [bottom] Jump { chebache-journey }, King below
       *[middle] Jump { chebache-journey }, King in the middle
    }

## Remarks on a draft: what the turn would do, were it played.

chebache-draft-trapped =
    { $men ->
        [1] A man
        [2] Two men
        [3] Three men
       *[4] Four men
    } on your { $space } would be trapped, and go back to Start.
chebache-draft-win = You would win the game.
chebache-draft-loss = You would lose the game.
chebache-draft-nothing-moves = Nothing can move from { chebache-your-space } at that point.
chebache-draft-light-attack = Your attack on { $space } is too light so far: more pieces must join it.
# $dice lists numbers, and $moves lists steps in notation.
chebache-draft-next-step = Dice left: { $dice }. Your next step can be { $moves }.
# $men and $kings are the defenders. $sacrificed counts the reader's men that must make room.
chebache-draft-attack =
    { $sacrificed ->
        [0] The attack on { $space } would take { chebache-pieces }.
        [1] The attack on { $space } would take { chebache-pieces }, and send a man of yours to Start.
        [2] The attack on { $space } would take { chebache-pieces }, and send two men of yours to Start.
        [3] The attack on { $space } would take { chebache-pieces }, and send three men of yours to Start.
       *[4] The attack on { $space } would take { chebache-pieces }, and send four men of yours to Start.
    }
# $space is on the opponent's path.
chebache-draft-chebache = You would have a chebache, which controls { other-colour }'s { $space }.

## A text that is not a turn.

chebache-text-too-long = A turn has at most { $most } characters. { chebache-how-to-write }
chebache-text-times = For two men that take one step, write it twice, or `2(2/4)`.
chebache-text-empty = I found no turn there. { chebache-how-to-write }
chebache-text-two-rolls = That has two rolls in it. Send one turn at a time.
chebache-text-pass-with-steps = `pass` is for a turn with no step. Send the steps or `pass`.
chebache-text-unreadable = I cannot read { $text }. { chebache-how-to-write }
chebache-text-no-such-space = There is no space { $number }. Your path is `S` (Start), 1 to 17, and `F` (Finish).
chebache-text-no-roll = The roll is missing. Put it first, like `[5 2]; 2/7, 8\6`.
chebache-bad-roll = A turn of Chebache needs a roll of two dice, each from 1 to 6.

## A turn that cannot be played.

chebache-label-side = That is labelled as { other-colour }'s turn, but { colour } is to move. If you do mean it for this turn, send it without the label.
chebache-label-number = That is labelled as turn { $typed }, but this is turn { $number }. If you do mean it for this turn, send it without the label.
chebache-wrong-roll = The roll for this turn is { $roll }, not { $typed }, so the steps must be for { $high } and { $low }.
# $claim is a consequence that the player typed, such as `X1@7`.
chebache-false-claim = { $claim } does not happen. In full, that turn is { $full }. If it is the one you want, send { $turn }.
chebache-ambiguous =
    That fits { $count ->
        [2] two
        [3] three
        [4] four
       *[other] { $count }
    } turns with different results. Send the one that you mean, step by step: { $turns }.
chebache-too-many-steps = That is { $typed } steps, but a roll of { $high } and { $low } gives { chebache-steps-of-roll }.
chebache-jump-hint = A jump is written with `^`, like `4^6`.
chebache-doubles-hint = Doubles give four steps.
chebache-dice-unused =
    You must use as many dice as you can: with { $high } and { $low } you can make { $owed ->
        [1] one step
       *[other] { chebache-owed } steps
    }, and you gave { $used ->
        [0] none
        [1] one
        [2] two
       *[3] three
    }.
chebache-dead-end = You must use as many dice as you can, here { chebache-owed }, and after that beginning you could not.
# $men and $kings are the defenders, who weigh $weight. The attackers are one King, or up to three pieces.
chebache-light-attack =
    { other-colour } has { chebache-pieces } on your { $space }, so { $moving_kings ->
        [0]
            { $moving_men ->
                [1] one man
                [2] two men
               *[3] three men
            }
       *[1]
            { $moving_men ->
                [0] one King
               *[1] one King and one man
            }
    } cannot land there. It takes attackers who weigh at least { $weight } together (a man weighs 1, a King 2).
chebache-king-trapped = That leaves your King trapped on your { $space }, which { other-colour }'s chebache controls. Move it, or break the chebache by an attack.
# $spaces lists where the $kings trapped Kings stand.
chebache-lost = No turn with { $high } and { $low } frees your King on { $spaces }, so the game is lost.
chebache-already-over = The game ends as soon as a side has nothing outside Finish, so leave out what follows that.
chebache-into-start = Nothing goes back into Start.
chebache-out-of-finish = Nothing leaves Finish.
chebache-no-die-left = Your other steps use up the dice, so none is left for { $step }.
chebache-exact-count = Finish is { $distance } from { chebache-your-space }. It needs the exact count while you have a piece further back.
# $refusal is a whole sentence.
chebache-with-die-first = With the { $die } first: { $refusal }
# $dice lists $count items of chebache-wrong-distance-die.
chebache-wrong-distance = { $step } is a distance of { $distance }, but what you have left for it is { $dice }.
chebache-wrong-distance-die = a { $die }
chebache-same-space = A step must end on another space. For a step out and back, name the space between.
chebache-no-piece = You have no piece { chebache-on-your-space } to move. Use the numbers of your own path.
chebache-no-king = You have no King { chebache-on-your-space }.
chebache-no-man = You have no man { chebache-on-your-space }.
chebache-king-covered = Only the top piece of a stack steps, and your King on { $space } is under a man.
chebache-king-on-top = Only the top piece of a stack steps, and on your { $space } that is a King. Its step is written { $step }.
chebache-basic-no-backward = The basic game has no backward steps.
chebache-not-from-tivit = A man goes backward only from a Tivit (2, 8, 10 or 16), not from { $space }.
chebache-controlled = { other-colour }'s chebache controls your { $space }, so nothing can land there.
# $men and $kings stand there already. $moving_men and $moving_kings are the ones that arrive.
chebache-no-room =
    You have { chebache-pieces } on your { $space }, so there is no room for { $moving_kings ->
        [0]
            { $moving_men ->
                [1] a man
                [2] two men
                [3] three men
               *[4] four men
            }
        [1]
            { $moving_men ->
                [0] a King
                [1] a King and a man
               *[2] a King and two men
            }
       *[2] two Kings
    }: a stack weighs 4 at most (a man weighs 1, a King 2).

## A jump that cannot be made.

chebache-basic-no-jumps = The basic game has no jumps.
chebache-two-jumps = A turn has one jump at most. For a group that goes on over a second intersection, give only the first and last space, like `2^6`.
chebache-jump-too-heavy = A group that jumps weighs 4 at most. A man weighs 1 and a King 2.
chebache-jump-turns-back = A jump keeps one direction. Give its first and last space, like `2^6`.
chebache-jump-odd-space = A jump goes from one even space to another, over intersections that you hold.
chebache-jump-no-piece = The jump comes after the steps, and by then you have no piece { chebache-on-your-space }.
# $stack and $group are notation, such as `1K`.
chebache-jump-wrong-group = After the steps you have { $stack } { chebache-on-your-space }, written from bottom to top, so { $group } cannot jump from there.
chebache-jump-nothing-between = You jump only over your own pieces, and after the steps none is on { $space }.
chebache-jump-instead = From { chebache-origin } you could jump { $moves }.

## A text that is not a position. $side is the side whose stacks are at fault.

chebache-position-form = A position gives the side to move, White's stacks and Black's stacks, like this: { $example }.
chebache-position-basic-kings = The basic game has no Kings.
chebache-position-kings = There must be two Kings in all, and this position has { $count }.
chebache-position-shared = White's { $white } and Black's { $black } are one intersection, so only one side can stand there.
chebache-position-both-home = Only one side can have every piece in Finish.
chebache-position-unreadable = I cannot read { $text } among { colour }'s stacks. Write each like `2@8` or `1K@S`, on `S`, `F` or a space from 1 to 17.
# $name is a space in notation.
chebache-position-twice = { colour }'s { $name } is listed twice.
chebache-position-too-heavy = { colour }'s stack on { $space } weighs { $weight }, and a space holds 4 at most. A man weighs 1 and a King 2.
chebache-position-men = Each side must have 12 men, and { colour } has { $count }.
