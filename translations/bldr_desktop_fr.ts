<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has reviewed it.</extra-origin>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About {app}</source>
        <translation>À propos de {app}</translation>
    </message>
    <message>
        <source>This is an unofficial adaptation. The makers of the printed games have no part in it, and its pictures, sounds and words are its own.</source>
        <translation>Ceci est une adaptation non officielle. Les éditeurs des jeux d’origine n’y ont pas participé&#xa0;; ses images, ses sons et ses textes lui sont propres.</translation>
    </message>
    <message>
        <source>Two building games for the whole family: BLDR and Block Rush.</source>
        <translation>Deux jeux de construction pour toute la famille&#xa0;: BLDR et Block Rush.</translation>
    </message>
    <message>
        <source>It uses Qt {version} under the GNU LGPL, version 3.</source>
        <translation>L’appli utilise Qt {version} sous licence GNU LGPL, version 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
</context>
<context>
    <name>ActivityScreen</name>
    <message>
        <source>{game} practice</source>
        <translation>Entraînement à {game}</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>Tutoriel de {game}</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Bringing your games over to this version…</source>
        <translation>Tes parties passent à cette version…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation>Copies de secours</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Copie en cours…</translation>
    </message>
    <message>
        <source>The backup cannot be written.</source>
        <translation>Impossible d’écrire la copie.</translation>
    </message>
    <message>
        <source>“{file}” holds all players, games, decks and house rules. On another computer, open it with Restore.</source>
        <translation>« {file} » contient tous les joueurs, parties, paquets et règles maison. Sur un autre ordinateur, ouvre-le avec « Restaurer une copie ».</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copie terminée</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restauration…</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored.</source>
        <translation>Impossible de restaurer « {file} ».</translation>
    </message>
    <message>
        <source>Players added: {count}</source>
        <translation>Joueurs ajoutés : {count}</translation>
    </message>
    <message>
        <source>Results added: {count}</source>
        <translation>Résultats ajoutés : {count}</translation>
    </message>
    <message>
        <source>Saved games added: {count}</source>
        <translation>Parties enregistrées ajoutées : {count}</translation>
    </message>
    <message>
        <source>Decks and house rules added: {count}</source>
        <translation>Paquets et règles maison ajoutés : {count}</translation>
    </message>
    <message>
        <source>All its players, games and decks were here already.</source>
        <translation>Tous ses joueurs, parties et paquets étaient déjà là.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Copie restaurée</translation>
    </message>
    <message>
        <source>The file with the players&apos; records was damaged. It has been restored from its last good backup and the saved games, so only the very latest changes may be missing. The damaged file is kept here: {path}</source>
        <translation>Le fichier des joueurs était abîmé. Il a été restauré à partir de sa dernière bonne copie et des parties enregistrées : seuls les tout derniers changements peuvent manquer. Le fichier abîmé est gardé ici : {path}</translation>
    </message>
    <message>
        <source>Records restored</source>
        <translation>Données restaurées</translation>
    </message>
    <message>
        <source>The settings that could not be read are back at their defaults. The old file is kept here: {path}</source>
        <translation>Les réglages illisibles ont repris leur valeur par défaut. L’ancien fichier est gardé ici&#xa0;: {path}</translation>
    </message>
    <message>
        <source>Settings reset</source>
        <translation>Réglages réinitialisés</translation>
    </message>
</context>
<context>
    <name>Bldr</name>
    <message>
        <source>Wait for your turn.</source>
        <translation>Attends ton tour.</translation>
    </message>
    <message>
        <source>Discard one card at a time.</source>
        <translation>Défausse une carte à la fois.</translation>
    </message>
    <message>
        <source>You can use only your own perks.</source>
        <translation>Tu ne peux utiliser que tes atouts.</translation>
    </message>
    <message>
        <source>A perk takes one card.</source>
        <translation>Un atout ne prend qu’une carte.</translation>
    </message>
    <message>
        <source>{perk}: swap {card}</source>
        <translation>{perk}&#xa0;: remplacer {card}</translation>
    </message>
    <message>
        <source>You pick from: {cards}</source>
        <translation>Tu choisis parmi&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Playing cards go in the exchange zones.</source>
        <translation>Les cartes de jeu vont dans les zones d’échange.</translation>
    </message>
    <message>
        <source>Money buys only your own pieces.</source>
        <translation>L’argent n’achète que tes propres pièces.</translation>
    </message>
    <message>
        <source>You have no policeman.</source>
        <translation>Tu n’as pas de policier.</translation>
    </message>
    <message>
        <source>Drag a set or a run here</source>
        <translation>Glisse ici une série ou une suite</translation>
    </message>
    <message numerus="yes">
        <source>But the pile can pay only %n card(s).</source>
        <translation>
            <numerusform>Mais la pioche ne peut donner que %n carte.</numerusform>
            <numerusform>Mais la pioche ne peut donner que %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays nothing just now.</source>
        <translation>Cela ne rapporte rien pour l’instant.</translation>
    </message>
    <message>
        <source>Wild = {cards}</source>
        <translation>Joker = {cards}</translation>
    </message>
    <message>
        <source>Add any playing card.</source>
        <translation>Ajoute n’importe quelle carte de jeu.</translation>
    </message>
    <message>
        <source>Add another {cards}, or its neighbours for a run.</source>
        <translation>Ajoute une autre carte {cards}, ou ses voisines pour une suite.</translation>
    </message>
    <message>
        <source>To make a run, add: {cards}</source>
        <translation>Pour une suite, ajoute&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>To make a run, add {count} of these: {cards}</source>
        <translation>Pour une suite, ajoute {count} de ces cartes&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>${paid} of ${price} million</source>
        <translation>{paid} sur {price}&#xa0;M$</translation>
    </message>
    <message>
        <source>Add {money} more.</source>
        <translation>Il manque {money}.</translation>
    </message>
    <message>
        <source>This wins the game!</source>
        <translation>Ça fait gagner la partie&#xa0;!</translation>
    </message>
    <message>
        <source>{money} too much, and you get no change.</source>
        <translation>{money} de trop, et on ne rend pas la monnaie.</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Le compte est bon&#xa0;!</translation>
    </message>
    <message>
        <source>{name} built all four pieces and won!</source>
        <translation>{name} a construit les quatre pièces et gagne&#xa0;!</translation>
    </message>
    <message>
        <source>Will {name} call the police?</source>
        <translation>Est-ce que {name} va appeler la police&#xa0;?</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} joue…</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw a card.</source>
        <translation>À toi, {name}&#xa0;! Pioche une carte.</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw your cards.</source>
        <translation>À toi, {name}&#xa0;! Pioche tes cartes.</translation>
    </message>
    <message>
        <source>That is enough! Press Buy to build the piece.</source>
        <translation>Le compte y est&#xa0;! Appuie sur Acheter pour bâtir la pièce.</translation>
    </message>
    <message>
        <source>Too many playing cards. Exchange some, or drag one to the discard pile.</source>
        <translation>Trop de cartes de jeu. Échanges-en, ou glisses-en une sur la défausse.</translation>
    </message>
    <message>
        <source>Too many action cards. Play some, or drag one to the discard pile.</source>
        <translation>Trop de cartes action. Joues-en, ou glisses-en une sur la défausse.</translation>
    </message>
    <message>
        <source>Add more money, or take it back.</source>
        <translation>Ajoute de l’argent, ou reprends-le.</translation>
    </message>
    <message>
        <source>Press Exchange to get your reward.</source>
        <translation>Appuie sur Échanger pour avoir ta récompense.</translation>
    </message>
    <message>
        <source>You built all four pieces and won!</source>
        <translation>Tu as construit les quatre pièces et tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>Drag your police to the middle, or let it happen.</source>
        <translation>Glisse ta police au centre, ou laisse faire.</translation>
    </message>
    <message>
        <source>Your turn! Draw from the playing pile.</source>
        <translation>À toi&#xa0;! Pioche dans les cartes de jeu.</translation>
    </message>
    <message>
        <source>You won a free piece! Drag its card onto your building.</source>
        <translation>Tu as gagné une pièce gratuite&#xa0;! Glisse sa carte sur ton monument.</translation>
    </message>
    <message>
        <source>You can afford a piece! Drag your money onto it.</source>
        <translation>Tu peux acheter une pièce&#xa0;! Glisse ton argent dessus.</translation>
    </message>
    <message>
        <source>Drag a group to the middle, or keep it for a longer set or run.</source>
        <translation>Glisse un groupe au centre, ou garde-le pour l’allonger.</translation>
    </message>
    <message>
        <source>Drag a set or a run to the middle, or save your cards and end your turn.</source>
        <translation>Glisse une série ou une suite au centre, ou garde tes cartes et finis ton tour.</translation>
    </message>
    <message>
        <source>Drag your robber onto a player, or end your turn.</source>
        <translation>Glisse ton voleur sur un joueur, ou finis ton tour.</translation>
    </message>
    <message>
        <source>Drag your wrecking ball onto a built piece, or end your turn.</source>
        <translation>Glisse ton boulet sur une pièce construite, ou finis ton tour.</translation>
    </message>
    <message>
        <source>Drag a card onto a lit perk, or end your turn.</source>
        <translation>Glisse une carte sur un atout allumé, ou finis ton tour.</translation>
    </message>
    <message>
        <source>Nothing to play just now. End your turn.</source>
        <translation>Rien à jouer pour l’instant. Finis ton tour.</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is wrecking your piece {piece}.</source>
        <translation>Attention, {target}&#xa0;! {name} veut démolir ta pièce {piece}.</translation>
    </message>
    <message>
        <source>Look out! {name} is wrecking your piece {piece}.</source>
        <translation>Attention&#xa0;! {name} démolit ta pièce {piece}.</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is robbing you.</source>
        <translation>Attention, {target}&#xa0;! {name} veut te voler.</translation>
    </message>
    <message>
        <source>Look out! {name} is robbing you.</source>
        <translation>Attention&#xa0;! {name} te vole.</translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation>À toi, {name}</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Les autres, ne regardez pas&#xa0;!</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Voir mes cartes</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>Tu peux gagner tout de suite&#xa0;!</translation>
    </message>
    <message>
        <source>Do you really want to end your turn?</source>
        <translation>Veux-tu vraiment finir ton tour&#xa0;?</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>Construire et gagner</translation>
    </message>
    <message>
        <source>With a hint the whole season is marked as assisted.</source>
        <translation>Avec un indice, toute la saison sera marquée « assistée ».</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Prendre un conseil&#xa0;?</translation>
    </message>
    <message>
        <source>With a hint this game earns no stars.</source>
        <translation>Avec un conseil, cette partie ne donne pas d’étoiles.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Voir le conseil</translation>
    </message>
    <message>
        <source>Welcome back! It is round {number}.</source>
        <translation>Te revoilà&#xa0;! C’est la manche {number}.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Which card do you want for your {card}?</source>
        <translation>Quelle carte veux-tu à la place de {card}&#xa0;?</translation>
    </message>
    <message>
        <source>Wreck your own piece?</source>
        <translation>Démolir ta propre pièce&#xa0;?</translation>
    </message>
    <message>
        <source>You would have to buy it again.</source>
        <translation>Il faudrait la racheter.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>Wreck it</source>
        <translation>La démolir</translation>
    </message>
    <message>
        <source>${amount} million</source>
        <translation>{amount}&#xa0;M$</translation>
    </message>
    <message>
        <source>Forklift</source>
        <translation>Chariot élévateur</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>Bulldozer</translation>
    </message>
    <message>
        <source>Cement mixer</source>
        <translation>Bétonnière</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Grue</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Robber</source>
        <translation>Voleur</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>Boulet</translation>
    </message>
    <message>
        <source>Policeman</source>
        <translation>Policier</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a robber.</source>
        <translation>
            <numerusform>Il faut %n policier pour arrêter un voleur.</numerusform>
            <numerusform>Il faut %n policiers pour arrêter un voleur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a wrecking ball.</source>
        <translation>
            <numerusform>Il faut %n policier pour arrêter un boulet.</numerusform>
            <numerusform>Il faut %n policiers pour arrêter un boulet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild: it stands for any number or machine in a set or a run.</source>
        <translation>Joker&#xa0;: il remplace n’importe quel nombre ou engin dans une série ou une suite.</translation>
    </message>
    <message>
        <source>Robber: drop it on another player to take two of their action cards.</source>
        <translation>Voleur&#xa0;: pose-le sur un autre joueur pour lui prendre deux cartes action.</translation>
    </message>
    <message>
        <source>Wrecking ball: drop it on a built piece to knock it down.</source>
        <translation>Boulet de démolition&#xa0;: pose-le sur une pièce construite pour la démolir.</translation>
    </message>
    <message>
        <source>Policeman: keep him. One stops a robber, and two stop a wrecking ball.</source>
        <translation>Policier&#xa0;: garde-le. Il en faut un contre un voleur, et deux contre un boulet.</translation>
    </message>
    <message>
        <source>{card}: worth nothing, but a robber may take it instead of real money.</source>
        <translation>{card}&#xa0;: ça ne vaut rien, mais un voleur peut le prendre à la place de ton vrai argent.</translation>
    </message>
    <message>
        <source>{card}: drop money on one of your pieces to buy it.</source>
        <translation>{card}&#xa0;: pose de l’argent sur une de tes pièces pour l’acheter.</translation>
    </message>
    <message>
        <source>{card}: sets of machines pay extra. Runs go 10, J, Q, K, A.</source>
        <translation>{card}&#xa0;: les séries d’engins rapportent plus. Ordre des suites&#xa0;: 10, J, Q, K, A.</translation>
    </message>
    <message>
        <source>Set of {count} machines</source>
        <translation>Série de {count} engins</translation>
    </message>
    <message>
        <source>Run of {count}</source>
        <translation>Suite de {count}</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Set of {count}</source>
        <translation>Série de {count}</translation>
    </message>
    <message>
        <source>{perk}: throw in {card}</source>
        <translation>{perk}&#xa0;: donner {card}</translation>
    </message>
    <message>
        <source>{perk}: swap {card} for {wanted}</source>
        <translation>{perk}&#xa0;: remplacer {card} par {wanted}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>Piocher %n carte</numerusform>
            <numerusform>Piocher %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw first.</source>
        <translation>Pioche d’abord.</translation>
    </message>
    <message>
        <source>You have already drawn this turn.</source>
        <translation>Tu as déjà pioché à ce tour.</translation>
    </message>
    <message>
        <source>You have too few policemen.</source>
        <translation>Tu n’as pas assez de policiers.</translation>
    </message>
    <message>
        <source>That perk works by itself.</source>
        <translation>Cet atout agit tout seul.</translation>
    </message>
    <message>
        <source>That perk is not ready again yet.</source>
        <translation>Cet atout n’est pas encore de nouveau prêt.</translation>
    </message>
    <message>
        <source>That perk does not take that card.</source>
        <translation>Cet atout ne prend pas cette carte.</translation>
    </message>
    <message>
        <source>You only discard when you have more than {limit} cards in that hand.</source>
        <translation>Tu ne défausses que si tu as plus de {limit} cartes de cette sorte.</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>Tu peux garder {limit} cartes de chaque sorte. Joue ou défausse le reste.</translation>
    </message>
    <message>
        <source>{card}: match it with the same number, or make a run of three or more.</source>
        <translation>{card}&#xa0;: associe-la au même nombre, ou fais une suite d’au moins trois cartes.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stade</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Phare</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aéroport</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Musée</translation>
    </message>
    <message>
        <source>{count} of 4 pieces</source>
        <translation>{count}/4 pièces</translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n pièce gratuite</numerusform>
            <numerusform>%n pièces gratuites</numerusform>
        </translation>
    </message>
    <message>
        <source>Used up.</source>
        <translation>Épuisé.</translation>
    </message>
    <message>
        <source>Not ready in this turn.</source>
        <translation>Pas prêt pour ce tour.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) left.</source>
        <translation>
            <numerusform>Encore %n utilisation.</numerusform>
            <numerusform>Encore %n utilisations.</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <comment>the only person at the table</comment>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Level {number} of {count}</source>
        <translation>Niveau {number} sur {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carte de jeu</numerusform>
            <numerusform>%n cartes de jeu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carte action</numerusform>
            <numerusform>%n cartes action</numerusform>
        </translation>
    </message>
    <message>
        <source>Known to hold: {cards}</source>
        <translation>Cartes connues&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Run {low} to {high}</source>
        <translation>Suite {low} – {high}</translation>
    </message>
    <message>
        <source>{count} of a kind ({rank})</source>
        <translation>Série de {count} ({rank})</translation>
    </message>
    <message>
        <source>{exchange}: {reward}</source>
        <translation>{exchange}&#xa0;: {reward}</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Exchange {cards}</source>
        <translation>Échanger {cards}</translation>
    </message>
    <message>
        <source>Take piece {piece}</source>
        <translation>Prendre la pièce {piece}</translation>
    </message>
    <message>
        <source>Buy piece {piece} with {money}</source>
        <translation>Acheter la pièce {piece} avec {money}</translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation>Voler {name}</translation>
    </message>
    <message>
        <source>Wreck piece {piece} of {name}</source>
        <translation>Démolir la pièce {piece} chez {name}</translation>
    </message>
    <message>
        <source>Call the police</source>
        <translation>Appeler la police</translation>
    </message>
    <message>
        <source>Let it happen</source>
        <translation>Laisser faire</translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation>Défausser {card}</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Fin du tour</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
    <message>
        <source>Pick your free piece first.</source>
        <translation>Choisis d’abord ta pièce gratuite.</translation>
    </message>
    <message>
        <source>Only six of a kind wins a free piece.</source>
        <translation>Il faut six cartes pareilles pour une pièce gratuite.</translation>
    </message>
    <message>
        <source>The attack needs an answer first.</source>
        <translation>Il faut d’abord répondre à l’attaque.</translation>
    </message>
    <message>
        <source>Keep your policeman until someone attacks you.</source>
        <translation>Garde ton policier jusqu’à ce qu’on t’attaque.</translation>
    </message>
    <message>
        <source>You do not have those cards.</source>
        <translation>Tu n’as pas ces cartes.</translation>
    </message>
    <message>
        <source>Only playing cards go in here.</source>
        <translation>Seules les cartes de jeu vont ici.</translation>
    </message>
    <message>
        <source>Those cards are not a set or a run yet.</source>
        <translation>Ces cartes ne font pas encore une série ni une suite.</translation>
    </message>
    <message>
        <source>Six cards at most. Split a long run in two.</source>
        <translation>Six cartes au maximum. Coupe une longue suite en deux.</translation>
    </message>
    <message>
        <source>Cards must be all the same, or all in a row.</source>
        <translation>Les cartes doivent être toutes pareilles, ou se suivre.</translation>
    </message>
    <message>
        <source>Those cards are too far apart for a run.</source>
        <translation>Ces cartes sont trop éloignées pour une suite.</translation>
    </message>
    <message>
        <source>The Crane is the top card. No 2 comes after it.</source>
        <translation>La Grue est la plus haute carte. Le 2 ne vient pas après.</translation>
    </message>
    <message>
        <source>Only money buys a piece.</source>
        <translation>Seul l’argent achète une pièce.</translation>
    </message>
    <message>
        <source>That is not enough money yet.</source>
        <translation>Il n’y a pas encore assez d’argent.</translation>
    </message>
    <message>
        <source>In this game you must pay the exact price.</source>
        <translation>Dans cette partie, il faut payer le prix exact.</translation>
    </message>
    <message>
        <source>There is no such piece.</source>
        <translation>Cette pièce n’existe pas.</translation>
    </message>
    <message>
        <source>That piece is already built.</source>
        <translation>Cette pièce est déjà construite.</translation>
    </message>
    <message>
        <source>Only a built piece can be wrecked.</source>
        <translation>On ne peut démolir qu’une pièce construite.</translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation>Il n’y a personne à cette place.</translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation>Tu ne peux pas te voler toi-même.</translation>
    </message>
    <message>
        <source>They have no action cards to take.</source>
        <translation>Il n’y a aucune carte action à lui prendre.</translation>
    </message>
    <message>
        <source>Trade sets and runs for money, and be the first to finish your building.</source>
        <translation>Échange tes cartes contre de l’argent et finis ton monument en premier.</translation>
    </message>
    <message>
        <source>Best exchange</source>
        <translation>Meilleur échange</translation>
    </message>
    <message>
        <source>Tab, ↑ ↓</source>
        <translation>Tab, ↑ ↓</translation>
    </message>
    <message>
        <source>Go to another part of the table</source>
        <translation>Aller à un autre endroit de la table</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Passer de carte en carte</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Select a card, or put the selected cards here</source>
        <translation>Choisir une carte, ou poser ici les cartes choisies</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Send a card where it belongs, or confirm</source>
        <translation>Envoyer une carte à sa place, ou confirmer</translation>
    </message>
    <message>
        <source>Put cards in that exchange zone</source>
        <translation>Poser des cartes dans cette zone d’échange</translation>
    </message>
    <message>
        <source>Take the card to a perk that can be used, which Space then uses</source>
        <translation>Porter la carte à un atout utilisable&#xa0;; Espace l’utilise ensuite</translation>
    </message>
    <message>
        <source>Shift + ← →</source>
        <translation>Maj + ← →</translation>
    </message>
    <message>
        <source>Move a card along your hand</source>
        <translation>Déplacer une carte dans ta main</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Suppr</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Défausser une carte</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Put cards back in your hand</source>
        <translation>Reprendre les cartes en main</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Make the first, second or third exchange</source>
        <translation>Faire le premier, le deuxième ou le troisième échange</translation>
    </message>
    <message>
        <source>Buy the piece that your money is on, or the best offer</source>
        <translation>Acheter la pièce où est ton argent, ou la meilleure offre</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Tout le journal</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>Trier mes cartes</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Follow the hint, or make the winning move</source>
        <translation>Suivre le conseil, ou jouer le coup gagnant</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>Passer les coups des robots</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Compteur de cartes</translation>
    </message>
    <message>
        <source>You were attacked.</source>
        <translation>Tu as subi une attaque.</translation>
    </message>
    <message>
        <source>A rival needs just one more piece.</source>
        <translation>Il ne manque qu’une pièce à un rival.</translation>
    </message>
    <message>
        <source>You have a better exchange.</source>
        <translation>Tu as un meilleur échange.</translation>
    </message>
    <message>
        <source>You can afford a piece!</source>
        <translation>Tu peux acheter une pièce&#xa0;!</translation>
    </message>
    <message>
        <source>A perk could improve your hand.</source>
        <translation>Un atout pourrait améliorer ta main.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Ta main est pleine.</translation>
    </message>
    <message>
        <source>You have a new target.</source>
        <translation>Tu as une nouvelle cible.</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>Piocher pour moi</translation>
    </message>
    <message>
        <source>End my turn when I have no other move</source>
        <translation>Finir mon tour si je n’ai rien d’autre à jouer</translation>
    </message>
    <message>
        <source>Offer to hold until something happens</source>
        <translation>Proposer d’attendre qu’il se passe quelque chose</translation>
    </message>
    <message>
        <source>Keep the bots’ turns short</source>
        <translation>Abréger les tours des robots</translation>
    </message>
    <message>
        <source>Show what I can exchange and buy</source>
        <translation>Montrer ce que je peux échanger et acheter</translation>
    </message>
    <message>
        <source>Exchange and buy on the drop, without confirming</source>
        <translation>Échanger et acheter dès la pose, sans confirmer</translation>
    </message>
    <message>
        <source>Recap what happened</source>
        <translation>Résumer ce qui s’est passé</translation>
    </message>
    <message>
        <source>Your cards are already in order.</source>
        <translation>Tes cartes sont déjà triées.</translation>
    </message>
    <message>
        <source>Hold: pass my turns until something is worth a look</source>
        <translation>Attendre&#xa0;: passer mes tours jusqu’à ce qu’il y ait du nouveau</translation>
    </message>
    <message>
        <source>You have no perk to use just now.</source>
        <translation>Tu n’as aucun atout à utiliser pour l’instant.</translation>
    </message>
</context>
<context>
    <name>BldrGoals</name>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>Gagne en %n manche au plus</numerusform>
            <numerusform>Gagne en %n manches au plus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n piece(s)</source>
        <translation>
            <numerusform>Gagne avec %n pièce d’avance</numerusform>
            <numerusform>Gagne avec %n pièces d’avance</numerusform>
        </translation>
    </message>
    <message>
        <source>Exchange a run of {number}</source>
        <translation>Échange une suite de {number}</translation>
    </message>
    <message>
        <source>Exchange {number} of a kind</source>
        <translation>Échange une série de {number}</translation>
    </message>
    <message>
        <source>Overpay by at most {millions} in all</source>
        <translation>Paie au plus {millions} de trop en tout</translation>
    </message>
    <message numerus="yes">
        <source>Build %n piece(s) in one turn</source>
        <translation>
            <numerusform>Construis %n pièce en un tour</numerusform>
            <numerusform>Construis %n pièces en un tour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n exchange(s)</source>
        <translation>
            <numerusform>Fais au plus %n échange</numerusform>
            <numerusform>Fais au plus %n échanges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard at most %n card(s)</source>
        <translation>
            <numerusform>Défausse au plus %n carte</numerusform>
            <numerusform>Défausse au plus %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack at most %n time(s)</source>
        <translation>
            <numerusform>Attaque au plus %n fois</numerusform>
            <numerusform>Attaque au plus %n fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose at most %n piece(s)</source>
        <translation>
            <numerusform>Perds au plus %n pièce</numerusform>
            <numerusform>Perds au plus %n pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n time(s)</source>
        <translation>
            <numerusform>Vole %n fois</numerusform>
            <numerusform>Vole %n fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block %n attack(s)</source>
        <translation>
            <numerusform>Arrête %n attaque</numerusform>
            <numerusform>Arrête %n attaques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wreck %n piece(s)</source>
        <translation>
            <numerusform>Démolis %n pièce</numerusform>
            <numerusform>Démolis %n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Never overpay</source>
        <translation>Ne paie jamais trop</translation>
    </message>
    <message>
        <source>Never discard</source>
        <translation>Ne défausse jamais</translation>
    </message>
    <message>
        <source>Win without attacking</source>
        <translation>Gagne sans attaquer</translation>
    </message>
    <message>
        <source>Lose no piece</source>
        <translation>Ne perds aucune pièce</translation>
    </message>
</context>
<context>
    <name>BldrOptions</name>
    <message>
        <source>Open hands</source>
        <translation>Cartes sur table</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>Cartes cachées</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Structure of player {number}</source>
        <translation>Monument du joueur {number}</translation>
    </message>
    <message>
        <source>Any building</source>
        <translation>Monument au hasard</translation>
    </message>
    <message>
        <source>Everyone’s cards lie face up, so you all watch and help. It is not rated.</source>
        <translation>Tout le monde voit les cartes et peut aider. Hors classement.</translation>
    </message>
    <message>
        <source>The others look away during your turn.</source>
        <translation>Les autres ne regardent pas pendant ton tour.</translation>
    </message>
</context>
<context>
    <name>BldrTable</name>
    <message>
        <source>BLDR table</source>
        <translation>Table de BLDR</translation>
    </message>
</context>
<context>
    <name>BldrTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>Quitter le tutoriel</translation>
    </message>
    <message>
        <source>Longer sets and runs pay more, so it can be wise to save your cards.</source>
        <translation>Les longues séries et suites rapportent plus&#xa0;: garder ses cartes peut être malin.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bien construit&#xa0;!</translation>
    </message>
</context>
<context>
    <name>BldrUi</name>
    <message>
        <source>Head start</source>
        <translation>Une avance</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>Grande avance</translation>
    </message>
</context>
<context>
    <name>BlockRushGoals</name>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Marque %n point</numerusform>
            <numerusform>Marque %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>Gagne avec %n point d’avance</numerusform>
            <numerusform>Gagne avec %n points d’avance</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n card(s)</source>
        <translation>
            <numerusform>Réussis %n carte</numerusform>
            <numerusform>Réussis %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n three-point card(s)</source>
        <translation>
            <numerusform>Réussis %n carte à trois points</numerusform>
            <numerusform>Réussis %n cartes à trois points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in one turn</source>
        <translation>
            <numerusform>Marque %n point en un tour</numerusform>
            <numerusform>Marque %n points en un tour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in every turn</source>
        <translation>
            <numerusform>Marque %n point à chaque tour</numerusform>
            <numerusform>Marque %n points à chaque tour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish a card within %n second(s)</source>
        <translation>
            <numerusform>Réussis une carte en %n seconde</numerusform>
            <numerusform>Réussis une carte en %n secondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject at most %n card(s)</source>
        <translation>
            <numerusform>Refuse au plus %n carte</numerusform>
            <numerusform>Refuse au plus %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Reject no card</source>
        <translation>Ne refuse aucune carte</translation>
    </message>
</context>
<context>
    <name>BlockRushUi</name>
    <message>
        <source>Copy the pictured structures with ten wooden blocks before the timer runs out.</source>
        <translation>Reproduis les modèles avec dix blocs de bois avant la fin du chrono.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Plus de temps</translation>
    </message>
    <message>
        <source>Time and outlines</source>
        <translation>Temps et repères</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Meilleur tour</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Espace ou Entrée</translation>
    </message>
    <message>
        <source>Roll, start or resume; pick up or set down a block</source>
        <translation>Lancer, démarrer ou reprendre&#xa0;; prendre ou poser un bloc</translation>
    </message>
    <message>
        <source>Pick up that block, from the tray or the table</source>
        <translation>Prendre ce bloc, dans le bac ou sur la table</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Choose a block, while none is held</source>
        <translation>Choisir un bloc, si tu n’en tiens pas</translation>
    </message>
    <message>
        <source>Move the held block one step; three with Shift</source>
        <translation>Déplacer le bloc d’un pas&#xa0;; de trois avec Maj</translation>
    </message>
    <message>
        <source>Turn the held block</source>
        <translation>Tourner le bloc tenu</translation>
    </message>
    <message>
        <source>Set the held block down</source>
        <translation>Poser le bloc tenu</translation>
    </message>
    <message>
        <source>Esc or Delete</source>
        <translation>Échap ou Suppr</translation>
    </message>
    <message>
        <source>Put the held block back in the tray</source>
        <translation>Remettre le bloc tenu dans le bac</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>Vider la table</translation>
    </message>
    <message>
        <source>Describe the card to a screen reader</source>
        <translation>Décrire la carte au lecteur d’écran</translation>
    </message>
    <message>
        <source>Reject the card, in the expert variant</source>
        <translation>Refuser la carte, dans la variante expert</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Mettre en pause ou reprendre</translation>
    </message>
    <message>
        <source>Skip the bots’ turns</source>
        <translation>Passer les tours des robots</translation>
    </message>
</context>
<context>
    <name>BuildArea</name>
    <message>
        <source>Building table</source>
        <translation>Table de construction</translation>
    </message>
    <message>
        <source>Keys 1 to 0 pick up a block, Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>Les touches 1 à 0 prennent un bloc, Gauche et Droite le déplacent, Haut le tourne et Bas le pose.</translation>
    </message>
</context>
<context>
    <name>BuildingCard</name>
    <message>
        <source>Airplane</source>
        <translation>Avion</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>Aqueduc</translation>
    </message>
    <message>
        <source>Balancing act</source>
        <translation>Équilibriste</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Botte</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Bouteille</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Pont</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Gâteau</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Chameau</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Bougie</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Voiture</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>Chenille</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Chaise</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Église</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Crabe</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Couronne</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Tasse</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaure</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Plongeur</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Pont-levis</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Usine</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Clôture</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>Cheminée</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>Flamant rose</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Girafe</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Marteau</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Chapeau</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Hélicoptère</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cheval</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Maison</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>Château de cartes</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Leaning tower</source>
        <translation>Tour penchée</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Phare</translation>
    </message>
    <message>
        <source>Llama</source>
        <translation>Lama</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monument</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Champignon</translation>
    </message>
    <message>
        <source>Ocean liner</source>
        <translation>Paquebot</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Pagode</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>Palais</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Périscope</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <translation>Renne</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Shrine gate</source>
        <translation>Torii</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skateboard</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>Grande ville</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>Canapé</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Sphinx</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Bobine</translation>
    </message>
    <message>
        <source>Coil spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalier</translation>
    </message>
    <message>
        <source>Steamboat</source>
        <translation>Bateau</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Réverbère</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Sous-marin</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Cygne</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Temple</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Mairie</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Train</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trophée</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Camion</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipe</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Château d’eau</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleine</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
</context>
<context>
    <name>CardButton</name>
    <message>
        <source>New</source>
        <comment>a card</comment>
        <translation>Nouv.</translation>
    </message>
    <message>
        <source>Match!</source>
        <comment>a card that completes a set or a run</comment>
        <translation>Bingo&#xa0;!</translation>
    </message>
    <message>
        <source>Better!</source>
        <comment>a card that lengthens a set or a run</comment>
        <translation>Mieux&#xa0;!</translation>
    </message>
</context>
<context>
    <name>CardCounter</name>
    <message>
        <source>Printed game: {number}</source>
        <translation>Jeu d’origine&#xa0;: {number}</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>Moins&#xa0;: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>Plus&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>CardLayer</name>
    <message>
        <source>{card}, in zone {number}</source>
        <translation>{card}, dans la zone {number}</translation>
    </message>
    <message>
        <source>{card}, on piece {piece}</source>
        <translation>{card}, sur la pièce {piece}</translation>
    </message>
    <message>
        <source>{card}, new</source>
        <translation>{card}, nouvelle carte</translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Building cards</source>
        <translation>Cartes construction</translation>
    </message>
</context>
<context>
    <name>CardStand</name>
    <message>
        <source>Card, face down</source>
        <translation>Carte, face cachée</translation>
    </message>
</context>
<context>
    <name>ChallengeEnding</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série : %n jour</numerusform>
            <numerusform>Série : %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Chantier suivant</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>La ville</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Win the game</source>
        <translation>Gagne la partie</translation>
    </message>
    <message>
        <source>Daily deal {date}</source>
        <translation>Donne du jour {date}</translation>
    </message>
    <message>
        <source>Season, stage {number}</source>
        <translation>Saison, étape {number}</translation>
    </message>
    <message>
        <source>Stars: {earned} of {total}</source>
        <translation>Étoiles&#xa0;: {earned} sur {total}</translation>
    </message>
    <message>
        <source>Scored {score}</source>
        <translation>Score&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Won {score}</source>
        <translation>Victoire {score}</translation>
    </message>
    <message>
        <source>Lost {score}</source>
        <translation>Défaite {score}</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>assistée</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>Joue-la avec le code {code}</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Évolution du classement</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Évolution des scores</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation>
            <numerusform>%n dernière partie</numerusform>
            <numerusform>%n dernières parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Record à ce jour</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
</context>
<context>
    <name>CityMap</name>
    <message>
        <source>Map of the city</source>
        <translation>Plan de la ville</translation>
    </message>
    <message>
        <source>The arrow keys go from lot to lot.</source>
        <translation>Les flèches vont d’un terrain à l’autre.</translation>
    </message>
</context>
<context>
    <name>CityScreen</name>
    <message>
        <source>The city</source>
        <translation>La ville</translation>
    </message>
    <message>
        <source>Built: {building}</source>
        <translation>Construit&#xa0;: {building}</translation>
    </message>
    <message>
        <source>Every building stands. Well built!</source>
        <translation>Tous les bâtiments sont debout. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>Bâtiments&#xa0;: {built} sur {total}</translation>
    </message>
    <message>
        <source>Pick a lot with a rival on it. Each win raises a building.</source>
        <translation>Choisis un terrain avec un rival. Chaque victoire élève un bâtiment.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>{reason} End your turn.</source>
        <translation>{reason} Finis ton tour.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>Joué&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Mieux&#xa0;: {advice}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Cost {share} of the chance to win</source>
        <translation>A coûté {share} de chances de gagner</translation>
    </message>
    <message>
        <source>Best decision: worth {share}</source>
        <translation>Meilleur choix&#xa0;: a rapporté {share}</translation>
    </message>
    <message>
        <source>Instead of: {move}</source>
        <translation>Au lieu de&#xa0;: {move}</translation>
    </message>
    <message>
        <source>About {share} of this game was luck.</source>
        <translation>La chance a compté pour environ {share} de cette partie.</translation>
    </message>
    <message>
        <source>Every turn starts that way.</source>
        <translation>Chaque tour commence ainsi.</translation>
    </message>
    <message>
        <source>You can win this turn!</source>
        <translation>Tu peux gagner à ce tour&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Six of a kind wins you %n free piece(s).</source>
        <translation>
            <numerusform>Six cartes pareilles te donnent %n pièce gratuite.</numerusform>
            <numerusform>Six cartes pareilles te donnent %n pièces gratuites.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n action card(s), and with luck your last piece.</source>
        <translation>
            <numerusform>Tu reçois %n carte action et, avec de la chance, ta dernière pièce.</numerusform>
            <numerusform>Tu reçois %n cartes action et, avec de la chance, ta dernière pièce.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is full, and this pays %n action card(s).</source>
        <translation>
            <numerusform>Ta main est pleine, et ça rapporte %n carte action.</numerusform>
            <numerusform>Ta main est pleine, et ça rapporte %n cartes action.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rival needs just one more piece, so take %n action card(s) now.</source>
        <translation>
            <numerusform>Il ne manque qu’une pièce à un rival&#xa0;: prends %n carte action maintenant.</numerusform>
            <numerusform>Il ne manque qu’une pièce à un rival&#xa0;: prends %n cartes action maintenant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in your hand pays more: %n action card(s).</source>
        <translation>
            <numerusform>Rien dans ta main ne rapporte plus&#xa0;: %n carte action.</numerusform>
            <numerusform>Rien dans ta main ne rapporte plus&#xa0;: %n cartes action.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pays %n action card(s).</source>
        <translation>
            <numerusform>Ça rapporte %n carte action.</numerusform>
            <numerusform>Ça rapporte %n cartes action.</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece you need costs more, so you save {money}.</source>
        <translation>Aucune pièce manquante ne coûte plus&#xa0;: tu économises {money}.</translation>
    </message>
    <message>
        <source>You save {money}.</source>
        <translation>Tu économises {money}.</translation>
    </message>
    <message>
        <source>That is the exact price, so nothing is wasted.</source>
        <translation>C’est le prix exact&#xa0;: rien n’est perdu.</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have too many cards to keep.</source>
        <translation>Tu perds {money}, mais tu as trop de cartes pour tout garder.</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have no closer way to pay for it.</source>
        <translation>Tu perds {money}, mais tu ne peux pas payer plus juste.</translation>
    </message>
    <message>
        <source>It wastes {money}, but a piece cannot be robbed.</source>
        <translation>Tu perds {money}, mais une pièce ne peut pas être volée.</translation>
    </message>
    <message>
        <source>{name} cannot have the police to stop you.</source>
        <translation>{name} ne peut pas avoir assez de policiers pour t’arrêter.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s), and no rival has more.</source>
        <translation>
            <numerusform>{name} a %n carte action, et aucun rival n’en a plus.</numerusform>
            <numerusform>{name} a %n cartes action, et aucun rival n’en a plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s) to take from.</source>
        <translation>
            <numerusform>{name} a %n carte action où puiser.</numerusform>
            <numerusform>{name} a %n cartes action où puiser.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rival has built more, and that piece costs {money}.</source>
        <translation>Aucun rival n’a construit davantage, et cette pièce coûte {money}.</translation>
    </message>
    <message>
        <source>That piece costs {money} to build again.</source>
        <translation>Reconstruire cette pièce coûte {money}.</translation>
    </message>
    <message>
        <source>One policeman stops the robber.</source>
        <translation>Un policier arrête le voleur.</translation>
    </message>
    <message>
        <source>Two policemen save a piece worth {money}.</source>
        <translation>Deux policiers sauvent une pièce qui vaut {money}.</translation>
    </message>
    <message>
        <source>You do not have enough policemen to stop it.</source>
        <translation>Tu n’as pas assez de policiers pour l’arrêter.</translation>
    </message>
    <message>
        <source>Your police may be worth more later.</source>
        <translation>Tes policiers seront peut-être plus utiles plus tard.</translation>
    </message>
    <message>
        <source>You have too many cards, and yours pay just as much without it.</source>
        <translation>Tu as trop de cartes, et les tiennes rapportent autant sans celle-ci.</translation>
    </message>
    <message>
        <source>You have too many cards, and the others are worth keeping.</source>
        <translation>Tu as trop de cartes, et les autres valent la peine d’être gardées.</translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a run.</source>
        <translation>
            <numerusform>Garde «&#xa0;{cards}&#xa0;»&#xa0;: %n carte non vue ferait une suite.</numerusform>
            <numerusform>Garde «&#xa0;{cards}&#xa0;»&#xa0;: %n cartes non vues feraient une suite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a set.</source>
        <translation>
            <numerusform>Garde «&#xa0;{cards}&#xa0;»&#xa0;: %n carte non vue ferait une série.</numerusform>
            <numerusform>Garde «&#xa0;{cards}&#xa0;»&#xa0;: %n cartes non vues feraient une série.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make them pay more.</source>
        <translation>
            <numerusform>Garde «&#xa0;{cards}&#xa0;»&#xa0;: %n carte non vue ferait gagner plus.</numerusform>
            <numerusform>Garde «&#xa0;{cards}&#xa0;»&#xa0;: %n cartes non vues feraient gagner plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep {cards} for now: robbers cannot take playing cards.</source>
        <translation>Garde «&#xa0;{cards}&#xa0;» pour l’instant&#xa0;: les voleurs ne prennent pas les cartes de jeu.</translation>
    </message>
    <message>
        <source>Keep your money: buying now would waste at least {money}.</source>
        <translation>Garde ton argent&#xa0;: acheter maintenant te ferait perdre au moins {money}.</translation>
    </message>
    <message numerus="yes">
        <source>Keep your money: %n wrecking ball(s) could still hit a new piece.</source>
        <translation>
            <numerusform>Garde ton argent&#xa0;: %n boulet pourrait encore frapper une nouvelle pièce.</numerusform>
            <numerusform>Garde ton argent&#xa0;: %n boulets pourraient encore frapper une nouvelle pièce.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep your money: more cards will give you more ways to pay.</source>
        <translation>Garde ton argent&#xa0;: avec plus de cartes, tu auras plus de façons de payer.</translation>
    </message>
    <message>
        <source>Keep your {cards} for a better moment.</source>
        <translation>Garde ta carte {cards} pour un meilleur moment.</translation>
    </message>
    <message numerus="yes">
        <source>Your hand then pays %n action card(s) more.</source>
        <translation>
            <numerusform>Ta main rapporte alors %n carte action de plus.</numerusform>
            <numerusform>Ta main rapporte alors %n cartes action de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s) for this one.</source>
        <translation>
            <numerusform>Tu reçois %n carte contre celle-ci.</numerusform>
            <numerusform>Tu reçois %n cartes contre celle-ci.</numerusform>
        </translation>
    </message>
    <message>
        <source>The perk is ready, and this card can be spared.</source>
        <translation>L’atout est prêt, et tu peux te passer de cette carte.</translation>
    </message>
    <message>
        <source>You have nothing to exchange or buy.</source>
        <translation>Tu n’as rien à échanger ni à acheter.</translation>
    </message>
    <message>
        <source>Step {number} of {total}: {move}</source>
        <translation>Étape {number} sur {total}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>In round {round}, your chance rose from {before} to {after}.</source>
        <translation>À la manche {round}, tes chances sont passées de {before} à {after}.</translation>
    </message>
    <message>
        <source>In round {round}, the chance of {name} rose from {before} to {after}.</source>
        <translation>À la manche {round}, {name} a vu ses chances passer de {before} à {after}.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Le tournant</translation>
    </message>
    <message>
        <source>{name}, in round {round}. {exchange}.</source>
        <translation>{name}, à la manche {round}. {exchange}.</translation>
    </message>
    <message>
        <source>Biggest exchange</source>
        <translation>Plus gros échange</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Enter a code</source>
        <translation>Entrer un code</translation>
    </message>
    <message>
        <source>Paste a friend’s code, or their whole message.</source>
        <translation>Colle le code d’un ami, ou tout son message.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>There is no code in this text.</source>
        <translation>Il n’y a pas de code dans ce texte.</translation>
    </message>
    <message>
        <source>The code is mistyped or cut short.</source>
        <translation>Le code est mal tapé ou incomplet.</translation>
    </message>
    <message>
        <source>The code is from a version with other cards or prices.</source>
        <translation>Le code vient d’une version avec d’autres cartes ou d’autres prix.</translation>
    </message>
    <message>
        <source>This code cannot be played: {cause}</source>
        <translation>Impossible de jouer ce code&#xa0;: {cause}</translation>
    </message>
</context>
<context>
    <name>CollectionScene</name>
    <message>
        <source>Perks met: {met} of {total}</source>
        <translation>Atouts découverts : {met} sur {total}</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Pas encore découvert</translation>
    </message>
    <message>
        <source>You have won a season with it.</source>
        <translation>Tu as gagné une saison avec lui.</translation>
    </message>
</context>
<context>
    <name>CollectionScreen</name>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>ContractScene</name>
    <message>
        <source>One win to go</source>
        <translation>Plus qu’une victoire</translation>
    </message>
    <message>
        <source>Choose your terms</source>
        <translation>Choisis tes conditions</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>Choisis un contrat</translation>
    </message>
    <message>
        <source>Win nine contracts before your hard hats run out. Point at a perk or a boss to read it.</source>
        <translation>Gagne neuf contrats avant de perdre tous tes casques. Pointe un atout ou un boss pour le lire.</translation>
    </message>
    <message>
        <source>All the coins that you earn, spent or not, are the score to beat next season.</source>
        <translation>Tous les jetons gagnés, dépensés ou non, forment le score à battre la saison prochaine.</translation>
    </message>
    <message>
        <source>Harder contracts pay more coins, and more coins buy better perks for the games to come.</source>
        <translation>Les contrats plus durs rapportent plus de jetons, et donc de meilleurs atouts pour la suite.</translation>
    </message>
    <message>
        <source>A boss changes the rules. Beat one, and you get a rare perk for free.</source>
        <translation>Un boss change les règles. Bats-le et tu reçois un atout rare.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signer</translation>
    </message>
    <message>
        <source>Last boss</source>
        <translation>Dernier boss</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Plus dur</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Plus facile</translation>
    </message>
    <message>
        <source>Win this, and the season is yours.</source>
        <translation>Gagne, et la saison est à toi.</translation>
    </message>
    <message>
        <source>Bonus: {goal}</source>
        <translation>Bonus : {goal}</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paie</translation>
    </message>
    <message>
        <source>and a rare perk</source>
        <translation>et un atout rare</translation>
    </message>
    <message>
        <source>No perks</source>
        <translation>Aucun atout</translation>
    </message>
    <message>
        <source>Plain sailing</source>
        <translation>Sans surprise</translation>
    </message>
    <message>
        <source>The usual rules, with two cards drawn a turn.</source>
        <translation>Les règles habituelles, en piochant deux cartes par tour.</translation>
    </message>
</context>
<context>
    <name>CrashHook</name>
    <message>
        <source>Your game is saved.</source>
        <translation>Ta partie est enregistrée.</translation>
    </message>
    <message>
        <source>Your game could not be saved.</source>
        <translation>Ta partie n’a pas pu être enregistrée.</translation>
    </message>
    <message>
        <source>If the table seems stuck, go to the start screen and choose Continue.</source>
        <translation>Si la table semble bloquée, va à l’accueil et choisis Continuer.</translation>
    </message>
    <message>
        <source>The details are in this file:
{path}</source>
        <translation>Les détails sont dans ce fichier&#xa0;:
{path}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>Sorry, something went wrong.</source>
        <translation>Désolé, un problème est survenu.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Voir le journal</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Entrer un code</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>First try: {outcome}</source>
        <translation>Premier essai&#xa0;: {outcome}</translation>
    </message>
    <message>
        <source>The first try was abandoned.</source>
        <translation>Le premier essai a été abandonné.</translation>
    </message>
    <message>
        <source>Everyone gets the same deal, and the first try counts.</source>
        <translation>Tout le monde a la même donne, et c’est le premier essai qui compte.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série : %n jour</numerusform>
            <numerusform>Série : %n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Record : %n jour</numerusform>
            <numerusform>Record : %n jours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Making fresh cards…</source>
        <translation>Création de cartes inédites…</translation>
    </message>
    <message>
        <source>Delete the deck {deck}?</source>
        <translation>Supprimer le paquet «&#xa0;{deck}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n card(s) from {deck}?</source>
        <translation>
            <numerusform>Retirer %n carte de «&#xa0;{deck}&#xa0;»&#xa0;?</numerusform>
            <numerusform>Retirer %n cartes de «&#xa0;{deck}&#xa0;»&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added to {deck}.</source>
        <translation>
            <numerusform>%n carte ajoutée à «&#xa0;{deck}&#xa0;».</numerusform>
            <numerusform>%n cartes ajoutées à «&#xa0;{deck}&#xa0;».</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Enregistré sous {file}.</translation>
    </message>
    <message>
        <source>Drawing the cards…</source>
        <translation>Dessin des cartes…</translation>
    </message>
    <message>
        <source>Name of the deck:</source>
        <translation>Nom du paquet&#xa0;:</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
</context>
<context>
    <name>DeckWords</name>
    <message>
        <source>Card studio</source>
        <translation>Atelier de cartes</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mes cartes</translation>
    </message>
    <message>
        <source>Fresh cards</source>
        <translation>Cartes inédites</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Règles perso</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Paquet classique</translation>
    </message>
    <message numerus="yes">
        <source>{deck}, %n round(s)</source>
        <translation>
            <numerusform>{deck}, %n manche</numerusform>
            <numerusform>{deck}, %n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>{deck}, as a team</source>
        <translation>{deck}, en équipe</translation>
    </message>
    <message>
        <source>{deck}, with a handicap</source>
        <translation>{deck}, avec handicap</translation>
    </message>
    <message>
        <source>{deck} (deleted)</source>
        <translation>{deck} (supprimé)</translation>
    </message>
    <message>
        <source>A deck from elsewhere</source>
        <translation>Un paquet venu d’ailleurs</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is written like this: {example}</source>
        <translation>Une carte s’écrit ainsi&#xa0;: {example}</translation>
    </message>
    <message>
        <source>A card’s name has at most 40 characters.</source>
        <translation>Le nom d’une carte a 40 caractères au plus.</translation>
    </message>
    <message>
        <source>A card needs 3 to 10 blocks.</source>
        <translation>Une carte doit avoir de 3 à 10 blocs.</translation>
    </message>
    <message>
        <source>A card must be all in colours or all grey.</source>
        <translation>Une carte doit être toute en couleurs ou toute grise.</translation>
    </message>
    <message>
        <source>There is only one block of each colour.</source>
        <translation>Il n’y a qu’un bloc de chaque couleur.</translation>
    </message>
    <message>
        <source>A card has room for 12 units across and 10 up.</source>
        <translation>Une carte fait au plus 12 unités de large et 10 de haut.</translation>
    </message>
    <message>
        <source>Every block must lie flat or stand upright.</source>
        <translation>Chaque bloc doit être couché ou debout.</translation>
    </message>
    <message>
        <source>The blocks must touch, as one structure.</source>
        <translation>Les blocs doivent se toucher et former un seul modèle.</translation>
    </message>
    <message>
        <source>It falls when it is built block by block.</source>
        <translation>Ça tombe quand on le construit bloc par bloc.</translation>
    </message>
    <message>
        <source>The deck already has this structure, or its mirror image.</source>
        <translation>Le paquet a déjà ce modèle, ou son image en miroir.</translation>
    </message>
    <message>
        <source>The deck already has a card of this name.</source>
        <translation>Le paquet a déjà une carte de ce nom.</translation>
    </message>
    <message>
        <source>A deck holds at most 500 cards.</source>
        <translation>Un paquet contient au plus 500 cartes.</translation>
    </message>
    <message>
        <source>The file is not a deck of cards.</source>
        <translation>Ce fichier n’est pas un paquet de cartes.</translation>
    </message>
    <message>
        <source>The file has no cards.</source>
        <translation>Ce fichier ne contient aucune carte.</translation>
    </message>
    <message>
        <source>The file is too large to be a deck.</source>
        <translation>Ce fichier est trop gros pour être un paquet.</translation>
    </message>
    <message>
        <source>This deck needs a newer version of the app.</source>
        <translation>Ce paquet demande une version plus récente de l’appli.</translation>
    </message>
</context>
<context>
    <name>DecksScreen</name>
    <message>
        <source>Decks</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nouveau paquet</translation>
    </message>
    <message>
        <source>Empty deck</source>
        <translation>Paquet vide</translation>
    </message>
    <message>
        <source>Copy of this deck</source>
        <translation>Copie de ce paquet</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>No cards yet. Build one, or copy some from another deck.</source>
        <translation>Pas encore de cartes. Construis-en une, ou copies-en d’un autre paquet.</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Copier vers</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>Ce paquet</translation>
    </message>
    <message>
        <source>Print as PDF…</source>
        <translation>Imprimer en PDF…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Die</source>
        <translation>Dé</translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>Playing discards, %n card(s)</source>
        <translation>
            <numerusform>Défausse des cartes de jeu, %n carte</numerusform>
            <numerusform>Défausse des cartes de jeu, %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action discards, %n card(s)</source>
        <translation>
            <numerusform>Défausse des cartes action, %n carte</numerusform>
            <numerusform>Défausse des cartes action, %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to look through the discards.</source>
        <translation>Clique pour regarder la défausse.</translation>
    </message>
</context>
<context>
    <name>DrawPile</name>
    <message numerus="yes">
        <source>Playing pile, %n card(s)</source>
        <translation>
            <numerusform>Pioche des cartes de jeu, %n carte</numerusform>
            <numerusform>Pioche des cartes de jeu, %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>on top: {cards}</source>
        <translation>dessus&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Draw from here to begin your turn.</source>
        <translation>Pioche ici pour commencer ton tour.</translation>
    </message>
    <message numerus="yes">
        <source>Action pile, %n card(s)</source>
        <translation>
            <numerusform>Pioche des cartes action, %n carte</numerusform>
            <numerusform>Pioche des cartes action, %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>You win action cards by exchanging sets and runs.</source>
        <translation>Tu gagnes des cartes action en échangeant des séries et des suites.</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
</context>
<context>
    <name>EndingScene</name>
    <message>
        <source>Your best earnings yet at this tier!</source>
        <translation>Ton record à ce palier !</translation>
    </message>
    <message>
        <source>Season won!</source>
        <translation>Saison gagnée !</translation>
    </message>
    <message>
        <source>The season is over</source>
        <translation>La saison est finie</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>Nouvelle saison</translation>
    </message>
    <message>
        <source>{tier} is open: {handicap}</source>
        <translation>{tier} ouvert : {handicap}</translation>
    </message>
    <message>
        <source>That was the highest tier. Can you do it with every kit?</source>
        <translation>C’était le dernier palier. Y arriveras-tu avec chaque trousse ?</translation>
    </message>
    <message numerus="yes">
        <source>There are still %n perk(s) that you have never met.</source>
        <translation>
            <numerusform>Il reste %n atout que tu n’as jamais vu.</numerusform>
            <numerusform>Il reste %n atouts que tu n’as jamais vus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every season deals new perks and new bosses.</source>
        <translation>Chaque saison apporte d’autres atouts et d’autres boss.</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The file is not there any more.</source>
        <translation>Le fichier n’est plus là.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Impossible de lire le fichier.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation>Il manque la fin du fichier.</translation>
    </message>
    <message>
        <source>The text in the file is garbled.</source>
        <translation>Le texte du fichier est brouillé.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with that encoding.</source>
        <translation>Le fichier n’est pas du texte UTF-8. Enregistre-le de nouveau avec cet encodage.</translation>
    </message>
    <message>
        <source>The file is not a saved game.</source>
        <translation>Ce fichier n’est pas une sauvegarde.</translation>
    </message>
    <message>
        <source>The game in the file does not add up.</source>
        <translation>La partie dans ce fichier est incohérente.</translation>
    </message>
    <message>
        <source>The file is too large to be a game.</source>
        <translation>Ce fichier est trop gros pour être une partie.</translation>
    </message>
    <message>
        <source>A newer version of BLDR Desktop wrote this file. Update the app to open it.</source>
        <translation>Ce fichier vient d’une version plus récente de BLDR Desktop. Mets l’application à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The file is not a backup of BLDR Desktop.</source>
        <translation>Ce fichier n’est pas une copie de secours de BLDR Desktop.</translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>La copie est abîmée.</translation>
    </message>
    <message>
        <source>The file is too large to be a backup.</source>
        <translation>Le fichier est trop gros pour être une copie de secours.</translation>
    </message>
    <message>
        <source>The backup would write outside the app&apos;s own folder.</source>
        <translation>La copie écrirait en dehors du dossier de l’application.</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>Un autre programme utilise le fichier.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>Le dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>Impossible d’écrire le fichier.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Aujourd’hui, {time}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>Hier, {time}</translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>{game}: {title} (assisted)</source>
        <translation>{game}&#xa0;: {title} (assistée)</translation>
    </message>
    <message>
        <source>{game}: {title}</source>
        <translation>{game}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Annuler ce coup&#xa0;?</translation>
    </message>
    <message>
        <source>You have seen what came next, so this game will count as assisted in the statistics.</source>
        <translation>Tu as vu ce qui venait ensuite&#xa0;: cette partie comptera comme assistée dans les statistiques.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Annuler le coup</translation>
    </message>
    <message>
        <source>The game will count as lost for {name}.</source>
        <translation>La partie comptera comme perdue pour {name}.</translation>
    </message>
    <message>
        <source>The game will count as lost.</source>
        <translation>La partie comptera comme perdue.</translation>
    </message>
    <message>
        <source>The game has only just begun, so it will not count.</source>
        <translation>La partie vient de commencer&#xa0;: elle ne comptera pas.</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>{name} has run into a fault. A simpler bot plays that seat from here.</source>
        <translation>{name} a eu une panne. Un robot plus simple prend sa place.</translation>
    </message>
