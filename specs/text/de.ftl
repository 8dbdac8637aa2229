# Die deutschen Texte. Wie diese Datei funktioniert, steht in en.ftl.

common-contents = Spielmaterial
common-setup = Vorbereitung
common-round = Eine Runde
common-example = Beispiel
common-end = Spielende
common-score-sheet = Wertungsblatt
common-round-number = Runde
common-name = Name

## 49 Shades Darker

shades-cyan = Cyan
shades-magenta = Magenta
shades-yellow = Gelb
shades-black = Schwarz
shades-kicker = Spielregeln für { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } bis { $max-players }
    } Personen
shades-goal = Sortiere deine Karten *nach Augenmaß in einer Grundfarbe ({ $ink-letters }) von hell nach dunkel*. Dunkler
    heißt: mehr von dieser Farbe.
shades-cards = Karten
shades-sides = Eine Seite zeigt einen Farbton, die andere, wie viel von jeder Grundfarbe darin steckt: { $lightest } bis
    { $darkest }.
shades-setup = Mischt die { $cards } Karten und verteilt *je { $hand }*, mit dem Kreis nach oben. Nicht spicken!
shades-round = Alle spielen gleichzeitig.
shades-step-first = *Drehe eine Karte um,* in der du wenig von einer Grundfarbe vermutest.
shades-step-second = *Drehe eine zweite um.* Welche Grundfarben sind gestiegen?
shades-step-declare = { $declare ->
        [never] *Das sind deine Farben.* Steigt eine später nicht, fällt sie weg.
       *[after_second] *Sage eine davon an.* Ab jetzt zählt für dich nur diese Farbe.
    }
shades-step-on = *{ $hand ->
        [3] Drehe die letzte um.
       *[other] Drehe die übrigen einzeln um.
    }* { $hand ->
        [3] Sie
       *[other] Jede
    } muss mehr von { $declare ->
        [never] einer deiner Farben
       *[after_second] deiner Farbe
    } haben als die Karte davor.
shades-penalties-heading = Strafkarten
shades-miss = { $declare ->
        [never] Steigt keine deiner Farben
       *[after_second] Steigt deine Farbe nicht
    }, { $hand ->
        [3] wird diese Karte zur *Strafkarte*.
       *[other] endet deine Runde: Diese Karte und deine restlichen werden zu *Strafkarten*.
    }
shades-keeping = { $penalty-cards ->
        [noted] Notiere deine Summe auf dem Wertungsblatt.
       *[kept] Sie zählen in späteren Runden weiter.
    }
shades-after-heading = Nach jeder Runde
shades-limit = Wer { $fixed-limit ->
        [no] *mehr Strafkarten hat, als das Limit erlaubt*
        [0] *eine Strafkarte* hat
        [one] *mehr als eine Strafkarte* hat
       *[other] *mehr als { $fixed-limit } Strafkarten* hat
    }, scheidet aus.
shades-players-in = Personen in dieser Runde
shades-allowed = Erlaubt
shades-out = { $penalty-cards ->
        [noted] Mischt alle Karten und gebt neu.
       *[kept] Wer noch mitspielt, behält seine Strafkarten. Mischt den Rest und gebt neu.
    }
shades-winner = *Wer zuletzt übrig bleibt, gewinnt.*
shades-all-out = Würden alle ausscheiden, gewinnt, wer die wenigsten Strafkarten hat.
shades-tie = Sind das mehrere, folgt ein Stechen (siehe Rückseite).
shades-playoff-heading = Stechen
shades-playoff = Würden alle ausscheiden und haben mehrere die wenigsten Strafkarten, spielen alle aus dieser Runde
    weiter. Es gilt *kein Limit*, und *die Summen zählen weiter*{ $penalty-cards ->
        [noted] .
       *[kept] : Notiert sie und mischt für jede Runde alle Karten.
    } Wer nach einer Runde allein die wenigsten hat, gewinnt.
shades-rounds-heading = Punkte
shades-rounds-miss = { $declare ->
        [never] Steigt keine deiner Farben
       *[after_second] Steigt deine Farbe nicht
    }, ist diese Karte ein Fehler, und du hörst auf.
