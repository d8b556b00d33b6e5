review-lapse =
    { $lapse ->
        [win-draw] `{ $move }` maakte volgens de eindspeltabellen van winst remise. Beter: `{ $better }`
        [win-loss] `{ $move }` maakte volgens de eindspeltabellen van winst verlies. Beter: `{ $better }`
       *[draw-loss] `{ $move }` maakte volgens de eindspeltabellen van remise verlies. Beter: `{ $better }`
    }
review-lapse-comment =
    { $lapse ->
        [win-draw] Maakt volgens de eindspeltabellen van winst remise.
        [win-loss] Maakt volgens de eindspeltabellen van winst verlies.
       *[draw-loss] Maakt volgens de eindspeltabellen van remise verlies.
    }
review-lapse-better =
    { $lapse ->
        [draw-loss] Deze zet houdt remise.
       *[other] Deze zet houdt de winst vast.
    }

endgame-verdict =
    { $verdict ->
        [white] Volgens de eindspeltabellen wint wit bij het beste spel.
        [black] Volgens de eindspeltabellen wint zwart bij het beste spel.
       *[draw] Volgens de eindspeltabellen is dit remise bij het beste spel.
    }
endgame-caveat = De tabellen houden geen rekening met de regels die een partij na een aantal zetten remise maken.
endgame-unknown = Deze stand staat niet in de eindspeltabellen. Die gaan tot vier stukken, in een aantal damvarianten.
help-endgame = Arbiter: bekijk privé wat de eindspeltabellen van de stand in een partij zeggen.
example-endgame = partij 12 eindspel
