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
    pour *qu’une encre augmente sans cesse*. Chaque erreur vaut des pénalités. Le dernier joueur en lice gagne.
shades-cards = Cartes
shades-sides = Une face montre un cercle, mélange de { $inks ->
        [3] trois
       *[other] quatre
    } encres. L’autre indique le nombre de parts de chacune.
shades-setup = Mélangez, cercles visibles, et donnez *{ $hand } cartes* à chacun. Étalez-les ainsi devant vous et écartez
    le reste. Personne ne regarde les nombres à l’avance.
shades-round = Tous jouent en même temps, chacun avec ses cartes, dans l’ordre choisi au fur et à mesure.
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
shades-players-in = Joueurs en lice
shades-allowed = Pénalités permises
shades-out = Mélangez { $penalty-cards ->
        [noted] toutes les cartes
       *[kept] toutes les cartes, sauf les pénalités des joueurs en lice,
    } et redonnez { $hand } cartes à chacun.
shades-winner = *Le dernier joueur en lice gagne.*
shades-all-out = *Tous seraient éliminés à la fois ?* Celui qui a le moins de pénalités gagne. S’ils sont plusieurs, on
    joue une prolongation.
shades-playoff = *Prolongation.* Tous les joueurs de cette manche continuent, sans limite. { $penalty-cards ->
        [noted] Tenez les totaux à jour.
       *[kept] Notez désormais les totaux et remélangez toutes les cartes.
    } Qui finit une manche seul avec le total le plus bas gagne.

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
    } Les encres hors jeu ne comptent pas.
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
shades-box = *Voyez-vous les encres ?* Retournez vos cartes pour qu’une encre monte sans cesse. Trop d’erreurs, et c’est
    perdu !
shades-ink-chart = Nuancier
shades-ink-chart-whole = Une encre monte dans un mélange
shades-ink-chart-single = Une encre
shades-ink-chart-mixed = Deux encres mélangées

