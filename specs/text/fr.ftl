# Les textes français. Le fonctionnement de ce fichier est expliqué dans en.ftl.

common-contents = Matériel
common-setup = Mise en place
common-round = Une manche
common-example = Exemple
common-end = Fin de la partie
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
shades-goal = Quelle part de chaque encre se cache dans une couleur ? En ne voyant que les cercles, retournez vos cartes
    pour *qu’une encre augmente de carte en carte*. Chaque erreur vaut des pénalités. Le dernier joueur en lice gagne.
shades-cards = Cartes
shades-sides = Une face montre un cercle, mélange de { $inks ->
        [3] trois
       *[other] quatre
    } encres. L’autre donne les parts de chacune : { $parts } en tout.
shades-setup = Mélangez, cercles visibles, et donnez *{ $hand } cartes* à chacun. Étalez-les ainsi devant vous et écartez
    le reste. Personne ne regarde les nombres à l’avance.
shades-round = On joue en même temps. Choisissez carte par carte, et alignez les cartes retournées.
shades-step-first = *Retournez une première carte,* qui semble contenir peu d’une encre.
shades-step-second = *Retournez une deuxième carte.* Toute encre dont le nombre augmente est en jeu. Il y en a toujours
    au moins une.
shades-step-declare = { $declare ->
        [never] *Suivez les encres qui ont augmenté.* Une encre qui n’augmente pas sur une carte suivante est hors jeu
            pour le reste de votre manche.
       *[after_second] *Annoncez votre encre,* parmi celles qui ont augmenté. Elle seule compte pour le reste de votre
            manche.
    }
shades-step-on = *{ $hand ->
        [3] Retournez la troisième carte.
       *[other] Retournez les autres une à une.
    }* { $declare ->
        [never] Au moins une encre restée en jeu
       *[after_second] Votre encre
    } doit { $hand ->
        [3] dépasser
       *[other] chaque fois dépasser
    } sa valeur sur la carte précédente. Si tout monte, pas de pénalité.
shades-penalties-heading = Pénalités
shades-miss = { $declare ->
        [never] Si aucune encre en jeu n’augmente, c’est
       *[after_second] Un nombre égal ou inférieur est
    } une *erreur* : votre manche s’arrête. { $hand ->
        [3] Cette carte devient une pénalité.
       *[other] Cette carte et toutes vos cartes non retournées deviennent des pénalités.
    }
shades-miss-on = Erreur à la carte
shades-cost = Pénalités
shades-keeping = { $penalty-cards ->
        [noted] Les pénalités se cumulent de manche en manche. Notez votre total ; les cartes retournent au paquet.
       *[kept] Gardez vos pénalités en pile près de vous. Elles se cumulent de manche en manche.
    }
shades-after-heading = Après chaque manche
shades-limit = Qui a *plus* de pénalités que la limite est éliminé.{ $max-players ->
        [2] {""}
       *[other] {" "}La limite dépend du nombre de joueurs au début de cette manche.
    }
shades-players-in = Joueurs de cette manche
shades-allowed = Pénalités permises
shades-out = Mélangez { $penalty-cards ->
        [noted] toutes les cartes
       *[kept] toutes les cartes, sauf les pénalités des joueurs en lice,
    } et redonnez { $hand } cartes à chacun.
shades-winner = *Le dernier joueur en lice gagne.*
shades-all-out = *Tous dépassent la limite ?* Celui qui a le moins de pénalités gagne. S’ils sont plusieurs, on joue une
    prolongation.
shades-playoff = *Prolongation.* Tous les joueurs de cette manche continuent, ex æquo ou non, et la limite ne compte
    plus. Le cumul continue{ $penalty-cards ->
        [noted] .
       *[kept] {""} : notez-les et remélangez toutes les cartes.
    } Dès qu’un seul joueur a le plus petit total en fin de manche, il gagne.

shades-example-first = La première carte a peu de *{ $ink }*, seulement { $value } : cette encre va sans doute augmenter.
    Rien n’est encore décidé.
shades-example-second = { $count ->
        [one] Sur la deuxième carte, une seule encre augmente : *{ $rising }*. Les autres sont hors jeu.
       *[other] Sur la deuxième carte, ces encres augmentent : *{ $rising }*. { $declare ->
            [never] Elles restent en jeu.
           *[after_second] Vous avez le choix et annoncez le { $ink }.
        }
    }
shades-example-rise = { $count ->
        [one] La troisième carte monte encore : *{ $rising }*.
       *[other] Les cartes 3 à { $last } montent encore, jusqu’à *{ $rising }*.
    } { $declare ->
        [never] Les encres hors jeu ne comptent pas.
       *[after_second] Seule l’encre annoncée compte encore.
    }
shades-example-miss = Une erreur : *{ $after }* ne dépasse pas { $before }. Cela vaut { $penalty ->
        [one] une pénalité
       *[other] { $penalty } pénalités
    }.
