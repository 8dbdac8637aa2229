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
