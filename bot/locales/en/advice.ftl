### Telling a turn beside a picture, and the computer's advice.

# Follows the first turn of the opponent, who is $side.
turn-two-numberings = The notation counts along { colour }'s path; these sentences use the numbers in the picture.
# Above a picture. $label is a turn's label, such as `7W:`.
review-better = From { colour }'s side, the picture shows `{ $label } { $better }` in place of `{ $played }`.
button-play-hint = Play it
