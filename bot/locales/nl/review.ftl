review-comment =
    { $unit ->
        [men] Kost { NUMBER($cost, minimumFractionDigits: 1) } schijf.
       *[points] Kost { NUMBER($cost, minimumFractionDigits: 1) } procentpunt winstkans.
    }
review-annotated = Hier is de notatie van partij { $number }, met de fouten aangegeven en bij elke fout een betere variant.
review-to-be-sent = Ik stuur je de notatie met commentaar zo meteen.
about-review-form = Met pdn krijg je de notatie met commentaar
button-review = Analyse
button-annotated = Notatie met commentaar

graph-player = { $player } ({ colour })
graph-description = Een grafiek van de partij. Het lichte deel toont de kansen van wit, en stippen geven de slechtste zetten aan.
graph-bars = De kansen van wit, van de eerste zet tot de laatste:
