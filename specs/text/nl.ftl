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
shades-goal = Hoeveel van elke inkt zit er in een kleur? Je ziet alleen de cirkels. Draai je kaarten in zo’n volgorde om
    dat *er van één inkt steeds meer in zit*. Missers kosten strafkaarten. Wie overblijft, wint.
shades-cards = Kaarten
shades-sides = De ene kant toont een cirkel, gemengd uit { $inks ->
        [3] drie
       *[other] vier
    } inkten. Op de andere staan de delen per inkt: samen { $parts }.
shades-setup = Schud met de cirkels naar boven en geef elke speler *{ $hand } kaarten*. Leg ze met de cirkel naar boven
    voor je neer; de rest gaat opzij. Niemand bekijkt vooraf de getallen.
shades-round = Iedereen speelt tegelijk. Leg je omgedraaide kaarten op een rij; de volgorde kies je gaandeweg.
shades-step-first = *Draai een eerste kaart om.* Kies er een die weinig van een inkt lijkt te hebben.
shades-step-second = *Draai een tweede kaart om.* Elke inkt waarvan het getal stijgt, doet mee. Dat is er altijd
    minstens één.
shades-step-declare = { $declare ->
        [never] *Volg de inkten die stegen.* Een inkt die op een latere kaart niet stijgt, doet de rest van je ronde
            niet meer mee.
       *[after_second] *Noem je inkt:* kies hardop een van de gestegen inkten. De rest van de ronde telt voor jou
            alleen die inkt.
    }
shades-step-on = *{ $hand ->
        [3] Draai de derde kaart om.
       *[other] Draai de rest een voor een om.
    }* { $declare ->
        [never] Minstens één inkt die nog meedoet,
       *[after_second] Jouw inkt
    } moet { $hand ->
        [3] hoger
       *[other] steeds hoger
    } zijn dan op de vorige kaart. Lukt dat, dan krijg je geen strafkaart.
shades-penalties-heading = Strafkaarten
shades-miss = { $declare ->
        [never] Stijgt geen enkele inkt die nog meedoet, dan is dat
       *[after_second] Een gelijk of lager getal is
    } een *misser*: je ronde is voorbij. { $hand ->
        [3] Die kaart wordt een strafkaart.
       *[other] Die kaart en alle kaarten die je nog niet hebt omgedraaid, worden strafkaarten.
    }
shades-miss-on = Misser bij kaart
shades-cost = Strafkaarten
shades-keeping = { $penalty-cards ->
        [noted] Strafkaarten tellen door van ronde tot ronde. Schrijf je totaal op; de kaarten gaan terug in de stapel.
       *[kept] Houd je strafkaarten op een stapeltje naast je. Ze tellen door van ronde tot ronde.
    }
shades-after-heading = Na elke ronde
shades-limit = Wie *meer* strafkaarten heeft dan de limiet, valt af.{ $max-players ->
        [2] {""}
       *[other] {" "}Neem de limiet voor het aantal spelers dat aan deze ronde begon.
    }
shades-players-in = Spelers bij begin ronde
shades-allowed = Strafkaarten toegestaan
shades-out = Schud { $penalty-cards ->
        [noted] alle kaarten
       *[kept] alle kaarten, behalve de strafkaarten van wie nog meedoet,
    } en geef ieder weer { $hand } kaarten.
shades-winner = *Wie als laatste overblijft, wint.*
shades-all-out = *Zit iedereen boven de limiet?* Dan wint wie de minste strafkaarten heeft. Bij een gedeelde eerste
    plaats volgt een verlenging.
shades-playoff = *Verlenging.* Iedereen uit die ronde speelt door, ook wie achterstaat, zonder limiet. De totalen tellen
    door{ $penalty-cards ->
        [noted] .
       *[kept] : schrijf ze op en schud steeds alle kaarten mee.
    } Wie na een ronde als enige het laagste totaal heeft, wint.

shades-example-first = De eerste kaart heeft weinig *{ $ink }*, slechts { $value }, dus die inkt gaat vast stijgen. Je kiest
    nog niets.
shades-example-second = { $count ->
        [one] Op de tweede kaart is maar één inkt hoger: *{ $rising }*. De andere doen niet meer mee.
       *[other] Op de tweede kaart zijn deze inkten hoger: *{ $rising }*. { $declare ->
            [never] Die doen nog mee.
           *[after_second] Je mag kiezen en noemt { $ink }.
        }
    }