shades-contents = Il y a *{ $cards } cartes*, toutes différentes. Les encres d’une carte totalisent { $parts } { $parts ->
        [one] part
       *[other] parts
    }, et chaque encre va de { $lightest } à { $darkest }{ $step ->
        [1] {""}
       *[other] , par pas de { $step }
    }. Étudiez le nuancier avant de jouer. En rangeant, cochez ce qui est là ; les numéros des cartes indiquent laquelle
    manque.
shades-pack-box = L’étui et ce qu’il contient
shades-pack-sheets = Les feuilles, à ranger à part
shades-rule-cards = Cartes de règles
shades-tuck-box = Étui
shades-rule-sheet = Règles du jeu

shades-score-help = { $penalty-cards ->
        [noted] Après chaque manche, notez le total de pénalités de chacun et la limite. Rayez ceux qui la dépassent,
            sauf si c’est le cas de tous.
       *[kept] Cette feuille n’est nécessaire *qu’en prolongation* : partez du total de pénalités de chacun, puis notez
            les nouveaux totaux après chaque manche. Avant cela, vous pouvez y suivre la partie, avec la limite en regard.
    }
shades-score-limit = Limite
shades-box = *Voyez-vous les encres ?* Retournez vos cartes pour qu’une encre monte à chaque fois. Trop d’erreurs, et
    c’est perdu !
shades-ink-chart = Nuancier
shades-ink-chart-whole = Une encre monte dans un mélange
shades-ink-chart-single = Une encre
shades-ink-chart-mixed = Deux encres mélangées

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
    les { masters-word-pegs } pour seuls indices. Les rôles alternent, et le plus haut total l’emporte.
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
masters-setup =
    - Convenez d’un *nombre pair de manches* et du premier codeur.
    - Le *codeur* prend les { masters-word-pegs } du bac{ $line ->
        [yes] , se tient derrière le { masters-word-screen } et peut faire le tour du plateau.
       *[no] {" "}et s’assoit derrière le { masters-word-screen }.
    }
    - Le *décodeur* { $line ->
        [yes] peut longer les côtés *jusqu’à la ligne*, sans se pencher au-delà.
       *[no] reste à l’autre bout.
    } { $on-ground ->
        [yes] Vous pouvez marcher sur le plateau.
       *[no] {""}
    }
masters-setup-tray =
    - { $made-of ->
        [wood] Posez le *cache* sur les places du code.
       *[print] Dressez le *paravent* autour des « ? ».
    }
    - { $stack ->
        [0] Empilez tous les pions dans le *bac*, sans les trier.
       *[other] Dans le bac, empilez *{ $stack } pions par couleur*, cette couleur dessus. Le reste forme la réserve.
    }
masters-setup-sides = Un pion a deux faces : *seul le dessus compte*. { $made-of ->
        [wood] Le dessous est d’une autre couleur.
       *[print] La pastille indique le dessous.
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
masters-step-tray = *Compléter le bac.* Toujours en secret, il remet chaque couleur à { $stack } avec la réserve,
    quitte à échanger et retourner des pions.
masters-step-guess = *Proposer.* Le décodeur remplit la première rangée libre, à partir de la rangée 1. { $length ->
        [1] {""}
       *[other] { $guess-repeats ->
            [no] Aucune couleur ne peut s’y répéter.
           *[yes] Une couleur peut s’y répéter.
        }
    } Rangées et { masters-word-pegs } restent en place. Il peut fouiller le bac, mais pas en compter les pions.
masters-step-answer = *Répondre.* Le codeur compare la rangée au code, place par place, et { $made-of ->
        [wood] plante dans les trous
       *[print] pose sur les ronds
    } voisins :
masters-peg-black = un *{ masters-word-peg } noir* pour chaque pion de la bonne couleur à la bonne place ;
masters-peg-blank = un *{ masters-word-peg } blanc* pour chaque pion de la bonne couleur à une mauvaise place ;
masters-peg-none = *aucun { masters-word-peg }* pour les autres pions.
masters-step-order = *Ne rien révéler de plus.* L’ordre des { masters-word-pegs } ne doit désigner aucun pion.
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
    } dans tout le bac, versos compris. Rien ? Cherchez la première rangée qui a cette couleur,
    dessus ou dessous, à partir de la rangée 1. Notez cette rangée sur la feuille de score, puis *reprenez le pion*.
    Vous pouvez le retourner. La rangée garde ses { masters-word-pegs } et compte toujours.
masters-scoring-heading = Décompte des points
masters-scoring = Le codeur marque *{ $per-row } { $per-row ->
        [one] point
       *[other] points
    } par rangée* posée, la dernière comprise.
masters-uncracked = Si le code n’est pas trouvé, cela fait { $all-rows } { $all-rows ->
        [one] point
       *[other] points
    }{ $uncracked-bonus ->
        [0] {" "}en tout
        [one] , plus un point de bonus
       *[other] , plus { $uncracked-bonus } points de bonus
    }.
