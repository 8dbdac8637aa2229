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
shades-goal = Wie viel von jeder Grundfarbe steckt in einem Farbton? Du siehst nur die Kreise. Drehe deine Karten so
    nacheinander um, dass *der Anteil einer Grundfarbe stetig steigt*. Für Fehler gibt es Strafkarten. Wer übrig bleibt,
    gewinnt.
shades-cards = Karten
shades-sides = Eine Seite zeigt einen Farbton aus { $inks ->
        [3] drei
       *[other] vier
    } Grundfarben, die andere deren Anteile: zusammen { $parts }.
shades-setup = Mischt mit den Kreisen nach oben und gebt jeder Person *{ $hand } Karten*. Legt sie so vor euch aus; der
    Rest kommt beiseite. Niemand darf die Zahlen vorher ansehen.
shades-round = Alle spielen zugleich. Lege umgedrehte Karten in eine Reihe; du wählst Karte für Karte.
shades-step-first = *Drehe eine erste Karte um,* die wohl wenig von einer Grundfarbe enthält.
shades-step-second = *Drehe eine zweite Karte um.* Jede Grundfarbe, deren Zahl steigt, ist im Spiel. Das ist immer
    mindestens eine.
shades-step-declare = { $declare ->
        [never] *Verfolge die gestiegenen Grundfarben.* Steigt eine auf einer späteren Karte nicht, ist sie für den Rest
            deiner Runde aus dem Spiel.
       *[after_second] *Sage deine Grundfarbe an:* eine von denen, die gestiegen sind. In dieser Runde zählt für dich
            nur noch sie.
    }
shades-step-on = *{ $hand ->
        [3] Drehe die dritte Karte um.
       *[other] Drehe die übrigen einzeln um.
    }* Die Zahl { $declare ->
        [never] mindestens einer Grundfarbe, die noch im Spiel ist,
       *[after_second] deiner Grundfarbe
    } muss { $hand ->
        [3] wieder
       *[other] von Karte zu Karte
    } steigen. Gelingt das, bekommst du keine Strafkarte.
shades-penalties-heading = Strafkarten
shades-miss = { $declare ->
        [never] Steigt keine Grundfarbe, die noch im Spiel ist, ist das ein *Fehler*: Deine Runde endet.
       *[after_second] Eine gleiche oder kleinere Zahl ist ein *Fehler* und beendet deine Runde.
    } { $hand ->
        [3] Diese Karte wird zur Strafkarte.
       *[other] Diese Karte und alle, die du noch nicht umgedreht hast, werden zu Strafkarten.
    }
shades-miss-on = Fehler bei Karte
shades-cost = Strafkarten
shades-keeping = { $penalty-cards ->
        [noted] Strafkarten summieren sich über die Runden. Notiere deine Summe; die Karten kommen zurück in den Stapel.
       *[kept] Sammle deine Strafkarten neben dir. Sie summieren sich über die Runden.
    }
shades-after-heading = Nach jeder Runde
shades-limit = Wer *mehr* Strafkarten hat, als das Limit erlaubt, scheidet aus.{ $max-players ->
        [2] {""}
       *[other] {" "}Es gilt das Limit für die Personenzahl zu Beginn dieser Runde.
    }
shades-players-in = Personen zu Rundenbeginn
shades-allowed = Erlaubte Strafkarten
shades-out = Mischt { $penalty-cards ->
        [noted] alle Karten
       *[kept] alle Karten außer den Strafkarten derer, die noch mitspielen,
    } und gebt wieder je { $hand } Karten.
shades-winner = *Wer zuletzt übrig bleibt, gewinnt.*
shades-all-out = *Sind alle über dem Limit?* Dann gewinnt, wer die wenigsten Strafkarten hat. Sind das mehrere, folgt
    ein Stechen.
shades-playoff = *Stechen.* Alle aus dieser Runde spielen ohne Limit weiter, auch wer zurückliegt. Die Summen zählen
    weiter{ $penalty-cards ->
        [noted] .
       *[kept] : Notiert sie und mischt immer alle Karten.
    } Wer nach einer Runde allein die kleinste Summe hat, gewinnt.

shades-example-first = Die erste Karte hat wenig *{ $ink }*, nur { $value }. Diese Grundfarbe wird wohl steigen. Du legst
    dich noch nicht fest.
shades-example-second = { $count ->
        [one] Auf der zweiten Karte ist nur eine Grundfarbe höher: *{ $rising }*. Die anderen sind aus dem Spiel.
       *[other] Auf der zweiten Karte sind diese Grundfarben höher: *{ $rising }*. { $declare ->
            [never] Sie bleiben im Spiel.
           *[after_second] Du hast die Wahl und sagst { $ink } an.
        }
    }
shades-example-rise = { $count ->
        [one] Die dritte Karte ist wieder höher: *{ $rising }*.
       *[other] Die Karten 3 bis { $last } steigen weiter, bis auf *{ $rising }*.
    } { $declare ->
        [never] Grundfarben, die aus dem Spiel sind, zählen nicht.
       *[after_second] Nur die angesagte Grundfarbe zählt noch.
    }
shades-example-miss = Ein Fehler: *{ $after }* ist nicht höher als { $before }. Dafür gibt es { $penalty ->
        [one] eine Strafkarte
       *[other] { $penalty } Strafkarten
    }.
shades-contents = Es gibt *{ $cards } Karten*, alle verschieden. Die Grundfarben einer Karte ergeben zusammen { $parts }
    { $parts ->
        [one] Teil
       *[other] Teile
    }, jede einzelne reicht von { $lightest } bis { $darkest }{ $step ->
        [1] {""}
       *[other] , in Schritten von { $step }
    }. Seht euch vor dem Spiel die Farbtafel an. Hakt beim Einpacken ab, was da ist; die Nummern auf den Karten zeigen,
    welche fehlt.
shades-pack-box = Die Schachtel und was hineinkommt
shades-pack-sheets = Lose Blätter, neben der Schachtel
shades-rule-cards = Regelkarten
shades-tuck-box = Schachtel
shades-rule-sheet = Spielregeln

shades-score-help = { $penalty-cards ->
        [noted] Tragt nach jeder Runde für alle die Summe ihrer Strafkarten ein, dazu das Limit. Streicht durch, wer
            darüber liegt, es sei denn, das betrifft alle.
       *[kept] Dieses Blatt braucht ihr *nur im Stechen*: Beginnt mit euren Summen an Strafkarten und tragt nach jeder
            Runde die neuen ein. Wer mag, notiert hier schon vorher den Stand, daneben das Limit.
    }
shades-score-limit = Limit
shades-box = *Siehst du die Grundfarben?* Drehe deine Karten so um, dass eine stetig steigt. Wer zu oft irrt, scheidet
    aus!
shades-ink-chart = Farbtafel
shades-ink-chart-whole = Eine Grundfarbe steigt im Farbton
shades-ink-chart-single = Eine Grundfarbe
shades-ink-chart-mixed = Zwei Grundfarben gemischt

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
masters-word-peg = { $made-of ->
        [wood] Stift
       *[print] Marker
    }
masters-word-pegs = { $made-of ->
        [wood] Stifte
       *[print] Marker
    }
masters-word-screen = { $made-of ->
        [wood] Haube
       *[print] Sichtschirm
    }
masters-kicker = Spielregeln für zwei Personen
masters-maker = Codierer
masters-breaker = Codeknacker
masters-goal = Der *Codierer* versteckt eine Farbreihe. Der *Codeknacker* soll sie in möglichst wenigen Zügen knacken,
    allein anhand der { masters-word-pegs }. Ihr wechselt euch ab; wer mehr Punkte hat, gewinnt.
masters-contents-table = Ein *Spielbrett* von { $width } × { $height } cm mit { $rows } { $rows ->
        [one] Reihe
       *[other] Reihen
    } und einer Ablage, { $made-of ->
        [wood] eine *Haube*
       *[print] ein *Sichtschirm*
    } für den Code und Wertungsblätter.
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] { masters-word-peg }
       *[other] { masters-word-pegs }
    }*, auf einer Seite schwarz, auf der anderen weiß{ $made-of ->
        [wood] {" "}(unbemalt).
       *[print] .
    }
masters-contents-pawns = *{ $pawns } Spielsteine* mit einer anderen Farbe auf jeder Seite{ $pairs ->
        [listed] , immer in denselben Paaren
       *[all] {""}
    }. Jede der { $colours } Farben hat ein eigenes Symbol:
masters-contents-pairs = Hakt sie beim Einpacken nach Farbpaaren ab:
masters-setup =
    - Vereinbart eine *gerade Zahl von Runden* und wer den ersten Code legt.
    - Der *Codierer* nimmt die { masters-word-pegs } aus der Ablage{ $line ->
        [yes] , steht
       *[no] {" "}und sitzt
    } hinter { $made-of ->
        [wood] der Haube
       *[print] dem Sichtschirm
    }{ $line ->
        [yes] {" "}und darf ums Brett gehen.
       *[no] .
    }
    - Der *Codeknacker* { $line ->
        [yes] darf an den Seiten *bis zur Linie* gehen, sich aber nicht darüber beugen.
       *[no] bleibt am anderen Ende.
    } { $on-ground ->
        [yes] Ihr dürft das Brett betreten.
       *[no] {""}
    }
masters-setup-tray =
    - { $made-of ->
        [wood] Stellt die *Haube* über die Plätze für den Code.
       *[print] Stellt den *Sichtschirm* um die Fragezeichen.
    }
    - { $stack ->
        [0] Stapelt alle Steine unsortiert in der *Ablage*.
       *[other] Stapelt in der Ablage *{ $stack } von jeder Farbe* in { $made-of ->
            [wood] ihrer Mulde
           *[print] ihrem Ring
        }, diese Farbe oben. Der Rest ist die Reserve.
    }
masters-setup-sides = Steine haben zwei Seiten; *die obere zählt*. { $made-of ->
        [wood] Unten ist eine andere Farbe.
       *[print] Der Punkt zeigt die Farbe der unteren.
    }
masters-step-code = *Code verstecken.* Während der Codeknacker wegschaut, legt der Codierer { $length } { $length ->
        [one] Stein
       *[other] Steine
    } { $made-of ->
        [wood] unter die Haube.
       *[print] hinter den Sichtschirm.
    } { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] Eine Farbe darf im Code mehrmals vorkommen.
           *[no] Keine Farbe darf im Code doppelt vorkommen.
        }
    }
masters-step-tray = *Auffüllen.* Noch unbeobachtet füllt er jede Farbe aus der Reserve auf { $stack } auf; dafür darf er
    Steine tauschen und wenden.
masters-step-guess = *Raten.* Der Codeknacker füllt die nächste freie Reihe, zuerst Reihe 1. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Keine Farbe darf darin doppelt vorkommen.
           *[yes] Eine Farbe darf darin mehrmals vorkommen.
        }
    } Reihen und { masters-word-pegs } bleiben liegen. In der Ablage darf er suchen, aber nicht zählen.
masters-step-answer = *Antworten.* Der Codierer vergleicht Reihe und Code Platz für Platz und { $made-of ->
        [wood] steckt
       *[print] legt
    } daneben:
masters-peg-black = einen *schwarzen { masters-word-peg }* für jeden Stein der richtigen Farbe am richtigen Platz,
masters-peg-blank = einen *weißen { masters-word-peg }* für jeden Stein der richtigen Farbe am falschen Platz,
masters-peg-none = *keinen { masters-word-peg }* für die übrigen Steine.
masters-step-order = *Sonst nichts verraten.* Die Reihenfolge der { masters-word-pegs } darf nicht zeigen, welcher
    Stein gemeint ist. { $guess-repeats ->
        [no] Jeder Stein bringt höchstens einen { masters-word-peg }.
       *[yes] Jeder Stein des Codes bringt höchstens einen { masters-word-peg }: Zählt erst Schwarz, dann Weiß.
    }
masters-step-on = *Weiter raten und antworten,* bis eine Reihe { $length ->
        [one] einen schwarzen { masters-word-peg }
       *[other] { $length } schwarze { masters-word-pegs }
    } erhält oder Reihe { $rows } beantwortet ist. Zeigt dann den Code.
