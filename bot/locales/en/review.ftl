## A review. $cost is in $unit: men, or points of winning chance.

review-comment =
    { $unit ->
        [men] Costs { NUMBER($cost, minimumFractionDigits: 1) } men.
       *[points] Costs { NUMBER($cost, minimumFractionDigits: 1) } points of winning chance.
    }
review-annotated = Here is the record of game { $number }, with the mistakes marked and a better line for each.
review-to-be-sent = I will send you the annotated record in a moment.
about-review-form = pdn gives the annotated record
button-review = Review
button-annotated = Annotated record

## The graph of a game's course.

graph-player = { $player } ({ colour })
graph-description = A graph of the game. The light part is White's share of the chances, and dots mark the worst turns.
graph-bars = White's chances, from the first move to the last:
