turn-two-numberings = De notatie telt langs de route van { colour }; deze zinnen gebruiken de nummers op de afbeelding, waar { chebache-private-space } veld { $space } van { colour } is.
review-better = De afbeelding toont, gezien vanaf { colour }, `{ $label } { $better }` in plaats van `{ $played }`.
button-play-hint = Speel deze zet
