### Telling a turn beside a picture, and the computer's advice.

# Follows the first turn of the opponent, who is $side.
turn-two-numberings = The notation counts along { colour }'s path; these sentences use the numbers in the picture, where { chebache-private-space } is { colour }'s own { $space }.
# Above a picture. $label is a turn's label, such as `7W:`.
review-better = From { colour }'s side, the picture shows `{ $label } { $better }` in place of `{ $played }`.
button-play-hint = Play it
