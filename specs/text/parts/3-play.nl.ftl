
## play.html

common-play-rules = Spelregels
common-play-close = Sluiten
common-play-language = Taal
common-play-new-game = Nieuw spel
common-play-no-logo = Het logo is te groot voor deze pagina.
shades-play-players = Spelers, met jou erbij
shades-play-skill = De anderen (foutloze rondes)
shades-play-guessing = gokkend
shades-play-beginner = beginner
shades-play-practised = geoefend
shades-play-expert = expert
shades-play-deal = Delen
shades-play-you = Jij
shades-play-model = Model { $number }
shades-play-card = Kaart { $number }, cirkel boven
shades-play-first-card = *Kies je eerste kaart:* een waar van een inkt weinig in lijkt te zitten.
shades-play-next-card = *Kies de volgende kaart.* Die moet hoger zijn in een inkt die nog meedoet.
shades-play-declare = Meer inkten zijn gestegen. *Noem de inkt waarmee je doorgaat.*
shades-play-in-play = Doet mee:
shades-play-clean = *Foutloos!*
shades-play-missed = *Fout.* Strafkaarten: { $count }.
shades-play-solution = Deze volgorde was goed geweest, in *{ $ink }*:
shades-play-next-round = Volgende ronde
shades-play-limit = Wie er meer dan *{ $count }* heeft, valt af.
shades-play-out = af
shades-play-playoff-on = *Beslissing:* wie als eerste minder heeft dan alle anderen, wint.
shades-play-you-are-out = *Je valt af.*
shades-play-play-out = Kijk wie er wint
shades-play-you-win = *Jij wint!*
shades-play-wins = *{ $name } wint.*
shades-play-again = Nog een keer
shades-play-your-eye = Jouw oog
shades-play-record = Foutloze rondes: *{ $count } van { $hands }* ({ $share }).
shades-play-too-few = Na { $count } rondes zie je op welk model je het meest lijkt.
shades-play-nearest = Het model dat het dichtst bij komt: *{ $name }* ({ $share }).
shades-play-screen = Een scherm is geen drukpers: deze cirkels benaderen de gedrukte alleen. De andere spelers zijn
    modellen.
shades-play-too-large = Dit spel heeft te veel kaarten om ze volledig te tekenen, dus de getalzijden zijn hier
    vereenvoudigd.
masters-play-crack = Kraak een code
masters-play-hide = Verstop een code
masters-play-lay = *Leg rij { $number }.*
masters-play-guess = Raden
masters-play-undo = Terug
masters-play-pegs = zwart: { $blacks }, wit: { $whites }
masters-play-earned = Rij { $number }: { $blacks } zwart, { $whites } wit.
masters-play-cracked = *Gekraakt in rij { $number }.*
masters-play-not-cracked = *Niet gekraakt.*
masters-play-points = Punten voor de codemaker: { $count }.
masters-play-left = Naast elke rij: hoeveel van de { $count } codes er toen nog mogelijk waren.
masters-play-lay-code = *Leg je code.* De strategie kijkt niet: ze gaat alleen op je antwoorden af.
masters-play-ready = Klaar
masters-play-your-code = Jouw code:
masters-play-set-pegs = *Beantwoord rij { $number }.* Zwart: goede kleur, goede plaats. Wit: goede kleur, verkeerde
    plaats.
masters-play-black = Zwart erbij
masters-play-blank = Wit erbij
masters-play-answer = Antwoorden
masters-play-clash = *Je antwoorden op de rijen { $number } spreken elkaar tegen:* geen enkele code past erbij.
masters-play-impossible = *Geen enkele code past bij je antwoord op rij { $number }.*
masters-play-should-be = Bij jouw code krijgt rij { $number } { $blacks } zwart en { $whites } wit.
masters-play-redo = Beantwoord rij { $number } opnieuw
masters-play-too-large = De strategie voor dit spel is te groot voor één pagina, dus je kunt hier geen code verstoppen.