shades-rounds-points = Du bekommst *einen Punkt für jede Karte vor dem Fehler*. Kein Fehler? { $hand } Punkte!
shades-rounds-next = Notiert die Punkte. Mischt alle Karten und gebt neu.
shades-rounds-winner = Nach *{ $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }* gewinnt, wer die meisten Punkte hat. Bei Gleichstand gewinnen mehrere.

shades-example-first = Die erste Karte enthält wenig *{ $ink }*, nur { $value }. Diese Farbe wird also wohl steigen. Du
    musst dich noch nicht festlegen.
shades-example-second = { $count ->
        [one] Auf der zweiten Karte ist nur eine Grundfarbe gestiegen: *{ $rising }*.
       *[other] Auf der zweiten Karte sind diese Grundfarben gestiegen: *{ $rising }*. { $declare ->
            [never] Das sind deine Farben.
           *[after_second] Du sagst { $ink } an.
        }
    }
shades-example-rise = { $count ->
        [one] Auf der dritten Karte steigt der Wert weiter: *{ $rising }*.
       *[other] Auf den Karten 3 bis { $last } steigt der Wert weiter, bis *{ $rising }* erreicht ist.
    } Die anderen Farben zählen nicht mehr.
shades-example-miss = Ein Fehler: *{ $after }* ist nicht höher als { $before }. Du bekommst { $penalty ->
        [one] eine Strafkarte
       *[other] { $penalty } Strafkarten
    }.
shades-example-penalty = { $penalty } { $penalty ->
        [one] Strafkarte
       *[other] Strafkarten
    }
shades-rounds-example-miss = Ein Fehler: *{ $after }* ist nicht höher als { $before }. Du bekommst { $points } Punkte.
shades-rounds-example-points = { $points } Punkte
shades-contents = Alle *{ $cards } Karten* sind verschieden. Auf jeder ergeben die Grundfarben zusammen
    { $parts }{ $step ->
        [1] {""}
       *[other] , in Schritten von { $step }
    }. Die Karten sind nummeriert, damit ihr seht, welche fehlt.
shades-pack-box = Die Schachtel und was hineinkommt
shades-pack-sheets = Lose Blätter, neben der Schachtel
shades-rule-cards = Regelkarten
shades-tuck-box = Schachtel
shades-rule-sheet = { $count ->
        [one] Regelblatt
       *[other] Regelblätter
    }
shades-score-sheet = { $count ->
        [one] Wertungsblatt
       *[other] Wertungsblätter
    }

shades-score-help = { $penalty-cards ->
        [noted] Tragt nach jeder Runde ein, wie viele Strafkarten ihr insgesamt habt. Streicht alle durch, die über dem
            Limit liegen, es sei denn, niemand bliebe übrig.
       *[kept] Dieses Blatt braucht ihr *nur für ein Stechen*. Beginnt mit euren Strafkarten und tragt nach jeder Runde
            die neuen Summen ein.
    }
shades-rounds-score-help = Tragt nach jeder Runde eure Punkte ein. Die höchste Summe gewinnt.
shades-score-start = Start
shades-rounds-total = Summe
shades-score-limit = Limit
shades-box = *Siehst du, was in einer Farbe steckt?* Sortiere deine Karten in einer Grundfarbe ({ $ink-letters }) von
    hell nach dunkel.
shades-box-length = { $rounds ->
        [0] Etwa { $count }
       *[other] { $count }
    } { $count ->
        [one] Runde
       *[other] Runden
    }.
shades-ink-chart = Farbtafel
shades-ink-chart-whole = Schule vor dem Spiel dein Auge: In jeder Reihe enthalten die Kreise immer mehr von einer
    Grundfarbe.

## XL-Masters

masters-red = Rot
masters-yellow = Gelb
masters-green = Grün
masters-blue = Blau
masters-white = Weiß
masters-black = Schwarz
masters-orange = Orange
masters-purple = Lila
masters-pink = Rosa
masters-brown = Braun
masters-grey = Grau
masters-turquoise = Türkis
masters-unpainted = Hell
masters-peg-adjective = { $colour ->
        [red] rote
        [yellow] gelbe
        [green] grüne
        [blue] blaue
        [white] weiße
        [orange] orangefarbene
        [purple] lilafarbene
        [pink] rosafarbene
        [brown] braune
        [grey] graue
        [turquoise] türkisfarbene
        [unpainted] helle
       *[black] schwarze
    }{ $count ->
        [one] r
       *[other] {""}
    }
