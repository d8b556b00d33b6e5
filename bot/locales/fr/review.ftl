review-comment =
    { $unit ->
        [men] Coût en pions : { NUMBER($cost, minimumFractionDigits: 1) }.
       *[points] Coût en points de chances de gain : { NUMBER($cost, minimumFractionDigits: 1) }.
    }
review-annotated = Voici le relevé de la partie { $number }, où chaque faute est signalée et suivie d'une meilleure variante.
review-to-be-sent = Je vous envoie le relevé annoté dans un instant.
about-review-form = pdn donne le relevé annoté
button-review = Analyser
button-annotated = Relevé annoté

graph-player = { $player } ({ colour })
graph-description = La courbe de la partie. La zone claire montre les chances des Blancs, et des points marquent les pires coups.
graph-bars = Les chances des Blancs, du premier coup au dernier :