masters-example-code = Der geheime Code.
masters-example-black = *{ $count } { $count ->
        [one] schwarzer { masters-word-peg }
       *[other] schwarze { masters-word-pegs }
    }:* { $names } am richtigen Platz.
masters-example-blank = *{ $count } { $count ->
        [one] weißer { masters-word-peg }
       *[other] weiße { masters-word-pegs }
    }:* { $names } am falschen Platz.
masters-example-none = Nicht im Code: { $names }.
masters-example-surplus = Die Reihe enthält öfter { $names } als der Code: { $count ->
        [one] Der Stein zu viel bringt
       *[other] Die Steine zu viel bringen
    } nichts.
masters-example-cracked = *Geknackt* in { $laid } { $laid ->
        [one] Reihe
       *[other] Reihen
    }: Der Codierer erhält { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }.
masters-tray-heading = Eine Farbe geht aus
masters-tray = { $stack ->
        [0] Suche
       *[other] Stapel leer? Suche
    } in der ganzen Ablage, auch auf den Unterseiten. Nichts? Suche ab Reihe 1 die erste Reihe mit der Farbe, oben oder
    unten. Notiere diese Reihe auf dem Wertungsblatt und *nimm den Stein zurück*. Du darfst ihn wenden. Die Reihe
    behält ihre { masters-word-pegs } und zählt mit.
masters-scoring-heading = Wertung
masters-scoring = Der Codierer erhält *{ $per-row } { $per-row ->
        [one] Punkt
       *[other] Punkte
    } für jede gelegte Reihe*, auch für die letzte.
masters-uncracked = Wird der Code nicht geknackt, ergibt das { $all-rows } { $all-rows ->
        [one] Punkt
       *[other] Punkte
    }{ $uncracked-bonus ->
        [0] {" "}insgesamt
        [one] , plus einen Bonuspunkt
       *[other] , plus { $uncracked-bonus } Bonuspunkte
    }.
masters-swap = Schreibt die Punkte auf, räumt das Brett ab, füllt die Ablage neu und *tauscht Rollen* und Plätze.
masters-wrong-heading = Falsche { masters-word-pegs }
masters-wrong = Hat der Codierer falsch geantwortet, zählt die Runde nicht. Wiederholt sie mit gleichen Rollen und
    neuem Code. { $wrong-pegs-bonus ->
        [0] {""}
        [one] Der Codeknacker erhält *einen Zusatzpunkt*.
       *[other] Der Codeknacker erhält *{ $wrong-pegs-bonus } Zusatzpunkte*.
    }