masters-word-peg = { $made-of ->
        [wood] Stift
       *[print] Marker
    }
masters-word-pegs = { $made-of ->
        [wood] Stifte
       *[print] Marker
    }
masters-word-screen = { $own-table ->
        [yes] Abdeckung
       *[no] Haube
    }
masters-kicker = Spielregeln für zwei Personen
masters-maker = Codierer
masters-breaker = Codeknacker
masters-goal = Der *Codierer* versteckt eine Farbreihe. Der *Codeknacker* soll diesen Code mit möglichst wenigen
    Versuchen knacken.
masters-contents-table = { $own-table ->
        [yes] Ein *Spieltisch* mit { $rows } { $rows ->
            [one] Reihe
           *[other] Reihen
        }, einer Ablage und einem abgedeckten Fach für den Code.
       *[no] Ein *Spielbrett* von { $width } × { $height } cm mit { $rows } { $rows ->
            [one] Reihe
           *[other] Reihen
        } und einer Ablage, dazu eine *{ masters-word-screen }* für den Code.
    } { $on-ground ->
        [yes] Ihr dürft das Brett betreten.
       *[no] {""}
    }
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] { masters-word-peg }
       *[other] { masters-word-pegs }
    }*, { $own-table ->
        [yes] { $right-many } und { $wrong-many }.
       *[no] { $made-of ->
            [wood] an einem Ende schwarz, am anderen weiß (unbemalt).
           *[print] auf einer Seite schwarz, auf der anderen weiß.
        }
    } { $tiny-pegs ->
        [yes] Zu fummelig? Dann nehmt einen Bleistift: Malt für Schwarz einen Kreis aus und streicht für Weiß einen
            durch.
       *[no] {""}
    }
masters-contents-pawns = *{ $pawns } Spielsteine* { $sides ->
        [1] in { $colours } Farben
       *[2] mit verschiedenfarbiger Ober- und Unterseite
    }{ $pairs ->
        [listed] , immer in denselben Paaren
       *[all] {""}
    }. { $made-of ->
        [wood] {""}
       *[print] Der Punkt zeigt die Farbe der Unterseite.
    }
masters-contents-pairs = Zählt sie beim Einpacken nach Farbpaaren:
masters-setup = Bestimmt eine *gerade Rundenzahl* und den ersten Codierer.
masters-setup-tray = Legt die Steine in die Ablage{ $own-table ->
        [yes] .
       *[no] {" "}und stellt die { masters-word-screen } über die Codefelder.
    }
masters-setup-sides = { $sides ->
        [1] {""}
       *[2] Jeder Stein hat *auf jeder Seite eine andere Farbe*.
    }
masters-step-code = *Verstecken.* Während der Codeknacker wegschaut, legt der Codierer { $length } { $length ->
        [one] Stein
       *[other] Steine
    } unter die { masters-word-screen }. { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] Farben dürfen sich wiederholen.
           *[no] Keine Farbe doppelt!
        }
    }
masters-step-guess = *Raten.* Der Codeknacker füllt die nächste Reihe. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Keine Farbe doppelt!
           *[yes] Farben dürfen sich wiederholen.
        }
    } Reihen bleiben liegen.
masters-step-answer = *Antworten.* Der Codierer prüft jeden Stein und { $made-of ->
        [wood] steckt
       *[print] legt
    } { masters-word-pegs } neben die Reihe:
masters-peg-black = *{ $right }:* richtige Farbe, richtiger Platz
masters-peg-blank = *{ $wrong }:* richtige Farbe, falscher Platz
masters-peg-none = *kein { masters-word-peg }:* kein Treffer
masters-step-order = { $guess-repeats ->
        [no] {""}
       *[yes] Jeder versteckte Stein zählt nur einmal; { $right } geht vor.
    } Die Reihenfolge der { masters-word-pegs } bedeutet nichts.
masters-step-on = *Weiterraten,* bis { $length } { $length ->
        [one] { $right-one } { masters-word-peg } kommt
       *[other] { $right-many } { masters-word-pegs } kommen
    } (geknackt!) oder Reihe { $rows } beantwortet ist.
masters-step-reveal = *Aufdecken* und gemeinsam die Antworten prüfen.
masters-example-code = Der geheime Code.
masters-example-black = *{ $count } { $count ->
        [one] { $right-one } { masters-word-peg }
       *[other] { $right-many } { masters-word-pegs }
    }:* { $names } am richtigen Platz.
