## XL-Masters

masters-red = rouge
masters-yellow = jaune
masters-green = vert
masters-blue = bleu
masters-white = blanc
masters-black = noir
masters-orange = orange
masters-purple = violet
masters-pink = rose
masters-brown = marron
masters-grey = gris
masters-turquoise = turquoise
masters-word-peg = { $made-of ->
        [wood] picot
       *[print] jeton
    }
masters-word-pegs = { $made-of ->
        [wood] picots
       *[print] jetons
    }
masters-word-screen = { $made-of ->
        [wood] cache
       *[print] paravent
    }
masters-kicker = Règles pour deux personnes
masters-maker = Codeur
masters-breaker = Décodeur
masters-goal = Le *codeur* cache une rangée de couleurs. Le *décodeur* tente de la trouver en un minimum d’essais, avec
    les { masters-word-pegs } pour seuls indices. Les rôles alternent, et le meilleur total l’emporte.
masters-contents-table = Un *plateau* de { $width } × { $height } cm avec { $rows } { $rows ->
        [one] rangée
       *[other] rangées
    } et un bac, un *{ masters-word-screen }* pour le code et des feuilles de score.
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] { masters-word-peg }
       *[other] { masters-word-pegs }
    }* à une face noire et une face blanche{ $made-of ->
        [wood] {" "}(non peinte).
       *[print] .
    }
masters-contents-pawns = *{ $pawns } pions* avec une couleur différente sur chaque face{ $pairs ->
        [listed] , toujours selon les mêmes paires
       *[all] {""}
    }. Chacune des { $colours } couleurs a son symbole :
masters-contents-pairs = Au rangement, cochez-les par paire de couleurs :
masters-setup = Convenez d’un *nombre pair de manches* et du premier codeur. { $line ->
        [yes] Le codeur se tient derrière le { masters-word-screen } et peut faire le tour. Le décodeur peut longer les
            côtés *jusqu’à la ligne*, sans se pencher au-delà.
       *[no] Le codeur s’assoit derrière le { masters-word-screen }, et le décodeur reste à l’autre bout.
    } { $on-ground ->
        [yes] Vous pouvez marcher sur le plateau.
       *[no] {""}
    }
masters-setup-tray = { $made-of ->
        [wood] Posez le cache sur les places du code.
       *[print] Dressez le paravent autour des points d’interrogation.
    } { $stack ->
        [0] Empilez tous les pions dans le bac sans les trier, et gardez les { masters-word-pegs } à portée de main.
       *[other] Remplissez le bac : *{ $stack } de chaque couleur* à sa place, cette couleur dessus, les autres pions
            sur la réserve, les { masters-word-pegs } dans leur case.
    } Seul le dessus d’un pion compte{ $made-of ->
        [wood] .
       *[print]  ; sa pastille indique le dessous.
    }
masters-step-code = *Cacher le code.* Pendant que le décodeur regarde ailleurs, le codeur pose { $length } { $length ->
        [one] pion
       *[other] pions
    } { $made-of ->
        [wood] sous le cache.
       *[print] derrière le paravent.
    } { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] Une couleur peut se répéter dans le code.
           *[no] Aucune couleur ne peut se répéter dans le code.
        }
    }
masters-step-tray = *Compléter le bac.* Toujours en secret, il ramène chaque couleur à { $stack } avec la réserve,
    quitte à échanger et retourner des pions.
masters-step-guess = *Proposer.* Le décodeur remplit la première rangée libre, à partir de la rangée 1. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Aucune couleur ne peut s’y répéter.
           *[yes] Une couleur peut s’y répéter.
        }
    } Rangées et { masters-word-pegs } restent en place. Il ne doit pas compter les pions du bac.
masters-step-answer = *Répondre.* Le codeur compare la rangée au code, colonne par colonne, et { $made-of ->
        [wood] plante dans les trous
       *[print] pose sur les ronds
    } voisins :
masters-peg-black = un *{ masters-word-peg } noir* pour chaque pion de la bonne couleur à la bonne place ;
masters-peg-blank = un *{ masters-word-peg } blanc* pour chaque pion de la bonne couleur à une mauvaise place ;
masters-peg-none = *aucun { masters-word-peg }* pour les autres pions.
masters-step-order = *Ne rien révéler de plus.* L’ordre des { masters-word-pegs } ne dit pas quel pion ils désignent.
    { $guess-repeats ->
        [no] Chaque pion donne au plus un { masters-word-peg }.
       *[yes] Chaque pion du code donne au plus un { masters-word-peg } : comptez d’abord les noirs, puis les blancs.
    }
