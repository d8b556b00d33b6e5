### Woorden in afbeeldingen, bij borden in letters en op het notatiebiljet. Er is weinig ruimte.

board-colour = { colour-capital }
board-from-side = Gezien vanaf { colour }
board-to-move = aan zet
board-preview = proefzet
board-wins = wint
board-drawn = remise
board-start = Start
board-finish = Finish
board-race-left = Velden te gaan:
board-race-lead = { colour-capital } leidt met { $lead }
board-race-level = De race gaat gelijk op
board-key-tivit = Tivit
board-key-step = stap
board-key-jump = sprong
board-key-taken = eraf
board-key-chebache = chebache
board-key-controlled = beheerst

## Onder een bord in letters: 35 tekens per regel.

diagram-draughts =
    w b: witte en zwarte schijven
    W B: dammen   . leeg
diagram-paths =
    { colour-capital } loopt S, 1, 2 ... 17, F.
    (4) is veld 4 van { other-colour }.
    2* is een Tivit.
diagram-men =
    w b: witte en zwarte schijven
    { "." } leeg
diagram-men-and-kings =
    w b: witte en zwarte schijven
    W B: koningen   . leeg
    De top van een stapel staat rechts.
diagram-controlled = ! beheerst door een chebache

replay-start =
    { $stride ->
        [1] De beginstand
       *[other] Het begin. Je ziet 1 op de { $stride } beurten.
    }

## Het notatiebiljet.

sheet-title = Notatiebiljet: { $title }, partij { $number }
sheet-name = { $title }, partij { $number }: { $white } – { $black }
sheet-footer = { $sheet }. Pagina { $page }
sheet-tournament = Toernooi
sheet-date = Datum
sheet-round = Ronde
sheet-result = Uitslag
sheet-points = Punten { colour }
sheet-time = Verbruikte tijd { colour }
sheet-signature = Handtekening { colour }
sheet-set-up = Gespeeld vanaf de stand { $position }
sheet-remark =
    { $turns ->
        [0] { $remark } (In de beginstand)
       *[other] { $remark } (Na { $move })
    }
sheet-unfinished = De partij is nog niet afgelopen.
sheet-decided =
    { $side ->
        [none] { $score }. Remise. { $ending }
       *[other] { $score }. { colour-capital } wint. { $ending }
    }