shades-example-rise = { $count ->
        [one] De derde kaart is weer hoger: *{ $rising }*.
       *[other] Kaart 3 tot en met { $last } lopen verder op, tot *{ $rising }*.
    } { $declare ->
        [never] Inkten die niet meer meedoen, tellen niet.
       *[after_second] Alleen de genoemde inkt telt nog.
    }
shades-example-miss = Een misser: *{ $after }* is niet hoger dan { $before }. Dat kost { $penalty ->
        [one] één strafkaart
       *[other] { $penalty } strafkaarten
    }.
shades-contents = Er zijn *{ $cards } kaarten*, allemaal verschillend. De inkten van een kaart zijn samen { $parts }
    { $parts ->
        [one] deel
       *[other] delen
    }, en elke inkt loopt van { $lightest } tot en met { $darkest }{ $step ->
        [1] {""}
       *[other] , in stappen van { $step }
    }. Bekijk de kleurenkaart voor je begint. Vink bij het opruimen af wat er is; aan de nummers op de kaarten zie je
    welke ontbreekt.
shades-pack-box = Het doosje en wat erin gaat
shades-pack-sheets = Losse bladen, naast het doosje
shades-rule-cards = Regelkaarten
shades-tuck-box = Doosje
shades-rule-sheet = Spelregels

shades-score-help = { $penalty-cards ->
        [noted] Noteer na elke ronde ieders totaal aan strafkaarten en de limiet. Streep door wie erboven zit, behalve
            als dat iedereen is.
       *[kept] Dit blad heb je *alleen in een verlenging* nodig: begin met ieders totaal aan strafkaarten en noteer na
            elke ronde de nieuwe totalen. Wie wil, houdt hier ook daarvoor al de stand bij, met de limiet ernaast.
    }
shades-score-limit = Limiet
shades-box = *Zie jij de inkten?* Draai je kaarten in zo’n volgorde om dat één inkt blijft stijgen. Wie te vaak mist,
    valt af!
shades-ink-chart = Kleurenkaart
shades-ink-chart-whole = Eén inkt stijgt in een mengsel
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
masters-setup =
    - Spreek een *even aantal rondes* af, en wie de eerste code maakt.
    - De *codemaker* neemt de { masters-word-pegs } uit de bak mee{ $line ->
        [yes] , staat
       *[no] {" "}en zit
    } achter { $made-of ->
        [wood] de kap
       *[print] het scherm
    }{ $line ->
        [yes] {" "}en mag om het bord lopen.
       *[no] .
    }
    - De *codekraker* { $line ->
        [yes] mag langs de zijkanten *tot de streep*, maar buigt er niet overheen.
       *[no] blijft aan het andere eind.
    } { $on-ground ->
        [yes] Jullie mogen over het bord lopen.
       *[no] {""}
    }
masters-setup-tray =
    - { $made-of ->
        [wood] Zet de *kap* over de plaatsen voor de code.
       *[print] Zet het *scherm* om de vraagtekens.
    }
    - { $stack ->
        [0] Stapel alle pionnen ongesorteerd in de *bak*.
       *[other] Stapel in de bak *{ $stack } van elke kleur* in { $made-of ->
            [wood] het eigen vak
           *[print] de eigen ring
        }, die kleur boven. De rest is de reservestapel.
    }
masters-setup-sides = Een pion heeft twee kanten; *de bovenkant telt*. { $made-of ->
        [wood] Onderop zit een andere kleur.
       *[print] De stip toont de kleur onderop.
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
masters-step-tray = *Vul de bak aan.* Nog steeds ongezien vult de codemaker met de reservestapel elke kleur aan tot
    { $stack }. Ruil of draai pionnen waar nodig.
masters-step-guess = *Raad.* De codekraker vult de volgende vrije rij, te beginnen bij rij 1. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Geen kleur mag twee keer in een poging voorkomen.
           *[yes] In een poging mag een kleur vaker voorkomen.
        }
    } Rijen en { masters-word-pegs } blijven liggen. Zoeken in de bak mag; pionnen tellen is verboden.
