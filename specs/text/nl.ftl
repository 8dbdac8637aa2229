# De Nederlandse teksten. In en.ftl staat hoe dit bestand werkt.

common-contents = Inhoud
common-setup = Voorbereiding
common-round = Een ronde
common-example = Voorbeeld
common-end = Einde van het spel
common-score-sheet = Scoreblad
common-round-number = Ronde
common-name = Naam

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

## XL-Masters

masters-red = rood
masters-yellow = geel
masters-green = groen
masters-blue = blauw
masters-white = wit
masters-black = zwart
masters-orange = oranje
masters-purple = paars
masters-pink = roze
masters-brown = bruin
masters-grey = grijs
masters-turquoise = turquoise
masters-kicker = Spelregels voor twee spelers
masters-maker = Codemaker
masters-breaker = Codekraker
masters-goal = De *codemaker* verstopt een rij kleuren. De *codekraker* probeert die in zo weinig mogelijk beurten te
    kraken, met alleen de scorepinnetjes als aanwijzing. Jullie wisselen steeds van rol. Het hoogste totaal wint.
masters-contents-table = Een *speelbord* van { $width } × { $height } cm met { $rows } { $rows ->
        [one] rij
       *[other] rijen
    } en een bak, een *kap* voor de code en een scoreblad.
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] scorepinnetje
       *[other] scorepinnetjes
    }*, aan de ene kant zwart en aan de andere blank (ongeverfd).
masters-contents-pawns = *{ $pawns } pionnen* met op elke kant een andere kleur{ $pairs ->
        [listed] , steeds in dezelfde paren
       *[all] {""}
    }. De kant die boven ligt, telt. Er zijn { $colours } kleuren, elk met een eigen symbool:
masters-setup = Spreek af hoeveel rondes jullie spelen (een *even aantal*) en wie de eerste code maakt. De codemaker
    neemt de scorepinnetjes, gaat achter de kap staan en mag omlopen om bij de rijen te komen. De codekraker blijft daar
    weg. Stapel alle pionnen in de bak.
masters-step-code = *Verstop de code.* Terwijl de codekraker wegkijkt, legt de codemaker { $length } { $length ->
        [one] pion
       *[other] pionnen
    } uit de bak onder de kap. { $code-repeats ->
        [yes] Een kleur mag vaker in de code voorkomen.
       *[no] Geen kleur mag twee keer in de code voorkomen.
    }
masters-step-guess = *Raad.* De codekraker vult de volgende vrije rij met pionnen, te beginnen bij rij 1.
    { $guess-repeats ->
        [no] Geen kleur mag twee keer in een poging voorkomen.
       *[yes] In een poging mag een kleur vaker voorkomen.
    } De rijen blijven liggen, met hun pinnetjes. De bak natellen om te zien welke pionnen ontbreken, mag niet.
masters-step-answer = *Antwoord.* De codemaker vergelijkt de bovenste kleur van elke pion met de pion van de code die er
    recht tegenover ligt, en zet scorepinnetjes in de gaatjes naast de rij:
masters-peg-black = een *zwart pinnetje* voor elke pion met de goede kleur op de goede plaats;
masters-peg-blank = een *blank pinnetje* voor elke pion met de goede kleur op een verkeerde plaats;
masters-peg-none = een *leeg gaatje* voor elke andere pion.
masters-step-order = *Verraad verder niets.* De volgorde van de pinnetjes zegt niet bij welke pion ze horen.
    { $guess-repeats ->
        [no] Elke pion levert hoogstens één pinnetje op.
       *[yes] Elke pion van de code levert hoogstens één pinnetje op: tel eerst de zwarte, dan de blanke.
    }
masters-step-on = *Blijf raden en antwoorden* tot een rij in elk gaatje een zwart pinnetje krijgt, of tot rij { $rows }
    is beantwoord. Dan laat de codemaker de code zien.
masters-example-code = De geheime code.
masters-example-black = *{ $count } { $count ->
        [one] zwart pinnetje
       *[other] zwarte pinnetjes
    }:* { $names } op de goede plaats.
masters-example-blank = *{ $count } { $count ->
        [one] blank pinnetje
       *[other] blanke pinnetjes
    }:* { $names } op een verkeerde plaats.
masters-example-none = Niet in de code: { $names }.
masters-example-surplus = { $count ->
        [one] De extra pion in { $names } levert
       *[other] De extra pionnen in { $names } leveren
    } niets op.
masters-example-cracked = *Gekraakt* in { $laid } { $laid ->
        [one] rij
       *[other] rijen
    }: de codemaker krijgt { $points } { $points ->
        [one] punt
       *[other] punten
    }.
masters-tray-heading = Een kleur is op
masters-tray = Heeft geen pion in de bak de kleur die je nodig hebt, ook niet op de onderkant? Zoek dan vanaf rij 1 de
    eerste rij met die kleur, boven of onder. Noteer die rij op het scoreblad en *pak de pion terug*. Je mag hem
    omdraaien. De rij telt gewoon mee.
masters-scoring-heading = Puntentelling
masters-scoring = De codemaker krijgt *{ $per-row } { $per-row ->
        [one] punt
       *[other] punten
    } voor elke rij* die is gelegd, de laatste meegeteld.
masters-uncracked = Wordt de code niet gekraakt, dan tellen alle rijen: { $all-rows } { $all-rows ->
        [one] punt
       *[other] punten
    }{ $uncracked-bonus ->
        [0] , zonder bonus
        [one] , plus één bonuspunt
       *[other] , plus { $uncracked-bonus } bonuspunten
    }.
masters-swap = Schrijf de score op, maak de tafel leeg en *wissel van rol* en van plaats.
masters-wrong-heading = Verkeerde pinnetjes
masters-wrong = Blijkt dat de codemaker pinnetjes verkeerd heeft gezet, dan tellen de rijen van die ronde niet. Speel de
    ronde over, in dezelfde rollen en met een nieuwe code. { $wrong-pegs-bonus ->
        [0] Niemand krijgt extra punten.
        [one] De codekraker krijgt *één extra punt*.
       *[other] De codekraker krijgt *{ $wrong-pegs-bonus } extra punten*.
    }
masters-winner = Na de afgesproken rondes *wint het hoogste totaal*. Bij een gelijke stand eindigt het spel onbeslist.
masters-score-help = Speler A maakt de eerste code. De codemaker krijgt { $per-row } { $per-row ->
        [one] punt
       *[other] punten
    } per rij. { $wrong-pegs-bonus ->
        [0] Voor verkeerde pinnetjes is er geen bonus.
       *[other] Bonus bij verkeerde pinnetjes: { $wrong-pegs-bonus } voor de codekraker.
    } { $uncracked-bonus ->
        [0] {""}
       *[other] Bonus voor een ongekraakte code: { $uncracked-bonus } voor de codemaker.
    }
masters-score-rows = { $per-row ->
        [1] Rijen
       *[other] Rijen × { $per-row }
    }
masters-score-bonus = Bonus
masters-score-total = Totaal
masters-notes-heading = Voordat je een pion terugpakt
masters-notes-help = Noteer het nummer van de rij, de symbolen van de pionnen en het aantal zwarte en blanke pinnetjes.
masters-notes-row = Rij
