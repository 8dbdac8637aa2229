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
masters-word-peg = { $made-of ->
        [wood] pinnetje
       *[print] fiche
    }
masters-word-pegs = { $made-of ->
        [wood] pinnetjes
       *[print] fiches
    }
masters-word-screen = { $made-of ->
        [wood] kap
       *[print] scherm
    }
masters-kicker = Spelregels voor twee spelers
masters-maker = Codemaker
masters-breaker = Codekraker
masters-goal = De *codemaker* verstopt een rij kleuren. De *codekraker* kraakt die in zo weinig mogelijk beurten, met
    alleen de { masters-word-pegs } als hulp. Jullie wisselen van rol; het hoogste totaal wint.
masters-contents-table = Een *speelbord* van { $width } × { $height } cm met { $rows } { $rows ->
        [one] rij
       *[other] rijen
    } en een bak, een *{ masters-word-screen }* voor de code en scorebladen.
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] { masters-word-peg }
       *[other] { masters-word-pegs }
    }*, aan de ene kant zwart en aan de andere wit{ $made-of ->
        [wood] {" "}(ongeverfd).
       *[print] .
    }
masters-contents-pawns = *{ $pawns } pionnen* met op elke kant een andere kleur{ $pairs ->
        [listed] , steeds in dezelfde paren
       *[all] {""}
    }. Er zijn { $colours } kleuren, elk met een eigen symbool:
masters-contents-pairs = Vink ze bij het inpakken af, per kleurenpaar:
masters-setup = Spreek een *even aantal rondes* af, en wie de eerste code maakt. De codemaker { $line ->
        [yes] staat
       *[no] zit
    } achter { $made-of ->
        [wood] de kap
       *[print] het scherm
    }{ $line ->
        [yes] {" "}en mag omlopen. De codekraker mag langs de zijkanten, maar komt *niet voorbij de streep* en buigt er
            niet overheen.
       *[no] , en de codekraker blijft aan het andere eind.
    } { $on-ground ->
        [yes] Jullie mogen over het bord lopen.
       *[no] {""}
    }
masters-setup-tray = { $made-of ->
        [wood] Zet de kap over de plaatsen voor de code.
       *[print] Zet het scherm om de vraagtekens.
    } { $stack ->
        [0] Stapel alle pionnen ongesorteerd in de bak en houd de { masters-word-pegs } bij de hand.
       *[other] Vul de bak: *{ $stack } van elke kleur* op de eigen plek, met die kleur boven, de overige pionnen op de
            reservestapel en de { masters-word-pegs } in hun vak.
    } De kleur die boven ligt, telt{ $made-of ->
        [wood] .
       *[print] ; de stip toont de andere kant.
    }
masters-step-code = *Verstop de code.* Terwijl de codekraker wegkijkt, pakt de codemaker { $length } { $length ->
        [one] pion en legt die
       *[other] pionnen en legt ze
    } { $made-of ->
        [wood] onder de kap.
       *[print] achter het scherm.
    } { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] Een kleur mag vaker in de code voorkomen.
           *[no] Geen kleur mag twee keer in de code voorkomen.
        }
    }
masters-step-tray = *Vul de bak aan.* Nog steeds ongezien vult de codemaker elke kleur uit de reservestapel aan tot
    { $stack }. Ruil en keer pionnen waar nodig.
masters-step-guess = *Raad.* De codekraker vult de volgende vrije rij, te beginnen bij rij 1. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Geen kleur mag twee keer in een poging voorkomen.
           *[yes] In een poging mag een kleur vaker voorkomen.
        }
    } Rijen en { masters-word-pegs } blijven liggen. De codekraker mag de pionnen in de bak niet tellen.
masters-step-answer = *Antwoord.* De codemaker vergelijkt de rij kolom voor kolom met de code en { $made-of ->
        [wood] zet pinnetjes in de gaatjes
       *[print] legt fiches op de rondjes
    } ernaast:
masters-peg-black = een *zwart { masters-word-peg }* voor elke pion met de goede kleur op de goede plaats;
masters-peg-blank = een *wit { masters-word-peg }* voor elke pion met de goede kleur op een verkeerde plaats;
masters-peg-none = *geen { masters-word-peg }* voor elke andere pion.
masters-step-order = *Verraad verder niets.* De volgorde van de { masters-word-pegs } zegt niet bij welke pion ze horen.
    { $guess-repeats ->
        [no] Elke pion levert hoogstens één { masters-word-peg } op.
       *[yes] Elke pion van de code levert hoogstens één { masters-word-peg } op: tel eerst zwart, dan wit.
    }
masters-step-on = *Blijf raden en antwoorden* tot een rij { $length ->
        [one] een zwart { masters-word-peg }
       *[other] { $length } zwarte { masters-word-pegs }
    } krijgt of rij { $rows } is beantwoord. Laat dan de code zien.
masters-example-code = De geheime code.
masters-example-black = *{ $count } { $count ->
        [one] zwart { masters-word-peg }
       *[other] zwarte { masters-word-pegs }
    }:* { $names } op de goede plaats.
masters-example-blank = *{ $count } { $count ->
        [one] wit { masters-word-peg }
       *[other] witte { masters-word-pegs }
    }:* { $names } op een verkeerde plaats.
masters-example-none = Niet in de code: { $names }.
masters-example-surplus = De rij bevat vaker { $names } dan de code: { $count ->
        [one] de pion te veel levert
       *[other] de pionnen te veel leveren
    } niets op.
masters-example-cracked = *Gekraakt* in { $laid } { $laid ->
        [one] rij
       *[other] rijen
    }: de codemaker krijgt { $points } { $points ->
        [one] punt
       *[other] punten
    }.
masters-tray-heading = Een kleur is op
masters-tray = { $stack ->
        [0] Zoek
       *[other] Is de stapel leeg? Zoek
    } in de hele bak, ook op de onderkanten. Niets gevonden? Zoek dan vanaf rij 1 de eerste rij met die
    kleur, boven of onder. Noteer de kleuren van die rij op het scoreblad en *pak de pion terug*. Je mag hem omdraaien.
    De rij houdt haar { masters-word-pegs } en telt gewoon mee.
masters-scoring-heading = Puntentelling
masters-scoring = De codemaker krijgt *{ $per-row } { $per-row ->
        [one] punt
       *[other] punten
    } voor elke rij* die is gelegd, de laatste meegeteld.
masters-uncracked = Een ongekraakte code levert de codemaker { $all-rows } { $all-rows ->
        [one] punt
       *[other] punten
    } op{ $uncracked-bonus ->
        [0] {""}
        [one] , plus één bonuspunt
       *[other] , plus { $uncracked-bonus } bonuspunten
    }.
masters-swap = Schrijf de score op, maak het bord leeg, vul de bak opnieuw en *wissel van rol* en van plaats.
masters-wrong-heading = Verkeerde { masters-word-pegs }
masters-wrong = Heeft de codemaker verkeerd geantwoord, dan telt de ronde niet. Speel haar over, in dezelfde rollen en
    met een nieuwe code. { $wrong-pegs-bonus ->
        [0] {""}
        [one] De codekraker krijgt *één extra punt*.
       *[other] De codekraker krijgt *{ $wrong-pegs-bonus } extra punten*.
    }
masters-winner = Na de afgesproken rondes *wint het hoogste totaal*. Een gelijke stand is remise.
masters-score-help = Speler A maakt de eerste code. De codemaker krijgt { $per-row } { $per-row ->
        [one] punt
       *[other] punten
    } per rij. { $wrong-pegs-bonus ->
        [0] {""}
       *[other] Bonus bij verkeerde { masters-word-pegs }: { $wrong-pegs-bonus } voor de codekraker.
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
masters-notes-help = Noteer het nummer van de rij en de symbolen van de pionnen. De { masters-word-pegs } blijven op het
    bord.
masters-notes-row = Rij
masters-key-black = goede kleur, goede plaats
masters-key-blank = goede kleur, verkeerde plaats
masters-key-none = geen treffer: geen { masters-word-peg }
masters-line = Codekraker: tot hier
masters-label-tray = bak
masters-label-answer = antwoord
masters-label-code = code
masters-label-spare = reservestapel
masters-label-row = rij 1
masters-label-line = streep
