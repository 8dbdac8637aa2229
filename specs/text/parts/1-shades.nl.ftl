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
    dat *één inkt oploopt van weinig naar veel*. Missers kosten strafkaarten. Wie overblijft, wint.
shades-cards = Kaarten
shades-sides = Op de ene kant staat een cirkel, gemengd uit { $inks ->
        [3] drie
       *[other] vier
    } inkten. Op de andere staat hoeveel delen van elke inkt erin zitten.
shades-setup = Schud met de cirkels naar boven en geef elke speler *{ $hand } kaarten*. Leg ze met de cirkel naar boven
    voor je neer; de rest gaat opzij. Niemand mag naar de getallen spieken.
shades-round = Iedereen speelt tegelijk, met de eigen kaarten. De volgorde kies je gaandeweg.
shades-step-first = *Draai een eerste kaart om:* een waar volgens jou van één inkt weinig in zit.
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
        [noted] De strafkaarten van alle rondes tellen mee. Schrijf je totaal op; de kaarten gaan terug in de stapel.
       *[kept] Houd je strafkaarten op een stapeltje naast je. Die van alle rondes tellen mee.
    }
shades-after-heading = Na elke ronde
shades-limit = Wie *meer* strafkaarten heeft dan de limiet, valt af.{ $max-players ->
        [2] {""}
       *[other] {" "}Neem de limiet voor het aantal spelers dat aan deze ronde begon.
    }
shades-players-in = Spelers in het spel
shades-allowed = Strafkaarten toegestaan
shades-out = Schud { $penalty-cards ->
        [noted] alle kaarten
       *[kept] alle kaarten, behalve de strafkaarten van wie nog meedoet,
    } en geef ieder weer { $hand } kaarten.
shades-winner = *Wie als laatste overblijft, wint.*
shades-all-out = *Zou iedereen tegelijk afvallen?* Dan wint wie de minste strafkaarten heeft. Zijn dat meer spelers,
    dan volgt een verlenging.
shades-playoff = *Verlenging.* Iedereen uit die ronde speelt door, zonder limiet. { $penalty-cards ->
        [noted] Blijf de totalen bijhouden.
       *[kept] Schrijf de totalen voortaan op en schud steeds alle kaarten mee.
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
    } Inkten die niet meer meedoen, tellen niet.
shades-example-miss = Een misser: *{ $after }* is niet hoger dan { $before }. Dat kost { $penalty ->
        [one] één strafkaart
       *[other] { $penalty } strafkaarten
    }.
shades-contents = Er zijn *{ $cards } kaarten*, allemaal verschillend. De inkten van een kaart zijn samen { $parts }
    { $parts ->
        [one] deel
       *[other] delen
    }, en één inkt loopt van { $lightest } tot en met { $darkest }{ $step ->
        [1] {""}
       *[other] , in stappen van { $step }
    }. Bekijk de kleurenkaart voor je begint. Vink bij het opruimen af wat er is; aan de nummers op de kaarten zie je
    welke ontbreekt.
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

