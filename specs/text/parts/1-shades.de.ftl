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
shades-sides = Eine Seite zeigt einen Farbton, gemischt aus { $inks ->
        [3] drei
       *[other] vier
    } Grundfarben. Die andere nennt deren Anteile.
shades-setup = Mischt mit den Kreisen nach oben und gebt jeder Person *{ $hand } Karten*. Legt sie so vor euch aus; der
    Rest kommt beiseite. Niemand darf die Zahlen vorher ansehen.
shades-round = Alle spielen zugleich mit den eigenen Karten. Die Reihenfolge wählst du Karte für Karte.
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
    }* { $declare ->
        [never] Mindestens eine Grundfarbe, die noch im Spiel ist,
       *[after_second] Deine Grundfarbe
    } muss { $hand ->
        [3] höher
       *[other] jedes Mal höher
    } sein als auf der Karte davor. Gelingt das, bekommst du keine Strafkarte.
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
        [noted] Die Strafkarten aller Runden zählen zusammen. Notiere deine Summe; die Karten kommen zurück in den
            Stapel.
       *[kept] Sammle deine Strafkarten neben dir. Die aus allen Runden zählen zusammen.
    }
shades-after-heading = Nach jeder Runde
shades-limit = Wer *mehr* Strafkarten hat, als das Limit erlaubt, scheidet aus.{ $max-players ->
        [2] {""}
       *[other] {" "}Es gilt das Limit für die Personenzahl zu Beginn dieser Runde.
    }
shades-players-in = Personen im Spiel
shades-allowed = Erlaubte Strafkarten
shades-out = Mischt { $penalty-cards ->
        [noted] alle Karten
       *[kept] alle Karten außer den Strafkarten derer, die noch mitspielen,
    } und gebt wieder je { $hand } Karten.
shades-winner = *Wer zuletzt übrig bleibt, gewinnt.*
shades-all-out = *Würden alle zugleich ausscheiden?* Dann gewinnt, wer die wenigsten Strafkarten hat. Sind das mehrere,
    folgt ein Stechen.
shades-playoff = *Stechen.* Alle aus dieser Runde spielen ohne Limit weiter. { $penalty-cards ->
        [noted] Zählt eure Summen weiter.
       *[kept] Notiert ab jetzt eure Summen und mischt immer alle Karten.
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
    } Grundfarben, die aus dem Spiel sind, zählen nicht.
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