</context>
<context>
    <name>GameTabs</name>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Random bot</source>
        <translation>Robot hasard</translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation>Robot glouton</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Robot facile</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>Robot normal</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Robot expert</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} a gagné</translation>
    </message>
    <message>
        <source>{names} shared the win</source>
        <translation>Victoire partagée&#xa0;: {names}</translation>
    </message>
</context>
<context>
    <name>GoalList</name>
    <message>
        <source>{goal} (earned)</source>
        <translation>{goal} (obtenu)</translation>
    </message>
</context>
<context>
    <name>GoalStrip</name>
    <message>
        <source>Goals</source>
        <translation>Objectifs</translation>
    </message>
    <message>
        <source>Assisted: no stars</source>
        <translation>Assistée&#xa0;: pas d’étoiles</translation>
    </message>
    <message>
        <source>{goal} (missed)</source>
        <translation>{goal} (raté)</translation>
    </message>
    <message>
        <source>{goal} (reached)</source>
        <translation>{goal} (atteint)</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Holding… Any key or click takes your turn back.</source>
        <translation>Tu attends… Une touche ou un clic, et tu reprends la main.</translation>
    </message>
    <message>
        <source>Now pick a target.</source>
        <translation>Choisis maintenant une cible.</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>Tu peux gagner tout de suite&#xa0;!</translation>
    </message>
    <message>
        <source>Drawn: {cards}. Nothing to play yet.</source>
        <translation>Pioché&#xa0;: {cards}. Rien à jouer pour l’instant.</translation>
    </message>
    <message>
        <source>Nothing more to play this turn.</source>
        <translation>Plus rien à jouer à ce tour.</translation>
    </message>
</context>
<context>
    <name>HelpButton</name>
    <message>
        <source>Help for {name}</source>
        <translation>Aide pour {name}</translation>
    </message>
    <message>
        <source>Press for more help, or for none again.</source>
        <translation>Appuie pour avoir plus d’aide, ou pour l’enlever.</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>Some help</source>
        <translation>Un peu d’aide</translation>
    </message>
    <message>
        <source>A lot of help</source>
        <translation>Beaucoup d’aide</translation>
    </message>
</context>
<context>
    <name>HomePanel</name>
    <message>
        <source>Pay ${amount}</source>
        <translation>Paie {amount}&#xa0;$</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Manche {number}</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Speed play: fewer attacks among three or four</source>
        <translation>Partie rapide : moins d’attaques à trois ou quatre</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>Prix exact</translation>
    </message>
    <message>
        <source>Draw {count}</source>
        <translation>Piocher {count}</translation>
    </message>
    <message>
        <source>Keep {count}</source>
        <translation>Garder {count}</translation>
    </message>
    <message>
        <source>Prices {prices}</source>
        <translation>Prix {prices}</translation>
    </message>
    <message>
        <source>{rules}, with a head start</source>
        <translation>{rules}, avec une avance</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, but the whole deck holds {money}.</source>
        <translation>Personne ne pourrait gagner&#xa0;: la pièce {piece} coûte {price}, mais tout le paquet ne vaut que {money}.</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, and no cards add up to exactly that.</source>
        <translation>Personne ne pourrait gagner&#xa0;: la pièce {piece} coûte {price}, et les cartes ne font jamais cette somme exacte.</translation>
    </message>
    <message>
        <source>The file does not hold house rules.</source>
        <translation>Ce fichier ne contient pas de règles maison.</translation>
    </message>
    <message>
        <source>The file is too large to be a set of house rules.</source>
        <translation>Ce fichier est trop gros pour des règles maison.</translation>
    </message>
    <message>
        <source>The file gives one rule twice.</source>
        <translation>Ce fichier donne deux fois la même règle.</translation>
    </message>
    <message>
        <source>“{key}” must be a whole number from {low} to {high}.</source>
        <translation>«&#xa0;{key}&#xa0;» doit être un nombre entier de {low} à {high}.</translation>
    </message>
    <message>
        <source>“{key}” must be a list of four whole numbers from {low} to {high}.</source>
        <translation>«&#xa0;{key}&#xa0;» doit être une liste de quatre nombres entiers de {low} à {high}.</translation>
    </message>
    <message>
        <source>“{key}” must give action cards ({cards}) a count from {low} to {high}.</source>
        <translation>«&#xa0;{key}&#xa0;» doit donner aux cartes action ({cards}) une quantité de {low} à {high}.</translation>
    </message>
    <message>
        <source>“{key}” must be text of at most {high} characters.</source>
        <translation>«&#xa0;{key}&#xa0;» doit être un texte de {high} caractères au plus.</translation>
    </message>
    <message>
        <source>“{key}” must be true or false.</source>
        <translation>«&#xa0;{key}&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>“{key}” is not a house rule.</source>
        <translation>«&#xa0;{key}&#xa0;» n’est pas une règle maison.</translation>
    </message>
</context>
<context>
    <name>HouseRulesEditor</name>
    <message>
        <source>These rules are not saved yet.</source>
        <translation>Ces règles ne sont pas encore enregistrées.</translation>
    </message>
    <message>
        <source>{file} was not imported.</source>
        <translation>{file} n’a pas été importé.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Sets of rules</source>
        <translation>Jeux de règles</translation>
    </message>
    <message>
        <source>Name your rules</source>
        <translation>Nomme tes règles</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>Partie rapide</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>Prix exact</translation>
    </message>
    <message>
        <source>Fewer robbers and wrecking balls. For three or four players.</source>
        <translation>Moins de voleurs et de boulets. Pour trois ou quatre joueurs.</translation>
    </message>
    <message>
        <source>Money must add up to the very price of a piece.</source>
        <translation>L’argent doit faire exactement le prix de la pièce.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n fichier n’a pas pu être lu.</numerusform>
            <numerusform>%n fichiers n’ont pas pu être lus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Nos règles</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>Les règles n’ont pas été enregistrées.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Enregistré sous «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Supprimer «&#xa0;{name}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Saved games keep their rules.</source>
        <translation>Les parties enregistrées gardent leurs règles.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The rules were not deleted.</source>
        <translation>Les règles n’ont pas été supprimées.</translation>
    </message>
</context>
<context>
    <name>Introductions</name>
    <message>
        <source>No rating yet</source>
        <translation>Pas de classement</translation>
    </message>
    <message numerus="yes">
        <source>%n rated game(s)</source>
        <translation>
            <numerusform>%n partie classée</numerusform>
            <numerusform>%n parties classées</numerusform>
        </translation>
    </message>
    <message>
        <source>Even match</source>
        <translation>À ton niveau</translation>
    </message>
</context>
<context>
    <name>JobBrief</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Win earlier jobs to open this one.</source>
        <translation>Gagne les chantiers d’avant pour ouvrir celui-ci.</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Maj+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Aller à l’élément suivant ou précédent</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espace, Entrée</translation>
    </message>
    <message>
        <source>Press the button</source>
        <translation>Appuyer sur le bouton</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Gauche, Droite</translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation>Reculer ou avancer d’un coup</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page préc., Page suiv.</translation>
    </message>
    <message>
        <source>A tenth of the game on or back</source>
        <translation>Avancer ou reculer d’un dixième de la partie</translation>
    </message>
    <message>
        <source>Home, End</source>
        <comment>keys</comment>
        <translation>Début, Fin</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>Aller au début ou à la fin</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
</context>
<context>
    <name>KitScene</name>
    <message>
        <source>A new season</source>
        <translation>Une nouvelle saison</translation>
    </message>
    <message>
        <source>Win nine contracts, and build an engine of perks on the way.</source>
        <translation>Gagne neuf contrats et assemble des atouts qui vont bien ensemble.</translation>
    </message>
    <message>
        <source>Its offers and deals are those of seed {seed}.</source>
        <translation>Ses offres et ses donnes sont celles de la graine {seed}.</translation>
    </message>
    <message>
        <source>Start the season</source>
        <translation>Commencer la saison</translation>
    </message>
    <message>
        <source>Opens with {needed} stars in the city. You have {stars}.</source>
        <translation>S’ouvre avec {needed} étoiles dans la ville. Tu en as {stars}.</translation>
    </message>
    <message>
        <source>Win tier {number} to open it.</source>
        <translation>Gagne le palier {number} pour l’ouvrir.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n coin(s) earned</source>
        <translation>
            <numerusform>Ton record : %n jeton gagné</numerusform>
            <numerusform>Ton record : %n jetons gagnés</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>Rivaux battus : {beaten} sur {total}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défier</translation>
    </message>
</context>
<context>
    <name>LengthPanel</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>This game may never end. Try lower prices or more money.</source>
        <translation>Cette partie risque de ne jamais finir. Baisse les prix ou ajoute de l’argent.</translation>
    </message>
    <message>
        <source>This is how long the bots took to win.</source>
        <translation>Voici le temps mis par les robots pour gagner.</translation>
    </message>
    <message>
        <source>The bots are trying your rules…</source>
        <translation>Les robots essaient tes règles…</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Aucun gagnant</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>mostly {low} to {high}</source>
        <translation>souvent {low} à {high}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Apprentice</source>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation>Contremaître</translation>
    </message>
    <message>
        <source>Now it is the Foreman’s turn. Watch out!</source>
        <translation>C’est au tour du Contremaître. Attention&#xa0;!</translation>
    </message>
    <message>
        <source>Build your last two pieces to win! Every turn starts by drawing a card.</source>
        <translation>Construis tes deux dernières pièces pour gagner&#xa0;! À chaque tour, on pioche d’abord une carte.</translation>
    </message>
    <message>
        <source>Two of a kind is a set. Drag a 7 to the middle, and its twin comes along.</source>
        <translation>Deux cartes identiques font une série. Glisse un 7 au centre&#xa0;: l’autre suit.</translation>
    </message>
    <message>
        <source>A robber! Drag your policeman to the middle to stop him.</source>
        <translation>Un voleur&#xa0;! Glisse ton policier au centre pour l’arrêter.</translation>
    </message>
    <message>
        <source>A wild is any card you like. Drag the run 9, 10, wild, Q to the middle.</source>
        <translation>Un joker remplace n’importe quelle carte. Glisse la suite 9, 10, joker, Q au centre.</translation>
    </message>
    <message>
        <source>Money! Drag it onto your $80 piece to build it.</source>
        <translation>De l’argent&#xa0;! Glisse-le sur ta pièce à 80&#xa0;$ pour la construire.</translation>
    </message>
    <message>
        <source>Now drag the $100 onto your last piece, and win!</source>
        <translation>Glisse maintenant les 100&#xa0;$ sur ta dernière pièce, et gagne&#xa0;!</translation>
    </message>
    <message>
        <source>You won a policeman! Keep him, and end your turn.</source>
        <translation>Tu as gagné un policier&#xa0;! Garde-le, et finis ton tour.</translation>
    </message>
    <message>
        <source>Stopped! The Foreman gets nothing.</source>
        <translation>Arrêté&#xa0;! Le Contremaître n’aura rien.</translation>
    </message>
    <message>
        <source>Your turn again. Draw a card.</source>
        <translation>Encore à toi. Pioche une carte.</translation>
    </message>
    <message>
        <source>One piece to go. Drag your robber onto the Foreman.</source>
        <translation>Plus qu’une pièce. Glisse ton voleur sur le Contremaître.</translation>
    </message>
    <message>
        <source>The Foreman has no policeman…</source>
        <translation>Le Contremaître n’a pas de policier…</translation>
    </message>
    <message>
        <source>You took two cards! Drag the wrecking ball onto the Foreman’s piece 2.</source>
        <translation>Tu as pris deux cartes&#xa0;! Glisse le boulet sur la pièce 2 du Contremaître.</translation>
    </message>
    <message>
        <source>It would take two policemen to stop that…</source>
        <translation>Il faudrait deux policiers pour arrêter ça…</translation>
    </message>
    <message>
        <source>You won! You are ready for a real game.</source>
        <translation>Tu as gagné&#xa0;! Place à une vraie partie.</translation>
    </message>
    <message>
        <source>Not yet. {instruction}</source>
        <translation>Pas encore. {instruction}</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Bâtisseur</translation>
    </message>
    <message>
        <source>A pause stops the clock and hides the card. Press Resume when you are ready.</source>
        <translation>La pause arrête le chrono et cache la carte. Appuie sur Reprendre quand tu veux.</translation>
    </message>
    <message>
        <source>It matches! The blocks go back by themselves, and that costs no time.</source>
        <translation>C’est pareil&#xa0;! Les blocs se rangent tout seuls, et ça ne coûte pas de temps.</translation>
    </message>
    <message>
        <source>The die has set your timer, but in this lesson it waits for you. Press Start.</source>
        <translation>Le dé a réglé ton chrono, mais dans cette leçon il t’attend. Appuie sur Partez.</translation>
    </message>
    <message>
        <source>Put its shadow on the outline, then click or let go. Or press Left and Right, then Down.</source>
        <translation>Mets son ombre sur le contour, puis clique ou lâche. Ou appuie sur Gauche et Droite, puis Bas.</translation>
    </message>
    <message>
        <source>This card is grey, so take any block.</source>
        <translation>Cette carte est grise&#xa0;: prends n’importe quel bloc.</translation>
    </message>
    <message>
        <source>Next block: {block} (key {key}).</source>
        <translation>Bloc suivant&#xa0;: {block} (touche {key}).</translation>
    </message>
    <message>
        <source>It stands upright: click it to pick it up, then turn it with R or a right click.</source>
        <translation>Il est debout&#xa0;: clique pour le prendre, puis tourne-le avec R ou un clic droit.</translation>
    </message>
    <message>
        <source>Drag it to the pale outline.</source>
        <translation>Glisse-le sur le contour pâle.</translation>
    </message>
    <message>
        <source>Each finished card scores its points. You are ready for a real game!</source>
        <translation>Chaque carte terminée rapporte ses points. Place à une vraie partie&#xa0;!</translation>
    </message>
    <message>
        <source>Welcome to the site! Copy the cards before the timer runs out. First, roll the die.</source>
        <translation>Bienvenue sur le chantier&#xa0;! Reproduis les cartes avant la fin du chrono. D’abord, lance le dé.</translation>
    </message>
    <message>
        <source>Now turn it: roll the wheel, click the right button, or press R.</source>
        <translation>Maintenant, tourne-le&#xa0;: molette, clic droit ou touche R.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Details: {detail}</source>
        <translation>Détails&#xa0;: {detail}</translation>
    </message>
    <message>
        <source>Name of this game:</source>
        <translation>Nom de cette partie&#xa0;:</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>The game cannot be opened.</source>
        <translation>Impossible d’ouvrir la partie.</translation>
    </message>
    <message>
        <source>This saved game is damaged, and has been set aside.</source>
        <translation>Cette sauvegarde est abîmée et a été mise de côté.</translation>
    </message>
    <message>
        <source>It has no backup. The file is kept here: {path}</source>
        <translation>Elle n’a pas de copie de secours. Le fichier est conservé ici&#xa0;: {path}</translation>
    </message>
    <message>
        <source>There is a good backup: {standing}, saved {time}.</source>
        <translation>Il existe une bonne copie de secours&#xa0;: {standing} ({time}).</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Ouvrir la copie de secours</translation>
    </message>
    <message>
        <source>The game cannot be saved there either.</source>
        <translation>Impossible d’enregistrer la partie là non plus.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>Tes derniers coups ne sont pas enregistrés.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Your latest results and changes are not saved.</source>
        <translation>Tes derniers résultats et changements ne sont pas enregistrés.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Quitter sans enregistrer</translation>
    </message>
    <message>
        <source>This game comes from elsewhere. If you played in it, choose your seat and it counts for {name}.</source>
        <translation>Cette partie vient d’ailleurs. Si tu y as joué, choisis ta place et elle comptera pour {name}.</translation>
    </message>
    <message>
        <source>Which of these is you?</source>
        <translation>Qui es-tu parmi eux ?</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Aucun d’eux</translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message>
        <source>The game cannot be renamed.</source>
        <translation>Impossible de renommer la partie.</translation>
    </message>
    <message>
        <source>The game cannot be duplicated.</source>
        <translation>Impossible de dupliquer la partie.</translation>
    </message>
    <message>
        <source>{title} (copy)</source>
        <translation>{title} (copie)</translation>
    </message>
    <message>
        <source>Duplicated. The statistics count the game once.</source>
        <translation>Partie dupliquée. Les statistiques ne la comptent qu’une fois.</translation>
    </message>
    <message>
        <source>Duplicated. The copy counts as an assisted game.</source>
        <translation>Partie dupliquée. La copie compte comme partie assistée.</translation>
    </message>
    <message>
        <source>The game cannot be exported.</source>
        <translation>Impossible d’exporter la partie.</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>Exportée vers {path}</translation>
    </message>
    <message>
        <source>“{file}” cannot be imported.</source>
        <translation>Impossible d’importer «&#xa0;{file}&#xa0;».</translation>
    </message>
    <message>
        <source>That game is already here.</source>
        <translation>Cette partie est déjà là.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>%n partie importée.</numerusform>
            <numerusform>%n parties importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot be deleted.</source>
        <translation>Impossible de supprimer la partie.</translation>
    </message>
    <message>
        <source>“{title}” is a rated game. If you delete it, it counts as lost.</source>
        <translation>«&#xa0;{title}&#xa0;» est une partie classée. Si tu la supprimes, elle compte comme perdue.</translation>
    </message>
    <message>
        <source>“{title}” is your first try at that deal, and no other try counts. If you delete it, the day is missing from your streak.</source>
        <translation>« {title} » est ton premier essai sur cette donne, et aucun autre ne compte. Si tu le supprimes, ce jour manquera à ta série.</translation>
    </message>
    <message>
        <source>“{title}” is a season’s game. If you delete it, it costs a hard hat.</source>
        <translation>« {title} » fait partie d’une saison. Si tu la supprimes, tu perds un casque.</translation>
    </message>
    <message>
        <source>To undo that, put it back from the deleted games.</source>
        <translation>Pour annuler, récupère-la dans les parties supprimées.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>“{title}” is now among the deleted games.</source>
        <translation>«&#xa0;{title}&#xa0;» est maintenant dans les parties supprimées.</translation>
    </message>
    <message>
        <source>The game cannot be put back.</source>
        <translation>Impossible de récupérer la partie.</translation>
    </message>
    <message>
        <source>“{title}” is back.</source>
        <translation>«&#xa0;{title}&#xa0;» est de retour.</translation>
    </message>
    <message>
        <source>Delete “{title}” for good? This cannot be undone.</source>
        <translation>Supprimer «&#xa0;{title}&#xa0;» pour de bon&#xa0;? C’est définitif.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Supprimer pour de bon</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>Impossible de restaurer la copie de secours.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>La copie de secours est restaurée.</translation>
    </message>
    <message>
        <source>The file cannot be moved.</source>
        <translation>Impossible de déplacer le fichier.</translation>
    </message>
    <message>
        <source>The damaged file is kept here: {path}</source>
        <translation>Le fichier abîmé est conservé ici&#xa0;: {path}</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Cannot be opened</source>
        <translation>Impossible à ouvrir</translation>
    </message>
    <message>
        <source>Damaged; has a backup</source>
        <translation>Abîmée&#xa0;; copie de secours</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistée</translation>
    </message>
    <message>
        <source>Saved by a newer version</source>
        <translation>D’une version plus récente</translation>
    </message>
    <message>
        <source>Damaged save</source>
        <translation>Sauvegarde abîmée</translation>
    </message>
    <message>
        <source>Unreadable save</source>
        <translation>Sauvegarde illisible</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Search by name or player</source>
        <translation>Chercher un nom ou un joueur</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The game now counts for you.</source>
        <translation>La partie compte maintenant pour toi.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurer la copie</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>C’est moi…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Supprimer pour de bon…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminées</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Parties supprimées</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Tri</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Plus récentes</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Plus anciennes</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Par jeu</translation>
    </message>
    <message>
        <source>Furthest first</source>
        <translation>Plus avancées</translation>
    </message>
    <message>
        <source>No saved games yet</source>
        <translation>Aucune partie enregistrée</translation>
    </message>
    <message>
        <source>Every game is saved here as you play.</source>
        <translation>Chaque partie s’enregistre ici pendant que tu joues.</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Aucune partie supprimée</translation>
    </message>
    <message>
        <source>A game that you delete waits here.</source>
        <translation>Les parties que tu supprimes attendent ici.</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Aucune partie ne correspond</translation>
    </message>
    <message>
        <source>Try another search, or show all games.</source>
        <translation>Essaie une autre recherche, ou affiche toutes les parties.</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texte de la licence</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}&#xa0;: {value}</translation>
    </message>
</context>
<context>
    <name>ListOverlay</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
</context>
<context>
    <name>LotButton</name>
    <message>
        <source>Open job</source>
        <translation>Chantier ouvert</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Pas encore ouvert</translation>
    </message>
</context>
<context>
    <name>LuckTable</name>
    <message>
        <source>Luck of the draw</source>
        <translation>Chance au tirage</translation>
    </message>
    <message>
        <source>How far the cards drawn moved the chance of winning, in all.</source>
        <translation>L’effet total des cartes piochées sur les chances de gagner.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>How much chance of winning was lost by not playing the coach&apos;s moves.</source>
        <translation>Les chances de gagner perdues en ne jouant pas les coups du coach.</translation>
    </message>
    <message>
        <source>{name}, {topic}: {change}</source>
        <translation>{name}, {topic}&#xa0;: {change}</translation>
    </message>
    <message>
        <source>In points of winning chance, added up over the game.</source>
        <translation>En points de chances de gagner, cumulés sur la partie.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Coup</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Options</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>New {game} game…</source>
        <translation>Nouvelle partie de {game}…</translation>
    </message>
    <message>
        <source>&amp;Play together…</source>
        <translation>&amp;Jouer ensemble…</translation>
    </message>
    <message>
        <source>Saved &amp;games</source>
        <translation>Parties &amp;enregistrées</translation>
    </message>
    <message>
        <source>&amp;Open a saved game file…</source>
        <translation>&amp;Ouvrir une sauvegarde…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Make your own</source>
        <translation>&amp;Créer</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>&amp;Faire une copie de secours…</translation>
    </message>
    <message>
        <source>Restore from a b&amp;ackup…</source>
        <translation>Res&amp;taurer une copie…</translation>
    </message>
    <message>
        <source>&amp;Seats…</source>
        <translation>&amp;Places…</translation>
    </message>
    <message>
        <source>&amp;Replay so far</source>
        <translation>&amp;Revoir jusqu’ici</translation>
    </message>
    <message>
        <source>R&amp;esign…</source>
        <translation>A&amp;bandonner…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Accueil</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>Vitesse des ro&amp;bots</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>Tutoriel de {game}</translation>
    </message>
    <message>
        <source>&amp;About {app}</source>
        <translation>À &amp;propos de {app}</translation>
    </message>
</context>
<context>
    <name>MonthView</name>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
</context>
<context>
    <name>MorePage</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>{game}: {choice}</source>
        <translation>{game}&#xa0;: {choice}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Entrer un code</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>New to {game}?</source>
        <translation>Tu découvres {game}&#xa0;?</translation>
    </message>
    <message>
        <source>I can show you the ropes at a real table. It takes under three minutes.</source>
        <translation>Je peux tout te montrer à une vraie table. Ça prend moins de trois minutes.</translation>
    </message>
    <message>
        <source>I know how to play</source>
        <translation>Je sais jouer</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tableau des scores</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>You</source>
        <comment>under the player&apos;s picture</comment>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ton tour</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} joue</translation>
    </message>
    <message>
        <source>The playing discards were shuffled into a new pile.</source>
        <translation>La défausse des cartes de jeu est mélangée en une nouvelle pioche.</translation>
    </message>
    <message>
        <source>The action discards were shuffled into a new pile.</source>
        <translation>La défausse des cartes action est mélangée en une nouvelle pioche.</translation>
    </message>
    <message>
        <source>You exchanged: {cards}</source>
        <translation>Tu as échangé&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{name} exchanged: {cards}</source>
        <translation>{name} a échangé&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>You called the police and stopped it.</source>
        <translation>Tu as appelé la police et arrêté l’attaque.</translation>
    </message>
    <message>
        <source>{name} called the police and stopped it.</source>
        <translation>{name} a appelé la police et stoppé l’attaque.</translation>
    </message>
    <message>
        <source>You lost piece {piece}.</source>
        <translation>Tu as perdu la pièce {piece}.</translation>
    </message>
    <message>
        <source>{name} lost piece {piece}.</source>
        <translation>{name} a perdu la pièce {piece}.</translation>
    </message>
    <message>
        <source>You discarded: {card}</source>
        <translation>Tu as défaussé&#xa0;: {card}</translation>
    </message>
    <message>
        <source>{name} discarded: {card}</source>
        <translation>{name} a défaussé&#xa0;: {card}</translation>
    </message>
    <message>
        <source>You took from the piles: {card}</source>
        <translation>Tu as pris dans les piles&#xa0;: {card}</translation>
    </message>
    <message>
        <source>{name} took from the piles: {card}</source>
        <translation>{name} a pris dans les piles&#xa0;: {card}</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Tu as gagné&#xa0;!</translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation>{name} a gagné&#xa0;!</translation>
    </message>
    <message>
        <source>You turned up {card} in the draw to start.</source>
        <translation>Tu as retourné {card} au tirage du début.</translation>
    </message>
    <message>
        <source>{name} turned up {card} in the draw to start.</source>
        <translation>{name} a tiré {card} pour savoir qui commence.</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>Tu commences.</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>{name} commence.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) with only a draw.</source>
        <translation>
            <numerusform>%n tour à seulement piocher.</numerusform>
            <numerusform>%n tours à seulement piocher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only drew: {names}</source>
        <translation>Pioche seulement&#xa0;: {names}</translation>
    </message>
    <message>
        <source>You drew: {cards}</source>
        <translation>Tu as pioché&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{name} drew: {cards}</source>
        <translation>{name} a pioché&#xa0;: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>You drew %n card(s).</source>
        <translation>
            <numerusform>Tu as pioché %n carte.</numerusform>
            <numerusform>Tu as pioché %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n card(s).</source>
        <translation>
            <numerusform>{name} a pioché %n carte.</numerusform>
            <numerusform>{name} a pioché %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n action card(s).</source>
        <translation>
            <numerusform>Tu as reçu %n carte action.</numerusform>
            <numerusform>Tu as reçu %n cartes action.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} got %n action card(s).</source>
        <translation>
            <numerusform>{name} a reçu %n carte action.</numerusform>
            <numerusform>{name} a reçu %n cartes action.</numerusform>
        </translation>
    </message>
    <message>
        <source>You bought piece {piece} for {money}.</source>
        <translation>Tu as acheté la pièce {piece} pour {money}.</translation>
    </message>
    <message>
        <source>{name} bought piece {piece} for {money}.</source>
        <translation>{name} a acheté la pièce {piece} pour {money}.</translation>
    </message>
    <message>
        <source>You took piece {piece} for free.</source>
        <translation>Tu as pris la pièce {piece} gratuitement.</translation>
    </message>
    <message>
        <source>{name} took piece {piece} for free.</source>
        <translation>{name} a pris la pièce {piece} gratuitement.</translation>
    </message>
    <message>
        <source>You used {perk}.</source>
        <translation>Tu as utilisé «&#xa0;{perk}&#xa0;».</translation>
    </message>
    <message>
        <source>{name} used {perk}.</source>
        <translation>{name} a utilisé «&#xa0;{perk}&#xa0;».</translation>
    </message>
    <message>
        <source>Your {perk}: {gain}</source>
        <translation>Ton atout «&#xa0;{perk}&#xa0;»&#xa0;: {gain}</translation>
    </message>
    <message>
        <source>{name}’s {perk}: {gain}</source>
        <translation>«&#xa0;{perk}&#xa0;» pour {name}&#xa0;: {gain}</translation>
    </message>
    <message>
        <source>Your {perk} took effect.</source>
        <translation>Ton atout «&#xa0;{perk}&#xa0;» a fait effet.</translation>
    </message>
    <message>
        <source>{name}’s {perk} took effect.</source>
        <translation>«&#xa0;{perk}&#xa0;» a fait effet pour {name}.</translation>
    </message>
    <message>
        <source>You sent a robber to {target}.</source>
        <translation>Tu as envoyé un voleur chez {target}.</translation>
    </message>
    <message>
        <source>{name} sent a robber to {target}.</source>
        <translation>{name} a envoyé un voleur chez {target}.</translation>
    </message>
    <message>
        <source>{name} sent a robber to you.</source>
        <translation>{name} a envoyé un voleur chez toi.</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>Tu as lancé un boulet sur la pièce {piece} chez {target}.</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>{name} a lancé un boulet sur la pièce {piece} chez {target}.</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at your own piece {piece}.</source>
        <translation>Tu as lancé un boulet sur ta propre pièce {piece}.</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at your piece {piece}.</source>
        <translation>{name} a lancé un boulet sur ta pièce {piece}.</translation>
    </message>
    <message>
        <source>You robbed {target} and took: {cards}</source>
        <translation>Tu as volé à {target}&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{name} robbed {target} and took: {cards}</source>
        <translation>{name} a volé à {target}&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>{name} robbed you and took: {cards}</source>
        <translation>{name} t’a volé&#xa0;: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n card(s) from {target}.</source>
        <translation>
            <numerusform>{name} a pris %n carte à {target}.</numerusform>
            <numerusform>{name} a pris %n cartes à {target}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carte action</numerusform>
            <numerusform>%n cartes action</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carte de jeu</numerusform>
            <numerusform>%n cartes de jeu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n pièce gratuite</numerusform>
            <numerusform>%n pièces gratuites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotePanel</name>
    <message numerus="yes">
        <source>%n more in the log.</source>
        <translation>
            <numerusform>%n de plus dans le journal.</numerusform>
            <numerusform>%n de plus dans le journal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Astuce</translation>
    </message>
    <message>
        <source>Since your last move</source>
        <translation>Depuis ton dernier coup</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>{name} goes from {low} to {high}, so it is now {number}.</source>
        <translation>{name} va de {low} à {high}, c’est donc maintenant {number}.</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantanée</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Which paper?</source>
        <translation>Quel papier ?</translation>
    </message>
    <message>
        <source>Nine cards fit on a sheet. Print at actual size, not scaled to fit.</source>
        <translation>Neuf cartes tiennent sur une feuille. Imprime en taille réelle, sans ajuster à la page.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ParLabel</name>
    <message>
        <source>Par: {name} is trying this deal…</source>
        <translation>Par : {name} essaie cette donne…</translation>
    </message>
    <message>
        <source>No par: even {name} loses this deal.</source>
        <translation>Pas de par : même {name} perd cette donne.</translation>
    </message>
    <message numerus="yes">
        <source>Par: {name} wins it in %n round(s).</source>
        <translation>
            <numerusform>Par : {name} gagne en %n manche.</numerusform>
            <numerusform>Par : {name} gagne en %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On par! {name} needs %n round(s) too.</source>
        <translation>
            <numerusform>Dans le par ! {name} met aussi %n manche.</numerusform>
            <numerusform>Dans le par ! {name} met aussi %n manches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under par! {name} needs %n round(s).</source>
        <translation>
            <numerusform>Sous le par ! {name} met %n manche.</numerusform>
            <numerusform>Sous le par ! {name} met %n manches.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaymentArea</name>
    <message>
        <source>Take the money back</source>
        <translation>Reprendre l’argent</translation>
    </message>
    <message>
        <source>Buy piece {piece}</source>
        <translation>Acheter la pièce {piece}</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Acheter quand même</translation>
    </message>