masters-winner = Nach der letzten Runde *gewinnt, wer mehr Punkte hat*. Bei Gleichstand endet es unentschieden.
masters-score-help = A legt den ersten Code. Der Codierer erhält { $per-row } { $per-row ->
        [one] Punkt
       *[other] Punkte
    } pro Reihe. { $wrong-pegs-bonus ->
        [0] {""}
       *[other] Bonus für falsche { masters-word-pegs }: { $wrong-pegs-bonus } für den Codeknacker.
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
masters-notes-heading = Bevor du einen Stein zurücknimmst
masters-notes-help = Notiere die Nummer der Reihe und die Symbole ihrer Steine. Ihre { masters-word-pegs } bleiben auf
    dem Brett.
masters-notes-row = Reihe
masters-key-black = richtige Farbe, richtiger Platz
masters-key-blank = richtige Farbe, falscher Platz
masters-key-none = kein Treffer: kein { masters-word-peg }
masters-remind-code = { $code-repeats ->
        [yes] Code: Farben auch mehrfach
       *[no] Code: keine Farbe doppelt
    }
masters-remind-tray = neuer Code: auf { $stack } auffüllen
masters-remind-order = erst Schwarz zählen, dann Weiß
masters-line = Codeknacker: hinter der Linie bleiben
masters-label-tray = Ablage
masters-label-answer = Antwort
masters-label-code = Code
masters-label-spare = Reserve
masters-label-row = Reihe 1
masters-label-line = Linie

## play.html

common-play-rules = Regeln
common-play-close = Schließen
common-play-language = Sprache
common-play-new-game = Neues Spiel
common-play-no-logo = Das Logo ist zu groß für diese Seite.
shades-play-players = Personen, dich mitgezählt
shades-play-skill = Die anderen (fehlerfreie Runden)
shades-play-guessing = ratend
shades-play-beginner = Anfänger
shades-play-practised = geübt
shades-play-expert = Profi
shades-play-deal = Geben
shades-play-you = Du
shades-play-model = Modell { $number }
shades-play-card = Karte { $number }, Kreis oben
shades-play-first-card = *Wähle deine erste Karte:* eine, die von einer Grundfarbe wenig zu enthalten scheint.
shades-play-next-card = *Wähle die nächste Karte.* Eine Grundfarbe, die noch im Spiel ist, muss steigen.
shades-play-declare = Mehrere Grundfarben sind gestiegen. *Sage eine davon an.*
shades-play-in-play = Im Spiel:
shades-play-clean = *Fehlerfrei!*
shades-play-missed = *Ein Fehler.* Strafkarten: { $count }.
shades-play-solution = Diese Reihenfolge hätte geklappt, in *{ $ink }*:
shades-play-next-round = Nächste Runde
shades-play-limit = Wer mehr als *{ $count }* hat, scheidet aus.
shades-play-out = raus
shades-play-playoff-on = *Stechen:* Wer zuerst weniger hat als alle anderen, gewinnt.
shades-play-you-are-out = *Du scheidest aus.*
shades-play-play-out = Sehen, wer gewinnt
shades-play-you-win = *Du gewinnst!*
shades-play-wins = *{ $name } gewinnt.*
shades-play-again = Noch einmal
shades-play-your-eye = Dein Auge
shades-play-record = Fehlerfreie Runden: *{ $count } von { $hands }* ({ $share }).
shades-play-too-few = Nach { $count } Runden siehst du, welchem Modell du am nächsten kommst.
shades-play-nearest = Das ähnlichste Modell: *{ $name }* ({ $share }).
shades-play-screen = Ein Bildschirm ist keine Druckmaschine: Diese Kreise kommen den gedruckten nur nahe. Die
    anderen am Tisch sind Modelle.
shades-play-too-large = Es sind zu viele Karten, um sie ganz zu zeichnen; die Zahlenseiten sind hier vereinfacht.
masters-play-crack = Code knacken
masters-play-hide = Code verstecken
masters-play-lay = *Lege Reihe { $number }.*
masters-play-guess = Raten
masters-play-undo = Zurück
masters-play-pegs = schwarz: { $blacks }, weiß: { $whites }
masters-play-earned = Reihe { $number }: { $blacks } schwarz, { $whites } weiß.
masters-play-cracked = *Geknackt in Reihe { $number }.*
masters-play-not-cracked = *Nicht geknackt.*
masters-play-points = Punkte für den Codierer: { $count }.
masters-play-left = Neben jeder Reihe: wie viele der { $count } Codes danach noch möglich waren.
masters-play-lay-code = *Lege deinen Code.* Die Strategie schaut nicht hin: Sie folgt nur deinen Antworten.
masters-play-ready = Fertig
masters-play-your-code = Dein Code:
masters-play-set-pegs = *Beantworte Reihe { $number }.* Schwarz: richtige Farbe, richtiger Platz. Weiß: richtige
    Farbe, falscher Platz.
masters-play-black = Schwarz dazu
masters-play-blank = Weiß dazu
masters-play-answer = Antworten
masters-play-clash = *Deine Antworten auf die Reihen { $number } widersprechen sich:* Kein Code passt zu allen.
masters-play-impossible = *Kein Code passt zu deiner Antwort auf Reihe { $number }.*
masters-play-should-be = Bei deinem Code bekommt Reihe { $number }: { $blacks }-mal Schwarz und { $whites }-mal Weiß.
masters-play-redo = Reihe { $number } neu beantworten
masters-play-too-large = Die Strategie für dieses Spiel ist zu groß für eine Seite, daher kannst du hier keinen Code
    verstecken.