masters-step-on = *Continuer* jusqu’à ce qu’une rangée obtienne { $length ->
        [one] un { masters-word-peg } noir
       *[other] { $length } { masters-word-pegs } noirs
    } ou que la rangée { $rows } ait sa réponse. Montrez alors le code.
masters-example-code = Le code secret.
masters-example-black = *{ $count } { $count ->
        [one] { masters-word-peg } noir
       *[other] { masters-word-pegs } noirs
    } :* { $names } à la bonne place.
masters-example-blank = *{ $count } { $count ->
        [one] { masters-word-peg } blanc
       *[other] { masters-word-pegs } blancs
    } :* { $names } à une mauvaise place.
masters-example-none = Pas dans le code : { $names }.
masters-example-surplus = La rangée a plus de pions en { $names } que le code : { $count ->
        [one] celui en trop ne donne
       *[other] ceux en trop ne donnent
    } rien.
masters-example-cracked = *Trouvé* en { $laid } { $laid ->
        [one] rangée
       *[other] rangées
    } : le codeur marque { $points } { $points ->
        [one] point
       *[other] points
    }.
masters-tray-heading = Une couleur est épuisée
masters-tray = { $stack ->
        [0] Cherchez
       *[other] Sa pile est vide ? Cherchez
    } dans tout le bac, dessous compris. Rien ? Cherchez la première rangée qui a cette couleur,
    dessus ou dessous, à partir de la rangée 1. Notez ses couleurs sur la feuille de score, puis *reprenez le pion*.
    Vous pouvez le retourner. La rangée garde ses { masters-word-pegs } et compte toujours.
masters-scoring-heading = Décompte des points
masters-scoring = Le codeur marque *{ $per-row } { $per-row ->
        [one] point
       *[other] points
    } par rangée* posée, la dernière comprise.
masters-uncracked = Un code non trouvé lui rapporte { $all-rows } { $all-rows ->
        [one] point
       *[other] points
    }{ $uncracked-bonus ->
        [0] {""}
        [one] , plus un point de bonus
       *[other] , plus { $uncracked-bonus } points de bonus
    }.
masters-swap = Notez le score, videz le plateau, remplissez le bac et *échangez vos rôles* et vos places.
masters-wrong-heading = Réponse fausse
masters-wrong = Si le codeur a mal répondu, la manche ne compte pas. Rejouez-la avec les mêmes rôles et un nouveau
    code. { $wrong-pegs-bonus ->
        [0] {""}
        [one] Le décodeur marque *un point de plus*.
       *[other] Le décodeur marque *{ $wrong-pegs-bonus } points de plus*.
    }
masters-winner = Après les manches convenues, *le meilleur total l’emporte*. À égalité, la partie est nulle.
masters-score-help = A fait le premier code. Le codeur marque { $per-row } { $per-row ->
        [one] point
       *[other] points
    } par rangée. { $wrong-pegs-bonus ->
        [0] {""}
       *[other] Bonus pour une réponse fausse : { $wrong-pegs-bonus } au décodeur.
    } { $uncracked-bonus ->
        [0] {""}
       *[other] Bonus pour un code non trouvé : { $uncracked-bonus } au codeur.
    }
masters-score-rows = { $per-row ->
        [1] Rangées
       *[other] Rangées × { $per-row }
    }
masters-score-bonus = Bonus
masters-score-total = Total
masters-notes-heading = Avant de reprendre un pion
masters-notes-help = Notez le numéro de la rangée et les symboles de ses pions. Ses { masters-word-pegs } restent sur le
    plateau.
masters-notes-row = Rangée
masters-key-black = bonne couleur, bonne place
masters-key-blank = bonne couleur, mauvaise place
masters-key-none = rien de bon : pas de { masters-word-peg }
masters-line = Décodeur : jusqu’ici
masters-label-tray = bac
masters-label-answer = réponse
masters-label-code = code
masters-label-spare = réserve
masters-label-row = rangée 1
masters-label-line = ligne