masters-swap = Notez le score, videz le plateau, remplissez le bac et *échangez vos rôles* et vos places.
masters-wrong-heading = Réponse fausse
masters-wrong = Si le codeur a mal répondu, la manche ne compte pas. Rejouez-la avec les mêmes rôles et un nouveau
    code. { $wrong-pegs-bonus ->
        [0] {""}
        [one] Le décodeur marque *un point de bonus*.
       *[other] Le décodeur marque *{ $wrong-pegs-bonus } points de bonus*.
    }
masters-winner = Après les manches convenues, *le plus haut total l’emporte*. À égalité, la partie est nulle.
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
masters-remind-code = { $code-repeats ->
        [yes] code : doublons permis
       *[no] code : aucun doublon
    }
masters-remind-tray = nouveau code : compléter à { $stack }
masters-remind-order = les noirs d’abord, puis les blancs
masters-line = Décodeur : restez derrière la ligne
masters-label-tray = bac
masters-label-answer = réponse
masters-label-code = code
masters-label-spare = réserve
masters-label-row = rangée 1
masters-label-line = ligne

## play.html

common-play-rules = Règles
common-play-close = Fermer
common-play-language = Langue
common-play-new-game = Recommencer
common-play-no-logo = Le logo est trop lourd pour cette page.
shades-play-players = Joueurs, vous compris
shades-play-skill = Les autres (manches sans erreur)
shades-play-guessing = au hasard
shades-play-beginner = débutant
shades-play-practised = entraîné
shades-play-expert = expert
shades-play-deal = Distribuer
shades-play-you = Vous
shades-play-model = Modèle { $number }
shades-play-card = Carte { $number }, côté cercle
shades-play-first-card = *Choisissez votre première carte :* une qui semble contenir peu d’une encre.
shades-play-next-card = *Choisissez la carte suivante.* Une encre encore en jeu doit augmenter.
shades-play-declare = Plusieurs encres ont augmenté. *Annoncez la vôtre.*
shades-play-in-play = En jeu :
shades-play-clean = *Aucune erreur !*
shades-play-missed = *Une erreur.* Pénalités : { $count }.
shades-play-solution = Cet ordre aurait réussi, en *{ $ink }* :
shades-play-next-round = Manche suivante
shades-play-limit = Qui en a plus de *{ $count }* est éliminé.
shades-play-out = éliminé
shades-play-playoff-on = *Prolongation :* le premier à en avoir moins que tous les autres gagne.
shades-play-you-are-out = *Vous êtes éliminé.*
shades-play-play-out = Voir qui gagne
shades-play-you-win = *Vous gagnez !*
shades-play-wins = *{ $name } gagne.*
shades-play-again = Rejouer
shades-play-your-eye = Votre œil
shades-play-record = Manches sans erreur : *{ $count } sur { $hands }* ({ $share }).
shades-play-too-few = Après { $count } manches, vous verrez de quel modèle vous êtes le plus proche.
shades-play-nearest = Le modèle le plus proche : *{ $name }* ({ $share }).
shades-play-screen = Un écran n’est pas une presse : ces cercles ne font qu’approcher les cercles imprimés. Les
    autres joueurs sont des modèles.
shades-play-too-large = Le paquet est trop grand pour être dessiné en entier : les faces chiffrées sont simplifiées ici.
masters-play-crack = Trouver un code
masters-play-hide = Cacher un code
masters-play-lay = *Posez la rangée { $number }.*
masters-play-guess = Proposer
masters-play-undo = Reprendre
masters-play-pegs = noir : { $blacks }, blanc : { $whites }
masters-play-earned = Rangée { $number } : noir { $blacks }, blanc { $whites }.
masters-play-cracked = *Trouvé à la rangée { $number }.*
masters-play-not-cracked = *Pas trouvé.*
masters-play-points = Points pour le codeur : { $count }.
masters-play-left = À côté de chaque rangée : combien des { $count } codes restaient possibles.
masters-play-lay-code = *Posez votre code.* La stratégie ne regarde pas : elle ne suit que vos réponses.
masters-play-ready = Prêt
masters-play-your-code = Votre code :
masters-play-set-pegs = *Répondez à la rangée { $number }.* Noir : bonne couleur, bonne place. Blanc : bonne
    couleur, mauvaise place.
masters-play-black = Un noir
masters-play-blank = Un blanc
masters-play-answer = Répondre
masters-play-clash = *Vos réponses aux rangées { $number } se contredisent :* aucun code ne convient.
masters-play-impossible = *Aucun code ne convient à votre réponse à la rangée { $number }.*
masters-play-should-be = Avec votre code, la rangée { $number } vaut : noir { $blacks }, blanc { $whites }.
masters-play-redo = Corriger la rangée { $number }
masters-play-too-large = La stratégie de ce jeu est trop lourde pour une page : vous ne pouvez pas cacher de code ici.
