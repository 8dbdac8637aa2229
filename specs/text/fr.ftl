# Les textes français. Le fonctionnement de ce fichier est expliqué dans en.ftl.

common-contents = Matériel
common-setup = Mise en place
common-round = Une manche
common-example = Exemple
common-end = Fin de partie
common-score-sheet = Feuille de score
common-round-number = Manche
common-name = Nom

## 49 Shades Darker

shades-cyan = cyan
shades-magenta = magenta
shades-yellow = jaune
shades-black = noir
shades-kicker = Règles pour { $player-counts ->
        [1] { $max-players }
       *[other] { $min-players } à { $max-players }
    } joueurs
shades-goal = Classez vos cartes à l’œil, *du clair au foncé selon une seule encre { $inks ->
        [4] CMJN (CMYK)
       *[other] ({ $ink-letters })
    }*. Plus foncé veut dire : plus de cette encre.
shades-cards = Cartes
shades-sides = Une face montre un cercle de couleur, l’autre la quantité de chaque encre, de { $lightest } à
    { $darkest }.
shades-setup = Mélangez les { $cards } cartes et donnez-en *{ $hand } à chacun*, cercle visible. Ne regardez pas
    dessous !
shades-round = Tout le monde joue en même temps.
shades-step-first = *Retournez une carte* qui semble contenir peu d’une encre.
shades-step-second = *Retournez-en une autre.* Quelles encres ont augmenté ?
shades-step-declare = { $declare ->
        [never] *Ce sont vos encres.* Celle qui cesse d’augmenter ne compte plus.
       *[after_second] *Annoncez l’une de ces encres.* Elle seule compte désormais.
    }
shades-step-on = *{ $hand ->
        [3] Retournez la dernière.
       *[other] Retournez les autres une à une.
    }* { $hand ->
        [3] Elle
       *[other] Chacune
    } doit contenir plus { $declare ->
        [never] d’une de vos encres
       *[after_second] de votre encre
    } que la précédente.
shades-penalties-heading = Pénalités
shades-miss = { $declare ->
        [never] Si aucune de vos encres n’augmente
       *[after_second] Si la valeur n’augmente pas
    }, { $hand ->
        [3] cette carte devient une *pénalité*.
       *[other] arrêtez-vous : cette carte et celles qui vous restent deviennent des *pénalités*.
    }
shades-keeping = { $penalty-cards ->
        [noted] Notez votre total sur la feuille de score.
       *[kept] Elles s’additionnent d’une manche à l’autre.
    }
shades-after-heading = Après chaque manche
shades-limit = Tout joueur qui { $fixed-limit ->
        [no] *dépasse la limite de pénalités*
        [0] a *une pénalité*
        [one] a *plus d’une pénalité*
       *[other] a *plus de { $fixed-limit } pénalités*
    } est éliminé.
shades-players-in = Joueurs de la manche
shades-allowed = Maximum
shades-out = { $penalty-cards ->
        [noted] Mélangez toutes les cartes et redistribuez.
       *[kept] Les joueurs restants gardent leurs pénalités. Mélangez le reste et redistribuez.
    }
shades-winner = *Le dernier joueur en lice gagne.*
shades-all-out = Si tous sont éliminés en même temps, celui qui a le moins de pénalités gagne.
shades-tie = En cas d’égalité, jouez un barrage (voir au dos).
shades-playoff-heading = Barrage
shades-playoff = Si tous sont éliminés et que plusieurs ont le moins de pénalités, tous les joueurs de cette manche
    continuent. Il n’y a *plus de limite*, et *les totaux restent acquis*{ $penalty-cards ->
        [noted] .
       *[kept] {""} : notez-les et remélangez toutes les cartes à chaque manche.
    } Le premier qui finit une manche seul avec le moins de pénalités gagne.
shades-rounds-heading = Points
shades-rounds-miss = { $declare ->
        [never] Si aucune de vos encres n’augmente
       *[after_second] Si la valeur n’augmente pas
    }, cette carte est ratée : arrêtez-vous.
shades-rounds-points = Marquez *un point par carte avant la carte ratée*. Sans faute ? { $hand } points !
shades-rounds-next = Notez les points. Mélangez toutes les cartes et redistribuez.
shades-rounds-winner = Après *{ $rounds } { $rounds ->
        [one] manche
       *[other] manches
    }*, le meilleur total gagne. À égalité, la victoire est partagée.

shades-example-first = La première carte contient peu de *{ $ink }*, seulement { $value } : cette encre va sans doute
    augmenter. Vous n’avez pas encore à choisir.
shades-example-second = { $count ->
        [one] Sur la deuxième carte, une seule encre a augmenté : *{ $rising }*.
       *[other] Sur la deuxième carte, ces encres ont augmenté : *{ $rising }*. { $declare ->
            [never] Ce sont vos encres.
           *[after_second] Vous annoncez le { $ink }.
        }
    }