masters-example-blank = *{ $count } { $count ->
        [one] { $wrong-one } { masters-word-peg }
       *[other] { $wrong-many } { masters-word-pegs }
    }:* { $names } am falschen Platz.
masters-example-none = Nicht im Code: { $names }.
masters-example-surplus = { $names } kommt in der Reihe öfter vor als im Code. Für { $count ->
        [one] den überzähligen Stein
       *[other] die überzähligen Steine
    } gibt es keinen { masters-word-peg }.
masters-example-cracked = *Geknackt* in { $laid } { $laid ->
        [one] Reihe
       *[other] Reihen
    }: Der Codierer erhält { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
masters-tray-heading = Eine Farbe geht aus?
masters-tray = Man darf einen Stein aus der ältesten Reihe zurücknehmen, in der diese Farbe { $sides ->
        [1] liegt.
       *[2] oben oder unten liegt.
    } { $own-table ->
        [yes] Das gilt auch für { masters-word-pegs }.
       *[no] {""}
    }
masters-scoring-heading = Wertung
masters-scoring = Der Codierer erhält *{ $per-row } { $per-row ->
        [one] Punkt
       *[other] Punkte
    } pro gelegter Reihe*, ob geknackt oder nicht.
masters-uncracked = { $uncracked-bonus ->
        [0] {""}
       *[other] Ein ungeknackter Code bringt { $uncracked-bonus } extra.
    }
masters-swap = Notiert die Punkte, räumt ab und *tauscht die Rollen*.
masters-wrong-heading = Falsch geantwortet?
masters-wrong = { $wrong-pegs-bonus ->
        [0] {""}
        [one] Der Codeknacker erhält *einen Punkt*.
       *[other] Der Codeknacker erhält *{ $wrong-pegs-bonus } Punkte*.
    } Die Reihen zählen nicht: Wiederholt die Runde mit denselben Rollen.
masters-winner = Nach der letzten Runde *gewinnt, wer mehr Punkte hat*. Gleichstand heißt unentschieden.
masters-score-help = A legt den ersten Code. Der Codierer erhält { $per-row } { $per-row ->
        [one] Punkt
       *[other] Punkte
    } pro Reihe. { $wrong-pegs-bonus ->
        [0] {""}
        [one] Falsch geantwortet? Der Codeknacker erhält einen Bonuspunkt.
       *[other] Falsch geantwortet? Der Codeknacker erhält { $wrong-pegs-bonus } Bonuspunkte.
    } { $uncracked-bonus ->
        [0] {""}
       *[other] Bonus für einen ungeknackten Code: { $uncracked-bonus } für den Codierer.
    }
masters-score-rows = { $per-row ->
        [1] Reihen
       *[other] Reihen × { $per-row }
    }
masters-score-bonus = Bonus
masters-score-total = Summe
masters-key-black = richtige Farbe, richtiger Platz
masters-key-blank = richtige Farbe, falscher Platz
masters-key-none = kein Treffer: kein { masters-word-peg }
masters-label-tray = Ablage
masters-label-answer = Antwort
masters-label-code = Code
masters-label-hood = { masters-word-screen }
masters-label-row = Reihe 1

## play.html

common-play-rules = Regeln
common-play-close = Schließen
common-play-language = Sprache
common-play-new-game = Neues Spiel
common-play-give-up = Dieses Spiel läuft noch. *Willst du es abbrechen und neu anfangen?*
common-play-stay = Weiterspielen
common-play-no-logo = Das Logo ist zu groß für diese Seite.
shades-play-players = Personen, dich mitgezählt
shades-play-skill = Die anderen (fehlerfreie Runden)
shades-play-guessing = Zufall
shades-play-beginner = Anfänger
shades-play-practised = geübt
shades-play-expert = Profi
shades-play-deal = Geben
shades-play-you = Du
shades-play-model = Modell { $number }
shades-play-card = Karte { $number }, Kreis oben
shades-play-first-card = *Wähle deine erste Karte:* eine, in der du wenig von einer Grundfarbe vermutest.
shades-play-next-card = *Wähle die nächste Karte.* Mindestens eine Grundfarbe, die noch im Spiel ist, muss steigen.
shades-play-declare = Mehrere Grundfarben sind gestiegen. *Sage eine davon an.*
shades-play-in-play = Im Spiel:
shades-play-clean = *Fehlerfrei!*
shades-play-missed = *Ein Fehler.* Strafkarten: { $count }.
shades-play-rounds-missed = *Ein Fehler.* Punkte: { $count }.
shades-play-rounds-left = Wer nach Runde { $rounds } die meisten Punkte hat, gewinnt.
shades-play-no-rise = Keine Farbe, die noch im Spiel war, ist gestiegen: { $names }.
shades-play-solution = Diese Reihenfolge hätte geklappt, in *{ $ink }*:
shades-play-next-round = Nächste Runde
shades-play-limit = Bei { $number } Personen scheidet aus, wer mehr Strafkarten hat als *{ $count }*.
shades-play-all-over = Alle haben mehr als { $count }, also *gewinnt, wer die wenigsten hat*.
shades-play-tied = Alle haben mehr als { $count }, und an der Spitze herrscht Gleichstand.
shades-play-out = raus
shades-play-playoff-on = *Stechen:* Wer zuerst weniger hat als alle anderen, gewinnt.
shades-play-you-are-out = *Du scheidest aus.*
shades-play-others-out = Ausgeschieden: { $names }.
shades-play-play-out = Sehen, wer gewinnt
shades-play-you-win = *Du gewinnst!*
shades-play-wins = *{ $name } gewinnt.*
shades-play-share-win = *Geteilter Sieg:* { $names }.
shades-play-again = Noch einmal
shades-play-your-eye = Dein Auge
shades-play-record = Fehlerfreie Runden: *{ $count } von { $hands }* ({ $share }).
shades-play-too-few = Nach { $count } Runden siehst du, welchem Modell du am nächsten kommst.
shades-play-nearest = Das ähnlichste Modell: *{ $name }* ({ $share }).
shades-play-screen = Ein Bildschirm ist keine Druckmaschine: Diese Kreise geben die gedruckten Farben nur annähernd
    wieder. Die anderen am Tisch sind Computermodelle.
shades-play-too-large = Es sind zu viele Karten, um sie ganz zu zeichnen; die Zahlenseiten sind hier vereinfacht.
masters-play-rounds = Runden
masters-play-maker = Wer legt den ersten Code?
masters-play-you = Du
masters-play-computer = Computer
masters-play-start = Partie starten
masters-play-practise = Oder übe eine einzelne Runde:
masters-play-crack = Code knacken
masters-play-hide = Code verstecken
masters-play-round = Runde { $number } von { $count }
masters-play-lay = *Lege Reihe { $number }.*
masters-play-guess = Raten
masters-play-undo = Zurück
masters-play-pegs = { $right }: { $blacks }, { $wrong }: { $whites }
masters-play-earned = Reihe { $number }: { $blacks }-mal { $right }, { $whites }-mal { $wrong }.
masters-play-cracked = *Geknackt in Reihe { $number }.*
masters-play-not-cracked = *Nicht geknackt.*
masters-play-points = Punkte für den Codierer: { $count }.
masters-play-left = Neben jeder Reihe: wie viele der { $count } Codes danach noch möglich waren.
masters-play-lay-code = *Lege deinen Code.* Der Computer rät allein anhand deiner Antworten.
masters-play-ready = Fertig
masters-play-your-code = Dein Code:
masters-play-set-pegs = *Beantworte Reihe { $number }.* { $right }: richtige Farbe, richtiger Platz. { $wrong }:
    richtige Farbe, falscher Platz.
masters-play-black = { $right } dazu
masters-play-blank = { $wrong } dazu
masters-play-no-pegs = Kein { masters-word-peg }
masters-play-answer = Antworten
masters-play-void = *Falsch geantwortet!*
masters-play-should-be = Bei deinem Code lautet die richtige Antwort auf Reihe { $number }: { $blacks }-mal { $right }
    und { $whites }-mal { $wrong }.
masters-play-replay = Runde wiederholen
masters-play-next-round = Nächste Runde
masters-play-you-win = *Du gewinnst die Partie!*
masters-play-you-lose = *Der Computer gewinnt die Partie.*
masters-play-draw = *Die Partie endet unentschieden.*
masters-play-again = Noch einmal