masters-step-answer = *Antwoord.* De codemaker vergelijkt de rij plaats voor plaats met de code en { $made-of ->
        [wood] zet pinnetjes in de gaatjes
       *[print] legt fiches op de rondjes
    } ernaast:
masters-peg-black = een *zwart { masters-word-peg }* voor elke pion met de goede kleur op de goede plaats;
masters-peg-blank = een *wit { masters-word-peg }* voor elke pion met de goede kleur op een verkeerde plaats;
masters-peg-none = *geen { masters-word-peg }* voor elke andere pion.
masters-step-order = *Verraad verder niets.* De volgorde van de { masters-word-pegs } mag niet verraden welke pion
    bedoeld is.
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
masters-uncracked = Wordt de code niet gekraakt, dan is dat { $all-rows } { $all-rows ->
        [one] punt
       *[other] punten
    }{ $uncracked-bonus ->
        [0] {" "}in totaal
        [one] , plus één bonuspunt
       *[other] , plus { $uncracked-bonus } bonuspunten
    }.
masters-swap = Schrijf de score op, maak het bord leeg, vul de bak opnieuw en *wissel van rol* en van plaats.
masters-wrong-heading = Verkeerde { masters-word-pegs }
masters-wrong = Heeft de codemaker verkeerd geantwoord, dan telt de ronde niet. Speel opnieuw, in dezelfde rollen en
    met een nieuwe code. { $wrong-pegs-bonus ->
        [0] {""}
        [one] De codekraker krijgt *één extra punt*.
       *[other] De codekraker krijgt *{ $wrong-pegs-bonus } extra punten*.
    }
masters-winner = Na de afgesproken rondes *wint het hoogste totaal*. Bij gelijke totalen is het gelijkspel.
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
masters-remind-code = { $code-repeats ->
        [yes] code: een kleur mag vaker
       *[no] code: geen kleur twee keer
    }
masters-remind-tray = nieuwe code: vul aan tot { $stack }
masters-remind-order = tel eerst zwart, dan wit
masters-line = Codekraker: blijf achter de lijn
masters-label-tray = bak
masters-label-answer = antwoord
masters-label-code = code
masters-label-spare = reservestapel
masters-label-row = rij 1
masters-label-line = streep

## play.html

common-play-rules = Spelregels
common-play-close = Sluiten
common-play-language = Taal
common-play-new-game = Nieuw spel
common-play-no-logo = Het logo is te groot voor deze pagina.
shades-play-players = Spelers, met jou erbij
shades-play-skill = De anderen (rondes zonder misser)
shades-play-guessing = gokkend
shades-play-beginner = beginner
shades-play-practised = geoefend
shades-play-expert = expert
shades-play-deal = Delen
shades-play-you = Jij
shades-play-model = Model { $number }
shades-play-card = Kaart { $number }, cirkel boven
shades-play-first-card = *Kies je eerste kaart:* een die weinig van een inkt lijkt te hebben.
shades-play-next-card = *Kies de volgende kaart.* Die moet hoger zijn in een inkt die nog meedoet.
shades-play-declare = Meerdere inkten zijn gestegen. *Noem de inkt waarmee je doorgaat.*
shades-play-in-play = Doet mee:
shades-play-clean = *Geen misser!*
shades-play-missed = *Een misser.* Strafkaarten: { $count }.
shades-play-solution = Deze volgorde was goed geweest, in *{ $ink }*:
shades-play-next-round = Volgende ronde
shades-play-limit = Wie er meer dan *{ $count }* heeft, valt af.
shades-play-out = af
shades-play-playoff-on = *Verlenging:* wie als eerste minder heeft dan alle anderen, wint.
shades-play-you-are-out = *Je valt af.*
shades-play-play-out = Kijk wie er wint
shades-play-you-win = *Jij wint!*
shades-play-wins = *{ $name } wint.*
shades-play-again = Nog een keer
shades-play-your-eye = Jouw oog
shades-play-record = Rondes zonder misser: *{ $count } van { $hands }* ({ $share }).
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
masters-play-should-be = Bij jouw code krijgt rij { $number }: { $blacks } zwart en { $whites } wit.
masters-play-redo = Beantwoord rij { $number } opnieuw
masters-play-too-large = De strategie voor dit spel is te groot voor één pagina, dus je kunt hier geen code verstoppen.