</context>
<context>
    <name>PayoutScene</name>
    <message>
        <source>Take your reward</source>
        <translation>Prendre ta récompense</translation>
    </message>
    <message>
        <source>To the shop</source>
        <translation>À la boutique</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>A loss costs a hard hat, but you keep your perks. The stage comes again with new contracts.</source>
        <translation>Une défaite coûte un casque, mais tu gardes tes atouts. L’étape revient avec d’autres contrats.</translation>
    </message>
    <message>
        <source>Every {money} left in your hand when you win pays a coin, up to {most}.</source>
        <translation>Chaque tranche de {money} en main à la victoire rapporte un jeton, jusqu’à {most}.</translation>
    </message>
    <message>
        <source>Contract lost</source>
        <translation>Contrat perdu</translation>
    </message>
    <message>
        <source>Boss beaten!</source>
        <translation>Boss battu !</translation>
    </message>
    <message>
        <source>Contract won!</source>
        <translation>Contrat gagné !</translation>
    </message>
    <message>
        <source>New in your street: {building}</source>
        <translation>Nouveau dans ta rue : {building}</translation>
    </message>
    <message numerus="yes">
        <source>That cost a hard hat. You have %n left.</source>
        <translation>
            <numerusform>Tu perds un casque. Il t’en reste %n.</numerusform>
            <numerusform>Tu perds un casque. Il t’en reste %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The contract’s pay</source>
        <translation>Paie du contrat</translation>
    </message>
    <message>
        <source>For your trouble</source>
        <translation>Pour ta peine</translation>
    </message>
    <message>
        <source>{money} left in hand</source>
        <translation>{money} en main</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Perks in this game</source>
        <translation>Atouts dans cette partie</translation>
    </message>
    <message>
        <source>No perk had anything to do.</source>
        <translation>Aucun atout n’a servi.</translation>
    </message>
</context>
<context>
    <name>Payouts</name>
    <message>
        <source>Find the row for how many cards you exchange, and the column for their kind.</source>
        <translation>La ligne donne le nombre de cartes échangées, et la colonne leur sorte.</translation>
    </message>
    <message>
        <source>What exchanges pay</source>
        <translation>Gains des échanges</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Same number: {payouts}</source>
        <translation>Même nombre&#xa0;: {payouts}</translation>
    </message>
    <message>
        <source>Same machine: {payouts}</source>
        <translation>Même engin&#xa0;: {payouts}</translation>
    </message>
    <message>
        <source>Run: {payouts}</source>
        <translation>Suite&#xa0;: {payouts}</translation>
    </message>
    <message>
        <source>{count} cards pay {reward}</source>
        <translation>{count} cartes rapportent {reward}</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Your piece {piece}, built</source>
        <translation>Ta pièce {piece}, construite</translation>
    </message>
    <message>
        <source>Your piece {piece}, costs {price}</source>
        <translation>Ta pièce {piece}, coûte {price}</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, built</source>
        <translation>Pièce {piece} chez {name}, construite</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, costs {price}</source>
        <translation>Pièce {piece} chez {name}, coûte {price}</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>{title}: {name}</source>
        <translation>{title} : {name}</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Montre-moi où</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>Choose any card. There is no time limit. You have built {built} of {all}.</source>
        <translation>Choisis une carte. Le temps n’est pas limité. Tu en as construit {built} sur {all}.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Well built! Try it without help to set a best time.</source>
        <translation>Bien construit&#xa0;! Essaie sans aide pour établir un record.</translation>
    </message>
    <message>
        <source>A new best time: {time}!</source>
        <translation>Nouveau record&#xa0;: {time}&#xa0;!</translation>
    </message>
    <message>
        <source>Well built, in {time}.</source>
        <translation>Bien construit, en {time}.</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>You</source>
        <translation>Toi</translation>
    </message>
    <message>
        <source>Who is playing: {name}</source>
        <translation>Qui joue&#xa0;: {name}</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>Edit players…</source>
        <translation>Modifier les joueurs…</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Edit player</source>
        <translation>Modifier le joueur</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Image {number}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Doré</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Un joueur s’appelle déjà {name}.</translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>All games and bests of {name} go to the player below. This cannot be undone.</source>
        <translation>{name} donne toutes ses parties et ses records au joueur ci-dessous. C’est définitif.</translation>
    </message>
    <message>
        <source>Merge two players?</source>
        <translation>Fusionner deux joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Fusionner avec</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Fusion…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The statistics, ratings, stars and bests of {name} go too. This cannot be undone.</source>
        <translation>{name} perd aussi ses statistiques, ses classements, ses étoiles et ses records. C’est définitif.</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>Supprimer ce joueur&#xa0;?</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Skip ahead</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Stop holding</source>
        <translation>Ne plus attendre</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Splitting a hand</source>
        <translation>Partager sa main</translation>
    </message>
    <message>
        <source>Placing a wild</source>
        <translation>Placer un joker</translation>
    </message>
    <message>
        <source>Paying without waste</source>
        <translation>Payer sans gaspiller</translation>
    </message>
    <message>
        <source>Drawing out a policeman</source>
        <translation>Faire sortir un policier</translation>
    </message>
    <message>
        <source>Six of a kind</source>
        <translation>Série de six</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Très difficile</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}</source>
        <translation>Ton classement aux énigmes&#xa0;: {rating}</translation>
    </message>
    <message numerus="yes">
        <source>You ended the turn with %n piece(s) still to build.</source>
        <translation>
            <numerusform>Tu as fini ton tour avec encore %n pièce à construire.</numerusform>
            <numerusform>Tu as fini ton tour avec encore %n pièces à construire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand could have won %n more action card(s).</source>
        <translation>
            <numerusform>Ta main pouvait rapporter %n carte action de plus.</numerusform>
            <numerusform>Ta main pouvait rapporter %n cartes action de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Six of a kind wins no action cards.</source>
        <translation>Une série de six ne donne pas de cartes action.</translation>
    </message>
    <message>
        <source>That breaks up six of a kind.</source>
        <translation>Ça casse une série de six.</translation>
    </message>
    <message>
        <source>That wastes {money}.</source>
        <translation>Ça gaspille {money}.</translation>
    </message>
    <message>
        <source>{name} called the police.</source>
        <translation>{name} a appelé la police.</translation>
    </message>
    <message>
        <source>Now you can get {funds} at most, and you need {owed}.</source>
        <translation>Maintenant, tu peux avoir {funds} au plus, et il te faut {owed}.</translation>
    </message>
    <message>
        <source>Now your money cannot make the exact price of every piece left.</source>
        <translation>Maintenant, tu ne peux plus payer le prix exact de chaque pièce qui reste.</translation>
    </message>
    <message>
        <source>Now your money cannot cover every piece left, as no change is given.</source>
        <translation>Maintenant, tu ne peux plus payer toutes les pièces, car on ne rend pas la monnaie.</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle</source>
        <translation>Énigme</translation>
    </message>
    <message>
        <source>Next action cards:</source>
        <translation>Prochaines cartes action&#xa0;:</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Gagne à ce tour</translation>
    </message>
    <message>
        <source>Exact money only</source>
        <translation>Prix exact seulement</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>Build all your pieces before the turn ends.</source>
        <translation>Construis toutes tes pièces avant la fin du tour.</translation>
    </message>
    <message>
        <source>Pay the exact price for each.</source>
        <translation>Paie le prix exact pour chacune.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>This puzzle has no sure win.</source>
        <translation>Cette énigme n’a pas de victoire assurée.</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Win in one turn. The cards that matter lie face up, and rivals always call the police.</source>
        <translation>Gagne en un tour. Les cartes utiles sont visibles, et les rivaux appellent toujours la police.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>{count} of {total} solved</source>
        <translation>Résolues&#xa0;: {count} sur {total}</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>Choose with a button.</source>
        <translation>Choisis avec un bouton.</translation>
    </message>
</context>
<context>
    <name>RatingTrack</name>
    <message>
        <source>Your first game gives you a rating</source>
        <translation>Ta première partie te donne un classement</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Ton classement : {rating}</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>{name} built piece {piece}.</source>
        <translation>{name} a construit la pièce {piece}.</translation>
    </message>
    <message>
        <source>{name} wrecked your piece {piece}.</source>
        <translation>{name} a démoli ta pièce {piece}.</translation>
    </message>
    <message>
        <source>{name} wrecked {target}’s piece {piece}.</source>
        <translation>{name} a démoli la pièce {piece} chez {target}.</translation>
    </message>
    <message>
        <source>{name} stopped your robber.</source>
        <translation>{name} a arrêté ton voleur.</translation>
    </message>
    <message>
        <source>{name} stopped your wrecking ball.</source>
        <translation>{name} a arrêté ton boulet.</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s robber.</source>
        <translation>{name} a arrêté le voleur envoyé par {attacker}.</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s wrecking ball.</source>
        <translation>{name} a arrêté le boulet lancé par {attacker}.</translation>
    </message>
    <message>
        <source>{name}: {pieces}</source>
        <comment>such as Ann: 2 of 4 pieces</comment>
        <translation>{name}&#xa0;: {pieces}</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n policeman card(s) to stop it.</source>
        <translation>
            <numerusform>Il te fallait %n policier pour l’arrêter.</numerusform>
            <numerusform>Il te fallait %n policiers pour l’arrêter.</numerusform>
        </translation>
    </message>
    <message>
        <source>One policeman stops a robber; you had none.</source>
        <translation>Un policier arrête un voleur&#xa0;; tu n’en avais pas.</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had one.</source>
        <translation>Il faut deux policiers contre un boulet&#xa0;; tu en avais un.</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had none.</source>
        <translation>Il faut deux policiers contre un boulet&#xa0;; tu n’en avais pas.</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay: {title}</source>
        <translation>Revoir&#xa0;: {title}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Starts a new game at this moment. It counts as assisted.</source>
        <translation>Commence une nouvelle partie à ce moment. Elle compte comme assistée.</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>Toutes les mains visibles</translation>
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation>Vu par {name}</translation>
    </message>
    <message>
        <source>Whose cards are shown</source>
        <translation>Cartes affichées</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Coup {number} sur {total}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} se partagent la victoire&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>La partie a duré %n manche.</numerusform>
            <numerusform>La partie a duré %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its first ending counts.</source>
        <translation>Seul son premier résultat compte.</translation>
    </message>
    <message>
        <source>It does not count.</source>
        <translation>Elle ne compte pas.</translation>
    </message>
    <message>
        <source>It counts as assisted.</source>
        <translation>Elle compte comme assistée.</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>Rivaux battus : {beaten} sur {total}</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Même donne</translation>
    </message>
    <message>
        <source>Next rival: {name}</source>
        <translation>Prochain rival : {name}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copié. Colle-le dans un message.</translation>
    </message>
    <message>
        <source>The cards come in the same order, so the game counts as assisted.</source>
        <translation>Les cartes arrivent dans le même ordre&#xa0;: la partie compte donc comme assistée.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>La partie est finie</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bien construit !</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Tu as gagné !</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Decision {number} of {total}</source>
        <translation>Choix {number} sur {total}</translation>
    </message>
    <message>
        <source>That does no harm. What next?</source>
        <translation>Ça ne gâche rien. Et ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Peux-tu trouver un meilleur coup&#xa0;?</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>That is the best move!</source>
        <translation>C’est le meilleur coup&#xa0;!</translation>
    </message>
    <message>
        <source>That is good too!</source>
        <translation>C’est bien aussi&#xa0;!</translation>
    </message>
    <message>
        <source>The coach’s move: {advice}</source>
        <translation>Le coup du coach&#xa0;: {advice}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Il y a un meilleur coup</translation>
    </message>
    <message>
        <source>That costs {share} of the chance to win.</source>
        <translation>Ça coûte {share} de chances de gagner.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>The coach is going over the game…</source>
        <translation>Le coach étudie la partie…</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name} avait un meilleur coup</translation>
    </message>
    <message>
        <source>You had a better move</source>
        <translation>Tu avais un meilleur coup</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
</context>
<context>
    <name>RewardScene</name>
    <message>
        <source>Choose one rare perk</source>
        <translation>Choisis un atout rare</translation>
    </message>
    <message>
        <source>Take none</source>
        <translation>N’en prendre aucun</translation>
    </message>
</context>
<context>
    <name>RivalList</name>
    <message>
        <source>Against {rivals}</source>
        <translation>Contre {rivals}</translation>
    </message>
</context>
<context>
    <name>RivalPanel</name>
    <message>
        <source>One piece to go!</source>
        <translation>Plus qu’une pièce&#xa0;!</translation>
    </message>
