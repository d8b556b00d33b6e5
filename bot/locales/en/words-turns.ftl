### The words of a Chebache turn that is written out: `a man from Start to 2, then jump 4 to 6`.
### List every form that the grammar needs. These count only in a line that is all steps and jumps.

word-turn-start = start
word-turn-finish = finish
word-turn-space = space | square
word-turn-article = a | the | my | one | another
word-turn-king = king
word-turn-man = man
word-turn-men = men
word-turn-two = two
word-turn-three = three
word-turn-four = four
word-turn-step = move | step | i move | i play | play
word-turn-jump = jump | jumps
word-turn-from = from
word-turn-to = to | onto | into | on to
word-turn-back = back | backward | backwards
word-turn-then = then
