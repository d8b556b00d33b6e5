## Lists. $others is every item but the last, with commas between them.

list-and = { $others } and { $last }
list-or = { $others } or { $last }

## The two sides. A message that refers to these is given $side.

colour =
    { $side ->
        [white] White
       *[black] Black
    }
other-colour =
    { $side ->
        [white] Black
       *[black] White
    }