</context>
<context>
    <name>RivalPicker</name>
    <message>
        <source>Choose a rival</source>
        <translation>Choisis un rival</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>BLDR</source>
        <translation>BLDR</translation>
    </message>
    <message>
        <source>**House rules:** {changes}. This book shows the rules of your game.</source>
        <translation>**Règles maison&#xa0;:** {changes}. Ce livret montre les règles de ta partie.</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards and exchange them for money.</source>
        <translation>Construis les quatre pièces de ton monument avant les autres. Réunis des cartes qui vont ensemble et échange-les contre de l’argent.</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards, exchange them for money, and watch out for robbers and wrecking balls! BLDR is for two to four players.</source>
        <translation>Construis les quatre pièces de ton monument avant les autres. Réunis des cartes qui vont ensemble, échange-les contre de l’argent, et gare aux voleurs et aux boulets de démolition&#xa0;! BLDR se joue de deux à quatre.</translation>
    </message>
    <message>
        <source>The printed rules leave some questions open. Wherever this app had to decide one, the line is marked as a ruling. Everything else is the printed game&apos;s rule.</source>
        <translation>Les règles imprimées laissent quelques questions ouvertes. Quand l’appli a dû trancher, la ligne est marquée «&#xa0;Précision&#xa0;». Tout le reste est la règle du jeu d’origine.</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Les cartes</translation>
    </message>
    <message>
        <source>**Playing cards** are orange. You collect them and exchange them. There are 54.</source>
        <translation>Les **cartes de jeu** sont orange. Tu les collectionnes et tu les échanges. Il y en a 54.</translation>
    </message>
    <message>
        <source>**Ruling:** There are four of each number from 2 to 10, four of each machine, and two wilds. The machines are the Forklift (J), the Bulldozer (Q), the Cement mixer (K) and the Crane (A). Suits do not matter.</source>
        <translation>**Précision&#xa0;:** Il y a quatre cartes de chaque nombre de 2 à 10, quatre de chaque engin, et deux jokers. Les engins sont le Chariot élévateur (J), le Bulldozer (Q), la Bétonnière (K) et la Grue (A). Pique, cœur, carreau ou trèfle&#xa0;: cela ne compte pas.</translation>
    </message>
    <message>
        <source>**Ruling:** There are 4 robbers, 3 wrecking balls and 6 policemen. The rest is money, in millions: two $0, four $10, five $20, four $30, six $50 and four $100.</source>
        <translation>**Précision&#xa0;:** Il y a 4 voleurs, 3 boulets et 6 policiers. Le reste est de l’argent, en millions&#xa0;: deux cartes de 0&#xa0;$, quatre de 10&#xa0;$, cinq de 20&#xa0;$, quatre de 30&#xa0;$, six de 50&#xa0;$ et quatre de 100&#xa0;$.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Everyone picks a different structure. None of its pieces is built yet.</source>
        <translation>Chacun choisit un monument différent. Aucune pièce n’est encore construite.</translation>
    </message>
    <message>
        <source>Everyone draws a playing card. The highest card starts.</source>
        <translation>Chacun tire une carte de jeu. La plus haute commence.</translation>
    </message>
    <message>
        <source>Those cards go back, the deck is shuffled, and everyone gets five playing cards.</source>
        <translation>On remet ces cartes, on mélange, et chacun reçoit cinq cartes de jeu.</translation>
    </message>
    <message>
        <source>**Ruling:** In the draw, a wild beats a Crane. Players who tie for the highest card draw again.</source>
        <translation>**Précision&#xa0;:** Pour ce tirage, le joker bat la Grue. En cas d’égalité sur la plus haute carte, ces joueurs tirent à nouveau.</translation>
    </message>
    <message>
        <source>**Ruling:** Play goes clockwise. When everyone has had a turn, that is one round.</source>
        <translation>**Précision&#xa0;:** On joue dans le sens des aiguilles d’une montre. Quand chacun a joué son tour, cela fait une manche.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ton tour</translation>
    </message>
    <message>
        <source>Draw one playing card.</source>
        <translation>Pioche une carte de jeu.</translation>
    </message>
    <message>
        <source>Make as many exchanges and play as many action cards as you like, in any order. You can use new cards straight away.</source>
        <translation>Fais autant d’échanges et joue autant de cartes action que tu veux, dans n’importe quel ordre. Tu peux utiliser tes nouvelles cartes tout de suite.</translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation>Finis ton tour quand tu as terminé.</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money. There are {action_cards}.</source>
        <translation>Les **cartes action** sont noires. C’est ton argent. Il y en a {action_cards}.</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money, your attacks and your defence. There are {action_cards}.</source>
        <translation>Les **cartes action** sont noires. C’est ton argent, tes attaques et ta défense. Il y en a {action_cards}.</translation>
    </message>
    <message>
        <source>**Building cards** are yellow. They are the pieces of the Airport, the Museum, the Skyscraper and the Bridge. Each has four.</source>
        <translation>Les **cartes construction** sont jaunes. Ce sont les pièces de l’Aéroport, du Musée, du Gratte-ciel et du Pont. Chacun en a quatre.</translation>
    </message>
    <message>
        <source>**Ruling:** You may also build the Stadium or the Lighthouse. Pieces may be built in any order.</source>
        <translation>**Précision&#xa0;:** Tu peux aussi construire le Stade ou le Phare. Les pièces se construisent dans n’importe quel ordre.</translation>
    </message>
    <message>
        <source>**Ruling:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Précision&#xa0;:** Les quatre pièces coûtent {price_1}, {price_2}, {price_3} et {price_4}&#xa0;M$.</translation>
    </message>
    <message>
        <source>**House rule:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Règle maison&#xa0;:** Les quatre pièces coûtent {price_1}, {price_2}, {price_3} et {price_4}&#xa0;M$.</translation>
    </message>
    <message>
        <source>**House rule:** Draw {draw} playing cards.</source>
        <translation>**Règle maison&#xa0;:** Pioche {draw} cartes de jeu.</translation>
    </message>
    <message>
        <source>You may keep up to {hand_limit} playing cards and {hand_limit} action cards. If you have more, play or discard the extra ones.</source>
        <translation>Tu peux garder jusqu’à {hand_limit} cartes de jeu et {hand_limit} cartes action. Si tu en as plus, joue ou défausse celles en trop.</translation>
    </message>
    <message>
        <source>**Ruling:** You may hold more than {hand_limit} during your turn, but you cannot end it that way. You may only discard a kind of card that you have too many of, and you may play on afterwards.</source>
        <translation>**Précision&#xa0;:** Tu peux en avoir plus de {hand_limit} pendant ton tour, mais pas le finir ainsi. Tu ne peux défausser que la sorte de cartes que tu as en trop, et tu peux continuer à jouer ensuite.</translation>
    </message>
    <message>
        <source>Exchanges</source>
        <translation>Les échanges</translation>
    </message>
    <message>
        <source>Hand in cards that belong together, and take action cards from the pile. The more cards you hand in, the more you get. Six of a kind even build for free!</source>
        <translation>Rends des cartes qui vont ensemble, et prends des cartes action dans la pioche. Plus tu rends de cartes, plus tu en reçois. Avec six cartes pareilles, tu construis même gratuitement&#xa0;!</translation>
    </message>
    <message>
        <source>**Same number:** two or more cards with one number.</source>
        <translation>**Même nombre&#xa0;:** deux cartes ou plus du même nombre.</translation>
    </message>
    <message>
        <source>**Same machine:** two or more of one machine. A wild can stand for any number or machine.</source>
        <translation>**Même engin&#xa0;:** deux cartes ou plus du même engin. Un joker remplace n’importe quel nombre ou engin.</translation>
    </message>
    <message>
        <source>**Run:** three or more cards in a row.</source>
        <translation>**Suite&#xa0;:** trois cartes ou plus qui se suivent.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>Même nombre</translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation>Même engin</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Suite</translation>
    </message>
    <message>
        <source>**Ruling:** A run counts up from 2 to 10 and goes on with Forklift, Bulldozer, Cement mixer and Crane. It stops at the Crane and never starts again at 2.</source>
        <translation>**Précision&#xa0;:** Une suite monte de 2 à 10, puis continue avec Chariot élévateur, Bulldozer, Bétonnière et Grue. Elle s’arrête à la Grue et ne repart jamais à 2.</translation>
    </message>
    <message>
        <source>**Ruling:** You can lay the cards down in any order. If they can be read in more than one way, you get the best reward. Two wilds on their own count as two of the same machine.</source>
        <translation>**Précision&#xa0;:** Tu peux poser les cartes dans n’importe quel ordre. Si elles peuvent se lire de plusieurs façons, tu reçois le meilleur gain. Deux jokers seuls comptent comme deux engins pareils.</translation>
    </message>
    <message>
        <source>**Ruling:** One exchange has six cards at most. Split a longer run into two.</source>
        <translation>**Précision&#xa0;:** Un échange compte six cartes au maximum. Coupe une suite plus longue en deux.</translation>
    </message>
    <message>
        <source>**Ruling:** You choose which pieces you get for free. If you win two but need only one, you get that one.</source>
        <translation>**Précision&#xa0;:** Tu choisis tes pièces gratuites. Si tu en gagnes deux alors qu’il ne t’en manque qu’une, tu reçois celle-là.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>L’argent</translation>
    </message>
    <message>
        <source>Pay with money cards to build one of your own pieces.</source>
        <translation>Paie avec des cartes argent pour construire une de tes pièces.</translation>
    </message>
    <message>
        <source>**Ruling:** You must pay at least the price, and you get no change. With the exact payment option, you must pay exactly the price. One payment buys one piece.</source>
        <translation>**Précision&#xa0;:** Tu dois payer au moins le prix, et on ne rend pas la monnaie. Avec l’option «&#xa0;Prix exact&#xa0;», tu dois payer exactement le prix. Un paiement achète une seule pièce.</translation>
    </message>
    <message>
        <source>**Ruling:** In this game you must pay exactly the price. One payment buys one piece.</source>
        <translation>**Précision&#xa0;:** Dans cette partie, tu dois payer exactement le prix. Un paiement achète une seule pièce.</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Attaque et défense</translation>
    </message>
    <message>
        <source>**House rule:** This game has no robbers and no wrecking balls, so nobody can attack.</source>
        <translation>**Règle maison&#xa0;:** Cette partie n’a ni voleurs ni boulets&#xa0;: personne ne peut attaquer.</translation>
    </message>
    <message>
        <source>**Robber:** take two action cards from another player, without looking first.</source>
        <translation>**Voleur&#xa0;:** prends deux cartes action à un autre joueur, sans les regarder avant.</translation>
    </message>
    <message>
        <source>**Ruling:** You can only rob someone who holds an action card. If they have just one, you take that one. Only the two of you find out which cards were taken.</source>
        <translation>**Précision&#xa0;:** Tu ne peux voler que quelqu’un qui a une carte action. S’il n’en a qu’une, tu prends celle-là. Vous seuls savez quelles cartes ont été prises.</translation>
    </message>
    <message>
        <source>**Wrecking ball:** knock down any player&apos;s built piece. Its owner has to buy it or win it again.</source>
        <translation>**Boulet de démolition&#xa0;:** démolis une pièce construite, chez n’importe qui. Son propriétaire devra la racheter ou la regagner.</translation>
    </message>
    <message>
        <source>**Ruling:** You may even knock down a piece of your own. The app asks if you are sure, and nobody can block it.</source>
        <translation>**Précision&#xa0;:** Tu peux même démolir une de tes pièces. L’appli te demande de confirmer, et personne ne peut l’empêcher.</translation>
    </message>
    <message>
        <source>**House rule:** This game has no policemen, so nothing stops an attack.</source>
        <translation>**Règle maison&#xa0;:** Cette partie n’a pas de policiers&#xa0;: rien n’arrête une attaque.</translation>
    </message>
    <message>
        <source>**Policeman:** play him when you are attacked. One policeman stops a robber. It takes two to stop a wrecking ball. The attacker&apos;s card is used up either way.</source>
        <translation>**Policier&#xa0;:** joue-le quand on t’attaque. Un policier arrête un voleur. Il en faut deux pour arrêter un boulet. Dans tous les cas, la carte de l’attaquant est perdue.</translation>
    </message>
    <message>
        <source>**Perks:** {perk_police}</source>
        <translation>**Atouts&#xa0;:** {perk_police}</translation>
    </message>
    <message>
        <source>**Ruling:** Only the player who is attacked may block, and they do not have to. Nothing can stop a block. Then the attacker&apos;s turn goes on.</source>
        <translation>**Précision&#xa0;:** Seul le joueur attaqué peut se défendre, et il n’y est pas obligé. Rien n’arrête une défense. Ensuite, le tour de l’attaquant continue.</translation>
    </message>
    <message>
        <source>**Ruling:** Whoever is attacked is always asked, even with no policeman in hand, so that nobody learns what they hold. If you are the only person among bots, you are asked only when you have a choice.</source>
        <translation>**Précision&#xa0;:** On demande toujours au joueur attaqué, même s’il n’a pas de policier, pour que personne ne devine ses cartes. Si tu ne joues que contre des robots, on ne te demande que si tu as le choix.</translation>
    </message>
    <message>
        <source>The piles</source>
        <translation>Les piles</translation>
    </message>
    <message>
        <source>Exchanged, played and discarded cards go on the discard pile of their colour. When a pile runs out, its discards are shuffled into a new one.</source>
        <translation>Les cartes échangées, jouées et défaussées vont sur la défausse de leur couleur. Quand une pioche est vide, on mélange sa défausse pour en faire une nouvelle.</translation>
    </message>
    <message>
        <source>**Ruling:** The shuffle happens when the next card is needed. If there are still too few cards, you get the ones there are. The app warns you before such an exchange.</source>
        <translation>**Précision&#xa0;:** On mélange au moment où il faut la carte suivante. S’il manque encore des cartes, tu reçois celles qui restent. L’appli te prévient avant un tel échange.</translation>
    </message>
    <message>
        <source>**Ruling:** Anyone may look through the discard piles, and everyone can see how many cards you hold.</source>
        <translation>**Précision&#xa0;:** Tout le monde peut regarder les défausses, et voir combien de cartes tu as.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>La victoire</translation>
    </message>
    <message>
        <source>The first player to have all four pieces built wins at once.</source>
        <translation>Le premier joueur qui a construit ses quatre pièces gagne aussitôt.</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>Partie rapide</translation>
    </message>
    <message>
        <source>For a quicker game with fewer attacks, some action cards stay in the box. Speed play needs three or four players.</source>
        <translation>Pour une partie plus courte, avec moins d’attaques, certaines cartes action restent dans la boîte. Il faut trois ou quatre joueurs.</translation>
    </message>
    <message>
        <source>With three players, take out one robber and one wrecking ball.</source>
        <translation>À trois, retirez un voleur et un boulet.</translation>
    </message>
    <message>
        <source>With four players, take out two policemen as well.</source>
        <translation>À quatre, retirez aussi deux policiers.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>When you start a game, you can pick other rules, or make your own: the cards drawn each turn, the hand limit, the prices and the action deck. If you own the box, you can enter its prices and cards.</source>
        <translation>En lançant une partie, tu peux choisir d’autres règles ou créer les tiennes&#xa0;: les cartes piochées par tour, la limite de main, les prix et le paquet action. Si tu as la boîte du jeu, tu peux entrer ses prix et ses cartes.</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Atouts</translation>
    </message>
    <message>
        <source>Most perks work by themselves. An active perk works when you drop a card on it, after your draw. That card goes on its discard pile.</source>
        <translation>La plupart des atouts agissent tout seuls. Un atout actif agit quand tu déposes une carte dessus, après avoir pioché. Cette carte va sur sa défausse.</translation>
    </message>
    <message>
        <source>Each perk that moves cards does so at most once in a turn.</source>
        <translation>Chaque atout qui déplace des cartes le fait au plus une fois par tour.</translation>
    </message>
    <message>
        <source>To take a card “from the piles”, look in its discard pile first, and then in its draw pile. If neither has one, you draw the top card instead.</source>
        <translation>Pour prendre une carte «&#xa0;dans les piles&#xa0;», cherche d’abord dans sa défausse, puis dans sa pioche. Si elle n’y est pas, tu pioches la carte du dessus.</translation>
    </message>
    <message>
        <source>A wild counts as the card that it stands for.</source>
        <translation>Un joker compte comme la carte qu’il remplace.</translation>
    </message>
    <message>
        <source>Extra cards are added first, then the reward is doubled, and then a drawback takes its share. A free piece stays a free piece.</source>
        <translation>On ajoute d’abord les cartes en plus, puis on double le gain, et enfin un handicap prend sa part. Une pièce gratuite reste une pièce gratuite.</translation>
    </message>
    <message>
        <source>Block Rush</source>
        <translation>Block Rush</translation>
    </message>
    <message>
        <source>Copy the structures on the cards with ten blocks, as many as you can before the timer runs out. Everyone has four turns, and the most points wins.</source>
        <translation>Avec dix blocs, reproduis le plus de modèles possible avant la fin du chrono. Chacun joue quatre tours, et celui qui a le plus de points gagne.</translation>
    </message>
    <message>
        <source>A paragraph marked as a ruling is this app&apos;s own: it settles something that the printed game leaves open, or that works differently on a screen.</source>
        <translation>Un paragraphe marqué «&#xa0;Précision&#xa0;» est propre à cette appli&#xa0;: il règle un point que le jeu d’origine laisse ouvert, ou qui marche autrement sur un écran.</translation>
    </message>
    <message>
        <source>What you play with</source>
        <translation>Le matériel</translation>
    </message>
    <message>
        <source>Ten blocks. Each has its own colour and its own symbol, and can lie flat or stand upright.</source>
        <translation>Dix blocs. Chacun a sa couleur et son symbole, et peut être couché ou debout.</translation>
    </message>
    <message>
        <source>Building cards, eighty in the classic deck. Each shows a structure, in colours or in grey, and is worth 1, 2 or 3 points.</source>
        <translation>Des cartes construction, quatre-vingts dans le paquet classique. Chacune montre un modèle, en couleurs ou en gris, et vaut 1, 2 ou 3 points.</translation>
    </message>
    <message>
        <source>A die that shows 1, 2 or 3, and a timer.</source>
        <translation>Un dé qui donne 1, 2 ou 3, et un chrono.</translation>
    </message>
    <message>
        <source>Tokens worth 1 and 10 points, which show your score.</source>
        <translation>Des jetons de 1 et de 10 points, qui montrent ton score.</translation>
    </message>
    <message>
        <source>Cards with a blue circle are for beginners. Cards with a red diamond have overhangs and narrow bases, so they need a steadier hand.</source>
        <translation>Les cartes à rond bleu sont pour les débutants. Les cartes à losange rouge ont des surplombs et des bases étroites&#xa0;: il faut une main plus sûre.</translation>
    </message>
    <message>
        <source>**Ruling:** Every card can be built one block at a time, from above. You never need a second hand.</source>
        <translation>**Précision&#xa0;:** Chaque carte peut se construire bloc par bloc, par le haut. Tu n’as jamais besoin d’une deuxième main.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>The youngest player starts, and then play goes round the table in the order of the seats.</source>
        <translation>Le plus jeune commence, puis on joue dans l’ordre des places.</translation>
    </message>
    <message>
        <source>**Ruling:** One to four can play. If you play alone, try to beat your personal best. Each level of help has its own.</source>
        <translation>**Précision&#xa0;:** On joue de un à quatre. En solo, essaie de battre ton record. Chaque niveau d’aide a le sien.</translation>
    </message>
    <message>
        <source>**Ruling:** A 1 on the die gives 40 seconds, a 2 gives 60 and a 3 gives 80.</source>
        <translation>**Précision&#xa0;:** Un 1 au dé donne 40 secondes, un 2 en donne 60 et un 3 en donne 80.</translation>
    </message>
    <message>
        <source>**Ruling:** Each person chooses their own help. Some help gives half as much time again. A lot gives three times as much, outlines the next block, and puts an arrow on a wrong one.</source>
        <translation>**Précision&#xa0;:** Chacun choisit son aide. Un peu d’aide donne une fois et demie le temps. Beaucoup d’aide le triple, montre la place du bloc suivant et met une flèche sur un bloc mal placé.</translation>
    </message>
    <message>
        <source>**Ruling:** This happens before a turn if fewer than 15 cards are left, and the used cards go underneath. If you ever have no card left to take, your turn ends. With a deck of your own, the cards come round again instead.</source>
        <translation>**Précision&#xa0;:** Cela se fait avant un tour s’il reste moins de 15 cartes, et la défausse va en dessous. Si jamais tu n’as plus de carte à prendre, ton tour se termine. Avec ton propre paquet, au contraire, les cartes reviennent.</translation>
    </message>
    <message>
        <source>Roll the die. It sets the timer.</source>
        <translation>Lance le dé. Il règle le chrono.</translation>
    </message>
    <message>
        <source>**Perks:** This book shows the numbers that hold for you, with your perks:</source>
        <translation>**Atouts&#xa0;:** Ce livre montre les nombres qui valent pour toi, avec tes atouts&#xa0;:</translation>
    </message>
    <message>
        <source>**Perks:** Your four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Atouts&#xa0;:** Tes quatre pièces coûtent {price_1}, {price_2}, {price_3} et {price_4}&#xa0;M$.</translation>
    </message>
    <message>
        <source>**Perks:** Draw {draw} playing cards.</source>
        <translation>**Atouts&#xa0;:** Pioche {draw} cartes de jeu.</translation>
    </message>
    <message>
        <source>Perks are not in the printed game. You collect them in a season. A perk lies face up, belongs to one player, and says all that it does. Where a perk and this book disagree, the perk is right.</source>
        <translation>Les atouts ne sont pas dans le jeu imprimé. Tu les réunis pendant une saison. Un atout reste face visible, appartient à un seul joueur et dit tout ce qu’il fait. S’il contredit ce livret, c’est l’atout qui a raison.</translation>
    </message>
    <message>
        <source>Press Start when you are ready. Only then is the first card turned over.</source>
        <translation>Appuie sur «&#xa0;Partez&#xa0;!&#xa0;» quand tu veux. La première carte n’est retournée qu’à ce moment.</translation>
    </message>
    <message>
        <source>Build what the card shows. When it matches, the next card is turned over.</source>
        <translation>Construis ce que montre la carte. Quand c’est pareil, la carte suivante est retournée.</translation>
    </message>
    <message>
        <source>When the time is up, you score the points on all the cards that you finished. The card that you were still building scores nothing.</source>
        <translation>Quand le temps est écoulé, tu marques les points de toutes les cartes terminées. Celle que tu construisais encore ne rapporte rien.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Construire</translation>
    </message>
    <message>
        <source>Drag a block out of the tray, or click it once to pick it up and again to set it down. It lands on its shadow.</source>
        <translation>Glisse un bloc hors du bac, ou clique une fois pour le prendre et une autre pour le poser. Il atterrit sur son ombre.</translation>
    </message>
    <message>
        <source>Turn the block that you hold with the mouse wheel, a right click, the R key or the Turn button.</source>
        <translation>Tourne le bloc que tu tiens avec la molette, un clic droit, la touche R ou le bouton Tourner.</translation>
    </message>
    <message>
        <source>To put a block back, drop it in the tray. A block that falls off the table comes back by itself.</source>
        <translation>Pour ranger un bloc, lâche-le dans le bac. Un bloc qui tombe de la table revient tout seul.</translation>
    </message>
    <message>
        <source>With the keyboard, the keys 1 to 0 pick up a block. Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>Au clavier, les touches 1 à 0 prennent un bloc. Gauche et Droite le déplacent, Haut le tourne et Bas le pose.</translation>
    </message>
    <message>
        <source>Take care: if you drag a block into your tower, you can knock it over!</source>
        <translation>Attention&#xa0;: si tu cognes ta tour avec un bloc, elle peut tomber&#xa0;!</translation>
    </message>
    <message>
        <source>Does it match?</source>
        <translation>Est-ce pareil&#xa0;?</translation>
    </message>
    <message>
        <source>On a card in colours, every block must have the right colour and be in the right place. On a grey card any colours will do, but every block must lie or stand just as it does in the picture.</source>
        <translation>Sur une carte en couleurs, chaque bloc doit être de la bonne couleur et à la bonne place. Sur une carte grise, peu importent les couleurs, mais chaque bloc doit être couché ou debout comme sur l’image.</translation>
    </message>
    <message>
        <source>You must put a wrong build right before you get the next card.</source>
        <translation>Tu dois corriger une construction fausse avant d’avoir la carte suivante.</translation>
    </message>
    <message>
        <source>**Ruling:** The app checks your build whenever you are holding nothing and the blocks are still. It marks each wrong block with a cross.</source>
        <translation>**Précision&#xa0;:** L’appli vérifie ta construction dès que tu ne tiens rien et que les blocs sont immobiles. Elle marque d’une croix chaque bloc mal placé.</translation>
    </message>
    <message>
        <source>**Ruling:** You may build anywhere on the table, and a little wobble is fine. A block one grid step out of place is wrong. So is a spare block on the table, and so is a mirror image of the card.</source>
        <translation>**Précision&#xa0;:** Tu peux construire n’importe où sur la table, et un peu de travers, ça passe. Un bloc décalé d’un pas de la grille est faux. Un bloc en trop sur la table aussi, tout comme l’image en miroir de la carte.</translation>
    </message>
    <message>
        <source>**Ruling:** After a match the blocks go back to the tray by themselves, and the clock waits for the next card. A match in the very last moment still counts.</source>
        <translation>**Précision&#xa0;:** Après une réussite, les blocs retournent seuls dans le bac, et le chrono attend la carte suivante. Une réussite au tout dernier moment compte quand même.</translation>
    </message>
    <message>
        <source>The stack</source>
        <translation>La pioche</translation>
    </message>
    <message>
        <source>After your turn, all the cards that you turned over go to the used stack. When the stack runs short, the used cards are shuffled back in.</source>
        <translation>Après ton tour, toutes les cartes que tu as retournées vont à la défausse. Quand la pioche s’épuise, on y remet la défausse mélangée.</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>La pause</translation>
    </message>
    <message>
        <source>**Ruling:** When you pause, switch to another window or close the app, the clock stops and the card and the blocks are hidden. You carry on with the same card and the time that you had left.</source>
        <translation>**Précision&#xa0;:** Quand tu mets en pause, changes de fenêtre ou fermes l’appli, le chrono s’arrête, et la carte et les blocs sont cachés. Tu reprends avec la même carte et le temps qui te restait.</translation>
    </message>
    <message>
        <source>When everyone has had four turns, the player with the most points wins.</source>
        <translation>Quand chacun a joué quatre tours, celui qui a le plus de points gagne.</translation>
    </message>
    <message>
        <source>**Ruling:** Players with the same top score share the win.</source>
        <translation>**Précision&#xa0;:** Les joueurs à égalité en tête se partagent la victoire.</translation>
    </message>
    <message>
        <source>**Ruling:** For a shorter game, choose one, two or three rounds.</source>
        <translation>**Précision&#xa0;:** Pour une partie plus courte, choisis une, deux ou trois manches.</translation>
    </message>
    <message>
        <source>**Ruling:** As a team, the people add up their points, and win together if they have as many as their rivals or more. A team does not play the expert variant.</source>
        <translation>**Précision&#xa0;:** En équipe, vous additionnez vos points et gagnez ensemble si vous en avez au moins autant que vos rivaux. Une équipe ne joue pas la variante expert.</translation>
    </message>
    <message>
        <source>Expert variant</source>
        <translation>Variante expert</translation>
    </message>
    <message>
        <source>You may reject the card that you are building, at any time. It goes to the next player, who takes one point at once.</source>
        <translation>Tu peux refuser à tout moment la carte que tu construis. Elle passe au joueur suivant, qui gagne aussitôt un point.</translation>
    </message>
    <message>
        <source>On their turn, that player must build the cards passed to them first, the oldest first. These score as usual. Any that are not finished in time go to the used stack.</source>
        <translation>À son tour, ce joueur doit d’abord construire les cartes reçues, en commençant par la plus ancienne. Elles rapportent leurs points habituels. Celles qui ne sont pas finies à temps vont à la défausse.</translation>
    </message>
    <message>
        <source>In the last round the next player still takes the point, but does not have to build the card.</source>
        <translation>À la dernière manche, le joueur suivant gagne quand même le point, mais n’a pas à construire la carte.</translation>
    </message>
    <message>
        <source>**Ruling:** You cannot reject a card that was passed to you. This variant needs at least two players.</source>
        <translation>**Précision&#xa0;:** Tu ne peux pas refuser une carte qu’on t’a passée. Cette variante demande au moins deux joueurs.</translation>
    </message>
    <message>
        <source>Novice variant</source>
        <translation>Variante novice</translation>
    </message>
    <message>
        <source>Beginners build from a stack of the blue cards, and everyone else from a stack of the red cards.</source>
        <translation>Les débutants piochent dans une pile de cartes bleues, et les autres dans une pile de cartes rouges.</translation>
    </message>
    <message>
        <source>Every finished card scores one point, whatever it shows.</source>
        <translation>Chaque carte terminée rapporte un point, quoi qu’elle indique.</translation>
    </message>
    <message>
        <source>**Ruling:** Each stack has its own used stack. The expert and novice variants are not played together.</source>
        <translation>**Précision&#xa0;:** Chaque pioche a sa propre défausse. Les variantes expert et novice ne se jouent pas ensemble.</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Plus de cartes</translation>
    </message>
    <message>
        <source>When you start a game you can choose the classic deck, fresh cards that the app makes up for that game, or a deck of your own.</source>
        <translation>En lançant une partie, tu peux choisir le paquet classique, des cartes inédites que l’appli invente pour cette partie, ou un paquet à toi.</translation>
    </message>
    <message>
        <source>In the Card studio you can build anything and save it as a card. The app works out its points, and shows you if it would fall. You can share your decks as files, or print them to play with real blocks.</source>
        <translation>Dans l’Atelier de cartes, tu peux construire ce que tu veux et en faire une carte. L’appli calcule ses points et te montre si ça tomberait. Tu peux partager tes paquets sous forme de fichiers, ou les imprimer pour jouer avec de vrais blocs.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>In Practice you can build any card with no time limit. The app keeps your best time for each card.</source>
        <translation>À l’entraînement, tu peux construire n’importe quelle carte sans limite de temps. L’appli garde ton meilleur temps pour chaque carte.</translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message numerus="yes">
        <source>Everyone draws %n card(s) a turn.</source>
        <translation>
            <numerusform>Chacun pioche %n carte par tour.</numerusform>
            <numerusform>Chacun pioche %n cartes par tour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hand may keep %n card(s).</source>
        <translation>
            <numerusform>On peut garder %n carte en main.</numerusform>
            <numerusform>On peut garder %n cartes en main.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces cost {prices} million.</source>
        <translation>Les pièces coûtent {prices} millions.</translation>
    </message>
    <message>
        <source>A piece must be paid exactly.</source>
        <translation>Il faut faire l’appoint pour chaque pièce.</translation>
    </message>
    <message>
        <source>Left out of the deck: {cards}.</source>
        <translation>Retiré du paquet : {cards}.</translation>
    </message>
    <message>
        <source>Rarer than usual: {cards}.</source>
        <translation>Plus rare que d’habitude : {cards}.</translation>
    </message>
    <message>
        <source>More common than usual: {cards}.</source>
        <translation>Plus fréquent que d’habitude : {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) built</source>
        <translation>
            <numerusform>%n pièce construite</numerusform>
            <numerusform>%n pièces construites</numerusform>
        </translation>
    </message>
    <message>
        <source>Only grey cards are dealt.</source>
        <translation>Il n’y a que des cartes grises.</translation>
    </message>
    <message>
        <source>Only coloured cards are dealt.</source>
        <translation>Il n’y a que des cartes en couleur.</translation>
    </message>
    <message>
        <source>Only cards from the blue stack are dealt.</source>
        <translation>Il n’y a que des cartes de la pile bleue.</translation>
    </message>
    <message>
        <source>Only cards from the red stack are dealt.</source>
        <translation>Il n’y a que des cartes de la pile rouge.</translation>
    </message>
    <message>
        <source>Only small buildings are dealt.</source>
        <translation>Il n’y a que de petites constructions.</translation>
    </message>
    <message>
        <source>Only big buildings are dealt.</source>
        <translation>Il n’y a que de grandes constructions.</translation>
    </message>
    <message>
        <source>Only tall buildings are dealt.</source>
        <translation>Il n’y a que de hautes constructions.</translation>
    </message>
    <message>
        <source>Only wide buildings are dealt.</source>
        <translation>Il n’y a que de larges constructions.</translation>
    </message>
    <message>
        <source>Every card scores one point.</source>
        <translation>Chaque carte vaut un point.</translation>
    </message>
    <message>
        <source>You may reject a card, which gives a rival a point.</source>
        <translation>Tu peux refuser une carte, mais un rival gagne un point.</translation>
    </message>
    <message>
        <source>The die shows {seconds} seconds.</source>
        <translation>Le dé indique {seconds} secondes.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Your head start: {what}.</source>
        <translation>Ton avance : {what}.</translation>
    </message>
    <message>
        <source>{name}’s head start: {what}.</source>
        <translation>Avance de {name} : {what}.</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>The printed rules apply.</source>
        <translation>On joue avec les règles de la boîte.</translation>
    </message>
</context>
<context>
    <name>RuleSetChooser</name>
    <message>
        <source>As last time</source>
        <translation>Comme la dernière fois</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Les tiennes</translation>
    </message>
</context>
<context>
    <name>RulesBoard</name>
    <message>
        <source>Cards a turn</source>
        <translation>Cartes par tour</translation>
    </message>
    <message>
        <source>Hand limit</source>
        <translation>Limite de main</translation>
    </message>
    <message>
        <source>Prices, in millions</source>
        <translation>Prix, en millions</translation>
    </message>
    <message>
        <source>Action deck</source>
        <translation>Paquet action</translation>
    </message>
    <message>
        <source>Price of piece {piece}</source>
        <translation>Prix de la pièce {piece}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), worth {money}</source>
        <translation>
            <numerusform>%n carte, valeur&#xa0;: {money}</numerusform>
            <numerusform>%n cartes, valeur&#xa0;: {money}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Règles du jeu</translation>
    </message>
</context>
<context>
    <name>RungButton</name>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>Won {wins}, lost {losses}</source>
        <translation>Victoires : {wins}, défaites : {losses}</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Prochain rival</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Battu</translation>
    </message>
</context>
<context>
    <name>RushOptions</name>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <translation>Chacun pour soi</translation>
    </message>
    <message>
        <source>As a team</source>
        <translation>En équipe</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Plus jeune</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>Débutants</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>Youngest starts</source>
        <translation>Le plus jeune commence</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Each finished card scores the 1, 2 or 3 points that it shows.</source>
        <translation>Chaque carte terminée rapporte les 1, 2 ou 3 points indiqués.</translation>
    </message>
    <message>
        <source>You may reject a card. The next player takes a point, but has to build it.</source>
        <translation>Tu peux refuser une carte. Le suivant gagne un point, mais doit la construire.</translation>
    </message>
    <message>
        <source>Beginners build the blue cards and the others the red. Each card scores 1.</source>
        <translation>Cartes bleues pour les débutants, rouges pour les autres. Chacune vaut 1 point.</translation>
    </message>
</context>
<context>
    <name>RushResult</name>
    <message>
        <source>Personal best: {points}</source>
        <translation>Ton record&#xa0;: {points}</translation>
    </message>