shades-example-rise = { $count ->
        [one] Sur la troisième carte, la valeur monte encore : *{ $rising }*.
       *[other] Sur les cartes 3 à { $last }, la valeur monte encore, jusqu’à *{ $rising }*.
    } Les autres encres ne comptent plus.
shades-example-miss = Raté : *{ $after }* ne dépasse pas { $before }. Vous prenez { $penalty ->
        [one] une pénalité
       *[other] { $penalty } pénalités
    }.
shades-example-penalty = { $penalty } { $penalty ->
        [one] pénalité
       *[other] pénalités
    }
shades-rounds-example-miss = Raté : *{ $after }* ne dépasse pas { $before }. Vous marquez { $points } points.
shades-rounds-example-points = { $points } points
shades-contents = Les *{ $cards } cartes* sont toutes différentes. Sur chacune, les encres font { $parts } en
    tout{ $step ->
        [1] {""}
       *[other] , par pas de { $step }
    }. Les cartes sont numérotées, pour repérer celle qui manque.
shades-pack-box = L’étui et ce qu’il contient
shades-pack-sheets = Les feuilles, à ranger à part
shades-rule-cards = Cartes de règles
shades-tuck-box = Étui
shades-rule-sheet = { $count ->
        [one] Feuille de règles
       *[other] Feuilles de règles
    }
shades-score-sheet = { $count ->
        [one] Feuille de score
       *[other] Feuilles de score
    }

shades-score-help = { $penalty-cards ->
        [noted] Après chaque manche, notez le total de pénalités de chacun. Rayez ceux qui dépassent la limite, sauf si
            tous la dépassent.
       *[kept] Cette feuille ne sert *qu’en cas de barrage*. Partez des pénalités de chacun, puis notez les nouveaux
            totaux après chaque manche.
    }
shades-rounds-score-help = Après chaque manche, notez les points de chacun. Le meilleur total gagne.
shades-score-start = Départ
shades-rounds-total = Total
shades-score-limit = Limite
shades-box = *Que cache une couleur ?* Classez vos cartes du clair au foncé selon une seule encre.
shades-box-length = { $rounds ->
        [0] Environ { $count }
       *[other] { $count }
    } { $count ->
        [one] manche
       *[other] manches
    }.
shades-ink-chart = Nuancier
shades-ink-chart-whole = Exercez votre œil avant de jouer : le long de chaque rangée, les cercles contiennent toujours
    plus d’une encre.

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
masters-unpainted = clair
masters-peg-adjective = { $name }{ $count ->
        [one] {""}
       *[other] { $colour ->
            [orange] {""}
            [brown] {""}
            [grey] {""}
            [turquoise] {""}
           *[other] s
        }
    }
masters-word-peg = { $made-of ->
        [wood] picot
       *[print] jeton
    }
masters-word-pegs = { $made-of ->
        [wood] picots
       *[print] jetons
    }
masters-word-screen = cache
masters-kicker = Règles pour deux personnes
masters-maker = Codeur
masters-breaker = Décodeur
masters-goal = Le *codeur* cache une rangée de couleurs. Le *décodeur* doit trouver ce code en un minimum d’essais.
masters-contents-table = { $own-table ->
        [yes] Une *table* avec { $rows } { $rows ->
            [one] rangée
           *[other] rangées
        }, un bac et un compartiment couvert pour le code.
       *[no] Un *plateau* de { $width } × { $height } cm avec { $rows } { $rows ->
            [one] rangée
           *[other] rangées
        } et un bac, ainsi qu’un *{ masters-word-screen }* pour le code.
    } { $on-ground ->
        [yes] Vous pouvez marcher sur le plateau.
       *[no] {""}
    }
masters-contents-pegs = *{ $pegs } { $pegs ->
        [one] { masters-word-peg }
       *[other] { masters-word-pegs }
    }*, { $own-table ->
        [yes] { $right-many } et { $wrong-many }.
       *[no] { $made-of ->
            [wood] avec un bout noir et un bout blanc (non peint).
           *[print] avec une face noire et une face blanche.
        }
    } { $tiny-pegs ->
        [yes] Trop petits ? Prenez un crayon : remplissez un rond pour un noir, barrez-le pour un blanc.
       *[no] {""}
    }
masters-contents-pawns = *{ $pawns } pions* { $sides ->
        [1] de { $colours } couleurs
       *[2] avec une couleur différente sur chaque face
    }{ $pairs ->
        [listed] , toujours selon les mêmes paires
       *[all] {""}
    }. { $made-of ->
        [wood] {""}
       *[print] La pastille indique la couleur du dessous.
    }
