help-signin = Vraag een link om een browser aan te melden, zodat je daar op het bord kunt spelen.
help-sessions = Toon de browsers waarin je bent aangemeld.
help-signout = Meld je af in al je browsers, of in één met het nummer ervan.
about-session = Het nummer van de browser in je lijst.
subject-sign-in = Je aanmeldlink
subject-sessions = Je browsers
sign-in-how = Open deze link in de browser waarin je wilt spelen. Hij werkt één keer en is { $time } geldig. Geef hem niet door: wie hem gebruikt, speelt als jou. Heb je er niet om gevraagd, doe dan niets.
sign-in-no-web = Deze club heeft geen bord in de browser.
sign-in-limit = Je hebt vandaag al { $most } links gehad. Vraag het morgen opnieuw.
sessions-none = Je bent in geen enkele browser aangemeld.
sessions-how = Met `uitloggen` meld je ze allemaal af. Zet er een nummer achter voor één browser.
session-line = { $number }. { $browser }, laatst gebruikt op { $time }
session-ended = Browser { $number } is afgemeld.
session-unknown = Je hebt geen browser met nummer { $number }. `sessies` toont ze.

web-open-board = Open het bord
web-sign-in = Aanmelden
web-sign-in-as = Aanmelden als { $player }?
web-sign-in-warning = Deze browser kan dan je partijen spelen, tot je je afmeldt.
web-sign-in-expired = Deze link is al gebruikt of te oud. Vraag een nieuwe.
web-welcome = Er is geen wachtwoord. Stuur `inloggen` naar de scheidsrechter, dan krijg je een link die deze browser aanmeldt.
web-newcomer = Nieuw hier? Mail `inloggen` naar { $address }.
web-address = Je mailadres, als je hier al speelt
web-ask-link = Stuur me een aanmeldlink
web-link-sent = Als ik je mag schrijven, is er een link onderweg. Deze pagina stuurt er hoogstens { $most } per dag; met `inloggen` krijg je er meer.
web-sign-out = Afmelden
web-this-browser = deze
web-account = Browsers en taal

web-send = Versturen
web-send-how = Versturen schrijft de mail. Je zet telt zodra je die verstuurt vanaf het adres dat dit bord kreeg.
web-send-yourself = Antwoord op het bord met `{ $move }` om dit te spelen.
web-link-only = Dit is het bord zoals het is verstuurd. Meld je aan om latere zetten te zien en hier direct te spelen: `inloggen`.
web-link-unknown = Deze link toont geen bord. Is hij helemaal gekopieerd?
web-link-taken-back = Dit bord hoort niet meer bij de partij. Open je nieuwste bord.

web-place-empty = { $place }: leeg
web-place-piece =
    { $place }: { colour }, { $piece ->
        [king] dam
       *[man] schijf
    }
web-place-stack = { $place }: { colour }, schijven: { $men }, koningen: { $kings }.
web-how-to-move = Tik op een stuk en dan op zijn bestemming, of sleep het.
web-which = Welke zet?
web-all-moves = Mogelijke zetten
web-record = De notatie
web-first = Het begin
web-earlier = Eén zet terug
web-later = Eén zet verder
web-last = De laatste zet
web-next-game = Volgende partij
web-hint = Hint
web-offers = Remise, terugnemen, opgeven
web-offer-stands =
    { $offer ->
        [takeback] Je tegenstander vraagt om een zet terug te nemen.
        [abort] Je tegenstander vraagt om de partij te annuleren.
       *[draw] Je tegenstander biedt remise aan.
    } Je kunt instemmen of doorspelen.
web-offer-draw = Remise aanbieden
web-take-back = Terugnemen
web-resign = Opgeven
web-plan = Antwoord klaarzetten
web-plan-how = Doe de zet van je tegenstander en dan je antwoord. Je kunt meer zetten toevoegen.
web-keep-line = Antwoord bewaren
web-clear-lines = Wissen
web-chat = Chat

web-your-games = Je partijen
web-your-turn = Jij bent aan zet
web-their-turn = Je tegenstander is aan zet
web-finished = Afgelopen
web-game = Spel
web-opponent = Tegenstander
web-challenge = Iemand uitdagen
web-name-or-address = Naam of mailadres
web-cancel = Annuleren
web-close = Sluiten
web-sent = Ik heb het je gestuurd.
web-sent-limit = Deze pagina stuurt je hoogstens { $most } bestanden per dag.
web-failed = Dat is niet gelukt. Probeer het zo opnieuw; niets wordt dubbel gespeeld.
web-no-page = Deze pagina is er niet voor jou.
web-needs-script = Voor tikken op het bord en aanmelden is JavaScript nodig.
web-trial-players = De spelers van de proef
web-trial-mail = Mail
web-trial-no-mail = Nog geen mail. Daag een andere speler uit en kijk opnieuw.