</context>
<context>
    <name>RushTable</name>
    <message>
        <source>Reject card</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Skip bots</source>
        <translation>Passer les robots</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Passed to you</source>
        <translation>Carte reçue</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Manche {round} sur {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stack</source>
        <translation>
            <numerusform>%n carte en pioche</numerusform>
            <numerusform>%n cartes en pioche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n second(s) left.</source>
        <translation>
            <numerusform>Il reste %n seconde à {name}.</numerusform>
            <numerusform>Il reste %n secondes à {name}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>{name} joue</translation>
    </message>
    <message>
        <source>The die sets the timer.</source>
        <translation>Le dé règle le chrono.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Lancer le dé</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation>On y va, {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Partez&#xa0;!</translation>
    </message>
    <message>
        <source>The clock is stopped and the card is hidden.</source>
        <translation>Le chrono est arrêté et la carte est cachée.</translation>
    </message>
    <message>
        <source>Turn the block with the wheel, a right click or R.</source>
        <translation>Tourne le bloc avec la molette, un clic droit ou R.</translation>
    </message>
    <message>
        <source>{name} is building.</source>
        <translation>{name} construit.</translation>
    </message>
    <message numerus="yes">
        <source>Your personal best is %n point(s).</source>
        <translation>
            <numerusform>Ton record est de %n point.</numerusform>
            <numerusform>Ton record est de %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are one team: all your points count together against the rivals’.</source>
        <translation>Vous formez une équipe : vos points s’additionnent contre ceux des rivaux.</translation>
    </message>
    <message>
        <source>Copy as many cards as you can before the time runs out.</source>
        <translation>Reproduis le plus de cartes possible avant la fin du temps.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Encore %n seconde</numerusform>
            <numerusform>Encore %n secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>Quitter le tutoriel</translation>
    </message>
    <message>
        <source>In a real game everyone has four turns, and the most points wins.</source>
        <translation>Dans une vraie partie, chacun joue quatre tours, et le meilleur score gagne.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bien construit&#xa0;!</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
</context>
<context>
    <name>RushWords</name>
    <message>
        <source>Red heart</source>
        <translation>Cœur rouge</translation>
    </message>
    <message>
        <source>Orange triangle</source>
        <translation>Triangle orange</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>Étoile jaune</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>Feuille verte</translation>
    </message>
    <message>
        <source>Turquoise ring</source>
        <translation>Anneau turquoise</translation>
    </message>
    <message>
        <source>Blue drop</source>
        <translation>Goutte bleue</translation>
    </message>
    <message>
        <source>Violet moon</source>
        <translation>Lune violette</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>Fleur rose</translation>
    </message>
    <message>
        <source>Brown square</source>
        <translation>Carré marron</translation>
    </message>
    <message>
        <source>White lightning</source>
        <translation>Éclair blanc</translation>
    </message>
    <message>
        <source>Any block</source>
        <translation>N’importe quel bloc</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Record&#xa0;: {time}</translation>
    </message>
    <message>
        <source>Time ×{factor}</source>
        <translation>Temps ×{factor}</translation>
    </message>
    <message>
        <source>{block}: upright, position {position}, height {height}.</source>
        <translation>{block}&#xa0;: debout, position {position}, hauteur {height}.</translation>
    </message>
    <message>
        <source>{block}: lying, position {position}, height {height}.</source>
        <translation>{block}&#xa0;: à plat, position {position}, hauteur {height}.</translation>
    </message>
    <message>
        <source>{block}: in the tray.</source>
        <translation>{block}&#xa0;: dans le bac.</translation>
    </message>
    <message numerus="yes">
        <source>{card}, %n point(s)</source>
        <translation>
            <numerusform>{card}, %n point</numerusform>
            <numerusform>{card}, %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>A grey card: copy the layout with any colours.</source>
        <translation>Carte grise&#xa0;: reproduis la forme avec les couleurs que tu veux.</translation>
    </message>
    <message>
        <source>Copy the card, with each colour in its place.</source>
        <translation>Reproduis la carte, chaque couleur à sa place.</translation>
    </message>
    <message>
        <source>Blue circle: a card for beginners.</source>
        <translation>Rond bleu&#xa0;: une carte pour débutants.</translation>
    </message>
    <message>
        <source>Red diamond: mind the balance.</source>
        <translation>Losange rouge&#xa0;: attention à l’équilibre.</translation>
    </message>
    <message>
        <source>{block}: not needed for this card. Drop it in the tray.</source>
        <translation>{block}&#xa0;: inutile pour cette carte. Remets ce bloc dans le bac.</translation>
    </message>
    <message>
        <source>{block}: crooked. Pick it up and set it down again.</source>
        <translation>{block}&#xa0;: de travers. Prends ce bloc et repose-le.</translation>
    </message>
    <message>
        <source>{block}: another colour goes in that place.</source>
        <translation>{block}&#xa0;: il faut une autre couleur à cet endroit.</translation>
    </message>
    <message>
        <source>{block}: needs turning. Press Turn block, or R.</source>
        <translation>{block}&#xa0;: à tourner. Appuie sur Tourner, ou sur R.</translation>
    </message>
    <message>
        <source>{block}: goes higher up. First build what is under it.</source>
        <translation>{block}&#xa0;: va plus haut. Construis d’abord ce qui est dessous.</translation>
    </message>
    <message>
        <source>{block}: goes lower down.</source>
        <translation>{block}&#xa0;: va plus bas.</translation>
    </message>
    <message>
        <source>{block}: goes further to the right.</source>
        <translation>{block}&#xa0;: va plus à droite.</translation>
    </message>
    <message>
        <source>{block}: goes further to the left.</source>
        <translation>{block}&#xa0;: va plus à gauche.</translation>
    </message>
    <message numerus="yes">
        <source>Good so far! %n block(s) to go.</source>
        <translation>
            <numerusform>Bon début&#xa0;! Encore %n bloc.</numerusform>
            <numerusform>Bon début&#xa0;! Encore %n blocs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marked: {blocks}.</source>
        <translation>Blocs marqués&#xa0;: {blocks}.</translation>
    </message>
    <message>
        <source>{block}: fell off the table and is back in the tray.</source>
        <translation>{block}&#xa0;: le bloc est tombé de la table et revient dans le bac.</translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled a {die}: %n second(s) to build.</source>
        <translation>
            <numerusform>{name} a fait {die}&#xa0;: %n seconde pour construire.</numerusform>
            <numerusform>{name} a fait {die}&#xa0;: %n secondes pour construire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed card: {card}.</source>
        <translation>Carte reçue&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>New card: {card}.</source>
        <translation>Nouvelle carte&#xa0;: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is finished: %n point(s)!</source>
        <translation>
            <numerusform>{card}, c’est fait&#xa0;: %n point&#xa0;!</numerusform>
            <numerusform>{card}, c’est fait&#xa0;: %n points&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rejected the card. {neighbour} takes a point.</source>
        <translation>{name} a refusé la carte. {neighbour} gagne un point.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>{name} scored %n point(s).</source>
        <translation>
            <numerusform>{name} a marqué %n point.</numerusform>
            <numerusform>{name} a marqué %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The used cards are shuffled back under the stack.</source>
        <translation>La défausse est mélangée et remise sous la pioche.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est finie.</translation>
    </message>
</context>
<context>
    <name>SaveBanner</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Your game is not being saved. {reason} You can play on; the app keeps trying.</source>
        <translation>Ta partie ne s’enregistre pas. {reason} Tu peux continuer&#xa0;; l’appli réessaie.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. {reason} The app keeps trying.</source>
        <translation>Tes derniers changements ne sont pas enregistrés. {reason} L’application continue d’essayer.</translation>
    </message>
</context>
<context>
    <name>SaveCardDialog</name>
    <message>
        <source>Save card</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Grey card: any colours will do</source>
        <translation>Carte en gris&#xa0;: peu importe les couleurs</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Paquet</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Points after each round</source>
        <translation>Points après chaque manche</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Manche {round}</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Tonight’s scoreboard</source>
        <translation>Les scores du jour</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>A win earns three stars, and taking part earns one.</source>
        <translation>Gagner rapporte trois étoiles, et participer, une.</translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>et %n partie plus tôt</numerusform>
            <numerusform>et %n parties plus tôt</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Victoire de {names}</translation>
    </message>
    <message>
        <source>No games yet tonight</source>
        <translation>Pas encore de partie aujourd’hui</translation>
    </message>
    <message>
        <source>{name} is in the lead!</source>
        <translation>{name} est en tête !</translation>
    </message>
    <message>
        <source>You are all level!</source>
        <translation>Tout le monde est à égalité !</translation>
    </message>
    <message>
        <source>{names} share the lead!</source>
        <translation>{names} sont en tête !</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n casque</numerusform>
            <numerusform>%n casques</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier {number}</source>
        <translation>Palier {number}</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>Inconvénient</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Commun</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>Peu commun</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Rare</translation>
    </message>
    <message>
        <source>Bosses only</source>
        <translation>Réservé aux boss</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>Has the perk {perk}: “{sentence}”</source>
        <translation>A l’atout {perk} : « {sentence} »</translation>
    </message>
    <message>
        <source>Pieces cost {least} to {most}</source>
        <translation>Pièces de {least} à {most}</translation>
    </message>
    <message>
        <source>Pays {coins}, and {bonus} more for the bonus goal: {goal}</source>
        <translation>Rapporte {coins}, et {bonus} de plus pour l’objectif bonus : {goal}</translation>
    </message>
    <message numerus="yes">
        <source>room for %n perk(s)</source>
        <translation>
            <numerusform>place pour %n atout</numerusform>
            <numerusform>place pour %n atouts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carte action</numerusform>
            <numerusform>%n cartes action</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carte de jeu</numerusform>
            <numerusform>%n cartes de jeu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worked %n time(s)</source>
        <translation>
            <numerusform>A servi %n fois</numerusform>
            <numerusform>A servi %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>{won} of {total} contracts won</source>
        <translation>Contrats gagnés : {won} sur {total}</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) earned</source>
        <translation>
            <numerusform>%n jeton gagné</numerusform>
            <numerusform>%n jetons gagnés</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>assistée</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>Joue-la avec le code {code}</translation>
    </message>
    <message>
        <source>BLDR season</source>
        <translation>Saison de BLDR</translation>
    </message>
    <message>
        <source>Stage {number} of {total}</source>
        <translation>Étape {number} sur {total}</translation>
    </message>
    <message>
        <source>choosing a contract</source>
        <translation>choix du contrat</translation>
    </message>
    <message>
        <source>at the table</source>
        <translation>à la table</translation>
    </message>
    <message>
        <source>collecting your pay</source>
        <translation>jour de paie</translation>
    </message>
    <message>
        <source>choosing a reward</source>
        <translation>choix de la récompense</translation>
    </message>
    <message>
        <source>in the shop</source>
        <translation>à la boutique</translation>
    </message>
    <message>
        <source>Room for a perk</source>
        <translation>Place pour un atout</translation>
    </message>
    <message>
        <source>Sells for {coins}</source>
        <translation>Se vend {coins}</translation>
    </message>
    <message>
        <source>Next boss: {boss}</source>
        <translation>Prochain boss : {boss}</translation>
    </message>
    <message>
        <source>Fair is fair. Take one of my best tools.</source>
        <translation>C’est mérité. Prends un de mes meilleurs outils.</translation>
    </message>
    <message>
        <source>Your belt is full. Drop one of these on a perk to trade it in.</source>
        <translation>Ta ceinture est pleine. Dépose-en un sur un atout pour l’échanger.</translation>
    </message>
    <message>
        <source>A saved season cannot be opened</source>
        <translation>Impossible d’ouvrir une saison enregistrée</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Put it back from the deleted games to play on, or count the contract as lost.</source>
        <translation>Récupère-la dans les parties supprimées pour continuer, ou compte le contrat comme perdu.</translation>
    </message>
    <message>
        <source>This contract’s game was deleted</source>
        <translation>La partie de ce contrat a été supprimée</translation>
    </message>
    <message>
        <source>Count it as lost</source>
        <translation>Compter comme perdu</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Buy for {coins}</source>
        <translation>Acheter : {coins}</translation>
    </message>
    <message>
        <source>Drag a perk down to your belt to buy it. It works for the rest of the season.</source>
        <translation>Glisse un atout sur ta ceinture pour l’acheter. Il agit toute la saison.</translation>
    </message>
    <message>
        <source>Look for perks that help each other. Drag one to me to sell it for half.</source>
        <translation>Cherche des atouts qui s’entraident. Glisse-m’en un, je le reprends à moitié prix.</translation>
    </message>
    <message>
        <source>Chin up. The right tool makes all the difference.</source>
        <translation>Courage ! Le bon outil change tout.</translation>
    </message>
    <message>
        <source>A boss is next. Will your perks stand up to that rule?</source>
        <translation>Un boss arrive. Tes atouts tiendront-ils face à sa règle ?</translation>
    </message>
    <message>
        <source>Fine work out there! What will it be?</source>
        <translation>Beau travail ! Qu’est-ce que ce sera ?</translation>
    </message>
    <message>
        <source>New stock, just in this morning.</source>
        <translation>Du neuf, arrivé ce matin.</translation>
    </message>
    <message>
        <source>A coin saved today still counts tomorrow.</source>
        <translation>Un jeton gardé aujourd’hui servira demain.</translation>
    </message>
    <message>
        <source>Your street: {buildings}</source>
        <translation>Ta rue : {buildings}</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Prendre</translation>
    </message>
    <message numerus="yes">
        <source>You are %n coin(s) short.</source>
        <translation>
            <numerusform>Il te manque %n jeton.</numerusform>
            <numerusform>Il te manque %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>{perk} is yours. Use it well!</source>
        <translation>{perk} est à toi. Fais-en bon usage !</translation>
    </message>
    <message>
        <source>Your belt is full. Which perk will you sell to make room?</source>
        <translation>Ta ceinture est pleine. Quel atout vends-tu pour faire de la place ?</translation>
    </message>
    <message>
        <source>Sell for {coins}</source>
        <translation>Vendre {coins}</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Le garder</translation>
    </message>
    <message>
        <source>I’ll find a good home for {perk}.</source>
        <translation>Je trouverai preneur pour {perk}.</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Vendu</translation>
    </message>
</context>
<context>
    <name>SeasonScreen</name>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Entrer un code</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>Dernière saison</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Give it up and start anew</source>
        <translation>Abandonner et recommencer</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>Elle comptera comme perdue.</translation>
    </message>
    <message>
        <source>Give up your season?</source>
        <translation>Abandonner ta saison ?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Copy this season’s code</source>
        <translation>Copier le code de la saison</translation>
    </message>
    <message>
        <source>Give up the season…</source>
        <translation>Abandonner la saison…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>SeatColumn</name>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Place {number}&#xa0;: {name}</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Qui joue à la place {number}</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
</context>
<context>
    <name>SeatPlaque</name>
    <message>
        <source>{name}: {points}</source>
        <translation>{name}&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>+{points} this turn</source>
        <translation>+{points} ce tour-ci</translation>
    </message>
    <message numerus="yes">
        <source>%n passed card(s)</source>
        <translation>
            <numerusform>%n carte reçue</numerusform>
            <numerusform>%n cartes reçues</numerusform>
        </translation>
    </message>
    <message>
        <source>Building now</source>
        <translation>Au travail</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Player {number}</source>
        <translation>Joueur {number}</translation>
    </message>
    <message>
        <source>Digger</source>
        <comment>a robot&apos;s name</comment>
        <translation>Pelleteux</translation>
    </message>
    <message>
        <source>Rivet</source>
        <comment>a robot&apos;s name</comment>
        <translation>Rivet</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>Boulon</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <comment>a robot&apos;s name</comment>
        <translation>Pignon</translation>
    </message>
</context>
<context>
    <name>SeatsDialog</name>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Does someone have to leave? A bot can play until they are back.</source>
        <translation>Quelqu’un doit partir&#xa0;? Un robot peut jouer jusqu’à son retour.</translation>
    </message>
    <message>
        <source>Is here and plays</source>
        <translation>Est là et joue</translation>
    </message>
    <message>
        <source>Away: {bot}</source>
        <translation>Remplacé&#xa0;: {bot}</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>If a bot plays for you, this game will count as assisted.</source>
        <translation>Si un robot joue pour toi, la partie comptera comme assistée.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>Vitesse des ro&amp;bots</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>Vitesse des &amp;animations</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Réduire les animations</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Couper le son</translation>
    </message>
    <message>
        <source>Rivals ma&amp;ke remarks</source>
        <translation>Les rivaux &amp;parlent</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language} (traduit par IA)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Très rapide</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>New {game} game</source>
        <translation>Nouvelle partie de {game}</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Copies the result, with a code from which a friend gets the same game.</source>
        <translation>Copie le résultat, avec un code qui donne la même partie à un ami.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Cottage</source>
        <translation>Maisonnette</translation>
    </message>
    <message>
        <source>Two pieces to go! Lay down cards of the same number to earn money, then buy them.</source>
        <translation>Plus que deux pièces&#xa0;! Pose des cartes du même nombre pour gagner de quoi les acheter.</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>Grange</translation>
    </message>
    <message>
        <source>Three or more cards in a row pay too. The longer the run, the more you earn.</source>
        <translation>Trois cartes ou plus qui se suivent rapportent aussi. Plus la suite est longue, plus tu gagnes.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>Machines pay better than numbers. You start with two cement mixers.</source>
        <translation>Les engins rapportent plus que les nombres. Tu commences avec deux bétonnières.</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Cabane</translation>
    </message>
    <message>
        <source>A wild stands for any card. You hold one: find the place where it earns most.</source>
        <translation>Le joker remplace n’importe quelle carte. Tu en as un&#xa0;: trouve où il rapporte le plus.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Serre</translation>
    </message>
    <message>
        <source>Nobody gives change here, so pick your money with care.</source>
        <translation>Ici, personne ne rend la monnaie&#xa0;: choisis bien tes billets.</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Château d’eau</translation>
    </message>
    <message>
        <source>Robbers have come to town, and one works for you. Tumble has money lying about.</source>
        <translation>Des voleurs sont en ville, et l’un d’eux travaille pour toi. Toupie laisse traîner son argent.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Boulangerie</translation>
    </message>
    <message>
        <source>Tumble has two robbers. Each of your policemen can stop one.</source>
        <translation>Toupie a deux voleurs. Chacun de tes policiers peut en arrêter un.</translation>
    </message>
    <message>
        <source>Flower shop</source>
        <translation>Fleuriste</translation>
    </message>
    <message>
        <source>Daisy is a piece ahead, but you have a wrecking ball. It hurts most on a dear piece.</source>
        <translation>Capucine a une pièce d’avance, mais tu as un boulet. Il fait plus mal sur une pièce chère.</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>Three builders share the town. Keep an eye on whoever is ahead.</source>
        <translation>Trois bâtisseurs se partagent la ville. Surveille celui qui mène.</translation>
    </message>
    <message>
        <source>Toy shop</source>
        <translation>Magasin de jouets</translation>
    </message>
    <message>
        <source>You hold four nines and both wilds. Six of a kind builds a piece for free!</source>
        <translation>Tu as quatre 9 et les deux jokers. Six cartes pareilles donnent une pièce gratuite&#xa0;!</translation>
    </message>
    <message>
        <source>Post office</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Dash spends every card at once. With one card a turn, patience pays.</source>
        <translation>Turbo joue tout sans attendre. Avec une carte par tour, la patience paie.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Marché</translation>
    </message>
    <message>
        <source>Exact money only! Small notes are worth keeping.</source>
        <translation>Prix exact seulement&#xa0;! Garde bien tes petits billets.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Nutmeg hoards, then builds all at once. With room for twelve cards, so can you.</source>
        <translation>Noisette amasse, puis construit tout d’un coup. Avec douze cartes en main, tu peux faire pareil.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>The library is paid for in small change: there is no note above 30.</source>
        <translation>La bibliothèque se paie en petite monnaie&#xa0;: aucun billet ne dépasse 30.</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>Caserne</translation>
    </message>
    <message>
        <source>This one is urgent: win within twelve rounds.</source>
        <translation>C’est urgent&#xa0;: gagne en douze manches au plus.</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>Commissariat</translation>
    </message>
    <message>
        <source>There are no policemen in town until their station is built.</source>
        <translation>Pas de policiers en ville tant que leur commissariat n’est pas construit.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hôpital</translation>
    </message>
    <message>
        <source>Stretch lives for long runs. Draw three cards a turn and beat the giraffe at its own game.</source>
        <translation>Longcou adore les longues suites. Pioche trois cartes par tour et bats la girafe à son propre jeu.</translation>
    </message>
    <message>
        <source>Railway station</source>
        <translation>Gare</translation>
    </message>
    <message>
        <source>You are running late: Tumble starts two pieces ahead.</source>
        <translation>Tu es en retard&#xa0;: Toupie part avec deux pièces d’avance.</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Cinéma</translation>
    </message>
    <message>
        <source>Bruno pays back every attack, and starts with a wrecking ball. Dare you strike first?</source>
        <translation>Bruno rend chaque attaque, et commence avec un boulet. Oseras-tu attaquer en premier&#xa0;?</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hôtel</translation>
    </message>
    <message>
        <source>The rooms are small: a hand holds only six cards.</source>
        <translation>Les chambres sont petites&#xa0;: une main ne tient que six cartes.</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Musée</translation>
    </message>
    <message>
        <source>Old prices: every piece costs 50. It will be over in a flash.</source>
        <translation>Les prix d’autrefois&#xa0;: chaque pièce coûte 50. Ce sera fini en un éclair.</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Mairie</translation>
    </message>
    <message>
        <source>By the book: the printed rules, against a rival with money in the bank.</source>
        <translation>Dans les règles&#xa0;: celles d’origine, contre un rival qui a de l’argent en banque.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banque</translation>
    </message>
    <message>
        <source>Bandit has brought the whole gang: ten robbers. Don’t sit on your money.</source>
        <translation>Bandit a amené toute sa bande&#xa0;: dix voleurs. Ne laisse pas dormir ton argent.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>Big money: draw three cards a turn, and pay up to 250 for a piece.</source>
        <translation>Gros budget&#xa0;: pioche trois cartes par tour, et paie jusqu’à 250 par pièce.</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aéroport</translation>
    </message>
    <message>
        <source>Timber wastes nothing, and only exact money will do.</source>
        <translation>Copeau ne gaspille rien, et il faut payer le prix exact.</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Usine</translation>
    </message>
    <message>
        <source>Three hoarders! Their sites look empty, until suddenly they don’t.</source>
        <translation>Trois rivaux qui amassent&#xa0;! Leurs chantiers ont l’air vides, et soudain tout est là.</translation>
    </message>
    <message>
        <source>Harbour crane</source>
        <translation>Grue du port</translation>
    </message>
    <message>
        <source>Hoist swings six wrecking balls. What you build early may not stand for long.</source>
        <translation>Ho-Hisse balance six boulets. Ce que tu construis tôt risque de ne pas durer.</translation>
    </message>
    <message>
        <source>Boathouse</source>
        <translation>Abri à bateaux</translation>
    </message>
    <message>
        <source>A robber on one side, a wrecker on the other, and only two policemen in town.</source>
        <translation>Un voleur d’un côté, un démolisseur de l’autre, et seulement deux policiers en ville.</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Aquarium</translation>
    </message>
    <message>
        <source>The two best firms in town both want this job.</source>
        <translation>Les deux meilleures entreprises de la ville veulent ce chantier.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Phare</translation>
    </message>
    <message>
        <source>The last job. Sage, the wisest builder of all, has already laid the first piece.</source>
        <translation>Le dernier chantier. Minerve, la plus sage de tous, a déjà posé la première pièce.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Aire de jeux</translation>
    </message>
    <message>
        <source>Small cards only. Copy as many as you can before the timer runs out.</source>
        <translation>Que des petites cartes. Reproduis-en le plus possible avant la fin du chrono.</translation>
    </message>
    <message>
        <source>Ice cream stand</source>
        <translation>Glacier</translation>
    </message>
    <message>
        <source>A deck of grey cards: any block will do, so grab the nearest.</source>
        <translation>Un paquet de cartes grises&#xa0;: tous les blocs conviennent, prends le plus proche.</translation>
    </message>
    <message>
        <source>Campsite</source>
        <translation>Camping</translation>
    </message>
    <message>
        <source>Every card is in colour. Find each block by its colour or its symbol.</source>
        <translation>Toutes les cartes sont en couleurs. Trouve chaque bloc par sa couleur ou son symbole.</translation>
    </message>
    <message>
        <source>Bandstand</source>
        <translation>Kiosque</translation>
    </message>
    <message>
        <source>Wide buildings: start at one end and leave room for the rest.</source>
        <translation>Des modèles larges&#xa0;: commence par un bout et laisse de la place pour le reste.</translation>
    </message>
    <message>
        <source>Swimming pool</source>
        <translation>Piscine</translation>
    </message>
    <message>
        <source>Daisy starts two points ahead. Dive in!</source>
        <translation>Capucine part avec deux points d’avance. Jette-toi à l’eau&#xa0;!</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Manège</translation>
    </message>
    <message>
        <source>Round and round: every turn lasts thirty seconds, with small cards.</source>
        <translation>Tournez manège&#xa0;: chaque tour dure trente secondes, avec des petites cartes.</translation>
    </message>
    <message>
        <source>Circus</source>
        <translation>Cirque</translation>
    </message>
    <message>
        <source>A balancing act: only red cards, with overhangs and narrow bases.</source>
        <translation>Un numéro d’équilibre&#xa0;: que des cartes rouges, avec surplombs et bases étroites.</translation>
    </message>
    <message>
        <source>Helter-skelter</source>
        <translation>Toboggan</translation>
    </message>
    <message>
        <source>Tall towers only. Keep a steady hand.</source>
        <translation>Que des hautes tours. Ne tremble pas.</translation>
    </message>
    <message>
        <source>Ferris wheel</source>
        <translation>Grande roue</translation>
    </message>
    <message>
        <source>What goes round comes round: you may reject a card, but Stretch gets a point for it.</source>
        <translation>La roue tourne&#xa0;: tu peux refuser une carte, mais Longcou gagne alors un point.</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <translation>Grand huit</translation>
    </message>
    <message>
        <source>Ups and downs: the die gives 20, 60 or 120 seconds.</source>
        <translation>Des hauts et des bas&#xa0;: le dé donne 20, 60 ou 120 secondes.</translation>
    </message>
    <message>
        <source>Zoo</source>
        <translation>Zoo</translation>
    </message>
    <message>
        <source>The animals build their own home, and all three want to win.</source>
        <translation>Les animaux bâtissent leur maison, et tous les trois veulent gagner.</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Stade</translation>
    </message>
    <message>
        <source>A sprint! Every card scores one point, however big it is.</source>
        <translation>Un sprint&#xa0;! Chaque carte vaut un point, quelle que soit sa taille.</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Observatoire</translation>
    </message>
    <message>
        <source>Big cards only, of seven blocks or more. Look well before you build.</source>
        <translation>Que des grandes cartes, de sept blocs ou plus. Regarde bien avant de construire.</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Fusée</translation>
    </message>
    <message>
        <source>Countdown! Hoist is fast, so you lift off with some points in hand.</source>
        <translation>Compte à rebours&#xa0;! Ho-Hisse va vite, alors tu décolles avec quelques points d’avance.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>The last job: the whole deck, against Sage. You will need your head start.</source>
        <translation>Le dernier chantier&#xa0;: tout le paquet, contre Minerve. Ton avance ne sera pas de trop.</translation>
    </message>
    <message>
        <source>Two cards a turn.</source>
        <translation>Deux cartes par tour.</translation>
    </message>
    <message>
        <source>The printed rules.</source>
        <translation>Les règles d’origine.</translation>
    </message>
    <message>
        <source>Two cards a turn, and exact money only.</source>
        <translation>Deux cartes par tour, et prix exact seulement.</translation>
    </message>
    <message>
        <source>Blue cards only.</source>
        <translation>Que des cartes bleues.</translation>
    </message>
    <message>
        <source>The whole deck.</source>
        <translation>Tout le paquet.</translation>
    </message>
    <message>
        <source>Grey cards only.</source>
        <translation>Que des cartes grises.</translation>
    </message>
    <message>
        <source>Red cards only.</source>
        <translation>Que des cartes rouges.</translation>
    </message>
    <message>
        <source>You may reject a card.</source>
        <translation>Tu peux refuser une carte.</translation>
    </message>
    <message>
        <source>Hilltop Farm</source>
        <translation>Ferme du Coteau</translation>
    </message>
    <message>
        <source>Market Street</source>
        <translation>Rue du Marché</translation>
    </message>
    <message>
        <source>School Avenue</source>
        <translation>Allée de l’École</translation>
    </message>
    <message>
        <source>Town Centre</source>
        <translation>Centre-ville</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Riverside Park</source>
        <translation>Parc des Berges</translation>
    </message>
    <message>
        <source>Funfair</source>
        <translation>Fête foraine</translation>
    </message>
    <message>
        <source>Discovery Point</source>
        <translation>Cap Découverte</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Jumeaux</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays one action card more.</source>
        <translation>Un échange de deux cartes exactement rapporte une carte action de plus.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rond-point</translation>
    </message>
    <message>
        <source>Your runs may wrap round, so that the 2 follows the Crane.</source>
        <translation>Tes suites peuvent boucler&#xa0;: le 2 suit la Grue.</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>Pas japonais</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Two neighbouring cards make a run, which pays one action card.</source>
        <translation>Deux cartes voisines font une suite, qui rapporte une carte action.</translation>
    </message>
    <message>
        <source>Motor Pool</source>
        <translation>Parc d’engins</translation>
    </message>
    <message>
        <source>Wild Twos</source>
        <translation>Deux jokers</translation>
    </message>
    <message>
        <source>Your 2s are wild.</source>
        <translation>Tes 2 sont des jokers.</translation>
    </message>
    <message>
        <source>Long Haul</source>
        <translation>Long trajet</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays double.</source>
        <translation>Une suite de {length} cartes ou plus rapporte le double.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Triplé</translation>
    </message>
    <message>
        <source>A set of three or more cards pays {cards} extra.</source>
        <translation>Une série de trois cartes ou plus rapporte {cards} de plus.</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>Sept chanceux</translation>
    </message>
    <message>
        <source>Each 7 in an exchange pays {cards} extra.</source>
        <translation>Chaque 7 d’un échange rapporte {cards} de plus.</translation>
    </message>
    <message>
        <source>Tall Order</source>
        <translation>Haute voltige</translation>
    </message>
    <message>
        <source>A run with a Crane in it pays {cards} extra.</source>
        <translation>Une suite avec une Grue rapporte {cards} de plus.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>À la chaîne</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays {cards} extra.</source>
        <translation>Chaque échange après le premier du tour rapporte {cards} de plus.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Coup de balai</translation>
    </message>
    <message>
        <source>An exchange that leaves you fewer than {left} playing cards pays {cards} extra.</source>
        <translation>Un échange qui te laisse moins de {left} cartes de jeu rapporte {cards} de plus.</translation>
    </message>
    <message>
        <source>Full Load</source>
        <translation>Pleine charge</translation>
    </message>
    <message>
        <source>An exchange made while you hold {held} or more playing cards pays {cards} extra.</source>
        <translation>Un échange fait avec {held} cartes de jeu ou plus en main rapporte {cards} de plus.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Préfabriqué</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Tamis</translation>
    </message>
    <message>
        <source>The first time in a turn that an exchange pays you money under ${least} million, you swap that money for new cards.</source>
        <translation>La première fois du tour qu’un échange te rapporte des billets de moins de {least}&#xa0;M$, tu les remplaces par de nouvelles cartes.</translation>
    </message>
    <message>
        <source>Conveyor Belt</source>
        <translation>Tapis roulant</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Boomerang</translation>
    </message>
    <message>
        <source>The first wild that you exchange in a turn comes back to your hand.</source>
        <translation>Le premier joker que tu échanges dans un tour revient dans ta main.</translation>
    </message>
    <message>
        <source>Topping Out</source>
        <translation>Bouquet final</translation>
    </message>
    <message>
        <source>When you build your first piece in a turn, you draw {cards} playing cards.</source>
        <translation>Quand tu construis ta première pièce du tour, tu pioches {cards} cartes de jeu.</translation>
    </message>
    <message>
        <source>Restock</source>
        <translation>Réassort</translation>
    </message>
    <message>
        <source>If you begin a turn with fewer than {held} playing cards, you draw one more.</source>
        <translation>Si tu commences un tour avec moins de {held} cartes de jeu, tu en pioches une de plus.</translation>
    </message>
    <message>
        <source>Double Shift</source>
        <translation>Double journée</translation>
    </message>
    <message>
        <source>You draw one more card each turn, but each of your pieces costs ${more} million more.</source>
        <translation>Tu pioches une carte de plus à chaque tour, mais chacune de tes pièces coûte {more}&#xa0;M$ de plus.</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Intérêts</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you draw an action card.</source>
        <translation>Si tu commences un tour avec {least}&#xa0;M$ ou plus, tu pioches une carte action.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Remise</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${less} million less, and at least $10 million.</source>
        <translation>Chacune de tes pièces coûte {less}&#xa0;M$ de moins, mais au moins 10&#xa0;M$.</translation>
    </message>
    <message>
        <source>Cashback</source>
        <translation>Ristourne</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Comptable</translation>
    </message>
    <message>
        <source>In {times} turns of a game, paying the exact price of a piece earns you a coin.</source>
        <translation>Dans {times} tours par partie, payer le prix exact d’une pièce te rapporte un jeton.</translation>
    </message>
    <message>
        <source>Big Pockets</source>
        <translation>Grandes poches</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} higher.</source>
        <translation>Tes deux limites de main augmentent de {cards}.</translation>
    </message>
    <message>
        <source>Guard Dog</source>
        <translation>Chien de garde</translation>
    </message>
    <message>
        <source>One policeman stops a wrecking ball aimed at you.</source>
        <translation>Un seul policier arrête un boulet qui te vise.</translation>
    </message>
    <message>
        <source>Master Thief</source>
        <translation>As du vol</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Prime</translation>
    </message>
    <message>
        <source>The first time in a turn that you block an attack, you draw {cards} action cards.</source>
        <translation>La première fois d’un tour que tu bloques une attaque, tu pioches {cards} cartes action.</translation>
    </message>
    <message>
        <source>Good Name</source>
        <translation>Bon renom</translation>
    </message>
    <message>
        <source>Your piece 4 costs ${less} million less, and each contract that you win takes off another ${growth} million.</source>
        <translation>Ta pièce 4 coûte {less}&#xa0;M$ de moins, et chaque contrat gagné retire encore {growth}&#xa0;M$.</translation>
    </message>
    <message>
        <source>Seed Money</source>
        <translation>Mise de départ</translation>
    </message>
    <message>
        <source>Your first turn brings you action cards: {cards} now, and one more for each boss that you beat.</source>
        <translation>Ton premier tour t’apporte des cartes action&#xa0;: {cards} pour l’instant, et une de plus par boss battu.</translation>
    </message>
    <message>
        <source>Surveyor</source>
        <translation>Géomètre</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays {cards} extra, which grows by one for each game that you win with such a run.</source>
        <translation>Une suite de {length} cartes ou plus rapporte {cards} de plus, et une de plus par partie gagnée avec une telle suite.</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <translation>Casse</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one of the top {depth} playing discards.</source>
        <translation>Une fois par tour, remplace une carte de jeu par l’une des {depth} premières de sa défausse.</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Pochette-surprise</translation>
    </message>
    <message>
        <source>Once a turn, throw in a playing card and draw a new one.</source>
        <translation>Une fois par tour, défausse une carte de jeu et pioches-en une autre.</translation>
    </message>
    <message>
        <source>Stepladder</source>
        <translation>Escabeau</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one a rank higher or lower from the piles.</source>
        <translation>Une fois par tour, remplace une carte de jeu par celle juste au-dessus ou en dessous, prise dans les piles.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Aimant</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one from the piles that matches a number in your hand.</source>
        <translation>Une fois par tour, remplace une carte de jeu par une carte des piles identique à un nombre de ta main.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Périscope</translation>
    </message>
    <message>
        <source>You see the top {depth} cards of the playing pile, and once a turn may swap a playing card for one of them.</source>
        <translation>Tu vois les {depth} premières cartes de la pioche de jeu et, une fois par tour, tu peux remplacer une carte de jeu par l’une d’elles.</translation>
    </message>
    <message>
        <source>Odd Jobs</source>
        <translation>Petits boulots</translation>
    </message>
    <message>
        <source>Once a turn, throw in a card from 2 to {highest} and draw {cards} playing cards.</source>
        <translation>Une fois par tour, défausse une carte de 2 à {highest} et pioche {cards} cartes de jeu.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Heures sup</translation>
    </message>
    <message>
        <source>Any machines make a set, even if they differ.</source>
        <translation>Les engins forment une série, même s’ils sont différents.</translation>
    </message>
    <message>
        <source>Each of your runs may skip one rank, as in 4&#xa0;5&#xa0;7.</source>
        <translation>Chacune de tes suites peut sauter une valeur, comme 4&#xa0;5&#xa0;7.</translation>
    </message>
    <message>
        <source>A set of {length} or more cards wins a free piece.</source>
        <translation>Une série de {length} cartes ou plus gagne une pièce gratuite.</translation>
    </message>
    <message>
        <source>After your first run in a turn, you draw {cards} playing cards.</source>
        <translation>Après ta première suite du tour, tu pioches {cards} cartes de jeu.</translation>
    </message>
    <message>
        <source>The first time in a turn that you overpay for a piece, you draw {cards} action cards.</source>
        <translation>La première fois du tour que tu paies une pièce trop cher, tu pioches {cards} cartes action.</translation>
    </message>
    <message>
        <source>Your first turn brings you a robber, and your robbers take the largest money first.</source>
        <translation>Ton premier tour t’apporte un voleur, et tes voleurs prennent d’abord les plus gros billets.</translation>
    </message>
    <message>
        <source>Once a turn, throw in a money card of ${least} million or more and draw {cards} playing cards.</source>
        <translation>Une fois par tour, défausse un billet de {least}&#xa0;M$ ou plus et pioche {cards} cartes de jeu.</translation>
    </message>
    <message>
        <source>Pawnshop</source>
        <translation>Prêteur sur gages</translation>
    </message>
    <message>
        <source>Once a turn, throw in a machine and draw an action card.</source>
        <translation>Une fois par tour, défausse un engin et pioche une carte action.</translation>
    </message>
    <message>
        <source>Coin Toss</source>
        <translation>Pile ou face</translation>
    </message>
    <message>
        <source>Once a turn, throw in an action card and draw a new one.</source>
        <translation>Une fois par tour, défausse une carte action et pioches-en une autre.</translation>
    </message>
    <message>
        <source>Money Changer</source>
        <translation>Bureau de change</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for the next larger one from the piles, up to ${most} million.</source>
        <translation>Une fois par tour, remplace un billet par celui juste au-dessus, pris dans les piles, jusqu’à {most}&#xa0;M$.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Sifflet</translation>
    </message>
    <message>
        <source>Once a turn, throw in a policeman and draw {cards} action cards.</source>
        <translation>Une fois par tour, défausse un policier et pioche {cards} cartes action.</translation>
    </message>
    <message>
        <source>Hotline</source>
        <translation>Police secours</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for a policeman from the piles.</source>
        <translation>Une fois par tour, remplace un billet par un policier pris dans les piles.</translation>
    </message>
    <message>
        <source>Hideout</source>
        <translation>Repaire</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a machine for a robber from the piles.</source>
        <translation>Dans {times} tours par partie, remplace un engin par un voleur pris dans les piles.</translation>
    </message>
    <message>
        <source>Magic Hat</source>
        <translation>Chapeau magique</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a playing card for a wild from the piles.</source>
        <translation>Dans {times} tours par partie, remplace une carte de jeu par un joker pris dans les piles.</translation>
    </message>
    <message>
        <source>Lost and Found</source>
        <translation>Objets trouvés</translation>
    </message>
    <message>
        <source>Once a game, swap an action card for one of the top {depth} action discards.</source>
        <translation>Une fois par partie, remplace une carte action par l’une des {depth} premières de sa défausse.</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Tirelire</translation>
    </message>
    <message>
        <source>In {times} turns of a game, throw in a money card of ${least} million or more to earn a coin.</source>
        <translation>Dans {times} tours par partie, défausse un billet de {least}&#xa0;M$ ou plus pour gagner un jeton.</translation>
    </message>
    <message>
        <source>Big Delivery</source>
        <translation>Grosse livraison</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card and draw until you hold {held}.</source>
        <translation>Une fois par partie, défausse une carte de jeu et pioche jusqu’à en avoir {held}.</translation>
    </message>
    <message>
        <source>Big Day</source>
        <translation>Grand jour</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card, and your exchanges pay double for the rest of the turn.</source>
        <translation>Une fois par partie, défausse une carte de jeu, et tes échanges rapportent le double jusqu’à la fin du tour.</translation>
    </message>
    <message>
        <source>No Pairs</source>
        <translation>Pas de paires</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays you nothing.</source>
        <translation>Un échange de deux cartes exactement ne te rapporte rien.</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>Travaux</translation>
    </message>
    <message>
        <source>Each of your runs pays {cards} less.</source>
        <translation>Chacune de tes suites rapporte {cards} de moins.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rouille</translation>
    </message>
    <message>
        <source>Each exchange with a machine in it pays you {cards} less.</source>
        <translation>Chaque échange avec un engin te rapporte {cards} de moins.</translation>
    </message>
    <message>
        <source>Red Tape</source>
        <translation>Paperasse</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays you nothing.</source>
        <translation>Les échanges après le premier du tour ne te rapportent rien.</translation>
    </message>
    <message>
        <source>Pay Cap</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>No exchange pays you more than {most} action cards.</source>
        <translation>Aucun échange ne te rapporte plus de {most} cartes action.</translation>
    </message>
    <message>
        <source>Power Cut</source>
        <translation>Panne de courant</translation>
    </message>
    <message>
        <source>Your active perks work only in every second round.</source>
        <translation>Tes atouts actifs ne marchent qu’une manche sur deux.</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Péage</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you lose your smallest money card.</source>
        <translation>Si tu commences un tour avec {least}&#xa0;M$ ou plus, tu perds ton plus petit billet.</translation>
    </message>
    <message>
        <source>Tight Pockets</source>
        <translation>Petites poches</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} lower.</source>
        <translation>Tes deux limites de main baissent de {cards}.</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>Inflation</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${more} million more.</source>
        <translation>Chacune de tes pièces coûte {more}&#xa0;M$ de plus.</translation>
    </message>
    <message>
        <source>Open Gate</source>
        <translation>Portail ouvert</translation>
    </message>
    <message>
        <source>It takes one policeman more to stop an attack on you.</source>
        <translation>Il faut un policier de plus pour arrêter une attaque contre toi.</translation>
    </message>
    <message>
        <source>Gang</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a robber from the piles.</source>
        <translation>Toutes les {rounds} manches, tu prends un voleur dans les piles.</translation>
    </message>
    <message>
        <source>Wrecking Crew</source>
        <translation>Démolisseurs</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a wrecking ball from the piles.</source>
        <translation>Toutes les {rounds} manches, tu prends un boulet dans les piles.</translation>
    </message>
    <message>
        <source>Only just learning. Misses a lot, and hardly ever attacks.</source>
        <translation>Débute à peine. Rate plein de choses, et n’attaque presque jamais.</translation>
    </message>
    <message>
        <source>Spots a pair at once, but often rolls past a run.</source>
        <translation>Repère vite une paire, mais passe souvent à côté d’une suite.</translation>
    </message>
    <message>
        <source>Mixes things up. You never know what comes next.</source>
        <translation>Mélange tout. On ne sait jamais ce qui va suivre.</translation>
    </message>
    <message>
        <source>Never attacks anyone.</source>
        <translation>N’attaque jamais personne.</translation>
    </message>
    <message>
        <source>Spends everything as soon as it can.</source>
        <translation>Dépense tout dès que possible.</translation>
    </message>
    <message>
        <source>Hoards money, then builds all at once.</source>
        <translation>Amasse l’argent, puis construit tout d’un coup.</translation>
    </message>
    <message>
        <source>Holds out for long runs.</source>
        <translation>Attend les longues suites.</translation>
    </message>
    <message>
        <source>Pays back whoever attacks.</source>
        <translation>Rend chaque attaque.</translation>
    </message>
    <message>
        <source>Robs you at the first chance.</source>
        <translation>Te vole à la première occasion.</translation>
    </message>
    <message>
        <source>A careful builder who seldom slips.</source>
        <translation>Construit avec soin et se trompe rarement.</translation>
    </message>
    <message>
        <source>Weighs every plan, like an expert.</source>
        <translation>Pèse chaque plan, comme un expert.</translation>
    </message>
    <message>
        <source>Thinks ahead about the cards that nobody can see.</source>
        <translation>Pense même aux cartes que personne ne voit.</translation>
    </message>
    <message>
        <source>Builds very slowly, and often picks the wrong block.</source>
        <translation>Construit très lentement, et se trompe souvent de bloc.</translation>
    </message>
    <message>
        <source>Takes its time, and wobbles when the timer runs low.</source>
        <translation>Prend son temps, et tremble à la fin du chrono.</translation>
    </message>
    <message>
        <source>Mixes up blocks, and has good turns and bad ones.</source>
        <translation>Confond les blocs, et a de bons et de mauvais tours.</translation>
    </message>
    <message>
        <source>Slow and steady, and hardly ever slips.</source>
        <translation>Va lentement mais sûrement, et se trompe très peu.</translation>
    </message>
    <message>
        <source>Has quick paws, but slips all the time.</source>
        <translation>A les pattes rapides, mais se trompe sans arrêt.</translation>
    </message>
    <message>
        <source>Builds briskly, but panics in the last seconds.</source>
        <translation>Construit vite, mais panique dans les dernières secondes.</translation>
    </message>
    <message>
        <source>Takes a long look at the card, then builds it right.</source>
        <translation>Observe longtemps la carte, puis construit sans faute.</translation>
    </message>
    <message>
        <source>Starts without looking, and fixes mistakes later.</source>
        <translation>Se lance sans regarder, et corrige après.</translation>
    </message>
    <message>
        <source>Speeds up in the last seconds to snatch one more card.</source>
        <translation>Accélère à la fin pour chiper une carte de plus.</translation>
    </message>
    <message>
        <source>A quick, tidy builder.</source>
        <translation>Construit vite et bien.</translation>
    </message>
    <message>
        <source>Fast and precise, and the timer never bothers it.</source>
        <translation>Va vite et vise juste, sans jamais craindre le chrono.</translation>
    </message>
    <message>
        <source>The fastest of all, and faster still at the finish.</source>
        <translation>Va plus vite que tous, et accélère encore à la fin.</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Plouf</translation>
    </message>
    <message>
        <source>Hello! Is this where we build?</source>
        <translation>Coucou ! C’est ici qu’on construit ?</translation>
    </message>
    <message>
        <source>I brought my very own helmet!</source>
        <translation>J’ai apporté mon casque à moi !</translation>
    </message>
    <message>
        <source>Quack! I did it!</source>
        <translation>Coin&#xa0;! J’ai réussi&#xa0;!</translation>
    </message>
    <message>
        <source>Look what I made!</source>
        <translation>Regarde ce que j’ai fait&#xa0;!</translation>
    </message>
    <message>
        <source>I’m getting good at this!</source>
        <translation>Je deviens fort !</translation>
    </message>
    <message>
        <source>Sorry! Is this allowed?</source>
        <translation>Pardon&#xa0;! J’ai le droit&#xa0;?</translation>
    </message>
    <message>
        <source>Splash! Was that too hard?</source>
        <translation>Plouf ! C’était trop fort ?</translation>
    </message>
    <message>
        <source>Eyes shut… here I go!</source>
        <translation>Les yeux fermés… j’y vais !</translation>
    </message>
    <message>
        <source>Mum said I could!</source>
        <translation>Maman a dit oui !</translation>
    </message>
    <message>
        <source>Oh no, my feathers!</source>
        <translation>Oh non, mes plumes&#xa0;!</translation>
    </message>
    <message>
        <source>Peep! That was scary!</source>
        <translation>Piou ! J’ai eu peur !</translation>
    </message>
    <message>
        <source>But I only just got that!</source>
        <translation>Mais je venais de l’avoir !</translation>
    </message>
    <message>
        <source>I’m telling my mum!</source>
        <translation>Je vais le dire à maman !</translation>
    </message>
    <message>
        <source>Oopsie!</source>
        <translation>Oups&#xa0;!</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Attends-moi !</translation>
    </message>
    <message>
        <source>My legs are only little.</source>
        <translation>J’ai de toutes petites pattes.</translation>
    </message>
    <message>
        <source>I won? I really won!</source>
        <translation>J’ai gagné ? Pour de vrai !</translation>
    </message>
    <message>
        <source>Best. Day. Ever!</source>
        <translation>Le plus beau jour de ma vie !</translation>
    </message>
    <message>
        <source>Will you teach me that?</source>
        <translation>Tu m’apprendras ?</translation>
    </message>
    <message>
        <source>I still had fun. Sniff.</source>
        <translation>C’était bien quand même. Snif.</translation>
    </message>
    <message>
        <source>Wheelie</source>
        <translation>Roulette</translation>
    </message>
    <message>
        <source>Tyre pumped. Let’s roll!</source>
        <translation>Pneu gonflé. Ça roule !</translation>
    </message>
    <message>
        <source>Hop in, it’s a bumpy ride!</source>
        <translation>Monte, ça va secouer !</translation>
    </message>
    <message>
        <source>Load me up!</source>
        <translation>Chargez-moi&#xa0;!</translation>
    </message>
    <message>
        <source>Rolling along!</source>
        <translation>Ça roule&#xa0;!</translation>
    </message>
    <message>
        <source>A full load!</source>
        <translation>Chargée à ras bord !</translation>
    </message>
    <message>
        <source>Coming through!</source>
        <translation>Chaud devant&#xa0;!</translation>
    </message>
    <message>
        <source>Mind your toes!</source>
        <translation>Gare aux orteils !</translation>
    </message>
    <message>
        <source>No brakes! No brakes!</source>
        <translation>Pas de freins ! Pas de freins !</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>Livraison spéciale !</translation>
    </message>
    <message>
        <source>You tipped me over!</source>
        <translation>Tu m’as fait basculer&#xa0;!</translation>
    </message>
    <message>
        <source>My bricks went everywhere!</source>
        <translation>Mes briques sont par terre !</translation>
    </message>
    <message>
        <source>Who put that bump there?</source>
        <translation>Qui a mis cette bosse là ?</translation>
    </message>
    <message>
        <source>Ow, right in the tyre!</source>
        <translation>Aïe, en plein dans le pneu !</translation>
    </message>
    <message>
        <source>Wobbly wheel!</source>
        <translation>Ma roue flanche&#xa0;!</translation>
    </message>
    <message>
        <source>It’s all uphill from here.</source>
        <translation>La pente est raide.</translation>
    </message>
    <message>
        <source>Could someone give me a push?</source>
        <translation>Quelqu’un peut me pousser ?</translation>
    </message>
    <message>
        <source>First in, on one wheel!</source>
        <translation>En tête, sur une seule roue !</translation>
    </message>
    <message>
        <source>Wheee! Victory lap!</source>
        <translation>Youpi ! Tour d’honneur !</translation>
    </message>
    <message>
        <source>I feel a bit flat.</source>
        <translation>Je suis à plat.</translation>
    </message>
    <message>
        <source>You ran rings around me.</source>
        <translation>Tu m’as pris un tour.</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Toupie</translation>
    </message>
    <message>
        <source>Plan? What plan?</source>
        <translation>Un plan ? Quel plan ?</translation>
    </message>
    <message>
        <source>Let’s give it a whirl!</source>
        <translation>Allez, ça tourne !</translation>
    </message>
    <message>
        <source>A perfect mix!</source>
        <translation>Un mélange parfait&#xa0;!</translation>
    </message>
    <message>
        <source>Round and round!</source>
        <translation>Et ça tourne&#xa0;!</translation>
    </message>
    <message>
        <source>I meant to do that. I think.</source>
        <translation>C’était voulu. Je crois.</translation>
    </message>
    <message>
        <source>Let’s mix things up!</source>
        <translation>On va tout mélanger&#xa0;!</translation>
    </message>
    <message>
        <source>Splat! Surprise!</source>
        <translation>Splotch ! Surprise !</translation>
    </message>
    <message>
        <source>Eeny, meeny… you!</source>
        <translation>Am, stram… toi !</translation>
    </message>
    <message>
        <source>Whoops, I spun your way!</source>
        <translation>Oups, j’ai tourné vers toi !</translation>
    </message>
    <message>
        <source>Now I’m dizzy.</source>
        <translation>J’ai le tournis.</translation>
    </message>
    <message>
        <source>Which way is up?</source>
        <translation>C’est où, le haut ?</translation>
    </message>
    <message>
        <source>Hey, you made me spill!</source>
        <translation>Hé, j’en ai mis partout !</translation>
    </message>
    <message>
        <source>That shook my gravel!</source>
        <translation>Ça m’a secoué le gravier !</translation>
    </message>
    <message>
        <source>All mixed up!</source>
        <translation>Je m’emmêle&#xa0;!</translation>
    </message>
    <message>
        <source>Am I going backwards?</source>
        <translation>Je tourne à l’envers ?</translation>
    </message>
    <message>
        <source>I think I’m starting to set.</source>
        <translation>Je crois que je durcis.</translation>
    </message>
    <message>
        <source>I won! How did that happen?</source>
        <translation>Gagné ! Comment ça se fait ?</translation>
    </message>
    <message>
        <source>Time for a victory spin!</source>
        <translation>Une pirouette pour fêter ça !</translation>
    </message>
    <message>
        <source>Is it over? Who won?</source>
        <translation>C’est fini ? Qui a gagné ?</translation>
    </message>
    <message>
        <source>Too much sand, I suppose.</source>
        <translation>Trop de sable, sans doute.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Capucine</translation>
    </message>
    <message>
        <source>Good morning, dear. Shall we?</source>
        <translation>Bonjour, mon chou. On y va ?</translation>
    </message>
    <message>
        <source>What a fine day for building.</source>
        <translation>Quelle belle journée pour bâtir.</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Comme c’est joli&#xa0;!</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Lentement mais sûrement.</translation>
    </message>
    <message>
        <source>Sweet as clover.</source>
        <translation>Doux comme du trèfle.</translation>
    </message>
    <message>
        <source>Pardon me, dear.</source>
        <translation>Pardon, mon chou.</translation>
    </message>
    <message>
        <source>I do hope you don’t mind.</source>
        <translation>Tu ne m’en veux pas, j’espère.</translation>
    </message>
    <message>
        <source>Oh my, was that me?</source>
        <translation>Oh là là, c’était moi ?</translation>
    </message>
    <message>
        <source>Just a little nudge.</source>
        <translation>Juste un petit coup de museau.</translation>
    </message>
    <message>
        <source>That was not very kind.</source>
        <translation>Ce n’est pas très gentil.</translation>
    </message>
    <message>
        <source>Moo! Manners, please!</source>
        <translation>Meuh ! Et la politesse ?</translation>
    </message>
    <message>
        <source>My poor flower!</source>
        <translation>Ma pauvre fleur !</translation>
    </message>
    <message>
        <source>I forgive you, dear.</source>
        <translation>Je te pardonne, mon chou.</translation>
    </message>
    <message>
        <source>Oh, buttercups.</source>
        <translation>Oh, nom d’un pissenlit.</translation>
    </message>
    <message>
        <source>No hurry. The grass will wait.</source>
        <translation>Rien ne presse. L’herbe attendra.</translation>
    </message>
    <message>
        <source>You are doing so well, dear.</source>
        <translation>Tu te débrouilles si bien, mon chou.</translation>
    </message>
    <message>
        <source>Milk and biscuits for everyone!</source>
        <translation>Du lait et des biscuits pour tous !</translation>
    </message>
    <message>
        <source>Kindness builds best.</source>
        <translation>La douceur bâtit le mieux.</translation>
    </message>
    <message>
        <source>Yours is lovely, dear.</source>
        <translation>Le tien est ravissant, mon chou.</translation>
    </message>
    <message>
        <source>Well done. Come to tea!</source>
        <translation>Bravo. Viens goûter !</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Turbo</translation>
    </message>
    <message>
        <source>Ready, set… I’ve started!</source>
        <translation>À vos marques… déjà parti !</translation>
    </message>
    <message>
        <source>Make it quick, I’m busy!</source>
        <translation>Fais vite, je suis pressé !</translation>
    </message>
    <message>
        <source>Done! Next!</source>
        <translation>Fini&#xa0;! Au suivant&#xa0;!</translation>
    </message>
    <message>
        <source>Keep up!</source>
        <translation>Suis le rythme&#xa0;!</translation>
    </message>
    <message>
        <source>Blink and you missed it!</source>
        <translation>En un clin d’œil !</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Trop lent&#xa0;!</translation>
    </message>
    <message>
        <source>Zoom! Got you!</source>
        <translation>Zou ! Je t’ai eu !</translation>
    </message>
    <message>
        <source>Didn’t see me, did you?</source>
        <translation>Tu ne m’as pas vu, hein ?</translation>
    </message>
    <message>
        <source>Out of my lane!</source>
        <translation>Sors de mon couloir !</translation>
    </message>
    <message>
        <source>Hey, I was using that!</source>
        <translation>Hé, je m’en servais&#xa0;!</translation>
    </message>
    <message>
        <source>Foul! That’s a foul!</source>
        <translation>Faute ! Il y a faute !</translation>
    </message>
    <message>
        <source>No fair, I wasn’t looking!</source>
        <translation>Pas juste, je ne regardais pas !</translation>
    </message>
    <message>
        <source>You trod on my ears!</source>
        <translation>Tu m’as marché sur les oreilles !</translation>
    </message>
    <message>
        <source>Too fast, too fast!</source>
        <translation>Trop vite, trop vite&#xa0;!</translation>
    </message>
    <message>
        <source>Behind? Me? Impossible!</source>
        <translation>À la traîne ? Moi ? Impossible !</translation>
    </message>
    <message>
        <source>I only took a tiny nap.</source>
        <translation>Ce n’était qu’une petite sieste.</translation>
    </message>
    <message>
        <source>First! What kept you?</source>
        <translation>Premier ! Tu faisais quoi ?</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Nouveau record !</translation>
    </message>
    <message>
        <source>Not the tortoise story again!</source>
        <translation>Pas encore le coup de la tortue !</translation>
    </message>
    <message>
        <source>Rematch! Now! Right now!</source>
        <translation>Revanche ! Là ! Tout de suite !</translation>
    </message>
    <message>
        <source>Nutmeg</source>
        <translation>Noisette</translation>
    </message>
    <message>
        <source>Paws off my acorns, all right?</source>
        <translation>Pas touche à mes glands, compris ?</translation>
    </message>
    <message>
        <source>Winter is long. Let’s save up.</source>
        <translation>L’hiver est long. Économisons.</translation>
    </message>
    <message>
        <source>One for the store!</source>
        <translation>Hop, dans ma réserve&#xa0;!</translation>
    </message>
    <message>
        <source>Mine, all mine.</source>
        <translation>À moi, tout à moi.</translation>
    </message>
    <message>
        <source>Every acorn counts.</source>
        <translation>Chaque noisette compte.</translation>
    </message>
    <message>
        <source>I’ll take care of that.</source>
        <translation>Je m’en occupe.</translation>
    </message>
    <message>
        <source>You weren’t using that.</source>
        <translation>Tu ne t’en servais pas.</translation>
    </message>
    <message>
        <source>It’s for a rainy day!</source>
        <translation>C’est pour les mauvais jours !</translation>
    </message>
    <message>
        <source>Chitter, chatter, smash and scatter!</source>
        <translation>Cric, crac, patatras !</translation>
    </message>
    <message>
        <source>Not my stash!</source>
        <translation>Pas mes provisions&#xa0;!</translation>
    </message>
    <message>
        <source>I counted those twice!</source>
        <translation>J’avais tout compté deux fois !</translation>
    </message>
    <message>
        <source>That took me all autumn!</source>
        <translation>Ça m’a pris tout l’automne !</translation>
    </message>
    <message>
        <source>Eek! My poor tail!</source>
        <translation>Hiii ! Mon pauvre panache !</translation>
    </message>
    <message>
        <source>Oh, nuts!</source>
        <translation>Nom d’une noix&#xa0;!</translation>
    </message>
    <message>
        <source>Where did I bury my plans?</source>
        <translation>Où ai-je enterré mes plans ?</translation>
    </message>
    <message>
        <source>Perhaps I saved too long.</source>
        <translation>J’ai peut-être trop attendu.</translation>
    </message>
    <message>
        <source>Saving pays!</source>
        <translation>L’épargne, ça paie !</translation>
    </message>
    <message>
        <source>A snug home for the winter!</source>
        <translation>Un nid douillet pour l’hiver !</translation>
    </message>
    <message>
        <source>All that saving for nothing!</source>
        <translation>Tant d’économies pour rien !</translation>
    </message>
    <message>
        <source>You’re a tough nut to crack.</source>
        <translation>Tu as la coque dure.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Longcou</translation>
    </message>
    <message>
        <source>Hello, down there!</source>
        <translation>Bonjour, en bas !</translation>
    </message>
    <message>
        <source>I have high hopes today.</source>
        <translation>Aujourd’hui, je vois grand.</translation>
    </message>
    <message>
        <source>Aim high!</source>
        <translation>Visons haut&#xa0;!</translation>
    </message>
    <message>
        <source>Worth the wait.</source>
        <translation>Ça valait l’attente.</translation>
    </message>
    <message>
        <source>Onwards and upwards!</source>
        <translation>Toujours plus haut !</translation>
    </message>
    <message>
        <source>Heads up!</source>
        <translation>Gare à ta tête&#xa0;!</translation>
    </message>
    <message>
        <source>Look out below!</source>
        <translation>Attention, dessous !</translation>
    </message>
    <message>
        <source>You’re within my reach.</source>
        <translation>Tu es à ma portée.</translation>
    </message>
    <message>
        <source>Sorry, didn’t see you down there.</source>
        <translation>Pardon, je ne t’avais pas vu d’ici.</translation>
    </message>
    <message>
        <source>What a pain in the neck.</source>
        <translation>Ça, c’est un cou dur.</translation>
    </message>
    <message>
        <source>That was a low blow.</source>
        <translation>C’est un coup bas.</translation>
    </message>
    <message>
        <source>My knees are wobbling!</source>
        <translation>J’ai les genoux qui tremblent !</translation>
    </message>
    <message>
        <source>It’s a long way down!</source>
        <translation>Je tombe de haut !</translation>
    </message>
    <message>
        <source>I reached too far.</source>
        <translation>J’ai visé trop haut.</translation>
    </message>
    <message>
        <source>I’m not used to looking up.</source>
        <translation>Je n’ai pas l’habitude de lever la tête.</translation>
    </message>
    <message>
        <source>This will be a tall order.</source>
        <translation>La barre est haute.</translation>
    </message>
    <message>
        <source>Head and shoulders above!</source>
        <translation>Gagné d’une encolure !</translation>
    </message>
    <message>
        <source>What a view from the top!</source>
        <translation>Quelle vue, d’en haut !</translation>
    </message>
    <message>
        <source>I bow to you. It takes a while.</source>
        <translation>Je m’incline. Ça prend du temps.</translation>
    </message>
    <message>
        <source>I fell a little short.</source>
        <translation>Je n’étais pas à la hauteur.</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Bruno</translation>
    </message>
    <message>
        <source>Leave me be, and we’ll get along.</source>
        <translation>Fiche-moi la paix et tout ira bien.</translation>
    </message>
    <message>
        <source>Less talk. More work.</source>
        <translation>Moins de blabla. Au boulot.</translation>
    </message>
    <message>
        <source>Solid work.</source>
        <translation>Du solide.</translation>
    </message>
    <message>
        <source>That will hold.</source>
        <translation>Ça va tenir.</translation>
    </message>
    <message>
        <source>Job done.</source>
        <translation>C’est fait.</translation>
    </message>
    <message>
        <source>Now we’re even.</source>
        <translation>On est quittes.</translation>
    </message>
    <message>
        <source>Move it.</source>
        <translation>Pousse-toi.</translation>
    </message>
    <message>
        <source>Here comes the blade.</source>
        <translation>Voilà la lame.</translation>
    </message>
    <message>
        <source>Flat. Just how I like it.</source>
        <translation>Tout plat. Comme j’aime.</translation>
    </message>
    <message>
        <source>I’ll remember that.</source>
        <translation>Je m’en souviendrai.</translation>
    </message>
    <message>
        <source>Big mistake.</source>
        <translation>Grosse erreur.</translation>
    </message>
    <message>
        <source>You scratched my paint.</source>
        <translation>Tu as rayé ma peinture.</translation>
    </message>
    <message>
        <source>That’s going on my list.</source>
        <translation>Je le note.</translation>
    </message>
    <message>
        <source>Grr. Again.</source>
        <translation>Grr. Je recommence.</translation>
    </message>
    <message>
        <source>Stuck in the mud. For now.</source>
        <translation>Embourbé. Pour l’instant.</translation>
    </message>
    <message>
        <source>Hmph. Low gear.</source>
        <translation>Hmpf. Petite vitesse.</translation>
    </message>
    <message>
        <source>Nobody pushes Bruno around.</source>
        <translation>On ne bouscule pas Bruno.</translation>
    </message>
    <message>
        <source>Done. Time for lunch.</source>
        <translation>Fini. Casse-croûte.</translation>
    </message>
    <message>
        <source>Hmph. Good work, kid.</source>
        <translation>Hmpf. Beau boulot, gamin.</translation>
    </message>
    <message>
        <source>That’s oil, not a tear.</source>
        <translation>C’est de l’huile, pas une larme.</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Bandit</translation>
    </message>
    <message>
        <source>Nice pockets you have there.</source>
        <translation>Jolies poches que tu as là.</translation>
    </message>
    <message>
        <source>The mask? Just fashion.</source>
        <translation>Le masque ? C’est la mode.</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>Oh, ça brille&#xa0;!</translation>
    </message>
    <message>
        <source>Finders keepers!</source>
        <translation>Qui trouve garde&#xa0;!</translation>
    </message>
    <message>
        <source>All honestly earned. Mostly.</source>
        <translation>Gagné honnêtement. Ou presque.</translation>
    </message>
    <message>
        <source>Is this yours? Not any more!</source>
        <translation>C’est à toi&#xa0;? Plus maintenant&#xa0;!</translation>
    </message>
    <message>
        <source>Look, a bird! Heh heh.</source>
        <translation>Oh, un oiseau ! Hé hé.</translation>
    </message>
    <message>
        <source>Just borrowing!</source>
        <translation>Simple emprunt !</translation>
    </message>
    <message>
        <source>Quick paws, no flaws.</source>
        <translation>Patte agile, coup facile.</translation>
    </message>
    <message>
        <source>Hey, that’s my trick!</source>
        <translation>Hé, c’est ma ruse&#xa0;!</translation>
    </message>
    <message>
        <source>Help! Police! Did I say that?</source>
        <translation>Au secours ! Police ! J’ai dit ça, moi ?</translation>
    </message>
    <message>
        <source>Is nobody honest any more?</source>
        <translation>Plus personne n’est honnête ?</translation>
    </message>
    <message>
        <source>Sneaky. I’m almost proud.</source>
        <translation>Sournois. J’en suis presque fier.</translation>
    </message>
    <message>
        <source>You saw nothing.</source>
        <translation>Tu n’as rien vu.</translation>
    </message>
    <message>
        <source>Crime isn’t paying today.</source>
        <translation>Le crime ne paie pas aujourd’hui.</translation>
    </message>
    <message>
        <source>Time for a cunning plan.</source>
        <translation>Il me faut une ruse.</translation>
    </message>
    <message>
        <source>I stole the show!</source>
        <translation>J’ai volé la vedette !</translation>
    </message>
    <message>
        <source>The perfect heist!</source>
        <translation>Le casse parfait !</translation>
    </message>
    <message>
        <source>Caught red-pawed!</source>
        <translation>Pris la patte dans le sac !</translation>
    </message>
    <message>
        <source>Back to the bins for me.</source>
        <translation>Je retourne à mes poubelles.</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Copeau</translation>
    </message>
    <message>
        <source>Plans checked. Pencil sharp.</source>
        <translation>Plans vérifiés. Crayon taillé.</translation>
    </message>
    <message>
        <source>Let’s do this properly.</source>
        <translation>Faisons ça dans les règles.</translation>
    </message>
    <message>
        <source>Measure twice, build once.</source>
        <translation>Je mesure, puis je bâtis.</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>Comme prévu.</translation>
    </message>
    <message>
        <source>A perfect fit.</source>
        <translation>Ajusté au poil.</translation>
    </message>
    <message>
        <source>Timberrr!</source>
        <translation>Ça va tombeeer&#xa0;!</translation>
    </message>
    <message>
        <source>That wasn’t up to code.</source>
        <translation>Ce n’était pas aux normes.</translation>
    </message>
    <message>
        <source>Just a little gnaw.</source>
        <translation>Juste un petit coup de dent.</translation>
    </message>
    <message>
        <source>I found a weak spot.</source>
        <translation>J’ai trouvé un point faible.</translation>
    </message>
    <message>
        <source>I can rebuild that.</source>
        <translation>Je peux le reconstruire.</translation>
    </message>
    <message>
        <source>That was load-bearing!</source>
        <translation>C’était un mur porteur !</translation>
    </message>
    <message>
        <source>Splinters and sawdust!</source>
        <translation>Nom d’un copeau !</translation>
    </message>
    <message>
        <source>There’s a leak in my dam!</source>
        <translation>Mon barrage fuit !</translation>
    </message>
    <message>
        <source>Back to the drawing board.</source>
        <translation>Je revois mes plans.</translation>
    </message>
    <message>
        <source>We’re behind schedule.</source>
        <translation>On a pris du retard.</translation>
    </message>
    <message>
        <source>Overtime it is, then.</source>
        <translation>Va pour les heures sup.</translation>
    </message>
    <message>
        <source>Built to last.</source>
        <translation>Bâti pour durer.</translation>
    </message>
    <message>
        <source>On time, and not a nail spare.</source>
        <translation>À l’heure, et pas un clou de trop.</translation>
    </message>
    <message>
        <source>Fine work. I checked it twice.</source>
        <translation>Beau travail. J’ai vérifié deux fois.</translation>
    </message>
    <message>
        <source>I must have measured wrong.</source>
        <translation>J’ai dû mal mesurer.</translation>
    </message>
    <message>
        <source>Hoist</source>
        <translation>Ho-Hisse</translation>
    </message>
    <message>
        <source>Cables checked. Ready to lift.</source>
        <translation>Câbles vérifiés. Paré à lever.</translation>
    </message>
    <message>
        <source>Let’s see what you can carry.</source>
        <translation>Voyons ce que tu peux porter.</translation>
    </message>
    <message>
        <source>Going up!</source>
        <translation>Ça monte&#xa0;!</translation>
    </message>
    <message>
        <source>Right on the mark.</source>
        <translation>Pile au bon endroit.</translation>
    </message>
    <message>
        <source>Lowered gently into place.</source>
        <translation>Posé en douceur.</translation>
    </message>
    <message>
        <source>Mind the hook!</source>
        <translation>Gare au crochet&#xa0;!</translation>
    </message>
    <message>
        <source>Swinging left. Stand clear.</source>
        <translation>Rotation à gauche. Écartez-vous.</translation>
    </message>
    <message>
        <source>Target in range.</source>
        <translation>Cible à portée.</translation>
    </message>
    <message>
        <source>Precisely calculated.</source>
        <translation>Calculé avec précision.</translation>
    </message>
    <message>
        <source>A small delay.</source>
        <translation>Un petit retard.</translation>
    </message>
    <message>
        <source>That upset my balance.</source>
        <translation>Cela me déséquilibre.</translation>
    </message>
    <message>
        <source>Recalculating.</source>
        <translation>Nouveau calcul.</translation>
    </message>
    <message>
        <source>My cables are in a knot!</source>
        <translation>Mes câbles sont emmêlés !</translation>
    </message>
    <message>
        <source>Too much wind.</source>
        <translation>Trop de vent.</translation>
    </message>
    <message>
        <source>The numbers look heavy.</source>
        <translation>Les chiffres pèsent lourd.</translation>
    </message>
    <message>
        <source>I need more leverage.</source>
        <translation>Il me faut plus de levier.</translation>
    </message>
    <message>
        <source>Topped out, to the millimetre.</source>
        <translation>Achevé au millimètre.</translation>
    </message>
    <message>
        <source>The sums never lie.</source>
        <translation>Les calculs ne mentent jamais.</translation>
    </message>
    <message>
        <source>You outweighed me.</source>
        <translation>Je n’ai pas fait le poids.</translation>
    </message>
    <message>
        <source>I take my hook off to you.</source>
        <translation>Je te tire mon crochet.</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Minerve</translation>
    </message>
    <message>
        <source>So, you have climbed this far.</source>
        <translation>Te voilà donc tout en haut.</translation>
    </message>
    <message>
        <source>Show me what you have learned.</source>
        <translation>Montre-moi ce que tu as appris.</translation>
    </message>
    <message>
        <source>As I expected.</source>
        <translation>Je m’y attendais.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>La patience paie.</translation>
    </message>
    <message>
        <source>One stone upon another.</source>
        <translation>Pierre après pierre.</translation>
    </message>
    <message>
        <source>Nothing personal.</source>
        <translation>Sans rancune.</translation>
    </message>
    <message>
        <source>Consider this a lesson.</source>
        <translation>Vois-y une leçon.</translation>
    </message>
    <message>
        <source>Owls fly without a sound.</source>
        <translation>Les hiboux volent sans bruit.</translation>
    </message>
    <message>
        <source>I saw this three turns ago.</source>
        <translation>Je l’ai vu il y a trois tours.</translation>
    </message>
    <message>
        <source>Hoo! Well played.</source>
        <translation>Hou&#xa0;! Bien joué.</translation>
    </message>
    <message>
        <source>Bold. Was it wise?</source>
        <translation>Audacieux. Mais sage ?</translation>
    </message>
    <message>
        <source>You ruffle my feathers.</source>
        <translation>Tu me hérisses les plumes.</translation>
    </message>
    <message>
        <source>Now that, I did not foresee.</source>
        <translation>Cela, je ne l’avais pas prévu.</translation>
    </message>
    <message>
        <source>Even owls blink.</source>
        <translation>Même les chouettes se trompent.</translation>
    </message>
    <message>
        <source>Interesting. Most interesting.</source>
        <translation>Intéressant. Fort intéressant.</translation>
    </message>
    <message>
        <source>The night is still young.</source>
        <translation>La nuit ne fait que commencer.</translation>
    </message>
    <message>
        <source>Come back when you are ready.</source>
        <translation>Reviens quand ce sera ton heure.</translation>
    </message>
    <message>
        <source>Wisdom takes many games.</source>
        <translation>La sagesse vient en jouant.</translation>
    </message>
    <message>
        <source>The pupil is now the master.</source>
        <translation>L’élève a dépassé le maître.</translation>
    </message>
    <message>
        <source>Hoo! Today I learned something.</source>
        <translation>Hou ! J’ai appris quelque chose.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>D’origine</translation>
    </message>
    <message>
        <source>The printed rules: one card a turn.</source>
        <translation>Les règles d’origine&#xa0;: une carte par tour.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Express</translation>
    </message>
    <message>
        <source>Draw two cards a turn: half as long, and more to do.</source>
        <translation>Deux cartes par tour&#xa0;: deux fois plus court, et plus animé.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Paisible</translation>
    </message>
    <message>
        <source>No robbers, wrecking balls or policemen.</source>
        <translation>Ni voleurs, ni boulets, ni policiers.</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>Pagaille</translation>
    </message>
    <message>
        <source>Draw two, with twice the robbers and wrecking balls.</source>
        <translation>Deux cartes par tour, et deux fois plus de voleurs et de boulets.</translation>
    </message>
    <message>
        <source>Tycoon</source>
        <translation>Magnat</translation>
    </message>
    <message>
        <source>Draw three, keep ten, and pay big money for every piece.</source>
        <translation>Pioche trois cartes, gardes-en dix, et paie chaque pièce très cher.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Apprenti</translation>
    </message>
    <message>
        <source>One good tool, and no catch.</source>
        <translation>Un bon outil, sans piège.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Maçon</translation>
    </message>
    <message>
        <source>Lay pair after pair, and travel light.</source>
        <translation>Paire après paire, sans s’encombrer.</translation>
    </message>
    <message>
        <source>Road Builder</source>
        <translation>Cantonnier</translation>
    </message>
    <message>
        <source>Everything rides on runs.</source>
        <translation>Tout repose sur les suites.</translation>
    </message>
    <message>
        <source>Scrap Dealer</source>
        <translation>Ferrailleur</translation>
    </message>
    <message>
        <source>What others throw away is your fortune.</source>
        <translation>Ce que les autres jettent fait ta fortune.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Veilleur de nuit</translation>
    </message>
    <message>
        <source>Your policemen earn more than they guard.</source>
        <translation>Tes policiers rapportent plus qu’ils ne gardent.</translation>
    </message>
    <message>
        <source>Rich, roomy and reckless.</source>
        <translation>Riche, bien équipé et téméraire.</translation>
    </message>
    <message>
        <source>No handicap.</source>
        <translation>Aucune difficulté en plus.</translation>
    </message>
    <message>
        <source>Rivals start with $50 million.</source>
        <translation>Les rivaux commencent avec 50&#xa0;M$.</translation>
    </message>
    <message>
        <source>Rivals have one more perk.</source>
        <translation>Les rivaux ont un atout de plus.</translation>
    </message>
    <message>
        <source>You can hold one perk fewer.</source>
        <translation>Tu peux garder un atout de moins.</translation>
    </message>
    <message>
        <source>You have one hard hat fewer.</source>
        <translation>Tu as un casque de moins.</translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation>Payé d’avance</translation>
    </message>
    <message>
        <source>You start with $50 million.</source>
        <translation>Tu commences avec 50&#xa0;M$.</translation>
    </message>
    <message>
        <source>Quiet street</source>
        <translation>Rue tranquille</translation>
    </message>
    <message>
        <source>There are no robbers and no wrecking balls.</source>
        <translation>Il n’y a ni voleurs ni boulets.</translation>
    </message>
    <message>
        <source>Big yard</source>
        <translation>Grand dépôt</translation>
    </message>
    <message>
        <source>A hand holds twelve cards.</source>
        <translation>Une main peut garder douze cartes.</translation>
    </message>
    <message>
        <source>Rush job</source>
        <translation>Chantier express</translation>
    </message>
    <message>
        <source>Everyone draws three cards a turn.</source>
        <translation>Tout le monde pioche trois cartes par tour.</translation>
    </message>
    <message>
        <source>Carnival</source>
        <translation>Carnaval</translation>
    </message>
    <message>
        <source>Everyone’s 2s are wild.</source>
        <translation>Les 2 de tout le monde sont des jokers.</translation>
    </message>
    <message>
        <source>Jumble sale</source>
        <translation>Vide-grenier</translation>
    </message>
    <message>
        <source>Everyone may swap with the discards.</source>
        <translation>Tout le monde peut échanger avec la défausse.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Faites l’appoint</translation>
    </message>
    <message>
        <source>Only exact money buys a piece.</source>
        <translation>Une pièce se paie au prix exact.</translation>
    </message>
    <message>
        <source>Wild west</source>
        <translation>Far West</translation>
    </message>
    <message>
        <source>There are no policemen.</source>
        <translation>Il n’y a pas de policiers.</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>Vague de vols</translation>
    </message>
    <message>
        <source>The deck holds eight robbers.</source>
        <translation>Le paquet contient huit voleurs.</translation>
    </message>
    <message>
        <source>Demolition week</source>
        <translation>Semaine de démolition</translation>
    </message>
    <message>
        <source>The deck holds six wrecking balls, and more big money.</source>
        <translation>Le paquet contient six boulets et plus de gros billets.</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>Départ tardif</translation>
    </message>
    <message>
        <source>Your rival is one piece ahead.</source>
        <translation>Ton rival a une pièce d’avance.</translation>
    </message>
    <message>
        <source>Open tender</source>
        <translation>Appel d’offres</translation>
    </message>
    <message>
        <source>Two rivals want this contract.</source>
        <translation>Deux rivaux veulent ce contrat.</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>Le village</translation>
    </message>
    <message>
        <source>The Early Bird</source>
        <translation>Le Lève-tôt</translation>
    </message>
    <message>
        <source>Starts two pieces ahead.</source>
        <translation>Commence avec deux pièces d’avance.</translation>
    </message>
    <message>
        <source>The Rust Bucket</source>
        <translation>Le Tas de rouille</translation>
    </message>
    <message>
        <source>The Toll Keeper</source>
        <translation>La Péagère</translation>
    </message>
    <message>
        <source>The Road Hog</source>
        <translation>Le Chauffard</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>Le bourg</translation>
    </message>
    <message>
        <source>The Snob</source>
        <translation>Le Snob</translation>
    </message>
    <message>
        <source>The Landlord</source>
        <translation>Le Proprio</translation>
    </message>
    <message>
        <source>The Ringleader</source>
        <translation>Le Chef de bande</translation>
    </message>
    <message>
        <source>The Wrecker</source>
        <translation>Le Démolisseur</translation>
    </message>
    <message>
        <source>The Big City</source>
        <translation>La grande ville</translation>
    </message>
    <message>
        <source>The Inspector</source>
        <translation>L’Inspecteur</translation>
    </message>
    <message>
        <source>The Blackout</source>
        <translation>La Grande Panne</translation>
    </message>
    <message>
        <source>The Auditor</source>
        <translation>Le Contrôleur</translation>
    </message>
    <message>
        <source>The Kingpin</source>
        <translation>Le Caïd</translation>
    </message>
