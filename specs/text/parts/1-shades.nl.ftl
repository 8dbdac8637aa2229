## 49 Shades Darker

shades-cyan = cyaan
shades-magenta = magenta
shades-yellow = geel
shades-black = zwart
shades-kicker = Spelregels voor { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } tot { $max-players }
    } spelers
shades-goal = Hoeveel van elke inkt zit er in een kleur? Draai je kaarten zo om dat *één inkt oploopt van licht naar
    donker*, terwijl je alleen de cirkels ziet. Elke misser kost strafkaarten. Wie als laatste overblijft, wint.
shades-contents = *{ $cards } kaarten*, een scoreblad en een kleurenkaart om vooraf te bestuderen. Op de ene kant van
    een kaart staat een cirkel, gemengd uit vier inkten: samen { $parts } { $parts ->
        [one] deel
       *[other] delen
    }. Op de andere kant staat hoeveel delen van elke inkt erin zitten, van { $lightest } (licht) tot en met
    { $darkest } (donker).
shades-setup = Schud de kaarten met de cirkels naar boven en geef elke speler *{ $hand } kaarten*. Leg ze zo voor je
    neer; de rest gaat opzij. Niemand mag de getallen bekijken voordat een kaart is omgedraaid.
shades-round = Iedereen speelt tegelijk, ieder met zijn eigen kaarten. Je kiest steeds zelf welke kaart je omdraait.
shades-step-first = *Draai een eerste kaart om.* Kies een kaart waar volgens jou weinig van één inkt in zit.
shades-step-second = *Draai een tweede kaart om* en leg die naast de eerste. Elke inkt met een hoger getal dan daarvoor
    doet nog mee. Er blijft altijd minstens één inkt over.
shades-step-declare = { $declare ->
        [never] *Je noemt geen inkt.* Een inkt doet mee zolang hij op elke kaart stijgt. Eén inkt die het volhoudt, is
            genoeg.
       *[after_second] *Noem je inkt.* Zijn er meerdere gestegen, zeg dan vóór de derde kaart hardop met welke daarvan
            je speelt. Vanaf nu telt alleen die inkt.
    }
shades-step-on = *{ $hand ->
        [3] Draai de derde kaart om.
       *[other] Draai de andere kaarten een voor een om.
    }* Het getal van { $declare ->
        [never] minstens één inkt die nog meedoet
       *[after_second] jouw inkt
    } moet steeds hoger zijn dan op de vorige kaart. Lukt dat tot en met de laatste kaart, dan krijg je geen strafkaart.
shades-penalties-heading = Strafkaarten
shades-miss = Is het getal gelijk of lager, dan is dat een *misser*. Je ronde is dan meteen voorbij. { $hand ->
        [3] Die kaart wordt een strafkaart.
       *[other] Die kaart en alle kaarten die je nog niet hebt omgedraaid, worden strafkaarten.
    }
shades-miss-on = Misser bij kaart
shades-cost = Strafkaarten
shades-keeping = { $penalty-cards ->
        [noted] De strafkaarten van alle rondes tel je bij elkaar op. Schrijf je totaal op het scoreblad; de kaarten
            zelf gaan terug in de stapel.
       *[kept] De strafkaarten van alle rondes tel je bij elkaar op. Houd ze op een eigen stapeltje, apart van je andere
            kaarten. Ze gaan pas terug in de stapel als je afvalt.
    }
shades-example-first = De eerste kaart heeft weinig *{ $ink }*: { $value }. Op die inkt gok je.
shades-example-second = { $count ->
        [one] Op de tweede kaart is maar één inkt hoger: *{ $rising }*. De andere doen niet meer mee.
       *[other] Op de tweede kaart zijn deze inkten hoger: *{ $rising }*. { $declare ->
            [never] Ze doen allemaal nog mee.
           *[after_second] Je noemt { $ink }.
        }
    }
shades-example-rise = { $count ->
        [one] De derde kaart is weer hoger: *{ $rising }*.
       *[other] Kaart 3 tot en met { $last } lopen verder op, tot *{ $rising }*.
    } Inkten die niet meer meedoen, tellen niet.
shades-example-miss = Een misser: *{ $after }* is niet hoger dan { $before }. Dat kost { $penalty ->
        [one] één strafkaart
       *[other] { $penalty } strafkaarten
    }.
shades-after-heading = Na elke ronde
shades-limit = Wie nu *meer* strafkaarten heeft dan de limiet, valt af. De limiet hangt af van het aantal spelers aan
    het begin van deze ronde; iedereen die erboven zit, valt tegelijk af.
shades-players-in = Spelers in het spel
shades-allowed = Strafkaarten toegestaan
shades-out = Verzamel { $penalty-cards ->
        [noted] alle kaarten
       *[kept] alle kaarten, behalve de strafkaarten van wie nog meedoet
    }. Schud ze en geef elke overgebleven speler weer { $hand } kaarten.
shades-winner = *Wie als laatste overblijft, wint.*
shades-all-out = *Zou iedereen tegelijk afvallen?* Dan valt niemand af. Heeft één speler minder strafkaarten dan alle
    anderen, dan wint die meteen. Anders volgt er een verlenging.
shades-playoff = *Verlenging.* Iedereen die in die ronde meedeed, speelt door, zonder limiet. Schrijf de totalen op het
    scoreblad en tel nieuwe strafkaarten daarbij op; voor het delen gaan steeds alle kaarten terug in de stapel. Zodra
    na een ronde één speler een lager totaal heeft dan alle anderen, wint die.
shades-score-help = Noteer na elke ronde de limiet die geldt en ieders totale aantal strafkaarten. Streep door wie boven
    de limiet zit, behalve als dat iedereen is. Een lang spel gaat verder op een tweede blad.
shades-score-limit = Limiet
shades-box = *Zie jij welke inkten erin zitten?* Van licht naar donker met { $cards } kaarten, voor { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } tot { $max-players }
    } spelers.
shades-ink-chart = Kleurenkaart
shades-ink-chart-single = Eén inkt
shades-ink-chart-mixed = Twee inkten gemengd