masters-contents-pairs = En rangeant, comptez-les par paire de couleurs :
masters-setup = Choisissez un *nombre pair de manches* et le premier codeur.
masters-setup-tray = Mettez les pions dans le bac{ $own-table ->
        [yes] .
       *[no] {" "}et le { masters-word-screen } sur les cases du code.
    }
masters-setup-sides = { $sides ->
        [1] {""}
       *[2] Chaque pion a une couleur par face : *posez-le du côté voulu*.
    }
masters-step-code = *Cacher.* Pendant que le décodeur regarde ailleurs, le codeur place { $length } { $length ->
        [one] pion
       *[other] pions
    } sous le { masters-word-screen }. { $length ->
        [1] {""}
       *[other] { $code-repeats ->
            [yes] Les doublons sont permis.
           *[no] Pas de couleur en double !
        }
    }
masters-step-guess = *Proposer.* Le décodeur remplit la rangée suivante. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Pas de couleur en double !
           *[yes] Les doublons sont permis.
        }
    } Les rangées restent en place.
masters-step-answer = *Répondre.* Le codeur examine la rangée et place des { masters-word-pegs } à côté :
masters-peg-black = *{ $right } :* bonne couleur, bonne place
masters-peg-blank = *{ $wrong } :* bonne couleur, mauvaise place
masters-peg-none = *aucun { masters-word-peg } :* couleur absente ou en trop
masters-step-order = { $guess-repeats ->
        [no] {""}
       *[yes] Chaque pion caché ne compte qu’une fois, les { $right-many } d’abord.
    } L’ordre des { masters-word-pegs } n’indique rien.
masters-step-on = *Continuer* jusqu’à { $length } { $length ->
        [one] { masters-word-peg } { $right-one }
       *[other] { masters-word-pegs } { $right-many }
    } (trouvé !) ou jusqu’à la rangée { $rows }.
masters-step-reveal = *Révéler le code* et vérifier ensemble les réponses.
masters-example-code = Le code secret.
masters-example-black = *{ $count } { $count ->
        [one] { masters-word-peg } { $right-one }
       *[other] { masters-word-pegs } { $right-many }
    } :* { $names } à la bonne place.
masters-example-blank = *{ $count } { $count ->
        [one] { masters-word-peg } { $wrong-one }
       *[other] { masters-word-pegs } { $wrong-many }
    } :* { $names } à la mauvaise place.
masters-example-none = Pas dans le code : { $names }.
masters-example-surplus = La rangée contient plus de { $names } que le code : { $count ->
        [one] le pion en trop ne rapporte
       *[other] les pions en trop ne rapportent
    } aucun { masters-word-peg }.
masters-example-cracked = *Trouvé* en { $laid } { $laid ->
        [one] rangée
       *[other] rangées
    } : le codeur marque { $points } { $points ->
        [one] point
       *[other] points
    }.
masters-tray-heading = Une couleur manque ?
masters-tray = Vous pouvez reprendre un pion dans la plus ancienne rangée qui a cette couleur{ $sides ->
        [1] .
       *[2] , dessus ou dessous.
    } { $own-table ->
        [yes] De même pour les { masters-word-pegs }.
       *[no] {""}
    }
masters-scoring-heading = Score
masters-scoring = Le codeur marque *{ $per-row } { $per-row ->
        [one] point
       *[other] points
    } par rangée* jouée, code trouvé ou non.
masters-uncracked = { $uncracked-bonus ->
        [0] {""}
       *[other] Un code non trouvé en rapporte { $uncracked-bonus } de plus.
    }
masters-swap = Notez le score, videz le plateau et *échangez les rôles*.
masters-wrong-heading = Réponse fausse ?
masters-wrong = { $wrong-pegs-bonus ->
        [0] {""}
        [one] Le décodeur marque *un point*.
       *[other] Le décodeur marque *{ $wrong-pegs-bonus } points*.
    } Les rangées ne comptent pas : rejouez la manche avec les mêmes rôles.