</context>
<context>
    <name>ShopScene</name>
    <message>
        <source>Shop</source>
        <translation>Boutique</translation>
    </message>
    <message>
        <source>Next contract</source>
        <translation>Contrat suivant</translation>
    </message>
    <message>
        <source>Reroll: {coins}</source>
        <translation>Relancer : {coins}</translation>
    </message>
    <message>
        <source>Safety first!</source>
        <translation>La sécurité d’abord !</translation>
    </message>
    <message>
        <source>Fresh from the back room.</source>
        <translation>Tout droit de la réserve.</translation>
    </message>
    <message>
        <source>Hard hat</source>
        <translation>Casque</translation>
    </message>
    <message>
        <source>Replaces one that you lost.</source>
        <translation>Remplace un casque perdu.</translation>
    </message>
</context>
<context>
    <name>SlipCard</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
</context>
<context>
    <name>SlipList</name>
    <message>
        <source>Tips for {name}</source>
        <translation>Conseils pour {name}</translation>
    </message>
    <message>
        <source>Tips for you</source>
        <translation>Conseils pour toi</translation>
    </message>
    <message>
        <source>Well played! The coach found no move that cost much.</source>
        <translation>Bien joué&#xa0;! Le coach n’a trouvé aucune grosse erreur.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Stopped!</source>
        <translation>Halte&#xa0;!</translation>
    </message>
    <message>
        <source>${amount}</source>
        <comment>millions</comment>
        <translation>{amount}&#xa0;$</translation>
    </message>
    <message>
        <source>VS</source>
        <comment>versus, between two players</comment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Everyone, look!</source>
        <translation>Regardez tous&#xa0;!</translation>
    </message>
    <message>
        <source>This is what {name} did.</source>
        <translation>Voici ce que {name} a fait.</translation>
    </message>
</context>
<context>
    <name>StandingCard</name>
    <message>
        <source>Resigned</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Deuxième</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>Troisième</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>Quatrième</translation>
    </message>
    <message>
        <source>Rating {rating} ({change})</source>
        <translation>Classement {rating} ({change})</translation>
    </message>
</context>
<context>
    <name>StartNews</name>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>Bâtiments&#xa0;: {built} sur {total}</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Suivant : {name}</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Classement {rating}</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Pas encore jouée</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>%n jour d’affilée</numerusform>
            <numerusform>%n jours d’affilée</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
    <message>
        <source>Collect perks and win nine contracts</source>
        <translation>Réunis des atouts, gagne neuf contrats</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>A game night at one screen</source>
        <translation>Soirée jeux sur un seul écran</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jouer à {game}</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Une partie à ton niveau</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>La ville</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>La donne du jour</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Gagne à ce tour</translation>
    </message>
    <message>
        <source>Continue the season</source>
        <translation>Reprendre la saison</translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n casque</numerusform>
            <numerusform>%n casques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n jeton</numerusform>
            <numerusform>%n jetons</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue the puzzle</source>
        <translation>Reprendre l’énigme</translation>
    </message>
    <message>
        <source>Continue the daily deal</source>
        <translation>Reprendre la donne du jour</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>Reprendre le chantier</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuer {game}</translation>
    </message>
    <message>
        <source>Against {rivals}</source>
        <translation>Contre {rivals}</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Assisted games</source>
        <translation>Parties assistées</translation>
    </message>
    <message>
        <source>Games with a hint, a move taken back or a stand-in count for no win, streak or best.</source>
        <translation>Une partie avec conseil, coup annulé ou remplaçant ne compte pas pour les victoires, séries ou records.</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Pas encore de match</translation>
    </message>
    <message>
        <source>Wins, streaks and ratings come from ordinary matches.</source>
        <translation>Les victoires, les séries et le classement viennent des matchs ordinaires.</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Aucune partie terminée</translation>
    </message>
    <message>
        <source>Play a game to its end, and it counts here.</source>
        <translation>Joue une partie jusqu’au bout, et elle comptera ici.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
</context>
<context>
    <name>StoryStrip</name>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>This card is not saved.</source>
        <translation>Cette carte n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>This build is not a card yet, and would be lost.</source>
        <translation>Cette construction n’est pas encore une carte et serait perdue.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Save card</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Les paquets</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Built block by block, it falls when this one goes on: {block}.</source>
        <translation>Construit bloc par bloc, ça tombe quand on pose celui-ci&#xa0;: {block}.</translation>
    </message>
    <message>
        <source>With the blocks a little off, it falls when this one goes on: {block}.</source>
        <translation>Avec des blocs un peu décalés, ça tombe quand on pose celui-ci&#xa0;: {block}.</translation>
    </message>
    <message>
        <source>Saved in {deck}. Build another!</source>
        <translation>Enregistrée dans «&#xa0;{deck}&#xa0;». Fais-en une autre&#xa0;!</translation>
    </message>
    <message>
        <source>Build anything with 3 to 10 blocks, and save it as a card.</source>
        <translation>Construis ce que tu veux avec 3 à 10 blocs, et fais-en une carte.</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Exchange</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Second exchange</source>
        <translation>Deuxième échange</translation>
    </message>
    <message>
        <source>Third exchange</source>
        <translation>Troisième échange</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Acheter</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Attendre</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>Trier mes cartes</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Hint. The game then counts as assisted</source>
        <translation>Conseil. La partie compte alors comme assistée</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>Suivre le conseil</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>Passer les coups des robots</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Compteur de cartes</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Tout le journal</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>Construire et gagner</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Turn block</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Clear table</source>
        <translation>Vider la table</translation>
    </message>
    <message>
        <source>Describe the card</source>
        <translation>Décrire la carte</translation>
    </message>
    <message>
        <source>Pick up a block first, then turn it.</source>
        <translation>Prends d’abord un bloc, puis tourne-le.</translation>
    </message>
    <message>
        <source>The table is already clear.</source>
        <translation>La table est déjà vide.</translation>
    </message>
</context>
<context>
    <name>TeamScore</name>
    <message>
        <source>Team {ours}, rivals {theirs}</source>
        <translation>Équipe {ours}, rivaux {theirs}</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivaux</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Best: {rating}</source>
        <translation>Record&#xa0;: {rating}</translation>
    </message>
    <message>
        <source>Still settling</source>
        <translation>Encore provisoire</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <translation>Assistées&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} sur {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Now: {count}</source>
        <translation>En cours&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Victoires d’affilée</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Matchs</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Chantiers</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Season contracts</source>
        <translation>Contrats de saison</translation>
    </message>
    <message>
        <source>Other challenges</source>
        <translation>Autres défis</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind} : {count}</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Fastest win, in rounds</source>
        <translation>Victoire éclair (manches)</translation>
    </message>
</context>
<context>
    <name>TimerDial</name>
    <message>
        <source>Timer</source>
        <translation>Chrono</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>One policeman stops a robber, but it takes two to stop a wrecking ball.</source>
        <translation>Un policier arrête un voleur, mais il en faut deux contre un boulet.</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>Tu peux garder {limit} cartes de chaque sorte. Joue ou défausse le reste.</translation>
    </message>
    <message>
        <source>You get no change. Whatever you pay above the price is lost.</source>
        <translation>On ne rend pas la monnaie. Ce que tu paies en trop est perdu.</translation>
    </message>
    <message>
        <source>Six of a kind wins a free piece, and six of one machine wins two.</source>
        <translation>Six cartes pareilles donnent une pièce gratuite, et six engins pareils en donnent deux.</translation>
    </message>
    <message>
        <source>Not sure? The bulb gives a hint, but the game then counts as assisted.</source>
        <translation>Tu hésites&#xa0;? L’ampoule donne un conseil, mais la partie compte alors comme assistée.</translation>
    </message>
    <message>
        <source>Saving your cards? Hold passes your turns until something is worth a look.</source>
        <translation>Tu gardes tes cartes&#xa0;? «&#xa0;Attendre&#xa0;» passe tes tours jusqu’à ce qu’il y ait du nouveau.</translation>
    </message>
</context>
<context>
    <name>TogetherScreen</name>
    <message>
        <source>Who is playing together?</source>
        <translation>Qui joue ?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tableau des scores</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Ajouter un rival</translation>
    </message>
    <message>
        <source>Count for our ratings</source>
        <translation>Compte pour le classement</translation>
    </message>
    <message>
        <source>Only the printed game can be rated, with no open hands or head start.</source>
        <translation>Seules les règles imprimées comptent, sans cartes sur table ni avance.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Une partie à ton niveau</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Pas de rival</translation>
    </message>
    <message>
        <source>Four can play at a time. Untick whoever sits this game out.</source>
        <translation>On joue à quatre au plus. Décoche qui passe son tour.</translation>
    </message>
    <message>
        <source>Add everyone who is playing: two people or more.</source>
        <translation>Ajoute tous ceux qui jouent : deux ou plus.</translation>
    </message>
    <message>
        <source>Tick everyone who is playing: two people or more.</source>
        <translation>Coche tous ceux qui jouent : deux ou plus.</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message numerus="yes">
        <source>{name}: %n star(s)</source>
        <translation>
            <numerusform>{name} : %n étoile</numerusform>
            <numerusform>{name} : %n étoiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>The numbers count the cards that you have not seen. A lit card would improve your hand.</source>
        <translation>Les nombres comptent les cartes que tu n’as pas vues. Une carte allumée améliorerait ta main.</translation>
    </message>
    <message>
        <source>Not yet seen: {cards}</source>
        <translation>Pas encore vues&#xa0;: {cards}</translation>
    </message>
    <message>
        <source>Cards not yet seen</source>
        <translation>Cartes pas encore vues</translation>
    </message>
    <message>
        <source>Next draw helps: {percent}%</source>
        <translation>Prochaine carte utile&#xa0;: {percent}&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Exchange playing cards to win money and more.</source>
        <translation>Échange des cartes de jeu pour gagner de l’argent, et plus.</translation>
    </message>
    <message>
        <source>Playing cards {count} / {limit}</source>
        <translation>Cartes de jeu {count} / {limit}</translation>
    </message>
    <message>
        <source>Action cards {count} / {limit}</source>
        <translation>Cartes action {count} / {limit}</translation>
    </message>
</context>
<context>
    <name>TryFrame</name>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
</context>
<context>
    <name>WinsModel</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Taux</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Entre humains</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} sur {games}</translation>
    </message>
</context>
<context>
    <name>WinsTable</name>
    <message>
        <source>Wins by table and rival</source>
        <translation>Victoires par table et par rival</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Exchange zone {number}</source>
        <translation>Zone d’échange {number}</translation>
    </message>
    <message>
        <source>Exchange anyway</source>
        <translation>Échanger quand même</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Échanger</translation>
    </message>
</context>
<context>
    <name>_DecisionCard</name>
    <message>
        <source>Watch</source>
        <translation>Voir</translation>
    </message>
</context>
<context>
    <name>_Picker</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
</TS>