masters-winner = Après la dernière manche, *le meilleur total l’emporte*. À égalité, la partie est nulle.
masters-score-help = Le joueur A cache le premier code. Le codeur marque { $per-row } { $per-row ->
        [one] point
       *[other] points
    } par rangée. { $wrong-pegs-bonus ->
        [0] {""}
        [one] Réponse fausse ? Le décodeur marque un point de bonus.
       *[other] Réponse fausse ? Le décodeur marque { $wrong-pegs-bonus } points de bonus.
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
masters-key-black = bonne couleur, bonne place
masters-key-blank = bonne couleur, mauvaise place
masters-key-none = couleur absente ou en trop : aucun { masters-word-peg }
masters-label-tray = bac
masters-label-answer = réponse
masters-label-code = code
masters-label-hood = { masters-word-screen }
masters-label-row = rangée 1

## play.html

common-play-rules = Règles
common-play-close = Fermer
common-play-language = Langue
common-play-new-game = Recommencer
common-play-give-up = La partie n’est pas terminée. *Voulez-vous l’abandonner et recommencer ?*
common-play-stay = Continuer
common-play-no-logo = Le logo est trop lourd pour cette page.
shades-play-players = Joueurs, vous compris
shades-play-skill = Niveau des adversaires (manches sans erreur)
shades-play-guessing = au hasard
shades-play-beginner = débutant
shades-play-practised = entraîné
shades-play-expert = expert
shades-play-deal = Distribuer
shades-play-you = Vous
shades-play-model = Modèle { $number }
shades-play-card = Carte { $number }, côté cercle
shades-play-first-card = *Choisissez votre première carte,* qui semble contenir peu d’une encre.
shades-play-next-card = *Choisissez la carte suivante.* L’une des encres en jeu doit augmenter.
shades-play-declare = Plusieurs encres ont augmenté. *Annoncez la vôtre.*
shades-play-in-play = En jeu :
shades-play-clean = *Aucune erreur !*
shades-play-missed = *Une erreur.* Pénalités : { $count }.
shades-play-rounds-missed = *Une erreur.* Points : { $count }.
shades-play-rounds-left = Le meilleur total après la manche { $rounds } gagne.
shades-play-no-rise = Aucune des encres en jeu n’a augmenté : { $names }.
shades-play-solution = Cet ordre aurait fonctionné, en *{ $ink }* :
shades-play-next-round = Manche suivante
shades-play-limit = À { $number } joueurs, on est éliminé au-delà de *{ $count }*.
shades-play-all-over = Tout le monde en a plus de { $count } : *celui qui en a le moins gagne*.
shades-play-tied = Tout le monde en a plus de { $count }, et il y a égalité en tête.
shades-play-out = éliminé
shades-play-playoff-on = *Prolongation :* le premier à finir une manche avec moins de pénalités que tous les autres
    gagne.
shades-play-you-are-out = *Vous êtes éliminé.*
shades-play-others-out = Hors jeu : { $names }.
shades-play-play-out = Voir qui gagne
shades-play-you-win = *Vous gagnez !*
shades-play-wins = *{ $name } gagne.*
shades-play-share-win = *Victoire partagée :* { $names }.
shades-play-again = Rejouer
shades-play-your-eye = Votre œil
shades-play-record = Manches sans erreur : *{ $count } sur { $hands }* ({ $share }).
shades-play-too-few = Après { $count } manches, vous verrez de quel modèle vous êtes le plus proche.
shades-play-nearest = Le modèle le plus proche : *{ $name }* ({ $share }).
shades-play-screen = Un écran n’est pas une presse : ces cercles ne donnent qu’un aperçu des couleurs imprimées. Les
    autres joueurs sont des modèles informatiques.
shades-play-too-large = Le paquet est trop grand pour être dessiné en entier : les faces chiffrées sont simplifiées ici.
masters-play-rounds = Manches
masters-play-maker = Qui cache le premier code ?
masters-play-you = Vous
masters-play-computer = Ordinateur
masters-play-start = Lancer la partie
masters-play-practise = Ou entraînez-vous sur une seule manche :
masters-play-crack = Trouver un code
masters-play-hide = Cacher un code
masters-play-round = Manche { $number } sur { $count }
masters-play-lay = *Posez la rangée { $number }.*
masters-play-guess = Proposer
masters-play-undo = Retirer
masters-play-pegs = { $right } : { $blacks }, { $wrong } : { $whites }
masters-play-earned = Rangée { $number } : { $right } { $blacks }, { $wrong } { $whites }.
masters-play-cracked = *Trouvé à la rangée { $number }.*
masters-play-not-cracked = *Pas trouvé.*
masters-play-points = Points pour le codeur : { $count }.
masters-play-left = À côté de chaque rangée : combien des { $count } codes restaient possibles.
masters-play-lay-code = *Posez votre code.* L’ordinateur ne se fie qu’à vos réponses.
masters-play-ready = Prêt
masters-play-your-code = Votre code :
masters-play-set-pegs = *Répondez à la rangée { $number } :* { $right } pour une bonne couleur bien placée, { $wrong }
    pour une bonne couleur mal placée.
masters-play-black = Un { $right }
masters-play-blank = Un { $wrong }
masters-play-no-pegs = Aucun { masters-word-peg }
masters-play-answer = Répondre
masters-play-void = *Mauvaise réponse !*
masters-play-should-be = Avec votre code, la rangée { $number } vaut : { $right } { $blacks }, { $wrong } { $whites }.
masters-play-replay = Rejouer la manche
masters-play-next-round = Manche suivante
masters-play-you-win = *Vous gagnez la partie !*
masters-play-you-lose = *L’ordinateur gagne la partie.*
masters-play-draw = *Match nul.*
masters-play-again = Rejouer
