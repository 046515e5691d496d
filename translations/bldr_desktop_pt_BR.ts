<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<extra-origin>Model-translated. No native speaker has reviewed it.</extra-origin>
<context>
    <name>AboutDialog</name>
    <message>
        <source>About {app}</source>
        <translation>Sobre o {app}</translation>
    </message>
    <message>
        <source>This is an unofficial adaptation. The makers of the printed games have no part in it, and its pictures, sounds and words are its own.</source>
        <translation>Esta é uma adaptação não oficial. Os criadores dos jogos de mesa não participaram dela, e suas imagens, sons e textos são próprios.</translation>
    </message>
    <message>
        <source>Two building games for the whole family: BLDR and Block Rush.</source>
        <translation>Dois jogos de construção para toda a família: BLDR e Block Rush.</translation>
    </message>
    <message>
        <source>It uses Qt {version} under the GNU LGPL, version 3.</source>
        <translation>Usa o Qt {version} sob a licença GNU LGPL, versão 3.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
</context>
<context>
    <name>ActivityScreen</name>
    <message>
        <source>{game} practice</source>
        <translation>Treino de {game}</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>Tutorial de {game}</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Bringing your games over to this version…</source>
        <translation>Trazendo suas partidas para esta versão…</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation>Backups</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Fazendo o backup…</translation>
    </message>
    <message>
        <source>The backup cannot be written.</source>
        <translation>Não foi possível gravar o backup.</translation>
    </message>
    <message>
        <source>“{file}” holds all players, games, decks and house rules. On another computer, open it with Restore.</source>
        <translation>“{file}” contém todos os jogadores, partidas, baralhos e regras da casa. Em outro computador, abra-o com “Restaurar um backup”.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Backup feito</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Restaurando…</translation>
    </message>
    <message>
        <source>“{file}” cannot be restored.</source>
        <translation>Não foi possível restaurar “{file}”.</translation>
    </message>
    <message>
        <source>Players added: {count}</source>
        <translation>Jogadores adicionados: {count}</translation>
    </message>
    <message>
        <source>Results added: {count}</source>
        <translation>Resultados adicionados: {count}</translation>
    </message>
    <message>
        <source>Saved games added: {count}</source>
        <translation>Partidas salvas adicionadas: {count}</translation>
    </message>
    <message>
        <source>Decks and house rules added: {count}</source>
        <translation>Baralhos e regras da casa adicionados: {count}</translation>
    </message>
    <message>
        <source>All its players, games and decks were here already.</source>
        <translation>Todos os jogadores, partidas e baralhos dele já estavam aqui.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Backup restaurado</translation>
    </message>
    <message>
        <source>The file with the players&apos; records was damaged. It has been restored from its last good backup and the saved games, so only the very latest changes may be missing. The damaged file is kept here: {path}</source>
        <translation>O arquivo com os dados dos jogadores estava danificado. Ele foi restaurado com o último backup bom e as partidas salvas, então só as últimas mudanças podem faltar. O arquivo danificado fica aqui: {path}</translation>
    </message>
    <message>
        <source>Records restored</source>
        <translation>Dados restaurados</translation>
    </message>
    <message>
        <source>The settings that could not be read are back at their defaults. The old file is kept here: {path}</source>
        <translation>As configurações que não puderam ser lidas voltaram ao padrão. O arquivo antigo fica aqui: {path}</translation>
    </message>
    <message>
        <source>Settings reset</source>
        <translation>Configurações redefinidas</translation>
    </message>
</context>
<context>
    <name>Bldr</name>
    <message>
        <source>Wait for your turn.</source>
        <translation>Espere a sua vez.</translation>
    </message>
    <message>
        <source>Discard one card at a time.</source>
        <translation>Descarte uma carta de cada vez.</translation>
    </message>
    <message>
        <source>You can use only your own perks.</source>
        <translation>Você só pode usar os seus trunfos.</translation>
    </message>
    <message>
        <source>A perk takes one card.</source>
        <translation>Um trunfo aceita uma só carta.</translation>
    </message>
    <message>
        <source>{perk}: swap {card}</source>
        <translation>{perk}: substituir {card}</translation>
    </message>
    <message>
        <source>You pick from: {cards}</source>
        <translation>Você escolhe entre: {cards}</translation>
    </message>
    <message>
        <source>Playing cards go in the exchange zones.</source>
        <translation>As cartas de jogo vão nas áreas de troca.</translation>
    </message>
    <message>
        <source>Money buys only your own pieces.</source>
        <translation>O dinheiro só compra as suas próprias peças.</translation>
    </message>
    <message>
        <source>You have no policeman.</source>
        <translation>Você não tem nenhum policial.</translation>
    </message>
    <message>
        <source>Drag a set or a run here</source>
        <translation>Arraste para cá um grupo ou uma sequência</translation>
    </message>
    <message numerus="yes">
        <source>But the pile can pay only %n card(s).</source>
        <translation>
            <numerusform>Mas o monte só pode dar %n carta.</numerusform>
            <numerusform>Mas o monte só pode dar %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It pays nothing just now.</source>
        <translation>Agora isso não rende nada.</translation>
    </message>
    <message>
        <source>Wild = {cards}</source>
        <translation>Curinga = {cards}</translation>
    </message>
    <message>
        <source>Add any playing card.</source>
        <translation>Junte qualquer carta de jogo.</translation>
    </message>
    <message>
        <source>Add another {cards}, or its neighbours for a run.</source>
        <translation>Junte outra carta {cards}, ou as vizinhas para uma sequência.</translation>
    </message>
    <message>
        <source>To make a run, add: {cards}</source>
        <translation>Para uma sequência, junte: {cards}</translation>
    </message>
    <message>
        <source>To make a run, add {count} of these: {cards}</source>
        <translation>Para uma sequência, junte {count} destas: {cards}</translation>
    </message>
    <message>
        <source>${paid} of ${price} million</source>
        <translation>${paid} de ${price} milhões</translation>
    </message>
    <message>
        <source>Add {money} more.</source>
        <translation>Faltam {money}.</translation>
    </message>
    <message>
        <source>This wins the game!</source>
        <translation>Com isso você vence!</translation>
    </message>
    <message>
        <source>{money} too much, and you get no change.</source>
        <translation>{money} a mais, e não tem troco.</translation>
    </message>
    <message>
        <source>Just right!</source>
        <translation>Certinho!</translation>
    </message>
    <message>
        <source>{name} built all four pieces and won!</source>
        <translation>{name} construiu as quatro peças e venceu!</translation>
    </message>
    <message>
        <source>Will {name} call the police?</source>
        <translation>Será que {name} vai chamar a polícia?</translation>
    </message>
    <message>
        <source>{name} is playing…</source>
        <translation>{name} está jogando…</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw a card.</source>
        <translation>Sua vez, {name}! Pegue uma carta.</translation>
    </message>
    <message>
        <source>Your turn, {name}! Draw your cards.</source>
        <translation>Sua vez, {name}! Pegue suas cartas.</translation>
    </message>
    <message>
        <source>That is enough! Press Buy to build the piece.</source>
        <translation>Já dá! Aperte Comprar para construir a peça.</translation>
    </message>
    <message>
        <source>Too many playing cards. Exchange some, or drag one to the discard pile.</source>
        <translation>Cartas de jogo demais. Troque algumas ou arraste uma para o descarte.</translation>
    </message>
    <message>
        <source>Too many action cards. Play some, or drag one to the discard pile.</source>
        <translation>Cartas de ação demais. Jogue algumas ou arraste uma para o descarte.</translation>
    </message>
    <message>
        <source>Add more money, or take it back.</source>
        <translation>Ponha mais dinheiro ou pegue-o de volta.</translation>
    </message>
    <message>
        <source>Press Exchange to get your reward.</source>
        <translation>Aperte Trocar para ganhar seu prêmio.</translation>
    </message>
    <message>
        <source>You built all four pieces and won!</source>
        <translation>Você construiu as quatro peças e venceu!</translation>
    </message>
    <message>
        <source>Drag your police to the middle, or let it happen.</source>
        <translation>Arraste sua polícia para o centro ou deixe acontecer.</translation>
    </message>
    <message>
        <source>Your turn! Draw from the playing pile.</source>
        <translation>Sua vez! Pegue do monte de jogo.</translation>
    </message>
    <message>
        <source>You won a free piece! Drag its card onto your building.</source>
        <translation>Você ganhou uma peça grátis! Arraste a carta dela até sua construção.</translation>
    </message>
    <message>
        <source>You can afford a piece! Drag your money onto it.</source>
        <translation>Já dá para comprar uma peça! Arraste seu dinheiro até ela.</translation>
    </message>
    <message>
        <source>Drag a group to the middle, or keep it for a longer set or run.</source>
        <translation>Arraste uma combinação para o centro ou guarde-a para aumentá-la.</translation>
    </message>
    <message>
        <source>Drag a set or a run to the middle, or save your cards and end your turn.</source>
        <translation>Arraste um grupo ou uma sequência para o centro, ou guarde as cartas e encerre a vez.</translation>
    </message>
    <message>
        <source>Drag your robber onto a player, or end your turn.</source>
        <translation>Arraste seu ladrão até um jogador, ou passe a vez.</translation>
    </message>
    <message>
        <source>Drag your wrecking ball onto a built piece, or end your turn.</source>
        <translation>Arraste sua bola de demolição até uma peça construída, ou passe a vez.</translation>
    </message>
    <message>
        <source>Drag a card onto a lit perk, or end your turn.</source>
        <translation>Arraste uma carta até um trunfo aceso ou encerre a vez.</translation>
    </message>
    <message>
        <source>Nothing to play just now. End your turn.</source>
        <translation>Nada para jogar agora. Passe a vez.</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is wrecking your piece {piece}.</source>
        <translation>Cuidado, {target}! {name} quer derrubar sua peça {piece}.</translation>
    </message>
    <message>
        <source>Look out! {name} is wrecking your piece {piece}.</source>
        <translation>Cuidado! {name} vai demolir sua peça {piece}.</translation>
    </message>
    <message>
        <source>{target}, look out! {name} is robbing you.</source>
        <translation>Cuidado, {target}! {name} quer roubar você.</translation>
    </message>
    <message>
        <source>Look out! {name} is robbing you.</source>
        <translation>Cuidado! {name} está roubando você.</translation>
    </message>
    <message>
        <source>Over to {name}</source>
        <translation>Agora é com {name}</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Os outros, olhem para o lado!</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Ver minhas cartas</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>Você pode vencer agora mesmo!</translation>
    </message>
    <message>
        <source>Do you really want to end your turn?</source>
        <translation>Quer mesmo passar a vez?</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>Construir e vencer</translation>
    </message>
    <message>
        <source>With a hint the whole season is marked as assisted.</source>
        <translation>Com uma dica, a temporada toda fica marcada “com ajuda”.</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>Quer uma dica?</translation>
    </message>
    <message>
        <source>With a hint this game earns no stars.</source>
        <translation>Com dica, esta partida não dá estrelas.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Ver a dica</translation>
    </message>
    <message>
        <source>Welcome back! It is round {number}.</source>
        <translation>Que bom que voltou! É a rodada {number}.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Which card do you want for your {card}?</source>
        <translation>Que carta você quer no lugar de {card}?</translation>
    </message>
    <message>
        <source>Wreck your own piece?</source>
        <translation>Derrubar sua própria peça?</translation>
    </message>
    <message>
        <source>You would have to buy it again.</source>
        <translation>Você teria que comprá-la de novo.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Manter</translation>
    </message>
    <message>
        <source>Wreck it</source>
        <translation>Derrubar</translation>
    </message>
    <message>
        <source>${amount} million</source>
        <translation>${amount} milhões</translation>
    </message>
    <message>
        <source>Forklift</source>
        <translation>Empilhadeira</translation>
    </message>
    <message>
        <source>Bulldozer</source>
        <translation>Trator</translation>
    </message>
    <message>
        <source>Cement mixer</source>
        <translation>Betoneira</translation>
    </message>
    <message>
        <source>Crane</source>
        <translation>Guindaste</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Curinga</translation>
    </message>
    <message>
        <source>Robber</source>
        <translation>Ladrão</translation>
    </message>
    <message>
        <source>Wrecking ball</source>
        <translation>Bola de demolição</translation>
    </message>
    <message>
        <source>Policeman</source>
        <translation>Policial</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a robber.</source>
        <translation>
            <numerusform>É preciso %n policial para deter um ladrão.</numerusform>
            <numerusform>São precisos %n policiais para deter um ladrão.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n policeman(s) to stop a wrecking ball.</source>
        <translation>
            <numerusform>É preciso %n policial para deter uma bola de demolição.</numerusform>
            <numerusform>São precisos %n policiais para deter uma bola de demolição.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wild: it stands for any number or machine in a set or a run.</source>
        <translation>Curinga: vale por qualquer número ou máquina em um grupo ou uma sequência.</translation>
    </message>
    <message>
        <source>Robber: drop it on another player to take two of their action cards.</source>
        <translation>Ladrão: solte-o sobre outro jogador para pegar duas cartas de ação dele.</translation>
    </message>
    <message>
        <source>Wrecking ball: drop it on a built piece to knock it down.</source>
        <translation>Bola de demolição: solte-a sobre uma peça construída para derrubá-la.</translation>
    </message>
    <message>
        <source>Policeman: keep him. One stops a robber, and two stop a wrecking ball.</source>
        <translation>Policial: guarde-o. Um detém um ladrão, e dois detêm uma bola de demolição.</translation>
    </message>
    <message>
        <source>{card}: worth nothing, but a robber may take it instead of real money.</source>
        <translation>{card}: não vale nada, mas um ladrão pode levá-la no lugar de dinheiro de verdade.</translation>
    </message>
    <message>
        <source>{card}: drop money on one of your pieces to buy it.</source>
        <translation>{card}: solte dinheiro sobre uma das suas peças para comprá-la.</translation>
    </message>
    <message>
        <source>{card}: sets of machines pay extra. Runs go 10, J, Q, K, A.</source>
        <translation>{card}: grupos de máquinas rendem mais. A sequência é 10, J, Q, K, A.</translation>
    </message>
    <message>
        <source>Set of {count} machines</source>
        <translation>Grupo de {count} máquinas</translation>
    </message>
    <message>
        <source>Run of {count}</source>
        <translation>Sequência de {count}</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Set of {count}</source>
        <translation>Grupo de {count}</translation>
    </message>
    <message>
        <source>{perk}: throw in {card}</source>
        <translation>{perk}: entregar {card}</translation>
    </message>
    <message>
        <source>{perk}: swap {card} for {wanted}</source>
        <translation>{perk}: substituir {card} por {wanted}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s)</source>
        <translation>
            <numerusform>Pegar %n carta</numerusform>
            <numerusform>Pegar %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw first.</source>
        <translation>Primeiro pegue do monte.</translation>
    </message>
    <message>
        <source>You have already drawn this turn.</source>
        <translation>Você já pegou do monte nesta vez.</translation>
    </message>
    <message>
        <source>You have too few policemen.</source>
        <translation>Você não tem policiais suficientes.</translation>
    </message>
    <message>
        <source>That perk works by itself.</source>
        <translation>Esse trunfo funciona sozinho.</translation>
    </message>
    <message>
        <source>That perk is not ready again yet.</source>
        <translation>Esse trunfo ainda não está pronto de novo.</translation>
    </message>
    <message>
        <source>That perk does not take that card.</source>
        <translation>Esse trunfo não aceita essa carta.</translation>
    </message>
    <message>
        <source>You only discard when you have more than {limit} cards in that hand.</source>
        <translation>Você só descarta se tiver mais de {limit} cartas nessa mão.</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>Você pode guardar {limit} cartas em cada mão. Jogue ou descarte o resto.</translation>
    </message>
    <message>
        <source>{card}: match it with the same number, or make a run of three or more.</source>
        <translation>{card}: junte com o mesmo número, ou faça uma sequência de três ou mais.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Arranha-céu</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Estádio</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aeroporto</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museu</translation>
    </message>
    <message>
        <source>{count} of 4 pieces</source>
        <translation>{count} de 4 peças</translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n peça grátis</numerusform>
            <numerusform>%n peças grátis</numerusform>
        </translation>
    </message>
    <message>
        <source>Used up.</source>
        <translation>Esgotado.</translation>
    </message>
    <message>
        <source>Not ready in this turn.</source>
        <translation>Não está pronto nesta vez.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) left.</source>
        <translation>
            <numerusform>Resta %n uso.</numerusform>
            <numerusform>Restam %n usos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You</source>
        <comment>the only person at the table</comment>
        <translation>Você</translation>
    </message>
    <message>
        <source>Level {number} of {count}</source>
        <translation>Nível {number} de {count}</translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carta de jogo</numerusform>
            <numerusform>%n cartas de jogo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carta de ação</numerusform>
            <numerusform>%n cartas de ação</numerusform>
        </translation>
    </message>
    <message>
        <source>Known to hold: {cards}</source>
        <translation>Com certeza tem: {cards}</translation>
    </message>
    <message>
        <source>Run {low} to {high}</source>
        <translation>Sequência de {low} a {high}</translation>
    </message>
    <message>
        <source>{count} of a kind ({rank})</source>
        <translation>{count} iguais ({rank})</translation>
    </message>
    <message>
        <source>{exchange}: {reward}</source>
        <translation>{exchange}: {reward}</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Pegar carta</translation>
    </message>
    <message>
        <source>Exchange {cards}</source>
        <translation>Trocar {cards}</translation>
    </message>
    <message>
        <source>Take piece {piece}</source>
        <translation>Pegar a peça {piece}</translation>
    </message>
    <message>
        <source>Buy piece {piece} with {money}</source>
        <translation>Comprar a peça {piece} com {money}</translation>
    </message>
    <message>
        <source>Rob {name}</source>
        <translation>Roubar {name}</translation>
    </message>
    <message>
        <source>Wreck piece {piece} of {name}</source>
        <translation>Derrubar a peça {piece} de {name}</translation>
    </message>
    <message>
        <source>Call the police</source>
        <translation>Chamar a polícia</translation>
    </message>
    <message>
        <source>Let it happen</source>
        <translation>Deixar acontecer</translation>
    </message>
    <message>
        <source>Discard {card}</source>
        <translation>Descartar {card}</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Passar a vez</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida acabou.</translation>
    </message>
    <message>
        <source>Pick your free piece first.</source>
        <translation>Escolha sua peça grátis primeiro.</translation>
    </message>
    <message>
        <source>Only six of a kind wins a free piece.</source>
        <translation>Só seis iguais dão uma peça grátis.</translation>
    </message>
    <message>
        <source>The attack needs an answer first.</source>
        <translation>Primeiro é preciso responder ao ataque.</translation>
    </message>
    <message>
        <source>Keep your policeman until someone attacks you.</source>
        <translation>Guarde seu policial até alguém atacar você.</translation>
    </message>
    <message>
        <source>You do not have those cards.</source>
        <translation>Você não tem essas cartas.</translation>
    </message>
    <message>
        <source>Only playing cards go in here.</source>
        <translation>Aqui só entram cartas de jogo.</translation>
    </message>
    <message>
        <source>Those cards are not a set or a run yet.</source>
        <translation>Essas cartas ainda não são um grupo nem uma sequência.</translation>
    </message>
    <message>
        <source>Six cards at most. Split a long run in two.</source>
        <translation>No máximo seis cartas. Divida uma sequência longa em duas.</translation>
    </message>
    <message>
        <source>Cards must be all the same, or all in a row.</source>
        <translation>As cartas devem ser todas iguais ou todas seguidas.</translation>
    </message>
    <message>
        <source>Those cards are too far apart for a run.</source>
        <translation>Essas cartas estão longe demais para uma sequência.</translation>
    </message>
    <message>
        <source>The Crane is the top card. No 2 comes after it.</source>
        <translation>O Guindaste é a carta mais alta. Depois dele não vem o 2.</translation>
    </message>
    <message>
        <source>Only money buys a piece.</source>
        <translation>Só dinheiro compra uma peça.</translation>
    </message>
    <message>
        <source>That is not enough money yet.</source>
        <translation>Esse dinheiro ainda não dá.</translation>
    </message>
    <message>
        <source>In this game you must pay the exact price.</source>
        <translation>Nesta partida você deve pagar o preço exato.</translation>
    </message>
    <message>
        <source>There is no such piece.</source>
        <translation>Essa peça não existe.</translation>
    </message>
    <message>
        <source>That piece is already built.</source>
        <translation>Essa peça já está construída.</translation>
    </message>
    <message>
        <source>Only a built piece can be wrecked.</source>
        <translation>Só dá para derrubar uma peça construída.</translation>
    </message>
    <message>
        <source>Nobody sits there.</source>
        <translation>Não tem ninguém nesse lugar.</translation>
    </message>
    <message>
        <source>You cannot rob yourself.</source>
        <translation>Você não pode roubar suas próprias cartas.</translation>
    </message>
    <message>
        <source>They have no action cards to take.</source>
        <translation>Esse jogador não tem cartas de ação.</translation>
    </message>
    <message>
        <source>Trade sets and runs for money, and be the first to finish your building.</source>
        <translation>Troque grupos e sequências por dinheiro e termine sua construção antes de todos.</translation>
    </message>
    <message>
        <source>Best exchange</source>
        <translation>Melhor troca</translation>
    </message>
    <message>
        <source>Tab, ↑ ↓</source>
        <translation>Tab, ↑ ↓</translation>
    </message>
    <message>
        <source>Go to another part of the table</source>
        <translation>Ir para outra parte da mesa</translation>
    </message>
    <message>
        <source>Go from card to card</source>
        <translation>Passar de carta em carta</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Select a card, or put the selected cards here</source>
        <translation>Escolher uma carta, ou pôr aqui as escolhidas</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Send a card where it belongs, or confirm</source>
        <translation>Mandar uma carta para o lugar dela, ou confirmar</translation>
    </message>
    <message>
        <source>Put cards in that exchange zone</source>
        <translation>Pôr cartas nessa área de troca</translation>
    </message>
    <message>
        <source>Take the card to a perk that can be used, which Space then uses</source>
        <translation>Levar a carta a um trunfo disponível; Espaço o usa</translation>
    </message>
    <message>
        <source>Shift + ← →</source>
        <translation>Shift + ← →</translation>
    </message>
    <message>
        <source>Move a card along your hand</source>
        <translation>Mover uma carta na sua mão</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Discard a card</source>
        <translation>Descartar uma carta</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Put cards back in your hand</source>
        <translation>Devolver as cartas à sua mão</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Pegar do monte</translation>
    </message>
    <message>
        <source>Make the first, second or third exchange</source>
        <translation>Fazer a primeira, segunda ou terceira troca</translation>
    </message>
    <message>
        <source>Buy the piece that your money is on, or the best offer</source>
        <translation>Comprar a peça onde está seu dinheiro, ou a melhor oferta</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Todo o registro</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>Ordenar minhas cartas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Follow the hint, or make the winning move</source>
        <translation>Seguir a dica, ou fazer a jogada da vitória</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>Pular as jogadas dos robôs</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Contador de cartas</translation>
    </message>
    <message>
        <source>You were attacked.</source>
        <translation>Atacaram você.</translation>
    </message>
    <message>
        <source>A rival needs just one more piece.</source>
        <translation>Falta só uma peça para um rival.</translation>
    </message>
    <message>
        <source>You have a better exchange.</source>
        <translation>Você tem uma troca melhor.</translation>
    </message>
    <message>
        <source>You can afford a piece!</source>
        <translation>Já dá para comprar uma peça!</translation>
    </message>
    <message>
        <source>A perk could improve your hand.</source>
        <translation>Um trunfo pode melhorar sua mão.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Sua mão está cheia.</translation>
    </message>
    <message>
        <source>You have a new target.</source>
        <translation>Você tem um novo alvo.</translation>
    </message>
    <message>
        <source>Draw for me</source>
        <translation>Pegar cartas por mim</translation>
    </message>
    <message>
        <source>End my turn when I have no other move</source>
        <translation>Passar a vez se eu não tiver outra jogada</translation>
    </message>
    <message>
        <source>Offer to hold until something happens</source>
        <translation>Oferecer esperar até algo acontecer</translation>
    </message>
    <message>
        <source>Keep the bots’ turns short</source>
        <translation>Encurtar a vez dos robôs</translation>
    </message>
    <message>
        <source>Show what I can exchange and buy</source>
        <translation>Mostrar o que posso trocar e comprar</translation>
    </message>
    <message>
        <source>Exchange and buy on the drop, without confirming</source>
        <translation>Trocar e comprar ao soltar, sem confirmar</translation>
    </message>
    <message>
        <source>Recap what happened</source>
        <translation>Resumir o que aconteceu</translation>
    </message>
    <message>
        <source>Your cards are already in order.</source>
        <translation>Suas cartas já estão em ordem.</translation>
    </message>
    <message>
        <source>Hold: pass my turns until something is worth a look</source>
        <translation>Esperar: passar minha vez até surgir algo interessante</translation>
    </message>
    <message>
        <source>You have no perk to use just now.</source>
        <translation>Você não tem trunfo para usar agora.</translation>
    </message>
</context>
<context>
    <name>BldrGoals</name>
    <message numerus="yes">
        <source>Win within %n round(s)</source>
        <translation>
            <numerusform>Vença em até %n rodada</numerusform>
            <numerusform>Vença em até %n rodadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n piece(s)</source>
        <translation>
            <numerusform>Vença por %n peça</numerusform>
            <numerusform>Vença por %n peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Exchange a run of {number}</source>
        <translation>Troque uma sequência de {number}</translation>
    </message>
    <message>
        <source>Exchange {number} of a kind</source>
        <translation>Troque {number} iguais</translation>
    </message>
    <message>
        <source>Overpay by at most {millions} in all</source>
        <translation>Pague até {millions} a mais, no total</translation>
    </message>
    <message numerus="yes">
        <source>Build %n piece(s) in one turn</source>
        <translation>
            <numerusform>Construa %n peça na mesma vez</numerusform>
            <numerusform>Construa %n peças na mesma vez</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make at most %n exchange(s)</source>
        <translation>
            <numerusform>Faça no máximo %n troca</numerusform>
            <numerusform>Faça no máximo %n trocas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard at most %n card(s)</source>
        <translation>
            <numerusform>Descarte no máximo %n carta</numerusform>
            <numerusform>Descarte no máximo %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack at most %n time(s)</source>
        <translation>
            <numerusform>Ataque no máximo %n vez</numerusform>
            <numerusform>Ataque no máximo %n vezes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lose at most %n piece(s)</source>
        <translation>
            <numerusform>Perca no máximo %n peça</numerusform>
            <numerusform>Perca no máximo %n peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rob %n time(s)</source>
        <translation>
            <numerusform>Roube %n vez</numerusform>
            <numerusform>Roube %n vezes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Block %n attack(s)</source>
        <translation>
            <numerusform>Impeça %n ataque</numerusform>
            <numerusform>Impeça %n ataques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wreck %n piece(s)</source>
        <translation>
            <numerusform>Derrube %n peça</numerusform>
            <numerusform>Derrube %n peças</numerusform>
        </translation>
    </message>
    <message>
        <source>Never overpay</source>
        <translation>Nunca pague a mais</translation>
    </message>
    <message>
        <source>Never discard</source>
        <translation>Nunca descarte</translation>
    </message>
    <message>
        <source>Win without attacking</source>
        <translation>Vença sem atacar</translation>
    </message>
    <message>
        <source>Lose no piece</source>
        <translation>Não perca peças</translation>
    </message>
</context>
<context>
    <name>BldrOptions</name>
    <message>
        <source>Open hands</source>
        <translation>Cartas abertas</translation>
    </message>
    <message>
        <source>Hidden hands</source>
        <translation>Cartas escondidas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Structure of player {number}</source>
        <translation>Construção do jogador {number}</translation>
    </message>
    <message>
        <source>Any building</source>
        <translation>Qualquer construção</translation>
    </message>
    <message>
        <source>Everyone’s cards lie face up, so you all watch and help. It is not rated.</source>
        <translation>As cartas ficam à mostra: todos veem e ajudam. Não vale força.</translation>
    </message>
    <message>
        <source>The others look away during your turn.</source>
        <translation>Os outros não olham durante a sua vez.</translation>
    </message>
</context>
<context>
    <name>BldrTable</name>
    <message>
        <source>BLDR table</source>
        <translation>Mesa de BLDR</translation>
    </message>
</context>
<context>
    <name>BldrTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>Sair do tutorial</translation>
    </message>
    <message>
        <source>Longer sets and runs pay more, so it can be wise to save your cards.</source>
        <translation>Grupos e sequências maiores rendem mais, então pode valer a pena guardar as cartas.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bela obra!</translation>
    </message>
</context>
<context>
    <name>BldrUi</name>
    <message>
        <source>Head start</source>
        <translation>Vantagem</translation>
    </message>
    <message>
        <source>Big head start</source>
        <translation>Muita vantagem</translation>
    </message>
</context>
<context>
    <name>BlockRushGoals</name>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Faça %n ponto</numerusform>
            <numerusform>Faça %n pontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>Vença por %n ponto</numerusform>
            <numerusform>Vença por %n pontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n card(s)</source>
        <translation>
            <numerusform>Termine %n carta</numerusform>
            <numerusform>Termine %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish %n three-point card(s)</source>
        <translation>
            <numerusform>Termine %n carta de 3 pontos</numerusform>
            <numerusform>Termine %n cartas de 3 pontos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in one turn</source>
        <translation>
            <numerusform>Faça %n ponto em uma rodada</numerusform>
            <numerusform>Faça %n pontos em uma rodada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s) in every turn</source>
        <translation>
            <numerusform>Faça %n ponto em cada rodada</numerusform>
            <numerusform>Faça %n pontos em cada rodada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finish a card within %n second(s)</source>
        <translation>
            <numerusform>Termine uma carta em até %n segundo</numerusform>
            <numerusform>Termine uma carta em até %n segundos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reject at most %n card(s)</source>
        <translation>
            <numerusform>Recuse no máximo %n carta</numerusform>
            <numerusform>Recuse no máximo %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Reject no card</source>
        <translation>Não recuse cartas</translation>
    </message>
</context>
<context>
    <name>BlockRushUi</name>
    <message>
        <source>Copy the pictured structures with ten wooden blocks before the timer runs out.</source>
        <translation>Copie as figuras com dez blocos de madeira antes que o tempo acabe.</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Mais tempo</translation>
    </message>
    <message>
        <source>Time and outlines</source>
        <translation>Tempo e contornos</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best turn</source>
        <translation>Melhor rodada</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Espaço ou Enter</translation>
    </message>
    <message>
        <source>Roll, start or resume; pick up or set down a block</source>
        <translation>Rolar, começar ou continuar; pegar ou soltar um bloco</translation>
    </message>
    <message>
        <source>Pick up that block, from the tray or the table</source>
        <translation>Pegar esse bloco, da bandeja ou da mesa</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>Setas</translation>
    </message>
    <message>
        <source>Choose a block, while none is held</source>
        <translation>Escolher um bloco, se não estiver segurando nenhum</translation>
    </message>
    <message>
        <source>Move the held block one step; three with Shift</source>
        <translation>Mover o bloco um passo; três com Shift</translation>
    </message>
    <message>
        <source>Turn the held block</source>
        <translation>Girar o bloco que está na mão</translation>
    </message>
    <message>
        <source>Set the held block down</source>
        <translation>Soltar o bloco que está na mão</translation>
    </message>
    <message>
        <source>Esc or Delete</source>
        <translation>Esc ou Delete</translation>
    </message>
    <message>
        <source>Put the held block back in the tray</source>
        <translation>Devolver o bloco à bandeja</translation>
    </message>
    <message>
        <source>Clear the table</source>
        <translation>Limpar a mesa</translation>
    </message>
    <message>
        <source>Describe the card to a screen reader</source>
        <translation>Descrever a carta para o leitor de tela</translation>
    </message>
    <message>
        <source>Reject the card, in the expert variant</source>
        <translation>Recusar a carta, na variante avançada</translation>
    </message>
    <message>
        <source>Pause or resume</source>
        <translation>Pausar ou continuar</translation>
    </message>
    <message>
        <source>Skip the bots’ turns</source>
        <translation>Pular a vez dos robôs</translation>
    </message>
</context>
<context>
    <name>BuildArea</name>
    <message>
        <source>Building table</source>
        <translation>Mesa de construção</translation>
    </message>
    <message>
        <source>Keys 1 to 0 pick up a block, Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>As teclas de 1 a 0 pegam um bloco, Esquerda e Direita o movem, Cima o gira e Baixo o solta.</translation>
    </message>
</context>
<context>
    <name>BuildingCard</name>
    <message>
        <source>Airplane</source>
        <translation>Avião</translation>
    </message>
    <message>
        <source>Aqueduct</source>
        <translation>Aqueduto</translation>
    </message>
    <message>
        <source>Balancing act</source>
        <translation>Equilibrista</translation>
    </message>
    <message>
        <source>Bed</source>
        <translation>Cama</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Bota</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Garrafa</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Ponte</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cacto</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Bolo</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Camelo</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>Vela</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Carro</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>Caterpillar</source>
        <translation>Lagarta</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Cadeira</translation>
    </message>
    <message>
        <source>Church</source>
        <translation>Igreja</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Caranguejo</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Coroa</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Xícara</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinossauro</translation>
    </message>
    <message>
        <source>Diver</source>
        <translation>Mergulhador</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Cachorro</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragão</translation>
    </message>
    <message>
        <source>Drawbridge</source>
        <translation>Ponte levadiça</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fábrica</translation>
    </message>
    <message>
        <source>Fence</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Pinheiro</translation>
    </message>
    <message>
        <source>Fireplace</source>
        <translation>Lareira</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>Flamingo</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Chafariz</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portão</translation>
    </message>
    <message>
        <source>Giraffe</source>
        <translation>Girafa</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martelo</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Chapéu</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Helicóptero</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cavalo</translation>
    </message>
    <message>
        <source>House</source>
        <translation>Casa</translation>
    </message>
    <message>
        <source>House of cards</source>
        <translation>Castelo de cartas</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Leaning tower</source>
        <translation>Torre inclinada</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Llama</source>
        <translation>Lhama</translation>
    </message>
    <message>
        <source>Monument</source>
        <translation>Monumento</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Cogumelo</translation>
    </message>
    <message>
        <source>Ocean liner</source>
        <translation>Navio</translation>
    </message>
    <message>
        <source>Pagoda</source>
        <translation>Templo chinês</translation>
    </message>
    <message>
        <source>Palace</source>
        <translation>Palácio</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periscópio</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Pódio</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pirâmide</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Reindeer</source>
        <translation>Rena</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robô</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Shrine gate</source>
        <translation>Torii</translation>
    </message>
    <message>
        <source>Signpost</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Skateboard</source>
        <translation>Skate</translation>
    </message>
    <message>
        <source>Skyline</source>
        <translation>Cidade grande</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Sofa</source>
        <translation>Sofá</translation>
    </message>
    <message>
        <source>Sphinx</source>
        <translation>Esfinge</translation>
    </message>
    <message>
        <source>Spool</source>
        <translation>Carretel</translation>
    </message>
    <message>
        <source>Coil spring</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escadaria</translation>
    </message>
    <message>
        <source>Steamboat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>Poste de luz</translation>
    </message>
    <message>
        <source>Submarine</source>
        <translation>Submarino</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Temple</source>
        <translation>Templo</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torre</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Prefeitura</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trem</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árvore</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Troféu</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Caminhão</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipa</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Caixa-d’água</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Baleia</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Janela</translation>
    </message>
</context>
<context>
    <name>CardButton</name>
    <message>
        <source>New</source>
        <comment>a card</comment>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Match!</source>
        <comment>a card that completes a set or a run</comment>
        <translation>Combina!</translation>
    </message>
    <message>
        <source>Better!</source>
        <comment>a card that lengthens a set or a run</comment>
        <translation>Melhor!</translation>
    </message>
</context>
<context>
    <name>CardCounter</name>
    <message>
        <source>Printed game: {number}</source>
        <translation>Jogo original: {number}</translation>
    </message>
    <message>
        <source>Less: {name}</source>
        <translation>Menos: {name}</translation>
    </message>
    <message>
        <source>More: {name}</source>
        <translation>Mais: {name}</translation>
    </message>
</context>
<context>
    <name>CardLayer</name>
    <message>
        <source>{card}, in zone {number}</source>
        <translation>{card}, na área {number}</translation>
    </message>
    <message>
        <source>{card}, on piece {piece}</source>
        <translation>{card}, na peça {piece}</translation>
    </message>
    <message>
        <source>{card}, new</source>
        <translation>{card}, carta nova</translation>
    </message>
</context>
<context>
    <name>CardPicker</name>
    <message>
        <source>Building cards</source>
        <translation>Cartas de construção</translation>
    </message>
</context>
<context>
    <name>CardStand</name>
    <message>
        <source>Card, face down</source>
        <translation>Carta virada para baixo</translation>
    </message>
</context>
<context>
    <name>ChallengeEnding</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Sequência: %n dia</numerusform>
            <numerusform>Sequência: %n dias</numerusform>
        </translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>Next job</source>
        <translation>Próxima obra</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>A cidade</translation>
    </message>
</context>
<context>
    <name>ChallengeWords</name>
    <message>
        <source>Win the game</source>
        <translation>Vença a partida</translation>
    </message>
    <message>
        <source>Daily deal {date}</source>
        <translation>Desafio diário {date}</translation>
    </message>
    <message>
        <source>Season, stage {number}</source>
        <translation>Temporada, etapa {number}</translation>
    </message>
    <message>
        <source>Stars: {earned} of {total}</source>
        <translation>Estrelas: {earned} de {total}</translation>
    </message>
    <message>
        <source>Scored {score}</source>
        <translation>Pontos: {score}</translation>
    </message>
    <message>
        <source>Won {score}</source>
        <translation>Vitória {score}</translation>
    </message>
    <message>
        <source>Lost {score}</source>
        <translation>Derrota {score}</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>Jogue com o código {code}</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Evolução da força</translation>
    </message>
    <message>
        <source>Scores over time</source>
        <translation>Evolução dos pontos</translation>
    </message>
    <message>
        <source>Share of games won</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas as partidas</translation>
    </message>
    <message numerus="yes">
        <source>Last %n game(s)</source>
        <translation>
            <numerusform>Última %n partida</numerusform>
            <numerusform>Últimas %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontuação</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Recorde até agora</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
</context>
<context>
    <name>CityMap</name>
    <message>
        <source>Map of the city</source>
        <translation>Mapa da cidade</translation>
    </message>
    <message>
        <source>The arrow keys go from lot to lot.</source>
        <translation>As setas vão de um terreno a outro.</translation>
    </message>
</context>
<context>
    <name>CityScreen</name>
    <message>
        <source>The city</source>
        <translation>A cidade</translation>
    </message>
    <message>
        <source>Built: {building}</source>
        <translation>Obra pronta: {building}</translation>
    </message>
    <message>
        <source>Every building stands. Well built!</source>
        <translation>Todos os prédios estão de pé. Bela obra!</translation>
    </message>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>Prédios: {built} de {total}</translation>
    </message>
    <message>
        <source>Pick a lot with a rival on it. Each win raises a building.</source>
        <translation>Escolha um terreno com um rival. Cada vitória ergue um prédio.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>{reason} End your turn.</source>
        <translation>{reason} Passe a vez.</translation>
    </message>
    <message>
        <source>{move}. {reason}</source>
        <translation>{move}. {reason}</translation>
    </message>
    <message>
        <source>Played: {move}</source>
        <translation>Jogada: {move}</translation>
    </message>
    <message>
        <source>Better: {advice}</source>
        <translation>Melhor: {advice}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Rodada {number}</translation>
    </message>
    <message>
        <source>Cost {share} of the chance to win</source>
        <translation>Custou {share} da chance de vencer</translation>
    </message>
    <message>
        <source>Best decision: worth {share}</source>
        <translation>Melhor decisão: valeu {share}</translation>
    </message>
    <message>
        <source>Instead of: {move}</source>
        <translation>Em vez de: {move}</translation>
    </message>
    <message>
        <source>About {share} of this game was luck.</source>
        <translation>Cerca de {share} desta partida foi sorte.</translation>
    </message>
    <message>
        <source>Every turn starts that way.</source>
        <translation>Sua vez sempre começa assim.</translation>
    </message>
    <message>
        <source>You can win this turn!</source>
        <translation>Você pode vencer agora!</translation>
    </message>
    <message numerus="yes">
        <source>Six of a kind wins you %n free piece(s).</source>
        <translation>
            <numerusform>Seis iguais dão a você %n peça grátis.</numerusform>
            <numerusform>Seis iguais dão a você %n peças grátis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n action card(s), and with luck your last piece.</source>
        <translation>
            <numerusform>Você ganha %n carta de ação e, com sorte, sua última peça.</numerusform>
            <numerusform>Você ganha %n cartas de ação e, com sorte, sua última peça.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand is full, and this pays %n action card(s).</source>
        <translation>
            <numerusform>Sua mão está cheia, e isto rende %n carta de ação.</numerusform>
            <numerusform>Sua mão está cheia, e isto rende %n cartas de ação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A rival needs just one more piece, so take %n action card(s) now.</source>
        <translation>
            <numerusform>Falta só uma peça para um rival, então pegue %n carta de ação agora.</numerusform>
            <numerusform>Falta só uma peça para um rival, então pegue %n cartas de ação agora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing in your hand pays more: %n action card(s).</source>
        <translation>
            <numerusform>Nada na sua mão rende mais: %n carta de ação.</numerusform>
            <numerusform>Nada na sua mão rende mais: %n cartas de ação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It pays %n action card(s).</source>
        <translation>
            <numerusform>Rende %n carta de ação.</numerusform>
            <numerusform>Rende %n cartas de ação.</numerusform>
        </translation>
    </message>
    <message>
        <source>No piece you need costs more, so you save {money}.</source>
        <translation>Nenhuma peça que falta custa mais, então você economiza {money}.</translation>
    </message>
    <message>
        <source>You save {money}.</source>
        <translation>Você economiza {money}.</translation>
    </message>
    <message>
        <source>That is the exact price, so nothing is wasted.</source>
        <translation>É o preço exato, então nada se perde.</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have too many cards to keep.</source>
        <translation>Você perde {money}, mas tem cartas demais para guardar.</translation>
    </message>
    <message>
        <source>It wastes {money}, but you have no closer way to pay for it.</source>
        <translation>Você perde {money}, mas não tem como pagar mais certinho.</translation>
    </message>
    <message>
        <source>It wastes {money}, but a piece cannot be robbed.</source>
        <translation>Você perde {money}, mas uma peça não pode ser roubada.</translation>
    </message>
    <message>
        <source>{name} cannot have the police to stop you.</source>
        <translation>{name} não tem como ter policiais suficientes para deter você.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s), and no rival has more.</source>
        <translation>
            <numerusform>{name} tem %n carta de ação, e nenhum rival tem mais.</numerusform>
            <numerusform>{name} tem %n cartas de ação, e nenhum rival tem mais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n action card(s) to take from.</source>
        <translation>
            <numerusform>{name} tem %n carta de ação na mão.</numerusform>
            <numerusform>{name} tem %n cartas de ação na mão.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rival has built more, and that piece costs {money}.</source>
        <translation>Nenhum rival construiu mais, e essa peça custa {money}.</translation>
    </message>
    <message>
        <source>That piece costs {money} to build again.</source>
        <translation>Reconstruir essa peça custa {money}.</translation>
    </message>
    <message>
        <source>One policeman stops the robber.</source>
        <translation>Um policial detém o ladrão.</translation>
    </message>
    <message>
        <source>Two policemen save a piece worth {money}.</source>
        <translation>Dois policiais salvam uma peça que vale {money}.</translation>
    </message>
    <message>
        <source>You do not have enough policemen to stop it.</source>
        <translation>Você não tem policiais suficientes para impedir.</translation>
    </message>
    <message>
        <source>Your police may be worth more later.</source>
        <translation>Seus policiais podem valer mais depois.</translation>
    </message>
    <message>
        <source>You have too many cards, and yours pay just as much without it.</source>
        <translation>Você tem cartas demais, e as outras rendem o mesmo sem esta.</translation>
    </message>
    <message>
        <source>You have too many cards, and the others are worth keeping.</source>
        <translation>Você tem cartas demais, e vale a pena guardar as outras.</translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a run.</source>
        <translation>
            <numerusform>Guarde “{cards}”: há %n carta não vista que faria uma sequência.</numerusform>
            <numerusform>Guarde “{cards}”: há %n cartas não vistas que fariam uma sequência.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make a set.</source>
        <translation>
            <numerusform>Guarde “{cards}”: há %n carta não vista que faria um grupo.</numerusform>
            <numerusform>Guarde “{cards}”: há %n cartas não vistas que fariam um grupo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep {cards}, as %n unseen card(s) would make them pay more.</source>
        <translation>
            <numerusform>Guarde “{cards}”: há %n carta não vista que melhoraria a troca.</numerusform>
            <numerusform>Guarde “{cards}”: há %n cartas não vistas que melhorariam a troca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep {cards} for now: robbers cannot take playing cards.</source>
        <translation>Guarde “{cards}” por enquanto: ladrões não levam cartas de jogo.</translation>
    </message>
    <message>
        <source>Keep your money: buying now would waste at least {money}.</source>
        <translation>Guarde seu dinheiro: comprando agora, você perde pelo menos {money}.</translation>
    </message>
    <message numerus="yes">
        <source>Keep your money: %n wrecking ball(s) could still hit a new piece.</source>
        <translation>
            <numerusform>Guarde seu dinheiro: %n bola de demolição ainda pode atingir uma peça nova.</numerusform>
            <numerusform>Guarde seu dinheiro: %n bolas de demolição ainda podem atingir uma peça nova.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep your money: more cards will give you more ways to pay.</source>
        <translation>Guarde seu dinheiro: com mais cartas, você terá mais jeitos de pagar.</translation>
    </message>
    <message>
        <source>Keep your {cards} for a better moment.</source>
        <translation>Guarde a carta {cards} para uma hora melhor.</translation>
    </message>
    <message numerus="yes">
        <source>Your hand then pays %n action card(s) more.</source>
        <translation>
            <numerusform>Assim sua mão rende %n carta de ação a mais.</numerusform>
            <numerusform>Assim sua mão rende %n cartas de ação a mais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You get %n card(s) for this one.</source>
        <translation>
            <numerusform>Você recebe %n carta por esta.</numerusform>
            <numerusform>Você recebe %n cartas por esta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The perk is ready, and this card can be spared.</source>
        <translation>O trunfo está pronto, e esta carta não faz falta.</translation>
    </message>
    <message>
        <source>You have nothing to exchange or buy.</source>
        <translation>Você não tem nada para trocar ou comprar.</translation>
    </message>
    <message>
        <source>Step {number} of {total}: {move}</source>
        <translation>Passo {number} de {total}: {move}</translation>
    </message>
    <message>
        <source>In round {round}, your chance rose from {before} to {after}.</source>
        <translation>Na rodada {round}, sua chance subiu de {before} para {after}.</translation>
    </message>
    <message>
        <source>In round {round}, the chance of {name} rose from {before} to {after}.</source>
        <translation>Na rodada {round}, a chance de {name} subiu de {before} para {after}.</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Momento decisivo</translation>
    </message>
    <message>
        <source>{name}, in round {round}. {exchange}.</source>
        <translation>{name}, na rodada {round}. {exchange}.</translation>
    </message>
    <message>
        <source>Biggest exchange</source>
        <translation>Maior troca</translation>
    </message>
</context>
<context>
    <name>CodeDialog</name>
    <message>
        <source>Enter a code</source>
        <translation>Usar um código</translation>
    </message>
    <message>
        <source>Paste a friend’s code, or their whole message.</source>
        <translation>Cole o código de um amigo, ou a mensagem inteira.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>There is no code in this text.</source>
        <translation>Não há nenhum código neste texto.</translation>
    </message>
    <message>
        <source>The code is mistyped or cut short.</source>
        <translation>O código está errado ou incompleto.</translation>
    </message>
    <message>
        <source>The code is from a version with other cards or prices.</source>
        <translation>O código é de uma versão com outras cartas ou preços.</translation>
    </message>
    <message>
        <source>This code cannot be played: {cause}</source>
        <translation>Não dá para jogar com este código: {cause}</translation>
    </message>
</context>
<context>
    <name>CollectionScene</name>
    <message>
        <source>Perks met: {met} of {total}</source>
        <translation>Trunfos vistos: {met} de {total}</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Ainda não visto</translation>
    </message>
    <message>
        <source>You have won a season with it.</source>
        <translation>Você venceu uma temporada com ele.</translation>
    </message>
</context>
<context>
    <name>CollectionScreen</name>
    <message>
        <source>Collection</source>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>ContractScene</name>
    <message>
        <source>One win to go</source>
        <translation>Falta uma vitória</translation>
    </message>
    <message>
        <source>Choose your terms</source>
        <translation>Escolha suas condições</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>Escolha um contrato</translation>
    </message>
    <message>
        <source>Win nine contracts before your hard hats run out. Point at a perk or a boss to read it.</source>
        <translation>Vença nove contratos antes de ficar sem capacetes. Aponte para um trunfo ou chefão para ler.</translation>
    </message>
    <message>
        <source>All the coins that you earn, spent or not, are the score to beat next season.</source>
        <translation>Todas as moedas que você ganha, gastas ou não, são a marca a bater na próxima temporada.</translation>
    </message>
    <message>
        <source>Harder contracts pay more coins, and more coins buy better perks for the games to come.</source>
        <translation>Contratos difíceis pagam mais moedas, e com elas você compra trunfos melhores.</translation>
    </message>
    <message>
        <source>A boss changes the rules. Beat one, and you get a rare perk for free.</source>
        <translation>Um chefão muda as regras. Vença-o e ganhe um trunfo raro de graça.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Assinar</translation>
    </message>
    <message>
        <source>Last boss</source>
        <translation>Último chefão</translation>
    </message>
    <message>
        <source>Harder</source>
        <translation>Mais difícil</translation>
    </message>
    <message>
        <source>Easier</source>
        <translation>Mais fácil</translation>
    </message>
    <message>
        <source>Win this, and the season is yours.</source>
        <translation>Vença e a temporada é sua.</translation>
    </message>
    <message>
        <source>Bonus: {goal}</source>
        <translation>Bônus: {goal}</translation>
    </message>
    <message>
        <source>Pays</source>
        <translation>Paga</translation>
    </message>
    <message>
        <source>and a rare perk</source>
        <translation>e um trunfo raro</translation>
    </message>
    <message>
        <source>No perks</source>
        <translation>Sem trunfos</translation>
    </message>
    <message>
        <source>Plain sailing</source>
        <translation>Sem surpresas</translation>
    </message>
    <message>
        <source>The usual rules, with two cards drawn a turn.</source>
        <translation>As regras de sempre, comprando duas cartas por vez.</translation>
    </message>
</context>
<context>
    <name>CrashHook</name>
    <message>
        <source>Your game is saved.</source>
        <translation>Sua partida está salva.</translation>
    </message>
    <message>
        <source>Your game could not be saved.</source>
        <translation>Não foi possível salvar sua partida.</translation>
    </message>
    <message>
        <source>If the table seems stuck, go to the start screen and choose Continue.</source>
        <translation>Se a mesa parecer travada, vá para o início e escolha Continuar.</translation>
    </message>
    <message>
        <source>The details are in this file:
{path}</source>
        <translation>Os detalhes estão neste arquivo:
{path}</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Algo deu errado</translation>
    </message>
    <message>
        <source>Sorry, something went wrong.</source>
        <translation>Desculpe, algo deu errado.</translation>
    </message>
    <message>
        <source>Show the log</source>
        <translation>Ver o registro</translation>
    </message>
</context>
<context>
    <name>DailyPage</name>
    <message>
        <source>Daily deal</source>
        <translation>Desafio diário</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Usar um código</translation>
    </message>
    <message>
        <source>Month before</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Month after</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>First try: {outcome}</source>
        <translation>Primeira tentativa: {outcome}</translation>
    </message>
    <message>
        <source>The first try was abandoned.</source>
        <translation>A primeira tentativa foi abandonada.</translation>
    </message>
    <message>
        <source>Everyone gets the same deal, and the first try counts.</source>
        <translation>Todos recebem as mesmas cartas, e vale a primeira tentativa.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Sequência: %n dia</numerusform>
            <numerusform>Sequência: %n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best: %n day(s)</source>
        <translation>
            <numerusform>Recorde: %n dia</numerusform>
            <numerusform>Recorde: %n dias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckActions</name>
    <message>
        <source>Making fresh cards…</source>
        <translation>Criando cartas surpresa…</translation>
    </message>
    <message>
        <source>Delete the deck {deck}?</source>
        <translation>Excluir o baralho {deck}?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n card(s) from {deck}?</source>
        <translation>
            <numerusform>Tirar %n carta de {deck}?</numerusform>
            <numerusform>Tirar %n cartas de {deck}?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Tirar</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) added to {deck}.</source>
        <translation>
            <numerusform>%n carta adicionada a {deck}.</numerusform>
            <numerusform>%n cartas adicionadas a {deck}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>Saved as {file}.</source>
        <translation>Salvo como {file}.</translation>
    </message>
    <message>
        <source>Drawing the cards…</source>
        <translation>Desenhando as cartas…</translation>
    </message>
    <message>
        <source>Name of the deck:</source>
        <translation>Nome do baralho:</translation>
    </message>
</context>
<context>
    <name>DeckChooser</name>
    <message>
        <source>Deck</source>
        <translation>Baralho</translation>
    </message>
</context>
<context>
    <name>DeckWords</name>
    <message>
        <source>Card studio</source>
        <translation>Oficina de cartas</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Minhas cartas</translation>
    </message>
    <message>
        <source>Fresh cards</source>
        <translation>Cartas surpresa</translation>
    </message>
    <message>
        <source>Custom rules</source>
        <translation>Regras próprias</translation>
    </message>
    <message>
        <source>Classic deck</source>
        <translation>Baralho clássico</translation>
    </message>
    <message numerus="yes">
        <source>{deck}, %n round(s)</source>
        <translation>
            <numerusform>{deck}, %n rodada</numerusform>
            <numerusform>{deck}, %n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>{deck}, as a team</source>
        <translation>{deck}, em equipe</translation>
    </message>
    <message>
        <source>{deck}, with a handicap</source>
        <translation>{deck}, com vantagem</translation>
    </message>
    <message>
        <source>{deck} (deleted)</source>
        <translation>{deck} (excluído)</translation>
    </message>
    <message>
        <source>A deck from elsewhere</source>
        <translation>Um baralho de outro lugar</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>A card is written like this: {example}</source>
        <translation>Uma carta se escreve assim: {example}</translation>
    </message>
    <message>
        <source>A card’s name has at most 40 characters.</source>
        <translation>O nome de uma carta tem no máximo 40 caracteres.</translation>
    </message>
    <message>
        <source>A card needs 3 to 10 blocks.</source>
        <translation>Uma carta precisa de 3 a 10 blocos.</translation>
    </message>
    <message>
        <source>A card must be all in colours or all grey.</source>
        <translation>A carta deve ser toda colorida ou toda cinza.</translation>
    </message>
    <message>
        <source>There is only one block of each colour.</source>
        <translation>Só há um bloco de cada cor.</translation>
    </message>
    <message>
        <source>A card has room for 12 units across and 10 up.</source>
        <translation>Na carta cabem 12 unidades de largura e 10 de altura.</translation>
    </message>
    <message>
        <source>Every block must lie flat or stand upright.</source>
        <translation>Cada bloco deve ficar deitado ou em pé.</translation>
    </message>
    <message>
        <source>The blocks must touch, as one structure.</source>
        <translation>Os blocos devem se tocar, formando uma só figura.</translation>
    </message>
    <message>
        <source>It falls when it is built block by block.</source>
        <translation>Ela cai quando é montada bloco a bloco.</translation>
    </message>
    <message>
        <source>The deck already has this structure, or its mirror image.</source>
        <translation>O baralho já tem esta figura, igual ou espelhada.</translation>
    </message>
    <message>
        <source>The deck already has a card of this name.</source>
        <translation>O baralho já tem uma carta com este nome.</translation>
    </message>
    <message>
        <source>A deck holds at most 500 cards.</source>
        <translation>Um baralho tem no máximo 500 cartas.</translation>
    </message>
    <message>
        <source>The file is not a deck of cards.</source>
        <translation>O arquivo não é um baralho.</translation>
    </message>
    <message>
        <source>The file has no cards.</source>
        <translation>O arquivo não tem cartas.</translation>
    </message>
    <message>
        <source>The file is too large to be a deck.</source>
        <translation>O arquivo é grande demais para ser um baralho.</translation>
    </message>
    <message>
        <source>This deck needs a newer version of the app.</source>
        <translation>Este baralho precisa de uma versão mais nova do app.</translation>
    </message>
</context>
<context>
    <name>DecksScreen</name>
    <message>
        <source>Decks</source>
        <translation>Baralhos</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Novo baralho</translation>
    </message>
    <message>
        <source>Empty deck</source>
        <translation>Baralho vazio</translation>
    </message>
    <message>
        <source>Copy of this deck</source>
        <translation>Cópia deste baralho</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>No cards yet. Build one, or copy some from another deck.</source>
        <translation>Ainda não há cartas. Monte uma ou copie algumas de outro baralho.</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nova carta</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Copiar para</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Tirar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>This deck</source>
        <translation>Este baralho</translation>
    </message>
    <message>
        <source>Print as PDF…</source>
        <translation>Imprimir em PDF…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Die</source>
        <translation>Dado</translation>
    </message>
</context>
<context>
    <name>DiscardPile</name>
    <message numerus="yes">
        <source>Playing discards, %n card(s)</source>
        <translation>
            <numerusform>Descarte de cartas de jogo, %n carta</numerusform>
            <numerusform>Descarte de cartas de jogo, %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Action discards, %n card(s)</source>
        <translation>
            <numerusform>Descarte de cartas de ação, %n carta</numerusform>
            <numerusform>Descarte de cartas de ação, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to look through the discards.</source>
        <translation>Clique para olhar o descarte.</translation>
    </message>
</context>
<context>
    <name>DrawPile</name>
    <message numerus="yes">
        <source>Playing pile, %n card(s)</source>
        <translation>
            <numerusform>Monte de cartas de jogo, %n carta</numerusform>
            <numerusform>Monte de cartas de jogo, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>on top: {cards}</source>
        <translation>no topo: {cards}</translation>
    </message>
    <message>
        <source>Draw from here to begin your turn.</source>
        <translation>Pegue daqui para começar sua vez.</translation>
    </message>
    <message numerus="yes">
        <source>Action pile, %n card(s)</source>
        <translation>
            <numerusform>Monte de cartas de ação, %n carta</numerusform>
            <numerusform>Monte de cartas de ação, %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>You win action cards by exchanging sets and runs.</source>
        <translation>Você ganha cartas de ação trocando grupos e sequências.</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
</context>
<context>
    <name>EndingScene</name>
    <message>
        <source>Your best earnings yet at this tier!</source>
        <translation>Seu recorde neste nível!</translation>
    </message>
    <message>
        <source>Season won!</source>
        <translation>Temporada vencida!</translation>
    </message>
    <message>
        <source>The season is over</source>
        <translation>A temporada acabou</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>Nova temporada</translation>
    </message>
    <message>
        <source>{tier} is open: {handicap}</source>
        <translation>{tier} liberado: {handicap}</translation>
    </message>
    <message>
        <source>That was the highest tier. Can you do it with every kit?</source>
        <translation>Esse foi o nível mais alto. Você consegue com todos os kits?</translation>
    </message>
    <message numerus="yes">
        <source>There are still %n perk(s) that you have never met.</source>
        <translation>
            <numerusform>Ainda há %n trunfo que você nunca viu.</numerusform>
            <numerusform>Ainda há %n trunfos que você nunca viu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every season deals new perks and new bosses.</source>
        <translation>Cada temporada traz outros trunfos e outros chefões.</translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The file is not there any more.</source>
        <translation>O arquivo não está mais lá.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Não foi possível ler o arquivo.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>The end of the file is missing.</source>
        <translation>Falta o final do arquivo.</translation>
    </message>
    <message>
        <source>The text in the file is garbled.</source>
        <translation>O texto do arquivo está corrompido.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 text. Save it again with that encoding.</source>
        <translation>O arquivo não é texto UTF-8. Salve-o de novo com essa codificação.</translation>
    </message>
    <message>
        <source>The file is not a saved game.</source>
        <translation>O arquivo não é uma partida salva.</translation>
    </message>
    <message>
        <source>The game in the file does not add up.</source>
        <translation>A partida do arquivo não faz sentido.</translation>
    </message>
    <message>
        <source>The file is too large to be a game.</source>
        <translation>O arquivo é grande demais para ser uma partida.</translation>
    </message>
    <message>
        <source>A newer version of BLDR Desktop wrote this file. Update the app to open it.</source>
        <translation>Este arquivo é de uma versão mais nova do BLDR Desktop. Atualize o app para abri-lo.</translation>
    </message>
    <message>
        <source>The file is not a backup of BLDR Desktop.</source>
        <translation>O arquivo não é um backup do BLDR Desktop.</translation>
    </message>
    <message>
        <source>The backup is damaged.</source>
        <translation>O backup está danificado.</translation>
    </message>
    <message>
        <source>The file is too large to be a backup.</source>
        <translation>O arquivo é grande demais para ser um backup.</translation>
    </message>
    <message>
        <source>The backup would write outside the app&apos;s own folder.</source>
        <translation>O backup gravaria fora da pasta do app.</translation>
    </message>
    <message>
        <source>Another program is using the file.</source>
        <translation>Outro programa está usando o arquivo.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>O disco está cheio.</translation>
    </message>
    <message>
        <source>The folder is read-only.</source>
        <translation>A pasta é somente leitura.</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>Não foi possível gravar o arquivo.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
    <message>
        <source>Today, {time}</source>
        <translation>Hoje, {time}</translation>
    </message>
    <message>
        <source>Yesterday, {time}</source>
        <translation>Ontem, {time}</translation>
    </message>
</context>
<context>
    <name>GameGrid</name>
    <message>
        <source>Saved games</source>
        <translation>Partidas salvas</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>{game}: {title} (assisted)</source>
        <translation>{game}: {title} (com ajuda)</translation>
    </message>
    <message>
        <source>{game}: {title}</source>
        <translation>{game}: {title}</translation>
    </message>
    <message>
        <source>Take it back?</source>
        <translation>Voltar a jogada?</translation>
    </message>
    <message>
        <source>You have seen what came next, so this game will count as assisted in the statistics.</source>
        <translation>Você já viu o que veio depois, então esta partida vai contar como partida com ajuda nas estatísticas.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Voltar a jogada</translation>
    </message>
    <message>
        <source>The game will count as lost for {name}.</source>
        <translation>A partida vai contar como derrota para {name}.</translation>
    </message>
    <message>
        <source>The game will count as lost.</source>
        <translation>A partida contará como derrota.</translation>
    </message>
    <message>
        <source>The game has only just begun, so it will not count.</source>
        <translation>A partida mal começou, então não vai contar.</translation>
    </message>
    <message>
        <source>Resign?</source>
        <translation>Desistir?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>{name} has run into a fault. A simpler bot plays that seat from here.</source>
        <translation>{name} teve uma falha. Um robô mais simples assume esse lugar.</translation>
    </message>
</context>
<context>
    <name>GameTabs</name>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Random bot</source>
        <translation>Robô aleatório</translation>
    </message>
    <message>
        <source>Greedy bot</source>
        <translation>Robô guloso</translation>
    </message>
    <message>
        <source>Easy bot</source>
        <translation>Robô fácil</translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation>Robô normal</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Robô craque</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Rodada {number}</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name} venceu</translation>
    </message>
    <message>
        <source>{names} shared the win</source>
        <translation>{names} dividiram a vitória</translation>
    </message>
</context>
<context>
    <name>GoalList</name>
    <message>
        <source>{goal} (earned)</source>
        <translation>{goal} (conquistado)</translation>
    </message>
</context>
<context>
    <name>GoalStrip</name>
    <message>
        <source>Goals</source>
        <translation>Metas</translation>
    </message>
    <message>
        <source>Assisted: no stars</source>
        <translation>Com ajuda: sem estrelas</translation>
    </message>
    <message>
        <source>{goal} (missed)</source>
        <translation>{goal} (não cumprido)</translation>
    </message>
    <message>
        <source>{goal} (reached)</source>
        <translation>{goal} (cumprido)</translation>
    </message>
</context>
<context>
    <name>Guidance</name>
    <message>
        <source>Holding… Any key or click takes your turn back.</source>
        <translation>Esperando… Aperte uma tecla ou clique para voltar a jogar.</translation>
    </message>
    <message>
        <source>Now pick a target.</source>
        <translation>Agora escolha um alvo.</translation>
    </message>
    <message>
        <source>You can win right now!</source>
        <translation>Você pode vencer agora mesmo!</translation>
    </message>
    <message>
        <source>Drawn: {cards}. Nothing to play yet.</source>
        <translation>Você pegou: {cards}. Nada para jogar ainda.</translation>
    </message>
    <message>
        <source>Nothing more to play this turn.</source>
        <translation>Nada mais para jogar nesta vez.</translation>
    </message>
</context>
<context>
    <name>HelpButton</name>
    <message>
        <source>Help for {name}</source>
        <translation>Ajuda para {name}</translation>
    </message>
    <message>
        <source>Press for more help, or for none again.</source>
        <translation>Aperte para ter mais ajuda, ou para tirá-la.</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sem ajuda</translation>
    </message>
    <message>
        <source>Some help</source>
        <translation>Alguma ajuda</translation>
    </message>
    <message>
        <source>A lot of help</source>
        <translation>Muita ajuda</translation>
    </message>
</context>
<context>
    <name>HomePanel</name>
    <message>
        <source>Pay ${amount}</source>
        <translation>Pagar ${amount}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Rodada {number}</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Speed play: fewer attacks among three or four</source>
        <translation>Partida rápida: menos ataques com três ou quatro</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>Pagamento exato</translation>
    </message>
    <message>
        <source>Draw {count}</source>
        <translation>Pegar {count}</translation>
    </message>
    <message>
        <source>Keep {count}</source>
        <translation>Guardar {count}</translation>
    </message>
    <message>
        <source>Prices {prices}</source>
        <translation>Preços {prices}</translation>
    </message>
    <message>
        <source>{rules}, with a head start</source>
        <translation>{rules}, com vantagem</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, but the whole deck holds {money}.</source>
        <translation>Ninguém poderia vencer: a peça {piece} custa {price}, mas o baralho todo tem {money}.</translation>
    </message>
    <message>
        <source>Nobody could win: piece {piece} costs {price}, and no cards add up to exactly that.</source>
        <translation>Ninguém poderia vencer: a peça {piece} custa {price}, e não há cartas que somem exatamente isso.</translation>
    </message>
    <message>
        <source>The file does not hold house rules.</source>
        <translation>O arquivo não contém regras da casa.</translation>
    </message>
    <message>
        <source>The file is too large to be a set of house rules.</source>
        <translation>O arquivo é grande demais para ser de regras da casa.</translation>
    </message>
    <message>
        <source>The file gives one rule twice.</source>
        <translation>O arquivo repete uma regra.</translation>
    </message>
    <message>
        <source>“{key}” must be a whole number from {low} to {high}.</source>
        <translation>“{key}” deve ser um número inteiro de {low} a {high}.</translation>
    </message>
    <message>
        <source>“{key}” must be a list of four whole numbers from {low} to {high}.</source>
        <translation>“{key}” deve ser uma lista de quatro números inteiros de {low} a {high}.</translation>
    </message>
    <message>
        <source>“{key}” must give action cards ({cards}) a count from {low} to {high}.</source>
        <translation>“{key}” deve dar às cartas de ação ({cards}) uma quantidade de {low} a {high}.</translation>
    </message>
    <message>
        <source>“{key}” must be text of at most {high} characters.</source>
        <translation>“{key}” deve ser um texto de no máximo {high} caracteres.</translation>
    </message>
    <message>
        <source>“{key}” must be true or false.</source>
        <translation>“{key}” deve ser true ou false.</translation>
    </message>
    <message>
        <source>“{key}” is not a house rule.</source>
        <translation>“{key}” não é uma regra da casa.</translation>
    </message>
</context>
<context>
    <name>HouseRulesEditor</name>
    <message>
        <source>These rules are not saved yet.</source>
        <translation>Estas regras ainda não foram salvas.</translation>
    </message>
    <message>
        <source>{file} was not imported.</source>
        <translation>{file} não foi importado.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Sets of rules</source>
        <translation>Conjuntos de regras</translation>
    </message>
    <message>
        <source>Name your rules</source>
        <translation>Dê um nome às regras</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>Exact payment</source>
        <translation>Pagamento exato</translation>
    </message>
    <message>
        <source>Fewer robbers and wrecking balls. For three or four players.</source>
        <translation>Menos ladrões e bolas de demolição. Para três ou quatro jogadores.</translation>
    </message>
    <message>
        <source>Money must add up to the very price of a piece.</source>
        <translation>O dinheiro deve somar exatamente o preço da peça.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>Não foi possível ler %n arquivo.</numerusform>
            <numerusform>Não foi possível ler %n arquivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Our rules</source>
        <translation>Nossas regras</translation>
    </message>
    <message>
        <source>The rules were not saved.</source>
        <translation>As regras não foram salvas.</translation>
    </message>
    <message>
        <source>Saved as {name}.</source>
        <translation>Salvo como {name}.</translation>
    </message>
    <message>
        <source>Delete {name}?</source>
        <translation>Excluir “{name}”?</translation>
    </message>
    <message>
        <source>Saved games keep their rules.</source>
        <translation>As partidas salvas mantêm suas regras.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The rules were not deleted.</source>
        <translation>As regras não foram excluídas.</translation>
    </message>
</context>
<context>
    <name>Introductions</name>
    <message>
        <source>No rating yet</source>
        <translation>Força não medida</translation>
    </message>
    <message numerus="yes">
        <source>%n rated game(s)</source>
        <translation>
            <numerusform>%n partida avaliada</numerusform>
            <numerusform>%n partidas avaliadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Even match</source>
        <translation>À sua altura</translation>
    </message>
</context>
<context>
    <name>JobBrief</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Win earlier jobs to open this one.</source>
        <translation>Vença as obras anteriores para liberar esta.</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Em todo lugar</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir para o próximo controle ou o anterior</translation>
    </message>
    <message>
        <source>Space, Enter</source>
        <translation>Espaço, Enter</translation>
    </message>
    <message>
        <source>Press the button</source>
        <translation>Apertar o botão</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Esquerda, Direita</translation>
    </message>
    <message>
        <source>One move back or on</source>
        <translation>Voltar ou avançar uma jogada</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up, Page Down</translation>
    </message>
    <message>
        <source>A tenth of the game on or back</source>
        <translation>Avançar ou voltar um décimo da partida</translation>
    </message>
    <message>
        <source>Home, End</source>
        <comment>keys</comment>
        <translation>Home, End</translation>
    </message>
    <message>
        <source>Go to the start or the end</source>
        <translation>Ir para o começo ou o fim</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproduzir ou pausar</translation>
    </message>
</context>
<context>
    <name>KitScene</name>
    <message>
        <source>A new season</source>
        <translation>Uma nova temporada</translation>
    </message>
    <message>
        <source>Win nine contracts, and build an engine of perks on the way.</source>
        <translation>Vença nove contratos e junte trunfos que combinam entre si.</translation>
    </message>
    <message>
        <source>Its offers and deals are those of seed {seed}.</source>
        <translation>As ofertas e as cartas são as da semente {seed}.</translation>
    </message>
    <message>
        <source>Start the season</source>
        <translation>Começar a temporada</translation>
    </message>
    <message>
        <source>Opens with {needed} stars in the city. You have {stars}.</source>
        <translation>Abre com {needed} estrelas na cidade. Você tem {stars}.</translation>
    </message>
    <message>
        <source>Win tier {number} to open it.</source>
        <translation>Vença o nível {number} para liberá-lo.</translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n coin(s) earned</source>
        <translation>
            <numerusform>Seu recorde: %n moeda ganha</numerusform>
            <numerusform>Seu recorde: %n moedas ganhas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Escalada</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>Rivais vencidos: {beaten} de {total}</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafiar</translation>
    </message>
</context>
<context>
    <name>LengthPanel</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>This game may never end. Try lower prices or more money.</source>
        <translation>Esta partida pode não acabar nunca. Baixe os preços ou ponha mais dinheiro.</translation>
    </message>
    <message>
        <source>This is how long the bots took to win.</source>
        <translation>Foi o tempo que os robôs levaram para vencer.</translation>
    </message>
    <message>
        <source>The bots are trying your rules…</source>
        <translation>Os robôs estão testando suas regras…</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Ninguém vence</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>mostly {low} to {high}</source>
        <translation>em geral {low} a {high}</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Apprentice</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>Foreman</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Now it is the Foreman’s turn. Watch out!</source>
        <translation>Agora é a vez do Mestre. Cuidado!</translation>
    </message>
    <message>
        <source>Build your last two pieces to win! Every turn starts by drawing a card.</source>
        <translation>Construa suas duas últimas peças para vencer! Sua vez sempre começa pegando uma carta.</translation>
    </message>
    <message>
        <source>Two of a kind is a set. Drag a 7 to the middle, and its twin comes along.</source>
        <translation>Duas iguais formam um grupo. Arraste um 7 para o centro, e o outro vai junto.</translation>
    </message>
    <message>
        <source>A robber! Drag your policeman to the middle to stop him.</source>
        <translation>Um ladrão! Arraste seu policial para o centro para detê-lo.</translation>
    </message>
    <message>
        <source>A wild is any card you like. Drag the run 9, 10, wild, Q to the middle.</source>
        <translation>O curinga vale por qualquer carta. Arraste a sequência 9, 10, curinga, Q para o centro.</translation>
    </message>
    <message>
        <source>Money! Drag it onto your $80 piece to build it.</source>
        <translation>Dinheiro! Arraste-o até sua peça de $80 para construí-la.</translation>
    </message>
    <message>
        <source>Now drag the $100 onto your last piece, and win!</source>
        <translation>Agora arraste os $100 até sua última peça e vença!</translation>
    </message>
    <message>
        <source>You won a policeman! Keep him, and end your turn.</source>
        <translation>Você ganhou um policial! Guarde-o e passe a vez.</translation>
    </message>
    <message>
        <source>Stopped! The Foreman gets nothing.</source>
        <translation>Detido! O Mestre não leva nada.</translation>
    </message>
    <message>
        <source>Your turn again. Draw a card.</source>
        <translation>Sua vez de novo. Pegue uma carta.</translation>
    </message>
    <message>
        <source>One piece to go. Drag your robber onto the Foreman.</source>
        <translation>Falta uma peça. Arraste seu ladrão até o Mestre.</translation>
    </message>
    <message>
        <source>The Foreman has no policeman…</source>
        <translation>O Mestre não tem policial…</translation>
    </message>
    <message>
        <source>You took two cards! Drag the wrecking ball onto the Foreman’s piece 2.</source>
        <translation>Você pegou duas cartas! Arraste a bola de demolição até a peça 2 do Mestre.</translation>
    </message>
    <message>
        <source>It would take two policemen to stop that…</source>
        <translation>Só dois policiais conseguiriam impedir isso…</translation>
    </message>
    <message>
        <source>You won! You are ready for a real game.</source>
        <translation>Você venceu! Já pode jogar uma partida de verdade.</translation>
    </message>
    <message>
        <source>Not yet. {instruction}</source>
        <translation>Ainda não. {instruction}</translation>
    </message>
    <message>
        <source>Builder</source>
        <translation>Construtor</translation>
    </message>
    <message>
        <source>A pause stops the clock and hides the card. Press Resume when you are ready.</source>
        <translation>A pausa congela o relógio e esconde a carta. Aperte Continuar quando quiser.</translation>
    </message>
    <message>
        <source>It matches! The blocks go back by themselves, and that costs no time.</source>
        <translation>Ficou igual! Os blocos voltam sozinhos, e isso não gasta tempo.</translation>
    </message>
    <message>
        <source>The die has set your timer, but in this lesson it waits for you. Press Start.</source>
        <translation>O dado acertou seu relógio, mas nesta lição ele espera por você. Aperte “Já!”.</translation>
    </message>
    <message>
        <source>Put its shadow on the outline, then click or let go. Or press Left and Right, then Down.</source>
        <translation>Ponha a sombra no contorno e clique ou solte. Ou aperte Esquerda e Direita, depois Baixo.</translation>
    </message>
    <message>
        <source>This card is grey, so take any block.</source>
        <translation>Esta carta é cinza: pegue qualquer bloco.</translation>
    </message>
    <message>
        <source>Next block: {block} (key {key}).</source>
        <translation>Próximo bloco: {block} (tecla {key}).</translation>
    </message>
    <message>
        <source>It stands upright: click it to pick it up, then turn it with R or a right click.</source>
        <translation>Ele fica em pé: clique para pegar e gire com R ou o botão direito.</translation>
    </message>
    <message>
        <source>Drag it to the pale outline.</source>
        <translation>Arraste-o até o contorno claro.</translation>
    </message>
    <message>
        <source>Each finished card scores its points. You are ready for a real game!</source>
        <translation>Cada carta terminada vale seus pontos. Você já pode jogar uma partida de verdade!</translation>
    </message>
    <message>
        <source>Welcome to the site! Copy the cards before the timer runs out. First, roll the die.</source>
        <translation>Mãos à obra! Copie as cartas antes que o tempo acabe. Primeiro, role o dado.</translation>
    </message>
    <message>
        <source>Now turn it: roll the wheel, click the right button, or press R.</source>
        <translation>Agora gire: use a roda, o botão direito ou a tecla R.</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Details: {detail}</source>
        <translation>Detalhes: {detail}</translation>
    </message>
    <message>
        <source>Name of this game:</source>
        <translation>Nome desta partida:</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>The game cannot be opened.</source>
        <translation>Não foi possível abrir a partida.</translation>
    </message>
    <message>
        <source>This saved game is damaged, and has been set aside.</source>
        <translation>Esta partida salva está danificada e foi posta de lado.</translation>
    </message>
    <message>
        <source>It has no backup. The file is kept here: {path}</source>
        <translation>Ela não tem backup. O arquivo ficou guardado aqui: {path}</translation>
    </message>
    <message>
        <source>There is a good backup: {standing}, saved {time}.</source>
        <translation>Há um backup em bom estado: {standing} ({time}).</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Abrir o backup</translation>
    </message>
    <message>
        <source>The game cannot be saved there either.</source>
        <translation>Também não foi possível salvar a partida lá.</translation>
    </message>
    <message>
        <source>Your latest moves are not saved.</source>
        <translation>Suas últimas jogadas não estão salvas.</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>Salvar em outro lugar…</translation>
    </message>
    <message>
        <source>Your latest results and changes are not saved.</source>
        <translation>Seus últimos resultados e mudanças não estão salvos.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Sair sem salvar</translation>
    </message>
    <message>
        <source>This game comes from elsewhere. If you played in it, choose your seat and it counts for {name}.</source>
        <translation>Esta partida veio de outro lugar. Se você jogou nela, escolha seu lugar e ela conta para {name}.</translation>
    </message>
    <message>
        <source>Which of these is you?</source>
        <translation>Qual destes é você?</translation>
    </message>
    <message>
        <source>None of them</source>
        <translation>Nenhum deles</translation>
    </message>
</context>
<context>
    <name>LibraryActions</name>
    <message>
        <source>The game cannot be renamed.</source>
        <translation>Não foi possível renomear a partida.</translation>
    </message>
    <message>
        <source>The game cannot be duplicated.</source>
        <translation>Não foi possível duplicar a partida.</translation>
    </message>
    <message>
        <source>{title} (copy)</source>
        <translation>{title} (cópia)</translation>
    </message>
    <message>
        <source>Duplicated. The statistics count the game once.</source>
        <translation>Duplicada. As estatísticas contam a partida uma vez só.</translation>
    </message>
    <message>
        <source>Duplicated. The copy counts as an assisted game.</source>
        <translation>Duplicada. A cópia conta como partida com ajuda.</translation>
    </message>
    <message>
        <source>The game cannot be exported.</source>
        <translation>Não foi possível exportar a partida.</translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <translation>Exportada para {path}</translation>
    </message>
    <message>
        <source>“{file}” cannot be imported.</source>
        <translation>Não foi possível importar “{file}”.</translation>
    </message>
    <message>
        <source>That game is already here.</source>
        <translation>Essa partida já está aqui.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n game(s).</source>
        <translation>
            <numerusform>%n partida importada.</numerusform>
            <numerusform>%n partidas importadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game cannot be deleted.</source>
        <translation>Não foi possível excluir a partida.</translation>
    </message>
    <message>
        <source>“{title}” is a rated game. If you delete it, it counts as lost.</source>
        <translation>“{title}” é uma partida avaliada. Se você excluir, conta como derrota.</translation>
    </message>
    <message>
        <source>“{title}” is your first try at that deal, and no other try counts. If you delete it, the day is missing from your streak.</source>
        <translation>“{title}” é sua primeira tentativa nesse desafio, e nenhuma outra conta. Se você a excluir, o dia vai faltar na sua sequência.</translation>
    </message>
    <message>
        <source>“{title}” is a season’s game. If you delete it, it costs a hard hat.</source>
        <translation>“{title}” é uma partida de temporada. Se você a excluir, perde um capacete.</translation>
    </message>
    <message>
        <source>To undo that, put it back from the deleted games.</source>
        <translation>Para desfazer, recupere-a nas partidas excluídas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>“{title}” is now among the deleted games.</source>
        <translation>“{title}” agora está entre as partidas excluídas.</translation>
    </message>
    <message>
        <source>The game cannot be put back.</source>
        <translation>Não foi possível recuperar a partida.</translation>
    </message>
    <message>
        <source>“{title}” is back.</source>
        <translation>“{title}” está de volta.</translation>
    </message>
    <message>
        <source>Delete “{title}” for good? This cannot be undone.</source>
        <translation>Excluir “{title}” para sempre? Não dá para desfazer.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Excluir para sempre</translation>
    </message>
    <message>
        <source>The backup cannot be restored.</source>
        <translation>Não foi possível restaurar o backup.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>O backup foi restaurado.</translation>
    </message>
    <message>
        <source>The file cannot be moved.</source>
        <translation>Não foi possível mover o arquivo.</translation>
    </message>
    <message>
        <source>The damaged file is kept here: {path}</source>
        <translation>O arquivo danificado ficou guardado aqui: {path}</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>Cannot be opened</source>
        <translation>Não abre</translation>
    </message>
    <message>
        <source>Damaged; has a backup</source>
        <translation>Danificada; tem backup</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Saved by a newer version</source>
        <translation>De uma versão mais nova</translation>
    </message>
    <message>
        <source>Damaged save</source>
        <translation>Partida danificada</translation>
    </message>
    <message>
        <source>Unreadable save</source>
        <translation>Partida ilegível</translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Saved games</source>
        <translation>Partidas salvas</translation>
    </message>
</context>
<context>
    <name>LibraryScreen</name>
    <message>
        <source>Search by name or player</source>
        <translation>Buscar por nome ou jogador</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>The game now counts for you.</source>
        <translation>Agora a partida conta para você.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Restaurar o backup</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>This is me…</source>
        <translation>Sou eu…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Tirar da lista</translation>
    </message>
    <message>
        <source>Delete for good…</source>
        <translation>Excluir para sempre…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas as partidas</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminadas</translation>
    </message>
    <message>
        <source>Deleted games</source>
        <translation>Partidas excluídas</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Latest first</source>
        <translation>Mais recentes</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Mais antigas</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Por nome</translation>
    </message>
    <message>
        <source>By game</source>
        <translation>Por jogo</translation>
    </message>
    <message>
        <source>Furthest first</source>
        <translation>Mais avançadas</translation>
    </message>
    <message>
        <source>No saved games yet</source>
        <translation>Nenhuma partida salva ainda</translation>
    </message>
    <message>
        <source>Every game is saved here as you play.</source>
        <translation>Toda partida é salva aqui enquanto você joga.</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Nenhuma partida excluída</translation>
    </message>
    <message>
        <source>A game that you delete waits here.</source>
        <translation>As partidas que você exclui esperam aqui.</translation>
    </message>
    <message>
        <source>No game matches</source>
        <translation>Nenhuma partida encontrada</translation>
    </message>
    <message>
        <source>Try another search, or show all games.</source>
        <translation>Tente outra busca ou mostre todas as partidas.</translation>
    </message>
</context>
<context>
    <name>LicencesDialog</name>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Text of the licence</source>
        <translation>Texto da licença</translation>
    </message>
</context>
<context>
    <name>LineChart</name>
    <message>
        <source>{name}: {value}</source>
        <translation>{name}: {value}</translation>
    </message>
</context>
<context>
    <name>ListOverlay</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>LogView</name>
    <message>
        <source>What happened</source>
        <translation>O que aconteceu</translation>
    </message>
</context>
<context>
    <name>LotButton</name>
    <message>
        <source>Open job</source>
        <translation>Obra liberada</translation>
    </message>
    <message>
        <source>Not open yet</source>
        <translation>Ainda não liberada</translation>
    </message>
</context>
<context>
    <name>LuckTable</name>
    <message>
        <source>Luck of the draw</source>
        <translation>Sorte nas cartas</translation>
    </message>
    <message>
        <source>How far the cards drawn moved the chance of winning, in all.</source>
        <translation>Quanto as cartas tiradas mudaram a chance de vencer, no total.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Escolhas</translation>
    </message>
    <message>
        <source>How much chance of winning was lost by not playing the coach&apos;s moves.</source>
        <translation>Quanta chance de vencer se perdeu por não fazer as jogadas do treinador.</translation>
    </message>
    <message>
        <source>{name}, {topic}: {change}</source>
        <translation>{name}, {topic}: {change}</translation>
    </message>
    <message>
        <source>In points of winning chance, added up over the game.</source>
        <translation>Em pontos de chance de vencer, somados ao longo da partida.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Jogada</translation>
    </message>
    <message>
        <source>&amp;Options</source>
        <translation>&amp;Opções</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>New {game} game…</source>
        <translation>Nova partida de {game}…</translation>
    </message>
    <message>
        <source>&amp;Play together…</source>
        <translation>Jogar &amp;juntos…</translation>
    </message>
    <message>
        <source>Saved &amp;games</source>
        <translation>&amp;Partidas salvas</translation>
    </message>
    <message>
        <source>&amp;Open a saved game file…</source>
        <translation>&amp;Abrir um arquivo de partida…</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;Make your own</source>
        <translation>&amp;Crie o seu</translation>
    </message>
    <message>
        <source>&amp;Back up…</source>
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>Restore from a b&amp;ackup…</source>
        <translation>Res&amp;taurar um backup…</translation>
    </message>
    <message>
        <source>&amp;Seats…</source>
        <translation>&amp;Lugares…</translation>
    </message>
    <message>
        <source>&amp;Replay so far</source>
        <translation>&amp;Replay até aqui</translation>
    </message>
    <message>
        <source>R&amp;esign…</source>
        <translation>&amp;Desistir…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Início</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>Ritmo dos ro&amp;bôs</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Sem som</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Tela cheia</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configurações…</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>&amp;Regras</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>{game} tutorial</source>
        <translation>Tutorial de {game}</translation>
    </message>
    <message>
        <source>&amp;About {app}</source>
        <translation>&amp;Sobre o {app}</translation>
    </message>
</context>
<context>
    <name>MonthView</name>
    <message>
        <source>Calendar</source>
        <translation>Calendário</translation>
    </message>
</context>
<context>
    <name>MorePage</name>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>{game}: {choice}</source>
        <translation>{game}: {choice}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Usar um código</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>New to {game}?</source>
        <translation>Primeira vez no {game}?</translation>
    </message>
    <message>
        <source>I can show you the ropes at a real table. It takes under three minutes.</source>
        <translation>Posso ensinar tudo numa mesa de verdade. Leva menos de três minutos.</translation>
    </message>
    <message>
        <source>I know how to play</source>
        <translation>Já sei jogar</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>Quero aprender</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Placar</translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>You</source>
        <comment>under the player&apos;s picture</comment>
        <translation>Você</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Vez de {name}</translation>
    </message>
    <message>
        <source>The playing discards were shuffled into a new pile.</source>
        <translation>O descarte das cartas de jogo foi embaralhado e virou um monte novo.</translation>
    </message>
    <message>
        <source>The action discards were shuffled into a new pile.</source>
        <translation>O descarte das cartas de ação foi embaralhado e virou um monte novo.</translation>
    </message>
    <message>
        <source>You exchanged: {cards}</source>
        <translation>Você trocou: {cards}</translation>
    </message>
    <message>
        <source>{name} exchanged: {cards}</source>
        <translation>{name} trocou: {cards}</translation>
    </message>
    <message>
        <source>You called the police and stopped it.</source>
        <translation>Você chamou a polícia e impediu o ataque.</translation>
    </message>
    <message>
        <source>{name} called the police and stopped it.</source>
        <translation>{name} chamou a polícia e impediu o ataque.</translation>
    </message>
    <message>
        <source>You lost piece {piece}.</source>
        <translation>Você perdeu a peça {piece}.</translation>
    </message>
    <message>
        <source>{name} lost piece {piece}.</source>
        <translation>{name} perdeu a peça {piece}.</translation>
    </message>
    <message>
        <source>You discarded: {card}</source>
        <translation>Você descartou: {card}</translation>
    </message>
    <message>
        <source>{name} discarded: {card}</source>
        <translation>{name} descartou: {card}</translation>
    </message>
    <message>
        <source>You took from the piles: {card}</source>
        <translation>Você pegou dos montes: {card}</translation>
    </message>
    <message>
        <source>{name} took from the piles: {card}</source>
        <translation>{name} pegou dos montes: {card}</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>{name} won!</source>
        <translation>{name} venceu!</translation>
    </message>
    <message>
        <source>You turned up {card} in the draw to start.</source>
        <translation>Você tirou {card} no sorteio inicial.</translation>
    </message>
    <message>
        <source>{name} turned up {card} in the draw to start.</source>
        <translation>{name} tirou {card} no sorteio inicial.</translation>
    </message>
    <message>
        <source>You go first.</source>
        <translation>Você começa.</translation>
    </message>
    <message>
        <source>{name} goes first.</source>
        <translation>{name} começa.</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) with only a draw.</source>
        <translation>
            <numerusform>%n vez só pegando cartas.</numerusform>
            <numerusform>%n vezes só pegando cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only drew: {names}</source>
        <translation>Só pegando cartas: {names}</translation>
    </message>
    <message>
        <source>You drew: {cards}</source>
        <translation>Você pegou: {cards}</translation>
    </message>
    <message>
        <source>{name} drew: {cards}</source>
        <translation>{name} pegou: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>You drew %n card(s).</source>
        <translation>
            <numerusform>Você pegou %n carta.</numerusform>
            <numerusform>Você pegou %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n card(s).</source>
        <translation>
            <numerusform>{name} pegou %n carta.</numerusform>
            <numerusform>{name} pegou %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n action card(s).</source>
        <translation>
            <numerusform>Você ganhou %n carta de ação.</numerusform>
            <numerusform>Você ganhou %n cartas de ação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} got %n action card(s).</source>
        <translation>
            <numerusform>{name} ganhou %n carta de ação.</numerusform>
            <numerusform>{name} ganhou %n cartas de ação.</numerusform>
        </translation>
    </message>
    <message>
        <source>You bought piece {piece} for {money}.</source>
        <translation>Você comprou a peça {piece} por {money}.</translation>
    </message>
    <message>
        <source>{name} bought piece {piece} for {money}.</source>
        <translation>{name} comprou a peça {piece} por {money}.</translation>
    </message>
    <message>
        <source>You took piece {piece} for free.</source>
        <translation>Você pegou a peça {piece} de graça.</translation>
    </message>
    <message>
        <source>{name} took piece {piece} for free.</source>
        <translation>{name} pegou a peça {piece} de graça.</translation>
    </message>
    <message>
        <source>You used {perk}.</source>
        <translation>Você usou “{perk}”.</translation>
    </message>
    <message>
        <source>{name} used {perk}.</source>
        <translation>{name} usou “{perk}”.</translation>
    </message>
    <message>
        <source>Your {perk}: {gain}</source>
        <translation>Seu trunfo “{perk}”: {gain}</translation>
    </message>
    <message>
        <source>{name}’s {perk}: {gain}</source>
        <translation>“{perk}” de {name}: {gain}</translation>
    </message>
    <message>
        <source>Your {perk} took effect.</source>
        <translation>Seu trunfo “{perk}” fez efeito.</translation>
    </message>
    <message>
        <source>{name}’s {perk} took effect.</source>
        <translation>“{perk}” de {name} fez efeito.</translation>
    </message>
    <message>
        <source>You sent a robber to {target}.</source>
        <translation>Você mandou um ladrão para {target}.</translation>
    </message>
    <message>
        <source>{name} sent a robber to {target}.</source>
        <translation>{name} mandou um ladrão até {target}.</translation>
    </message>
    <message>
        <source>{name} sent a robber to you.</source>
        <translation>{name} mandou um ladrão para você.</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>Você lançou uma bola de demolição na peça {piece} de {target}.</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at {target}’s piece {piece}.</source>
        <translation>{name} lançou uma bola de demolição na peça {piece} de {target}.</translation>
    </message>
    <message>
        <source>You swung a wrecking ball at your own piece {piece}.</source>
        <translation>Você lançou uma bola de demolição na sua própria peça {piece}.</translation>
    </message>
    <message>
        <source>{name} swung a wrecking ball at your piece {piece}.</source>
        <translation>{name} lançou uma bola de demolição na sua peça {piece}.</translation>
    </message>
    <message>
        <source>You robbed {target} and took: {cards}</source>
        <translation>Você roubou de {target}: {cards}</translation>
    </message>
    <message>
        <source>{name} robbed {target} and took: {cards}</source>
        <translation>{name} roubou de {target}: {cards}</translation>
    </message>
    <message>
        <source>{name} robbed you and took: {cards}</source>
        <translation>{name} roubou de você: {cards}</translation>
    </message>
    <message numerus="yes">
        <source>{name} took %n card(s) from {target}.</source>
        <translation>
            <numerusform>{name} pegou %n carta de {target}.</numerusform>
            <numerusform>{name} pegou %n cartas de {target}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carta de ação</numerusform>
            <numerusform>%n cartas de ação</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carta de jogo</numerusform>
            <numerusform>%n cartas de jogo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free piece(s)</source>
        <translation>
            <numerusform>%n peça grátis</numerusform>
            <numerusform>%n peças grátis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n moeda</numerusform>
            <numerusform>%n moedas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NotePanel</name>
    <message numerus="yes">
        <source>%n more in the log.</source>
        <translation>
            <numerusform>Mais %n no registro.</numerusform>
            <numerusform>Mais %n no registro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tip</source>
        <translation>Sugestão</translation>
    </message>
    <message>
        <source>Since your last move</source>
        <translation>Desde sua última jogada</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>{name} goes from {low} to {high}, so it is now {number}.</source>
        <translation>{name} vai de {low} a {high}, então agora é {number}.</translation>
    </message>
</context>
<context>
    <name>Pace</name>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantâneo</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>Paper</name>
    <message>
        <source>Which paper?</source>
        <translation>Qual papel?</translation>
    </message>
    <message>
        <source>Nine cards fit on a sheet. Print at actual size, not scaled to fit.</source>
        <translation>Cabem nove cartas por folha. Imprima em tamanho real, sem ajustar à página.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>ParLabel</name>
    <message>
        <source>Par: {name} is trying this deal…</source>
        <translation>Par: {name} está testando o desafio…</translation>
    </message>
    <message>
        <source>No par: even {name} loses this deal.</source>
        <translation>Sem par: até {name} perde este desafio.</translation>
    </message>
    <message numerus="yes">
        <source>Par: {name} wins it in %n round(s).</source>
        <translation>
            <numerusform>Par: {name} vence em %n rodada.</numerusform>
            <numerusform>Par: {name} vence em %n rodadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On par! {name} needs %n round(s) too.</source>
        <translation>
            <numerusform>No par! {name} também leva %n rodada.</numerusform>
            <numerusform>No par! {name} também leva %n rodadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under par! {name} needs %n round(s).</source>
        <translation>
            <numerusform>Abaixo do par! {name} leva %n rodada.</numerusform>
            <numerusform>Abaixo do par! {name} leva %n rodadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaymentArea</name>
    <message>
        <source>Take the money back</source>
        <translation>Pegar o dinheiro de volta</translation>
    </message>
    <message>
        <source>Buy piece {piece}</source>
        <translation>Comprar a peça {piece}</translation>
    </message>
    <message>
        <source>Buy anyway</source>
        <translation>Comprar assim mesmo</translation>
    </message>
</context>
<context>
    <name>PayoutScene</name>
    <message>
        <source>Take your reward</source>
        <translation>Pegar o prêmio</translation>
    </message>
    <message>
        <source>To the shop</source>
        <translation>Ir à loja</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>A loss costs a hard hat, but you keep your perks. The stage comes again with new contracts.</source>
        <translation>Perder custa um capacete, mas os trunfos ficam. A etapa volta com novos contratos.</translation>
    </message>
    <message>
        <source>Every {money} left in your hand when you win pays a coin, up to {most}.</source>
        <translation>Cada {money} na mão ao vencer rendem uma moeda, até {most}.</translation>
    </message>
    <message>
        <source>Contract lost</source>
        <translation>Contrato perdido</translation>
    </message>
    <message>
        <source>Boss beaten!</source>
        <translation>Chefão vencido!</translation>
    </message>
    <message>
        <source>Contract won!</source>
        <translation>Contrato ganho!</translation>
    </message>
    <message>
        <source>New in your street: {building}</source>
        <translation>Novo na sua rua: {building}</translation>
    </message>
    <message numerus="yes">
        <source>That cost a hard hat. You have %n left.</source>
        <translation>
            <numerusform>Isso custou um capacete. Resta %n.</numerusform>
            <numerusform>Isso custou um capacete. Restam %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The contract’s pay</source>
        <translation>Pagamento do contrato</translation>
    </message>
    <message>
        <source>For your trouble</source>
        <translation>Pelo esforço</translation>
    </message>
    <message>
        <source>{money} left in hand</source>
        <translation>{money} na mão</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Perks in this game</source>
        <translation>Trunfos nesta partida</translation>
    </message>
    <message>
        <source>No perk had anything to do.</source>
        <translation>Nenhum trunfo entrou em ação.</translation>
    </message>
</context>
<context>
    <name>Payouts</name>
    <message>
        <source>Find the row for how many cards you exchange, and the column for their kind.</source>
        <translation>Ache a linha de quantas cartas você troca e a coluna do tipo delas.</translation>
    </message>
    <message>
        <source>What exchanges pay</source>
        <translation>Quanto rende a troca</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Same number: {payouts}</source>
        <translation>Mesmo número: {payouts}</translation>
    </message>
    <message>
        <source>Same machine: {payouts}</source>
        <translation>Mesma máquina: {payouts}</translation>
    </message>
    <message>
        <source>Run: {payouts}</source>
        <translation>Sequência: {payouts}</translation>
    </message>
    <message>
        <source>{count} cards pay {reward}</source>
        <translation>{count} cartas rendem {reward}</translation>
    </message>
</context>
<context>
    <name>Piece</name>
    <message>
        <source>Your piece {piece}, built</source>
        <translation>Sua peça {piece}, construída</translation>
    </message>
    <message>
        <source>Your piece {piece}, costs {price}</source>
        <translation>Sua peça {piece}, custa {price}</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, built</source>
        <translation>Peça {piece} de {name}, construída</translation>
    </message>
    <message>
        <source>Piece {piece} of {name}, costs {price}</source>
        <translation>Peça {piece} de {name}, custa {price}</translation>
    </message>
</context>
<context>
    <name>PlayerRow</name>
    <message>
        <source>{title}: {name}</source>
        <translation>{title}: {name}</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Mostrar onde</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Ver cartas</translation>
    </message>
    <message>
        <source>Choose any card. There is no time limit. You have built {built} of {all}.</source>
        <translation>Escolha qualquer carta. Não há limite de tempo. Você construiu {built} de {all}.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Well built! Try it without help to set a best time.</source>
        <translation>Bela obra! Tente sem ajuda para marcar um recorde.</translation>
    </message>
    <message>
        <source>A new best time: {time}!</source>
        <translation>Novo recorde: {time}!</translation>
    </message>
    <message>
        <source>Well built, in {time}.</source>
        <translation>Bela obra, em {time}.</translation>
    </message>
</context>
<context>
    <name>ProfileButton</name>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Who is playing: {name}</source>
        <translation>Quem está jogando: {name}</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Novo jogador…</translation>
    </message>
    <message>
        <source>Edit players…</source>
        <translation>Editar jogadores…</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Edit player</source>
        <translation>Editar jogador</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Novo jogador</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Imagem {number}</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Turquesa</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Dourado</translation>
    </message>
    <message>
        <source>There is already a player called {name}.</source>
        <translation>Já existe alguém com o nome {name}.</translation>
    </message>
</context>
<context>
    <name>ProfilesScreen</name>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Novo jogador</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>All games and bests of {name} go to the player below. This cannot be undone.</source>
        <translation>Todas as partidas e recordes de {name} vão para o jogador abaixo. Não dá para desfazer.</translation>
    </message>
    <message>
        <source>Merge two players?</source>
        <translation>Juntar dois jogadores?</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Juntar com</translation>
    </message>
    <message>
        <source>Merging…</source>
        <translation>Juntando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The statistics, ratings, stars and bests of {name} go too. This cannot be undone.</source>
        <translation>As estatísticas, a força, as estrelas e os recordes de {name} também somem. Não dá para desfazer.</translation>
    </message>
    <message>
        <source>Delete this player?</source>
        <translation>Excluir este jogador?</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Skip ahead</source>
        <translation>Adiantar</translation>
    </message>
    <message>
        <source>Stop holding</source>
        <translation>Parar de esperar</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Splitting a hand</source>
        <translation>Dividir a mão</translation>
    </message>
    <message>
        <source>Placing a wild</source>
        <translation>Encaixar um curinga</translation>
    </message>
    <message>
        <source>Paying without waste</source>
        <translation>Pagar sem desperdício</translation>
    </message>
    <message>
        <source>Drawing out a policeman</source>
        <translation>Fazer gastar um policial</translation>
    </message>
    <message>
        <source>Six of a kind</source>
        <translation>Seis iguais</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Muito difícil</translation>
    </message>
    <message>
        <source>Your puzzle rating: {rating}</source>
        <translation>Sua força nos enigmas: {rating}</translation>
    </message>
    <message numerus="yes">
        <source>You ended the turn with %n piece(s) still to build.</source>
        <translation>
            <numerusform>Você passou a vez com %n peça por construir.</numerusform>
            <numerusform>Você passou a vez com %n peças por construir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your hand could have won %n more action card(s).</source>
        <translation>
            <numerusform>Sua mão podia render mais %n carta de ação.</numerusform>
            <numerusform>Sua mão podia render mais %n cartas de ação.</numerusform>
        </translation>
    </message>
    <message>
        <source>Six of a kind wins no action cards.</source>
        <translation>Seis iguais não dão cartas de ação.</translation>
    </message>
    <message>
        <source>That breaks up six of a kind.</source>
        <translation>Assim você separa seis iguais.</translation>
    </message>
    <message>
        <source>That wastes {money}.</source>
        <translation>Assim você perde {money}.</translation>
    </message>
    <message>
        <source>{name} called the police.</source>
        <translation>{name} chamou a polícia.</translation>
    </message>
    <message>
        <source>Now you can get {funds} at most, and you need {owed}.</source>
        <translation>Agora você consegue no máximo {funds}, e precisa de {owed}.</translation>
    </message>
    <message>
        <source>Now your money cannot make the exact price of every piece left.</source>
        <translation>Agora seu dinheiro não dá o preço exato de cada peça que falta.</translation>
    </message>
    <message>
        <source>Now your money cannot cover every piece left, as no change is given.</source>
        <translation>Agora seu dinheiro não paga todas as peças que faltam, pois não tem troco.</translation>
    </message>
</context>
<context>
    <name>PuzzleScreen</name>
    <message>
        <source>Puzzle</source>
        <translation>Enigma</translation>
    </message>
    <message>
        <source>Next action cards:</source>
        <translation>Próximas cartas de ação:</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Vença nesta vez</translation>
    </message>
    <message>
        <source>Exact money only</source>
        <translation>Só valor exato</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Não foi desta vez</translation>
    </message>
    <message>
        <source>Build all your pieces before the turn ends.</source>
        <translation>Construa todas as suas peças antes de passar a vez.</translation>
    </message>
    <message>
        <source>Pay the exact price for each.</source>
        <translation>Pague o preço exato de cada uma.</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo enigma</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
    <message>
        <source>This puzzle has no sure win.</source>
        <translation>Este enigma não tem vitória garantida.</translation>
    </message>
</context>
<context>
    <name>PuzzlesPage</name>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Win in one turn. The cards that matter lie face up, and rivals always call the police.</source>
        <translation>Vença em uma só vez. As cartas que importam ficam à mostra, e os rivais sempre chamam a polícia.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo enigma</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>{count} of {total} solved</source>
        <translation>Resolvidos: {count} de {total}</translation>
    </message>
</context>
<context>
    <name>QuestionPanel</name>
    <message>
        <source>Choose with a button.</source>
        <translation>Escolha com um botão.</translation>
    </message>
</context>
<context>
    <name>RatingTrack</name>
    <message>
        <source>Your first game gives you a rating</source>
        <translation>Sua primeira partida mede sua força</translation>
    </message>
    <message>
        <source>Your rating: {rating}</source>
        <translation>Sua força: {rating}</translation>
    </message>
</context>
<context>
    <name>Recap</name>
    <message>
        <source>{name} built piece {piece}.</source>
        <translation>{name} construiu a peça {piece}.</translation>
    </message>
    <message>
        <source>{name} wrecked your piece {piece}.</source>
        <translation>{name} derrubou a sua peça {piece}.</translation>
    </message>
    <message>
        <source>{name} wrecked {target}’s piece {piece}.</source>
        <translation>{name} derrubou a peça {piece} de {target}.</translation>
    </message>
    <message>
        <source>{name} stopped your robber.</source>
        <translation>{name} parou o seu ladrão.</translation>
    </message>
    <message>
        <source>{name} stopped your wrecking ball.</source>
        <translation>{name} parou a sua bola de demolição.</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s robber.</source>
        <translation>{name} parou o ladrão de {attacker}.</translation>
    </message>
    <message>
        <source>{name} stopped {attacker}’s wrecking ball.</source>
        <translation>{name} parou a bola de demolição de {attacker}.</translation>
    </message>
    <message>
        <source>{name}: {pieces}</source>
        <comment>such as Ann: 2 of 4 pieces</comment>
        <translation>{name}: {pieces}</translation>
    </message>
    <message numerus="yes">
        <source>You needed %n policeman card(s) to stop it.</source>
        <translation>
            <numerusform>Você precisava de %n policial para impedir.</numerusform>
            <numerusform>Você precisava de %n policiais para impedir.</numerusform>
        </translation>
    </message>
    <message>
        <source>One policeman stops a robber; you had none.</source>
        <translation>Um policial detém um ladrão; você não tinha nenhum.</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had one.</source>
        <translation>Só dois policiais detêm uma bola de demolição; você tinha um.</translation>
    </message>
    <message>
        <source>A wrecking ball takes two policemen; you had none.</source>
        <translation>Só dois policiais detêm uma bola de demolição; você não tinha nenhum.</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Replay: {title}</source>
        <translation>Replay: {title}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jogar a partir daqui</translation>
    </message>
    <message>
        <source>Starts a new game at this moment. It counts as assisted.</source>
        <translation>Começa uma nova partida neste momento. Ela conta como partida com ajuda.</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir para o começo</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir para o fim</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jogada</translation>
    </message>
    <message>
        <source>All hands open</source>
        <translation>Todas as mãos abertas</translation>
    </message>
    <message>
        <source>As {name} saw it</source>
        <translation>Como {name} viu</translation>
    </message>
    <message>
        <source>Whose cards are shown</source>
        <translation>De quem são as cartas à mostra</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>Jogada {number} de {total}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>ResultScreen</name>
    <message>
        <source>{name} wins!</source>
        <translation>{name} venceu!</translation>
    </message>
    <message>
        <source>{names} share the win!</source>
        <translation>{names} dividem a vitória!</translation>
    </message>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>A partida durou %n rodada.</numerusform>
            <numerusform>A partida durou %n rodadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only its first ending counts.</source>
        <translation>Só o primeiro final dela conta.</translation>
    </message>
    <message>
        <source>It does not count.</source>
        <translation>Ela não conta.</translation>
    </message>
    <message>
        <source>It counts as assisted.</source>
        <translation>Ela conta como partida com ajuda.</translation>
    </message>
    <message>
        <source>Rivals beaten: {beaten} of {total}</source>
        <translation>Rivais vencidos: {beaten} de {total}</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Same deal again</source>
        <translation>Mesmas cartas</translation>
    </message>
    <message>
        <source>Next rival: {name}</source>
        <translation>Próximo rival: {name}</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalada</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message.</source>
        <translation>Copiado. Cole em uma mensagem.</translation>
    </message>
    <message>
        <source>The cards come in the same order, so the game counts as assisted.</source>
        <translation>As cartas vêm na mesma ordem, então conta como partida com ajuda.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Não foi desta vez</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>A partida acabou</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bem construído!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
</context>
<context>
    <name>RetryScreen</name>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Decision {number} of {total}</source>
        <translation>Decisão {number} de {total}</translation>
    </message>
    <message>
        <source>That does no harm. What next?</source>
        <translation>Isso não atrapalha. E agora?</translation>
    </message>
    <message>
        <source>Can you find a better move?</source>
        <translation>Você acha uma jogada melhor?</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>That is the best move!</source>
        <translation>Essa é a melhor jogada!</translation>
    </message>
    <message>
        <source>That is good too!</source>
        <translation>Essa também é boa!</translation>
    </message>
    <message>
        <source>The coach’s move: {advice}</source>
        <translation>A jogada do treinador: {advice}</translation>
    </message>
    <message>
        <source>There is a better move</source>
        <translation>Há uma jogada melhor</translation>
    </message>
    <message>
        <source>That costs {share} of the chance to win.</source>
        <translation>Isso custa {share} da chance de vencer.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
</context>
<context>
    <name>ReviewScreen</name>
    <message>
        <source>The coach is going over the game…</source>
        <translation>O treinador está revendo a partida…</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chance de vencer</translation>
    </message>
    <message>
        <source>{name} had a better move</source>
        <translation>{name} tinha uma jogada melhor</translation>
    </message>
    <message>
        <source>You had a better move</source>
        <translation>Você tinha uma jogada melhor</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fim</translation>
    </message>
</context>
<context>
    <name>RewardScene</name>
    <message>
        <source>Choose one rare perk</source>
        <translation>Escolha um trunfo raro</translation>
    </message>
    <message>
        <source>Take none</source>
        <translation>Nenhum</translation>
    </message>
</context>
<context>
    <name>RivalList</name>
    <message>
        <source>Against {rivals}</source>
        <translation>Contra {rivals}</translation>
    </message>
</context>
<context>
    <name>RivalPanel</name>
    <message>
        <source>One piece to go!</source>
        <translation>Falta uma peça!</translation>
    </message>
</context>
<context>
    <name>RivalPicker</name>
    <message>
        <source>Choose a rival</source>
        <translation>Escolha um rival</translation>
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
        <translation>**Regras da casa:** {changes}. Este livro mostra as regras da sua partida.</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards and exchange them for money.</source>
        <translation>Erga as quatro peças da sua construção antes de todos. Junte cartas que combinam e troque-as por dinheiro.</translation>
    </message>
    <message>
        <source>Be the first to build all four pieces of your structure. Collect matching cards, exchange them for money, and watch out for robbers and wrecking balls! BLDR is for two to four players.</source>
        <translation>Erga as quatro peças da sua construção antes de todos. Junte cartas que combinam, troque-as por dinheiro e cuidado com os ladrões e as bolas de demolição! BLDR é para dois a quatro jogadores.</translation>
    </message>
    <message>
        <source>The printed rules leave some questions open. Wherever this app had to decide one, the line is marked as a ruling. Everything else is the printed game&apos;s rule.</source>
        <translation>As regras impressas deixam algumas dúvidas. Onde este aplicativo precisou decidir, a linha está marcada como regra do app. Todo o resto é regra do jogo de mesa.</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>As cartas</translation>
    </message>
    <message>
        <source>**Playing cards** are orange. You collect them and exchange them. There are 54.</source>
        <translation>As **cartas de jogo** são laranja. Você as junta e troca. São 54.</translation>
    </message>
    <message>
        <source>**Ruling:** There are four of each number from 2 to 10, four of each machine, and two wilds. The machines are the Forklift (J), the Bulldozer (Q), the Cement mixer (K) and the Crane (A). Suits do not matter.</source>
        <translation>**Regra do app:** Há quatro de cada número de 2 a 10, quatro de cada máquina e dois curingas. As máquinas são a Empilhadeira (J), o Trator (Q), a Betoneira (K) e o Guindaste (A). Os naipes não importam.</translation>
    </message>
    <message>
        <source>**Ruling:** There are 4 robbers, 3 wrecking balls and 6 policemen. The rest is money, in millions: two $0, four $10, five $20, four $30, six $50 and four $100.</source>
        <translation>**Regra do app:** Há 4 ladrões, 3 bolas de demolição e 6 policiais. O resto é dinheiro, em milhões: duas de $0, quatro de $10, cinco de $20, quatro de $30, seis de $50 e quatro de $100.</translation>
    </message>
    <message>
        <source>Getting ready</source>
        <translation>Preparação</translation>
    </message>
    <message>
        <source>Everyone picks a different structure. None of its pieces is built yet.</source>
        <translation>Cada um escolhe uma construção diferente. Nenhuma peça está construída ainda.</translation>
    </message>
    <message>
        <source>Everyone draws a playing card. The highest card starts.</source>
        <translation>Cada um tira uma carta de jogo. A mais alta começa.</translation>
    </message>
    <message>
        <source>Those cards go back, the deck is shuffled, and everyone gets five playing cards.</source>
        <translation>Essas cartas voltam, o baralho é embaralhado e cada um recebe cinco cartas de jogo.</translation>
    </message>
    <message>
        <source>**Ruling:** In the draw, a wild beats a Crane. Players who tie for the highest card draw again.</source>
        <translation>**Regra do app:** No sorteio, o curinga ganha do Guindaste. Quem empatar na carta mais alta tira de novo.</translation>
    </message>
    <message>
        <source>**Ruling:** Play goes clockwise. When everyone has had a turn, that is one round.</source>
        <translation>**Regra do app:** O jogo segue no sentido horário. Quando todos jogaram uma vez, completa-se uma rodada.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Draw one playing card.</source>
        <translation>Pegue uma carta de jogo.</translation>
    </message>
    <message>
        <source>Make as many exchanges and play as many action cards as you like, in any order. You can use new cards straight away.</source>
        <translation>Faça quantas trocas e jogue quantas cartas de ação quiser, em qualquer ordem. Você pode usar as cartas novas na hora.</translation>
    </message>
    <message>
        <source>End your turn when you are ready.</source>
        <translation>Passe a vez quando terminar.</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money. There are {action_cards}.</source>
        <translation>As **cartas de ação** são pretas. Elas são seu dinheiro. São {action_cards}.</translation>
    </message>
    <message>
        <source>**Action cards** are black. They are your money, your attacks and your defence. There are {action_cards}.</source>
        <translation>As **cartas de ação** são pretas. Elas são seu dinheiro, seus ataques e sua defesa. São {action_cards}.</translation>
    </message>
    <message>
        <source>**Building cards** are yellow. They are the pieces of the Airport, the Museum, the Skyscraper and the Bridge. Each has four.</source>
        <translation>As **cartas de construção** são amarelas. Elas são as peças do Aeroporto, do Museu, do Arranha-céu e da Ponte. Cada um tem quatro.</translation>
    </message>
    <message>
        <source>**Ruling:** You may also build the Stadium or the Lighthouse. Pieces may be built in any order.</source>
        <translation>**Regra do app:** Você também pode construir o Estádio ou o Farol. As peças podem ser construídas em qualquer ordem.</translation>
    </message>
    <message>
        <source>**Ruling:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Regra do app:** As quatro peças custam ${price_1}, ${price_2}, ${price_3} e ${price_4} milhões.</translation>
    </message>
    <message>
        <source>**House rule:** The four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Regra da casa:** As quatro peças custam ${price_1}, ${price_2}, ${price_3} e ${price_4} milhões.</translation>
    </message>
    <message>
        <source>**House rule:** Draw {draw} playing cards.</source>
        <translation>**Regra da casa:** Pegue {draw} cartas de jogo.</translation>
    </message>
    <message>
        <source>You may keep up to {hand_limit} playing cards and {hand_limit} action cards. If you have more, play or discard the extra ones.</source>
        <translation>Você pode guardar até {hand_limit} cartas de jogo e {hand_limit} cartas de ação. Se tiver mais, jogue ou descarte as que sobram.</translation>
    </message>
    <message>
        <source>**Ruling:** You may hold more than {hand_limit} during your turn, but you cannot end it that way. You may only discard a kind of card that you have too many of, and you may play on afterwards.</source>
        <translation>**Regra do app:** Você pode ter mais de {hand_limit} durante a sua vez, mas não pode passar a vez assim. Só pode descartar do tipo de carta que tem em excesso, e pode continuar jogando depois.</translation>
    </message>
    <message>
        <source>Exchanges</source>
        <translation>As trocas</translation>
    </message>
    <message>
        <source>Hand in cards that belong together, and take action cards from the pile. The more cards you hand in, the more you get. Six of a kind even build for free!</source>
        <translation>Entregue cartas que combinam e pegue cartas de ação do monte. Quanto mais cartas você entrega, mais recebe. Com seis iguais, você até constrói de graça!</translation>
    </message>
    <message>
        <source>**Same number:** two or more cards with one number.</source>
        <translation>**Mesmo número:** duas ou mais cartas com o mesmo número.</translation>
    </message>
    <message>
        <source>**Same machine:** two or more of one machine. A wild can stand for any number or machine.</source>
        <translation>**Mesma máquina:** duas ou mais da mesma máquina. Um curinga vale por qualquer número ou máquina.</translation>
    </message>
    <message>
        <source>**Run:** three or more cards in a row.</source>
        <translation>**Sequência:** três ou mais cartas seguidas.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Same number</source>
        <translation>Mesmo número</translation>
    </message>
    <message>
        <source>Same machine</source>
        <translation>Mesma máquina</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>**Ruling:** A run counts up from 2 to 10 and goes on with Forklift, Bulldozer, Cement mixer and Crane. It stops at the Crane and never starts again at 2.</source>
        <translation>**Regra do app:** A sequência vai de 2 a 10 e continua com Empilhadeira, Trator, Betoneira e Guindaste. Ela termina no Guindaste e nunca recomeça no 2.</translation>
    </message>
    <message>
        <source>**Ruling:** You can lay the cards down in any order. If they can be read in more than one way, you get the best reward. Two wilds on their own count as two of the same machine.</source>
        <translation>**Regra do app:** Você pode baixar as cartas em qualquer ordem. Se elas puderem ser lidas de mais de um jeito, você ganha o melhor prêmio. Dois curingas sozinhos contam como duas máquinas iguais.</translation>
    </message>
    <message>
        <source>**Ruling:** One exchange has six cards at most. Split a longer run into two.</source>
        <translation>**Regra do app:** Uma troca tem no máximo seis cartas. Divida uma sequência maior em duas.</translation>
    </message>
    <message>
        <source>**Ruling:** You choose which pieces you get for free. If you win two but need only one, you get that one.</source>
        <translation>**Regra do app:** Você escolhe quais peças leva de graça. Se ganhar duas mas só precisar de uma, leva essa.</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>O dinheiro</translation>
    </message>
    <message>
        <source>Pay with money cards to build one of your own pieces.</source>
        <translation>Pague com cartas de dinheiro para construir uma das suas peças.</translation>
    </message>
    <message>
        <source>**Ruling:** You must pay at least the price, and you get no change. With the exact payment option, you must pay exactly the price. One payment buys one piece.</source>
        <translation>**Regra do app:** Você deve pagar pelo menos o preço, e não tem troco. Com a opção de pagamento exato, deve pagar exatamente o preço. Cada pagamento compra uma peça.</translation>
    </message>
    <message>
        <source>**Ruling:** In this game you must pay exactly the price. One payment buys one piece.</source>
        <translation>**Regra do app:** Nesta partida você deve pagar exatamente o preço. Cada pagamento compra uma peça.</translation>
    </message>
    <message>
        <source>Attack and defence</source>
        <translation>Ataque e defesa</translation>
    </message>
    <message>
        <source>**House rule:** This game has no robbers and no wrecking balls, so nobody can attack.</source>
        <translation>**Regra da casa:** Esta partida não tem ladrões nem bolas de demolição, então ninguém pode atacar.</translation>
    </message>
    <message>
        <source>**Robber:** take two action cards from another player, without looking first.</source>
        <translation>**Ladrão:** pegue duas cartas de ação de outro jogador, sem olhar antes.</translation>
    </message>
    <message>
        <source>**Ruling:** You can only rob someone who holds an action card. If they have just one, you take that one. Only the two of you find out which cards were taken.</source>
        <translation>**Regra do app:** Você só pode roubar quem tem carta de ação. Se a pessoa tiver só uma, você leva essa. Só vocês dois ficam sabendo quais cartas foram levadas.</translation>
    </message>
    <message>
        <source>**Wrecking ball:** knock down any player&apos;s built piece. Its owner has to buy it or win it again.</source>
        <translation>**Bola de demolição:** derrube uma peça construída de qualquer jogador. O dono terá que comprá-la ou ganhá-la de novo.</translation>
    </message>
    <message>
        <source>**Ruling:** You may even knock down a piece of your own. The app asks if you are sure, and nobody can block it.</source>
        <translation>**Regra do app:** Você pode até derrubar uma peça sua. O aplicativo pergunta se você tem certeza, e ninguém pode impedir.</translation>
    </message>
    <message>
        <source>**House rule:** This game has no policemen, so nothing stops an attack.</source>
        <translation>**Regra da casa:** Esta partida não tem policiais, então nada impede um ataque.</translation>
    </message>
    <message>
        <source>**Policeman:** play him when you are attacked. One policeman stops a robber. It takes two to stop a wrecking ball. The attacker&apos;s card is used up either way.</source>
        <translation>**Policial:** jogue-o quando atacarem você. Um policial detém um ladrão. São precisos dois para deter uma bola de demolição. A carta de quem atacou é gasta de qualquer jeito.</translation>
    </message>
    <message>
        <source>**Perks:** {perk_police}</source>
        <translation>**Trunfos:** {perk_police}</translation>
    </message>
    <message>
        <source>**Ruling:** Only the player who is attacked may block, and they do not have to. Nothing can stop a block. Then the attacker&apos;s turn goes on.</source>
        <translation>**Regra do app:** Só quem é atacado pode se defender, e não é obrigado. Nada anula uma defesa. Depois, quem atacou continua sua vez.</translation>
    </message>
    <message>
        <source>**Ruling:** Whoever is attacked is always asked, even with no policeman in hand, so that nobody learns what they hold. If you are the only person among bots, you are asked only when you have a choice.</source>
        <translation>**Regra do app:** Quem é atacado sempre é consultado, mesmo sem policial na mão, para ninguém descobrir suas cartas. Se você for a única pessoa entre robôs, a pergunta só aparece quando há escolha.</translation>
    </message>
    <message>
        <source>The piles</source>
        <translation>Os montes</translation>
    </message>
    <message>
        <source>Exchanged, played and discarded cards go on the discard pile of their colour. When a pile runs out, its discards are shuffled into a new one.</source>
        <translation>As cartas trocadas, jogadas e descartadas vão para o descarte da sua cor. Quando um monte acaba, o descarte é embaralhado e vira um monte novo.</translation>
    </message>
    <message>
        <source>**Ruling:** The shuffle happens when the next card is needed. If there are still too few cards, you get the ones there are. The app warns you before such an exchange.</source>
        <translation>**Regra do app:** Embaralha-se quando a próxima carta é necessária. Se ainda faltarem cartas, você recebe as que houver. O aplicativo avisa antes de uma troca assim.</translation>
    </message>
    <message>
        <source>**Ruling:** Anyone may look through the discard piles, and everyone can see how many cards you hold.</source>
        <translation>**Regra do app:** Qualquer um pode olhar os descartes, e todos veem quantas cartas você tem.</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Quem vence</translation>
    </message>
    <message>
        <source>The first player to have all four pieces built wins at once.</source>
        <translation>O primeiro jogador com as quatro peças construídas vence na hora.</translation>
    </message>
    <message>
        <source>Speed play</source>
        <translation>Partida rápida</translation>
    </message>
    <message>
        <source>For a quicker game with fewer attacks, some action cards stay in the box. Speed play needs three or four players.</source>
        <translation>Para uma partida mais curta, com menos ataques, algumas cartas de ação ficam na caixa. São precisos três ou quatro jogadores.</translation>
    </message>
    <message>
        <source>With three players, take out one robber and one wrecking ball.</source>
        <translation>Com três jogadores, tire um ladrão e uma bola de demolição.</translation>
    </message>
    <message>
        <source>With four players, take out two policemen as well.</source>
        <translation>Com quatro jogadores, tire também dois policiais.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>When you start a game, you can pick other rules, or make your own: the cards drawn each turn, the hand limit, the prices and the action deck. If you own the box, you can enter its prices and cards.</source>
        <translation>Ao começar uma partida, você pode escolher outras regras ou criar as suas: quantas cartas pegar por vez, o limite da mão, os preços e o baralho de ação. Se você tem o jogo na caixa, pode usar os preços e as cartas dele.</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Trunfos</translation>
    </message>
    <message>
        <source>Most perks work by themselves. An active perk works when you drop a card on it, after your draw. That card goes on its discard pile.</source>
        <translation>A maioria dos trunfos funciona sozinha. Um trunfo ativo funciona quando você solta uma carta nele, depois de comprar. Essa carta vai para o descarte dela.</translation>
    </message>
    <message>
        <source>Each perk that moves cards does so at most once in a turn.</source>
        <translation>Cada trunfo que move cartas faz isso no máximo uma vez por jogada.</translation>
    </message>
    <message>
        <source>To take a card “from the piles”, look in its discard pile first, and then in its draw pile. If neither has one, you draw the top card instead.</source>
        <translation>Para pegar uma carta “dos montes”, procure primeiro no descarte e depois no monte. Se não houver nenhuma, você compra a carta do topo.</translation>
    </message>
    <message>
        <source>A wild counts as the card that it stands for.</source>
        <translation>Um curinga conta como a carta que ele substitui.</translation>
    </message>
    <message>
        <source>Extra cards are added first, then the reward is doubled, and then a drawback takes its share. A free piece stays a free piece.</source>
        <translation>Primeiro somam-se as cartas extras, depois o prêmio dobra, e por fim uma desvantagem tira a sua parte. Uma peça grátis continua sendo uma peça grátis.</translation>
    </message>
    <message>
        <source>Block Rush</source>
        <translation>Block Rush</translation>
    </message>
    <message>
        <source>Copy the structures on the cards with ten blocks, as many as you can before the timer runs out. Everyone has four turns, and the most points wins.</source>
        <translation>Com dez blocos, copie o máximo de figuras das cartas antes que o tempo acabe. Cada um joga quatro vezes, e vence quem fizer mais pontos.</translation>
    </message>
    <message>
        <source>A paragraph marked as a ruling is this app&apos;s own: it settles something that the printed game leaves open, or that works differently on a screen.</source>
        <translation>Um parágrafo marcado como regra do app é deste aplicativo: ele resolve algo que o jogo de mesa deixa em aberto ou que funciona de outro jeito na tela.</translation>
    </message>
    <message>
        <source>What you play with</source>
        <translation>Com o que se joga</translation>
    </message>
    <message>
        <source>Ten blocks. Each has its own colour and its own symbol, and can lie flat or stand upright.</source>
        <translation>Dez blocos. Cada um tem sua cor e seu símbolo, e pode ficar deitado ou em pé.</translation>
    </message>
    <message>
        <source>Building cards, eighty in the classic deck. Each shows a structure, in colours or in grey, and is worth 1, 2 or 3 points.</source>
        <translation>Cartas de construção, oitenta no baralho clássico. Cada uma mostra uma figura, colorida ou cinza, e vale 1, 2 ou 3 pontos.</translation>
    </message>
    <message>
        <source>A die that shows 1, 2 or 3, and a timer.</source>
        <translation>Um dado que mostra 1, 2 ou 3, e um relógio.</translation>
    </message>
    <message>
        <source>Tokens worth 1 and 10 points, which show your score.</source>
        <translation>Fichas de 1 e de 10 pontos, que mostram sua pontuação.</translation>
    </message>
    <message>
        <source>Cards with a blue circle are for beginners. Cards with a red diamond have overhangs and narrow bases, so they need a steadier hand.</source>
        <translation>As cartas com círculo azul são para iniciantes. As com losango vermelho têm partes suspensas e bases estreitas, e pedem mão mais firme.</translation>
    </message>
    <message>
        <source>**Ruling:** Every card can be built one block at a time, from above. You never need a second hand.</source>
        <translation>**Regra do app:** Toda carta pode ser construída um bloco de cada vez, por cima. Você nunca precisa de uma segunda mão.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quem começa</translation>
    </message>
    <message>
        <source>The youngest player starts, and then play goes round the table in the order of the seats.</source>
        <translation>O jogador mais novo começa, e depois o jogo segue a ordem dos lugares.</translation>
    </message>
    <message>
        <source>**Ruling:** One to four can play. If you play alone, try to beat your personal best. Each level of help has its own.</source>
        <translation>**Regra do app:** Podem jogar de uma a quatro pessoas. Jogando só, tente bater seu recorde. Cada nível de ajuda tem o seu.</translation>
    </message>
    <message>
        <source>**Ruling:** A 1 on the die gives 40 seconds, a 2 gives 60 and a 3 gives 80.</source>
        <translation>**Regra do app:** O 1 no dado dá 40 segundos, o 2 dá 60 e o 3 dá 80.</translation>
    </message>
    <message>
        <source>**Ruling:** Each person chooses their own help. Some help gives half as much time again. A lot gives three times as much, outlines the next block, and puts an arrow on a wrong one.</source>
        <translation>**Regra do app:** Cada pessoa escolhe sua ajuda. Alguma ajuda dá uma vez e meia o tempo. Muita ajuda dá o triplo, mostra o contorno do próximo bloco e põe uma seta no que estiver errado.</translation>
    </message>
    <message>
        <source>**Ruling:** This happens before a turn if fewer than 15 cards are left, and the used cards go underneath. If you ever have no card left to take, your turn ends. With a deck of your own, the cards come round again instead.</source>
        <translation>**Regra do app:** Isso acontece antes da vez de alguém, se restarem menos de 15 cartas, e as usadas vão por baixo. Se não sobrar nenhuma carta para você pegar, sua vez termina. Com um baralho seu, em vez disso, as cartas se repetem.</translation>
    </message>
    <message>
        <source>Roll the die. It sets the timer.</source>
        <translation>Role o dado. Ele acerta o relógio.</translation>
    </message>
    <message>
        <source>**Perks:** This book shows the numbers that hold for you, with your perks:</source>
        <translation>**Trunfos:** Este livro mostra os números que valem para você, com seus trunfos:</translation>
    </message>
    <message>
        <source>**Perks:** Your four pieces cost ${price_1}, ${price_2}, ${price_3} and ${price_4} million.</source>
        <translation>**Trunfos:** Suas quatro peças custam ${price_1}, ${price_2}, ${price_3} e ${price_4} milhões.</translation>
    </message>
    <message>
        <source>**Perks:** Draw {draw} playing cards.</source>
        <translation>**Trunfos:** Pegue {draw} cartas de jogo.</translation>
    </message>
    <message>
        <source>Perks are not in the printed game. You collect them in a season. A perk lies face up, belongs to one player, and says all that it does. Where a perk and this book disagree, the perk is right.</source>
        <translation>Os trunfos não estão no jogo impresso. Você os junta numa temporada. Um trunfo fica virado para cima, é de um só jogador e diz tudo o que faz. Se um trunfo contrariar este livro, vale o trunfo.</translation>
    </message>
    <message>
        <source>Press Start when you are ready. Only then is the first card turned over.</source>
        <translation>Aperte “Já!” quando quiser. Só então a primeira carta é virada.</translation>
    </message>
    <message>
        <source>Build what the card shows. When it matches, the next card is turned over.</source>
        <translation>Construa o que a carta mostra. Quando ficar igual, a próxima carta é virada.</translation>
    </message>
    <message>
        <source>When the time is up, you score the points on all the cards that you finished. The card that you were still building scores nothing.</source>
        <translation>Quando o tempo acaba, você marca os pontos de todas as cartas que terminou. A que você ainda estava construindo não vale nada.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Como construir</translation>
    </message>
    <message>
        <source>Drag a block out of the tray, or click it once to pick it up and again to set it down. It lands on its shadow.</source>
        <translation>Arraste um bloco para fora da bandeja, ou clique uma vez para pegá-lo e outra para soltá-lo. Ele cai sobre a própria sombra.</translation>
    </message>
    <message>
        <source>Turn the block that you hold with the mouse wheel, a right click, the R key or the Turn button.</source>
        <translation>Gire o bloco que está segurando com a roda do mouse, o botão direito, a tecla R ou o botão Girar.</translation>
    </message>
    <message>
        <source>To put a block back, drop it in the tray. A block that falls off the table comes back by itself.</source>
        <translation>Para devolver um bloco, solte-o na bandeja. Um bloco que cai da mesa volta sozinho.</translation>
    </message>
    <message>
        <source>With the keyboard, the keys 1 to 0 pick up a block. Left and Right move it, Up turns it and Down sets it down.</source>
        <translation>No teclado, as teclas de 1 a 0 pegam um bloco. Esquerda e Direita o movem, Cima o gira e Baixo o solta.</translation>
    </message>
    <message>
        <source>Take care: if you drag a block into your tower, you can knock it over!</source>
        <translation>Cuidado: se você esbarrar um bloco na sua torre, ela pode cair!</translation>
    </message>
    <message>
        <source>Does it match?</source>
        <translation>Ficou igual?</translation>
    </message>
    <message>
        <source>On a card in colours, every block must have the right colour and be in the right place. On a grey card any colours will do, but every block must lie or stand just as it does in the picture.</source>
        <translation>Numa carta colorida, cada bloco deve ter a cor certa e estar no lugar certo. Numa carta cinza vale qualquer cor, mas cada bloco deve ficar deitado ou em pé como na figura.</translation>
    </message>
    <message>
        <source>You must put a wrong build right before you get the next card.</source>
        <translation>Você precisa corrigir uma construção errada antes de receber a próxima carta.</translation>
    </message>
    <message>
        <source>**Ruling:** The app checks your build whenever you are holding nothing and the blocks are still. It marks each wrong block with a cross.</source>
        <translation>**Regra do app:** O aplicativo confere sua construção sempre que você não segura nada e os blocos estão parados. Ele marca cada bloco errado com um X.</translation>
    </message>
    <message>
        <source>**Ruling:** You may build anywhere on the table, and a little wobble is fine. A block one grid step out of place is wrong. So is a spare block on the table, and so is a mirror image of the card.</source>
        <translation>**Regra do app:** Você pode construir em qualquer lugar da mesa, e um pouquinho torto não faz mal. Um bloco um passo da grade fora do lugar está errado. Um bloco sobrando na mesa também, assim como a figura espelhada.</translation>
    </message>
    <message>
        <source>**Ruling:** After a match the blocks go back to the tray by themselves, and the clock waits for the next card. A match in the very last moment still counts.</source>
        <translation>**Regra do app:** Depois de um acerto, os blocos voltam sozinhos para a bandeja e o relógio espera a próxima carta. Um acerto no último instante também vale.</translation>
    </message>
    <message>
        <source>The stack</source>
        <translation>O monte</translation>
    </message>
    <message>
        <source>After your turn, all the cards that you turned over go to the used stack. When the stack runs short, the used cards are shuffled back in.</source>
        <translation>Depois da sua vez, todas as cartas que você virou vão para o descarte. Quando o monte está acabando, as cartas usadas são embaralhadas e voltam para ele.</translation>
    </message>
    <message>
        <source>Pausing</source>
        <translation>A pausa</translation>
    </message>
    <message>
        <source>**Ruling:** When you pause, switch to another window or close the app, the clock stops and the card and the blocks are hidden. You carry on with the same card and the time that you had left.</source>
        <translation>**Regra do app:** Quando você pausa, muda de janela ou fecha o aplicativo, o relógio para e a carta e os blocos ficam escondidos. Você continua com a mesma carta e o tempo que restava.</translation>
    </message>
    <message>
        <source>When everyone has had four turns, the player with the most points wins.</source>
        <translation>Quando todos tiverem jogado quatro vezes, vence quem tiver mais pontos.</translation>
    </message>
    <message>
        <source>**Ruling:** Players with the same top score share the win.</source>
        <translation>**Regra do app:** Quem empata na maior pontuação divide a vitória.</translation>
    </message>
    <message>
        <source>**Ruling:** For a shorter game, choose one, two or three rounds.</source>
        <translation>**Regra do app:** Para uma partida mais curta, escolha uma, duas ou três rodadas.</translation>
    </message>
    <message>
        <source>**Ruling:** As a team, the people add up their points, and win together if they have as many as their rivals or more. A team does not play the expert variant.</source>
        <translation>**Regra do app:** Em equipe, as pessoas somam seus pontos e vencem juntas se tiverem tantos quanto os rivais, ou mais. Uma equipe não joga a variante avançada.</translation>
    </message>
    <message>
        <source>Expert variant</source>
        <translation>Variante avançada</translation>
    </message>
    <message>
        <source>You may reject the card that you are building, at any time. It goes to the next player, who takes one point at once.</source>
        <translation>Você pode recusar a qualquer momento a carta que está construindo. Ela vai para o próximo jogador, que ganha um ponto na hora.</translation>
    </message>
    <message>
        <source>On their turn, that player must build the cards passed to them first, the oldest first. These score as usual. Any that are not finished in time go to the used stack.</source>
        <translation>Na vez dele, esse jogador deve construir primeiro as cartas que recebeu, começando pela mais antiga. Elas valem os pontos de sempre. As que não ficarem prontas a tempo vão para o descarte.</translation>
    </message>
    <message>
        <source>In the last round the next player still takes the point, but does not have to build the card.</source>
        <translation>Na última rodada, o próximo jogador ainda ganha o ponto, mas não precisa construir a carta.</translation>
    </message>
    <message>
        <source>**Ruling:** You cannot reject a card that was passed to you. This variant needs at least two players.</source>
        <translation>**Regra do app:** Você não pode recusar uma carta que passaram para você. Esta variante precisa de pelo menos dois jogadores.</translation>
    </message>
    <message>
        <source>Novice variant</source>
        <translation>Variante para novatos</translation>
    </message>
    <message>
        <source>Beginners build from a stack of the blue cards, and everyone else from a stack of the red cards.</source>
        <translation>Os iniciantes constroem com um monte de cartas azuis, e os outros com um monte de cartas vermelhas.</translation>
    </message>
    <message>
        <source>Every finished card scores one point, whatever it shows.</source>
        <translation>Cada carta terminada vale um ponto, não importa o que ela mostre.</translation>
    </message>
    <message>
        <source>**Ruling:** Each stack has its own used stack. The expert and novice variants are not played together.</source>
        <translation>**Regra do app:** Cada monte tem seu próprio descarte. A variante avançada e a para novatos não são jogadas juntas.</translation>
    </message>
    <message>
        <source>More cards</source>
        <translation>Mais cartas</translation>
    </message>
    <message>
        <source>When you start a game you can choose the classic deck, fresh cards that the app makes up for that game, or a deck of your own.</source>
        <translation>Ao começar uma partida, você pode escolher o baralho clássico, cartas surpresa que o app inventa para essa partida, ou um baralho seu.</translation>
    </message>
    <message>
        <source>In the Card studio you can build anything and save it as a card. The app works out its points, and shows you if it would fall. You can share your decks as files, or print them to play with real blocks.</source>
        <translation>Na Oficina de cartas você pode montar o que quiser e salvar como carta. O app calcula os pontos e mostra se a figura cairia. Você pode compartilhar seus baralhos como arquivos, ou imprimi-los para jogar com blocos de verdade.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>In Practice you can build any card with no time limit. The app keeps your best time for each card.</source>
        <translation>No Treino você pode construir qualquer carta sem limite de tempo. O aplicativo guarda seu melhor tempo em cada carta.</translation>
    </message>
</context>
<context>
    <name>RuleChanges</name>
    <message numerus="yes">
        <source>Everyone draws %n card(s) a turn.</source>
        <translation>
            <numerusform>Todos compram %n carta por vez.</numerusform>
            <numerusform>Todos compram %n cartas por vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A hand may keep %n card(s).</source>
        <translation>
            <numerusform>Cabe %n carta na mão.</numerusform>
            <numerusform>Cabem %n cartas na mão.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pieces cost {prices} million.</source>
        <translation>As peças custam {prices} milhões.</translation>
    </message>
    <message>
        <source>A piece must be paid exactly.</source>
        <translation>Cada peça é paga com o valor exato.</translation>
    </message>
    <message>
        <source>Left out of the deck: {cards}.</source>
        <translation>Fora do baralho: {cards}.</translation>
    </message>
    <message>
        <source>Rarer than usual: {cards}.</source>
        <translation>Menos que o normal: {cards}.</translation>
    </message>
    <message>
        <source>More common than usual: {cards}.</source>
        <translation>Mais que o normal: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) built</source>
        <translation>
            <numerusform>%n peça construída</numerusform>
            <numerusform>%n peças construídas</numerusform>
        </translation>
    </message>
    <message>
        <source>Only grey cards are dealt.</source>
        <translation>Só há cartas cinza.</translation>
    </message>
    <message>
        <source>Only coloured cards are dealt.</source>
        <translation>Só há cartas coloridas.</translation>
    </message>
    <message>
        <source>Only cards from the blue stack are dealt.</source>
        <translation>Só há cartas da pilha azul.</translation>
    </message>
    <message>
        <source>Only cards from the red stack are dealt.</source>
        <translation>Só há cartas da pilha vermelha.</translation>
    </message>
    <message>
        <source>Only small buildings are dealt.</source>
        <translation>Só há construções pequenas.</translation>
    </message>
    <message>
        <source>Only big buildings are dealt.</source>
        <translation>Só há construções grandes.</translation>
    </message>
    <message>
        <source>Only tall buildings are dealt.</source>
        <translation>Só há construções altas.</translation>
    </message>
    <message>
        <source>Only wide buildings are dealt.</source>
        <translation>Só há construções largas.</translation>
    </message>
    <message>
        <source>Every card scores one point.</source>
        <translation>Cada carta vale um ponto.</translation>
    </message>
    <message>
        <source>You may reject a card, which gives a rival a point.</source>
        <translation>Você pode recusar uma carta, mas um rival ganha um ponto.</translation>
    </message>
    <message>
        <source>The die shows {seconds} seconds.</source>
        <translation>O dado marca {seconds} segundos.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>Your head start: {what}.</source>
        <translation>Sua vantagem: {what}.</translation>
    </message>
    <message>
        <source>{name}’s head start: {what}.</source>
        <translation>Vantagem de {name}: {what}.</translation>
    </message>
</context>
<context>
    <name>RuleList</name>
    <message>
        <source>The printed rules apply.</source>
        <translation>Valem as regras impressas.</translation>
    </message>
</context>
<context>
    <name>RuleSetChooser</name>
    <message>
        <source>As last time</source>
        <translation>Como da última vez</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>As suas</translation>
    </message>
</context>
<context>
    <name>RulesBoard</name>
    <message>
        <source>Cards a turn</source>
        <translation>Cartas por vez</translation>
    </message>
    <message>
        <source>Hand limit</source>
        <translation>Limite da mão</translation>
    </message>
    <message>
        <source>Prices, in millions</source>
        <translation>Preços, em milhões</translation>
    </message>
    <message>
        <source>Action deck</source>
        <translation>Baralho de ação</translation>
    </message>
    <message>
        <source>Price of piece {piece}</source>
        <translation>Preço da peça {piece}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), worth {money}</source>
        <translation>
            <numerusform>%n carta, vale {money}</numerusform>
            <numerusform>%n cartas, valem {money}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Rule book</source>
        <translation>Regras do jogo</translation>
    </message>
</context>
<context>
    <name>RungButton</name>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogado</translation>
    </message>
    <message>
        <source>Won {wins}, lost {losses}</source>
        <translation>Vitórias: {wins}, derrotas: {losses}</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Próximo rival</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Vencido</translation>
    </message>
</context>
<context>
    <name>RushOptions</name>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Avançada</translation>
    </message>
    <message>
        <source>Novice</source>
        <translation>Novatos</translation>
    </message>
    <message>
        <source>Each for themselves</source>
        <translation>Cada um por si</translation>
    </message>
    <message>
        <source>As a team</source>
        <translation>Em equipe</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n rodada</numerusform>
            <numerusform>%n rodadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Youngest</source>
        <translation>Mais jovem</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Beginners</source>
        <translation>Iniciantes</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Youngest starts</source>
        <translation>O mais jovem começa</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Each finished card scores the 1, 2 or 3 points that it shows.</source>
        <translation>Cada carta terminada vale os pontos que mostra: 1, 2 ou 3.</translation>
    </message>
    <message>
        <source>You may reject a card. The next player takes a point, but has to build it.</source>
        <translation>Você pode recusar uma carta. O próximo ganha um ponto, mas precisa construí-la.</translation>
    </message>
    <message>
        <source>Beginners build the blue cards and the others the red. Each card scores 1.</source>
        <translation>Cartas azuis para iniciantes e vermelhas para os outros. Cada uma vale 1.</translation>
    </message>
</context>
<context>
    <name>RushResult</name>
    <message>
        <source>Personal best: {points}</source>
        <translation>Seu recorde: {points}</translation>
    </message>
</context>
<context>
    <name>RushTable</name>
    <message>
        <source>Reject card</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Skip bots</source>
        <translation>Pular robôs</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Passed to you</source>
        <translation>Passaram para você</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Rodada {round} de {rounds}</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in the stack</source>
        <translation>
            <numerusform>%n carta no monte</numerusform>
            <numerusform>%n cartas no monte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n second(s) left.</source>
        <translation>
            <numerusform>{name} ainda tem %n segundo.</numerusform>
            <numerusform>{name} ainda tem %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>Vez de {name}</translation>
    </message>
    <message>
        <source>The die sets the timer.</source>
        <translation>O dado acerta o relógio.</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>Rolar o dado</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation>Vamos lá, {name}?</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Já!</translation>
    </message>
    <message>
        <source>The clock is stopped and the card is hidden.</source>
        <translation>O relógio está parado e a carta, escondida.</translation>
    </message>
    <message>
        <source>Turn the block with the wheel, a right click or R.</source>
        <translation>Gire o bloco com a roda, o botão direito ou R.</translation>
    </message>
    <message>
        <source>{name} is building.</source>
        <translation>{name} está construindo.</translation>
    </message>
    <message numerus="yes">
        <source>Your personal best is %n point(s).</source>
        <translation>
            <numerusform>Seu recorde é de %n ponto.</numerusform>
            <numerusform>Seu recorde é de %n pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You are one team: all your points count together against the rivals’.</source>
        <translation>Vocês são uma equipe: seus pontos se somam contra os dos rivais.</translation>
    </message>
    <message>
        <source>Copy as many cards as you can before the time runs out.</source>
        <translation>Copie o máximo de cartas antes que o tempo acabe.</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>Resta %n segundo</numerusform>
            <numerusform>Restam %n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RushTutorial</name>
    <message>
        <source>Leave tutorial</source>
        <translation>Sair do tutorial</translation>
    </message>
    <message>
        <source>In a real game everyone has four turns, and the most points wins.</source>
        <translation>Numa partida de verdade, cada um joga quatro vezes e vence quem fizer mais pontos.</translation>
    </message>
    <message>
        <source>Well built!</source>
        <translation>Bela obra!</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
</context>
<context>
    <name>RushWords</name>
    <message>
        <source>Red heart</source>
        <translation>Coração vermelho</translation>
    </message>
    <message>
        <source>Orange triangle</source>
        <translation>Triângulo laranja</translation>
    </message>
    <message>
        <source>Yellow star</source>
        <translation>Estrela amarela</translation>
    </message>
    <message>
        <source>Green leaf</source>
        <translation>Folha verde</translation>
    </message>
    <message>
        <source>Turquoise ring</source>
        <translation>Anel turquesa</translation>
    </message>
    <message>
        <source>Blue drop</source>
        <translation>Gota azul</translation>
    </message>
    <message>
        <source>Violet moon</source>
        <translation>Lua violeta</translation>
    </message>
    <message>
        <source>Pink flower</source>
        <translation>Flor rosa</translation>
    </message>
    <message>
        <source>Brown square</source>
        <translation>Quadrado marrom</translation>
    </message>
    <message>
        <source>White lightning</source>
        <translation>Raio branco</translation>
    </message>
    <message>
        <source>Any block</source>
        <translation>Qualquer bloco</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n ponto</numerusform>
            <numerusform>%n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>Best: {time}</source>
        <translation>Recorde: {time}</translation>
    </message>
    <message>
        <source>Time ×{factor}</source>
        <translation>Tempo ×{factor}</translation>
    </message>
    <message>
        <source>{block}: upright, position {position}, height {height}.</source>
        <translation>{block}: em pé, posição {position}, altura {height}.</translation>
    </message>
    <message>
        <source>{block}: lying, position {position}, height {height}.</source>
        <translation>{block}: na horizontal, posição {position}, altura {height}.</translation>
    </message>
    <message>
        <source>{block}: in the tray.</source>
        <translation>{block}: na bandeja.</translation>
    </message>
    <message numerus="yes">
        <source>{card}, %n point(s)</source>
        <translation>
            <numerusform>{card}, %n ponto</numerusform>
            <numerusform>{card}, %n pontos</numerusform>
        </translation>
    </message>
    <message>
        <source>A grey card: copy the layout with any colours.</source>
        <translation>Carta cinza: copie a forma com qualquer cor.</translation>
    </message>
    <message>
        <source>Copy the card, with each colour in its place.</source>
        <translation>Copie a carta, com cada cor no seu lugar.</translation>
    </message>
    <message>
        <source>Blue circle: a card for beginners.</source>
        <translation>Círculo azul: uma carta para iniciantes.</translation>
    </message>
    <message>
        <source>Red diamond: mind the balance.</source>
        <translation>Losango vermelho: cuidado com o equilíbrio.</translation>
    </message>
    <message>
        <source>{block}: not needed for this card. Drop it in the tray.</source>
        <translation>{block}: não entra nesta carta. Solte na bandeja.</translation>
    </message>
    <message>
        <source>{block}: crooked. Pick it up and set it down again.</source>
        <translation>{block}: o bloco está torto. Pegue e solte de novo.</translation>
    </message>
    <message>
        <source>{block}: another colour goes in that place.</source>
        <translation>{block}: nesse lugar vai outra cor.</translation>
    </message>
    <message>
        <source>{block}: needs turning. Press Turn block, or R.</source>
        <translation>{block}: precisa girar. Aperte Girar ou R.</translation>
    </message>
    <message>
        <source>{block}: goes higher up. First build what is under it.</source>
        <translation>{block}: vai mais para cima. Monte primeiro o que fica embaixo.</translation>
    </message>
    <message>
        <source>{block}: goes lower down.</source>
        <translation>{block}: vai mais para baixo.</translation>
    </message>
    <message>
        <source>{block}: goes further to the right.</source>
        <translation>{block}: vai mais para a direita.</translation>
    </message>
    <message>
        <source>{block}: goes further to the left.</source>
        <translation>{block}: vai mais para a esquerda.</translation>
    </message>
    <message numerus="yes">
        <source>Good so far! %n block(s) to go.</source>
        <translation>
            <numerusform>Até aqui, tudo certo! Falta %n bloco.</numerusform>
            <numerusform>Até aqui, tudo certo! Faltam %n blocos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marked: {blocks}.</source>
        <translation>Marcados: {blocks}.</translation>
    </message>
    <message>
        <source>{block}: fell off the table and is back in the tray.</source>
        <translation>{block}: caiu da mesa e voltou para a bandeja.</translation>
    </message>
    <message numerus="yes">
        <source>{name} rolled a {die}: %n second(s) to build.</source>
        <translation>
            <numerusform>{name} tirou {die}: %n segundo para construir.</numerusform>
            <numerusform>{name} tirou {die}: %n segundos para construir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed card: {card}.</source>
        <translation>Carta recebida: {card}.</translation>
    </message>
    <message>
        <source>New card: {card}.</source>
        <translation>Nova carta: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is finished: %n point(s)!</source>
        <translation>
            <numerusform>{card}, feito: %n ponto!</numerusform>
            <numerusform>{card}, feito: %n pontos!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rejected the card. {neighbour} takes a point.</source>
        <translation>{name} recusou a carta. {neighbour} ganha um ponto.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Acabou o tempo!</translation>
    </message>
    <message numerus="yes">
        <source>{name} scored %n point(s).</source>
        <translation>
            <numerusform>{name} fez %n ponto.</numerusform>
            <numerusform>{name} fez %n pontos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The used cards are shuffled back under the stack.</source>
        <translation>As cartas usadas são embaralhadas e vão para baixo do monte.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida acabou.</translation>
    </message>
</context>
<context>
    <name>SaveBanner</name>
    <message>
        <source>Save elsewhere…</source>
        <translation>Salvar em outro lugar…</translation>
    </message>
    <message>
        <source>Your game is not being saved. {reason} You can play on; the app keeps trying.</source>
        <translation>Sua partida não está sendo salva. {reason} Pode continuar jogando; o aplicativo segue tentando.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. {reason} The app keeps trying.</source>
        <translation>Suas últimas mudanças não estão salvas. {reason} O app continua tentando.</translation>
    </message>
</context>
<context>
    <name>SaveCardDialog</name>
    <message>
        <source>Save card</source>
        <translation>Salvar carta</translation>
    </message>
    <message>
        <source>Grey card: any colours will do</source>
        <translation>Carta cinza: vale qualquer cor</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baralho</translation>
    </message>
</context>
<context>
    <name>ScoreChart</name>
    <message>
        <source>Points after each round</source>
        <translation>Pontos após cada rodada</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation>Rodada {round}</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Tonight’s scoreboard</source>
        <translation>O placar de hoje</translation>
    </message>
    <message>
        <source>Tonight</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>A win earns three stars, and taking part earns one.</source>
        <translation>Vencer vale três estrelas, e participar vale uma.</translation>
    </message>
    <message numerus="yes">
        <source>and %n earlier game(s)</source>
        <translation>
            <numerusform>e %n partida anterior</numerusform>
            <numerusform>e %n partidas anteriores</numerusform>
        </translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Próxima partida</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Won by {names}</source>
        <translation>Vitória de {names}</translation>
    </message>
    <message>
        <source>No games yet tonight</source>
        <translation>Ainda não houve partidas hoje</translation>
    </message>
    <message>
        <source>{name} is in the lead!</source>
        <translation>{name} está na frente!</translation>
    </message>
    <message>
        <source>You are all level!</source>
        <translation>Todo mundo empatado!</translation>
    </message>
    <message>
        <source>{names} share the lead!</source>
        <translation>{names} estão na frente!</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n moeda</numerusform>
            <numerusform>%n moedas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n capacete</numerusform>
            <numerusform>%n capacetes</numerusform>
        </translation>
    </message>
    <message>
        <source>Tier {number}</source>
        <translation>Nível {number}</translation>
    </message>
    <message>
        <source>Drawback</source>
        <translation>Desvantagem</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Comum</translation>
    </message>
    <message>
        <source>Uncommon</source>
        <translation>Incomum</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Raro</translation>
    </message>
    <message>
        <source>Bosses only</source>
        <translation>Só chefões</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Ativo</translation>
    </message>
    <message>
        <source>Has the perk {perk}: “{sentence}”</source>
        <translation>Tem o trunfo {perk}: “{sentence}”</translation>
    </message>
    <message>
        <source>Pieces cost {least} to {most}</source>
        <translation>Peças de {least} a {most}</translation>
    </message>
    <message>
        <source>Pays {coins}, and {bonus} more for the bonus goal: {goal}</source>
        <translation>Paga {coins}, e mais {bonus} pela meta bônus: {goal}</translation>
    </message>
    <message numerus="yes">
        <source>room for %n perk(s)</source>
        <translation>
            <numerusform>espaço para %n trunfo</numerusform>
            <numerusform>espaço para %n trunfos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n peça</numerusform>
            <numerusform>%n peças</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action card(s)</source>
        <translation>
            <numerusform>%n carta de ação</numerusform>
            <numerusform>%n cartas de ação</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n playing card(s)</source>
        <translation>
            <numerusform>%n carta de jogo</numerusform>
            <numerusform>%n cartas de jogo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Worked %n time(s)</source>
        <translation>
            <numerusform>Agiu %n vez</numerusform>
            <numerusform>Agiu %n vezes</numerusform>
        </translation>
    </message>
    <message>
        <source>{won} of {total} contracts won</source>
        <translation>{won} de {total} contratos ganhos</translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) earned</source>
        <translation>
            <numerusform>%n moeda ganha</numerusform>
            <numerusform>%n moedas ganhas</numerusform>
        </translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>com ajuda</translation>
    </message>
    <message>
        <source>Play it with the code {code}</source>
        <translation>Jogue com o código {code}</translation>
    </message>
    <message>
        <source>BLDR season</source>
        <translation>Temporada de BLDR</translation>
    </message>
    <message>
        <source>Stage {number} of {total}</source>
        <translation>Etapa {number} de {total}</translation>
    </message>
    <message>
        <source>choosing a contract</source>
        <translation>escolhendo contrato</translation>
    </message>
    <message>
        <source>at the table</source>
        <translation>na mesa</translation>
    </message>
    <message>
        <source>collecting your pay</source>
        <translation>recebendo</translation>
    </message>
    <message>
        <source>choosing a reward</source>
        <translation>escolhendo prêmio</translation>
    </message>
    <message>
        <source>in the shop</source>
        <translation>na loja</translation>
    </message>
    <message>
        <source>Room for a perk</source>
        <translation>Espaço para um trunfo</translation>
    </message>
    <message>
        <source>Sells for {coins}</source>
        <translation>Vende por {coins}</translation>
    </message>
    <message>
        <source>Next boss: {boss}</source>
        <translation>Próximo chefão: {boss}</translation>
    </message>
    <message>
        <source>Fair is fair. Take one of my best tools.</source>
        <translation>Foi justo. Leve uma das minhas melhores ferramentas.</translation>
    </message>
    <message>
        <source>Your belt is full. Drop one of these on a perk to trade it in.</source>
        <translation>Seu cinto está cheio. Solte um deles sobre um trunfo para trocar.</translation>
    </message>
    <message>
        <source>A saved season cannot be opened</source>
        <translation>Não foi possível abrir uma temporada salva</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Put it back from the deleted games to play on, or count the contract as lost.</source>
        <translation>Recupere-a das partidas excluídas para continuar, ou dê o contrato como perdido.</translation>
    </message>
    <message>
        <source>This contract’s game was deleted</source>
        <translation>A partida deste contrato foi excluída</translation>
    </message>
    <message>
        <source>Count it as lost</source>
        <translation>Dar como perdido</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>Buy for {coins}</source>
        <translation>Comprar: {coins}</translation>
    </message>
    <message>
        <source>Drag a perk down to your belt to buy it. It works for the rest of the season.</source>
        <translation>Arraste um trunfo até o cinto para comprar. Ele vale a temporada toda.</translation>
    </message>
    <message>
        <source>Look for perks that help each other. Drag one to me to sell it for half.</source>
        <translation>Procure trunfos que se ajudem. Arraste um até mim para vender pela metade.</translation>
    </message>
    <message>
        <source>Chin up. The right tool makes all the difference.</source>
        <translation>Ânimo! A ferramenta certa faz toda a diferença.</translation>
    </message>
    <message>
        <source>A boss is next. Will your perks stand up to that rule?</source>
        <translation>Agora vem um chefão. Seus trunfos aguentam a regra dele?</translation>
    </message>
    <message>
        <source>Fine work out there! What will it be?</source>
        <translation>Belo trabalho! O que vai ser?</translation>
    </message>
    <message>
        <source>New stock, just in this morning.</source>
        <translation>Mercadoria nova, chegou hoje cedo.</translation>
    </message>
    <message>
        <source>A coin saved today still counts tomorrow.</source>
        <translation>Moeda guardada hoje ainda vale amanhã.</translation>
    </message>
    <message>
        <source>Your street: {buildings}</source>
        <translation>Sua rua: {buildings}</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Pegar</translation>
    </message>
    <message numerus="yes">
        <source>You are %n coin(s) short.</source>
        <translation>
            <numerusform>Falta %n moeda.</numerusform>
            <numerusform>Faltam %n moedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{perk} is yours. Use it well!</source>
        <translation>Você levou {perk}. Use bem!</translation>
    </message>
    <message>
        <source>Your belt is full. Which perk will you sell to make room?</source>
        <translation>Seu cinto está cheio. Qual trunfo você vende para abrir espaço?</translation>
    </message>
    <message>
        <source>Sell for {coins}</source>
        <translation>Vender por {coins}</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Ficar com ele</translation>
    </message>
    <message>
        <source>I’ll find a good home for {perk}.</source>
        <translation>Vou achar um bom dono para {perk}.</translation>
    </message>
    <message>
        <source>Sold</source>
        <translation>Vendido</translation>
    </message>
</context>
<context>
    <name>SeasonScreen</name>
    <message>
        <source>Season</source>
        <translation>Temporada</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Usar um código</translation>
    </message>
    <message>
        <source>Last season</source>
        <translation>Última temporada</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Give it up and start anew</source>
        <translation>Desistir e recomeçar</translation>
    </message>
    <message>
        <source>It will count as lost.</source>
        <translation>Ela contará como perdida.</translation>
    </message>
    <message>
        <source>Give up your season?</source>
        <translation>Desistir da temporada?</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Copy this season’s code</source>
        <translation>Copiar o código da temporada</translation>
    </message>
    <message>
        <source>Give up the season…</source>
        <translation>Desistir da temporada…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Desistir</translation>
    </message>
</context>
<context>
    <name>SeatColumn</name>
    <message>
        <source>Add a player</source>
        <translation>Adicionar jogador</translation>
    </message>
    <message>
        <source>Seat {number}: {name}</source>
        <translation>Lugar {number}: {name}</translation>
    </message>
</context>
<context>
    <name>SeatPicker</name>
    <message>
        <source>Who plays seat {number}</source>
        <translation>Quem joga no lugar {number}</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Novo jogador</translation>
    </message>
</context>
<context>
    <name>SeatPlaque</name>
    <message>
        <source>{name}: {points}</source>
        <translation>{name}: {points}</translation>
    </message>
    <message>
        <source>Winner!</source>
        <translation>Venceu!</translation>
    </message>
    <message>
        <source>+{points} this turn</source>
        <translation>+{points} nesta vez</translation>
    </message>
    <message numerus="yes">
        <source>%n passed card(s)</source>
        <translation>
            <numerusform>%n carta recebida</numerusform>
            <numerusform>%n cartas recebidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Building now</source>
        <translation>Construindo</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message>
        <source>Player {number}</source>
        <translation>Jogador {number}</translation>
    </message>
    <message>
        <source>Digger</source>
        <comment>a robot&apos;s name</comment>
        <translation>Cavuca</translation>
    </message>
    <message>
        <source>Rivet</source>
        <comment>a robot&apos;s name</comment>
        <translation>Rebite</translation>
    </message>
    <message>
        <source>Bolt</source>
        <comment>a robot&apos;s name</comment>
        <translation>Parafuso</translation>
    </message>
    <message>
        <source>Sprocket</source>
        <comment>a robot&apos;s name</comment>
        <translation>Catraca</translation>
    </message>
</context>
<context>
    <name>SeatsDialog</name>
    <message>
        <source>Seats</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Does someone have to leave? A bot can play until they are back.</source>
        <translation>Alguém precisa sair? Um robô pode jogar até a pessoa voltar.</translation>
    </message>
    <message>
        <source>Is here and plays</source>
        <translation>Está aqui e joga</translation>
    </message>
    <message>
        <source>Away: {bot}</source>
        <translation>Ausente: {bot}</translation>
    </message>
    <message>
        <source>Resigned</source>
        <translation>Desistiu</translation>
    </message>
    <message>
        <source>If a bot plays for you, this game will count as assisted.</source>
        <translation>Se um robô jogar por você, a partida vai contar como partida com ajuda.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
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
        <translation>Configurações</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Bot pace</source>
        <translation>Ritmo dos ro&amp;bôs</translation>
    </message>
    <message>
        <source>&amp;Animation speed</source>
        <translation>Velocidade da &amp;animação</translation>
    </message>
    <message>
        <source>&amp;Reduce motion</source>
        <translation>&amp;Reduzir movimento</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>&amp;Volume</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Sem som</translation>
    </message>
    <message>
        <source>Rivals ma&amp;ke remarks</source>
        <translation>Os rivais &amp;comentam</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Igual ao sistema</translation>
    </message>
    <message>
        <source>{language} (model-translated)</source>
        <translation>{language} (traduzido por IA)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation>Muito rápida</translation>
    </message>
</context>
<context>
    <name>SetupScreen</name>
    <message>
        <source>New {game} game</source>
        <translation>Nova partida de {game}</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Começar a partida</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share</source>
        <translation>Compartilhar</translation>
    </message>
    <message>
        <source>Copies the result, with a code from which a friend gets the same game.</source>
        <translation>Copia o resultado, com um código para um amigo jogar a mesma partida.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Cottage</source>
        <translation>Casinha</translation>
    </message>
    <message>
        <source>Two pieces to go! Lay down cards of the same number to earn money, then buy them.</source>
        <translation>Faltam duas peças! Baixe cartas do mesmo número para ganhar dinheiro e compre as peças.</translation>
    </message>
    <message>
        <source>Barn</source>
        <translation>Celeiro</translation>
    </message>
    <message>
        <source>Three or more cards in a row pay too. The longer the run, the more you earn.</source>
        <translation>Três ou mais cartas seguidas também rendem. Quanto maior a sequência, mais você ganha.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moinho</translation>
    </message>
    <message>
        <source>Machines pay better than numbers. You start with two cement mixers.</source>
        <translation>Máquinas rendem mais que números. Você começa com duas betoneiras.</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Casa na árvore</translation>
    </message>
    <message>
        <source>A wild stands for any card. You hold one: find the place where it earns most.</source>
        <translation>O curinga vale por qualquer carta. Você tem um: ache onde ele rende mais.</translation>
    </message>
    <message>
        <source>Greenhouse</source>
        <translation>Estufa</translation>
    </message>
    <message>
        <source>Nobody gives change here, so pick your money with care.</source>
        <translation>Aqui ninguém dá troco, então escolha bem o seu dinheiro.</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Caixa-d’água</translation>
    </message>
    <message>
        <source>Robbers have come to town, and one works for you. Tumble has money lying about.</source>
        <translation>Chegaram ladrões à cidade, e um trabalha para você. Pião deixa dinheiro dando sopa.</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Padaria</translation>
    </message>
    <message>
        <source>Tumble has two robbers. Each of your policemen can stop one.</source>
        <translation>Pião tem dois ladrões. Cada policial seu pode deter um.</translation>
    </message>
    <message>
        <source>Flower shop</source>
        <translation>Floricultura</translation>
    </message>
    <message>
        <source>Daisy is a piece ahead, but you have a wrecking ball. It hurts most on a dear piece.</source>
        <translation>Mimosa está uma peça à frente, mas você tem uma bola de demolição. Dói mais numa peça cara.</translation>
    </message>
    <message>
        <source>Café</source>
        <translation>Café</translation>
    </message>
    <message>
        <source>Three builders share the town. Keep an eye on whoever is ahead.</source>
        <translation>Três construtores dividem a cidade. Fique de olho em quem está na frente.</translation>
    </message>
    <message>
        <source>Toy shop</source>
        <translation>Loja de brinquedos</translation>
    </message>
    <message>
        <source>You hold four nines and both wilds. Six of a kind builds a piece for free!</source>
        <translation>Você tem quatro noves e os dois curingas. Seis iguais dão uma peça grátis!</translation>
    </message>
    <message>
        <source>Post office</source>
        <translation>Correio</translation>
    </message>
    <message>
        <source>Dash spends every card at once. With one card a turn, patience pays.</source>
        <translation>Flecha gasta cada carta na hora. Com uma carta por vez, a paciência compensa.</translation>
    </message>
    <message>
        <source>Market</source>
        <translation>Mercado</translation>
    </message>
    <message>
        <source>Exact money only! Small notes are worth keeping.</source>
        <translation>Só valor exato! Vale a pena guardar as notas pequenas.</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escola</translation>
    </message>
    <message>
        <source>Nutmeg hoards, then builds all at once. With room for twelve cards, so can you.</source>
        <translation>Avelã junta e depois constrói tudo de uma vez. Com espaço para doze cartas, você também pode.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>The library is paid for in small change: there is no note above 30.</source>
        <translation>A biblioteca é paga com trocados: não há nota acima de 30.</translation>
    </message>
    <message>
        <source>Fire station</source>
        <translation>Bombeiros</translation>
    </message>
    <message>
        <source>This one is urgent: win within twelve rounds.</source>
        <translation>Esta obra é urgente: vença em até doze rodadas.</translation>
    </message>
    <message>
        <source>Police station</source>
        <translation>Delegacia</translation>
    </message>
    <message>
        <source>There are no policemen in town until their station is built.</source>
        <translation>A cidade fica sem policiais até a delegacia ficar pronta.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Hospital</translation>
    </message>
    <message>
        <source>Stretch lives for long runs. Draw three cards a turn and beat the giraffe at its own game.</source>
        <translation>Espicha adora sequências longas. Pegue três cartas por vez e vença a girafa no jogo dela.</translation>
    </message>
    <message>
        <source>Railway station</source>
        <translation>Estação de trem</translation>
    </message>
    <message>
        <source>You are running late: Tumble starts two pieces ahead.</source>
        <translation>Você se atrasou: Pião começa duas peças à frente.</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Cinema</translation>
    </message>
    <message>
        <source>Bruno pays back every attack, and starts with a wrecking ball. Dare you strike first?</source>
        <translation>Bruno revida todo ataque e começa com uma bola de demolição. Tem coragem de atacar primeiro?</translation>
    </message>
    <message>
        <source>Hotel</source>
        <translation>Hotel</translation>
    </message>
    <message>
        <source>The rooms are small: a hand holds only six cards.</source>
        <translation>Os quartos são pequenos: só cabem seis cartas na mão.</translation>
    </message>
    <message>
        <source>Museum</source>
        <translation>Museu</translation>
    </message>
    <message>
        <source>Old prices: every piece costs 50. It will be over in a flash.</source>
        <translation>Preços de antigamente: cada peça custa 50. Vai acabar num piscar de olhos.</translation>
    </message>
    <message>
        <source>Town hall</source>
        <translation>Prefeitura</translation>
    </message>
    <message>
        <source>By the book: the printed rules, against a rival with money in the bank.</source>
        <translation>Como manda o manual: as regras originais, contra um rival com dinheiro no banco.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Banco</translation>
    </message>
    <message>
        <source>Bandit has brought the whole gang: ten robbers. Don’t sit on your money.</source>
        <translation>Gatuno trouxe o bando todo: dez ladrões. Não fique com dinheiro parado.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Arranha-céu</translation>
    </message>
    <message>
        <source>Big money: draw three cards a turn, and pay up to 250 for a piece.</source>
        <translation>Dinheiro grosso: pegue três cartas por vez e pague até 250 por peça.</translation>
    </message>
    <message>
        <source>Airport</source>
        <translation>Aeroporto</translation>
    </message>
    <message>
        <source>Timber wastes nothing, and only exact money will do.</source>
        <translation>Toco não desperdiça nada, e só serve o valor exato.</translation>
    </message>
    <message>
        <source>Factory</source>
        <translation>Fábrica</translation>
    </message>
    <message>
        <source>Three hoarders! Their sites look empty, until suddenly they don’t.</source>
        <translation>Três poupadores! Os terrenos deles parecem vazios, até que de repente não estão mais.</translation>
    </message>
    <message>
        <source>Harbour crane</source>
        <translation>Guindaste do porto</translation>
    </message>
    <message>
        <source>Hoist swings six wrecking balls. What you build early may not stand for long.</source>
        <translation>Gancho lança seis bolas de demolição. O que você construir cedo pode durar pouco.</translation>
    </message>
    <message>
        <source>Boathouse</source>
        <translation>Casa de barcos</translation>
    </message>
    <message>
        <source>A robber on one side, a wrecker on the other, and only two policemen in town.</source>
        <translation>Um ladrão de um lado, um demolidor do outro, e só dois policiais na cidade.</translation>
    </message>
    <message>
        <source>Aquarium</source>
        <translation>Aquário</translation>
    </message>
    <message>
        <source>The two best firms in town both want this job.</source>
        <translation>As duas melhores construtoras da cidade querem esta obra.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>The last job. Sage, the wisest builder of all, has already laid the first piece.</source>
        <translation>A última obra. Sábio, o construtor que mais sabe, já pôs a primeira peça.</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>Parquinho</translation>
    </message>
    <message>
        <source>Small cards only. Copy as many as you can before the timer runs out.</source>
        <translation>Só cartas pequenas. Copie o máximo que puder antes que o tempo acabe.</translation>
    </message>
    <message>
        <source>Ice cream stand</source>
        <translation>Sorveteria</translation>
    </message>
    <message>
        <source>A deck of grey cards: any block will do, so grab the nearest.</source>
        <translation>Um baralho de cartas cinza: qualquer bloco serve, então pegue o mais perto.</translation>
    </message>
    <message>
        <source>Campsite</source>
        <translation>Acampamento</translation>
    </message>
    <message>
        <source>Every card is in colour. Find each block by its colour or its symbol.</source>
        <translation>Todas as cartas são coloridas. Ache cada bloco pela cor ou pelo símbolo.</translation>
    </message>
    <message>
        <source>Bandstand</source>
        <translation>Coreto</translation>
    </message>
    <message>
        <source>Wide buildings: start at one end and leave room for the rest.</source>
        <translation>Construções largas: comece por uma ponta e deixe espaço para o resto.</translation>
    </message>
    <message>
        <source>Swimming pool</source>
        <translation>Piscina</translation>
    </message>
    <message>
        <source>Daisy starts two points ahead. Dive in!</source>
        <translation>Mimosa começa dois pontos à frente. Mergulhe!</translation>
    </message>
    <message>
        <source>Carousel</source>
        <translation>Carrossel</translation>
    </message>
    <message>
        <source>Round and round: every turn lasts thirty seconds, with small cards.</source>
        <translation>Gira, gira: cada vez dura trinta segundos, com cartas pequenas.</translation>
    </message>
    <message>
        <source>Circus</source>
        <translation>Circo</translation>
    </message>
    <message>
        <source>A balancing act: only red cards, with overhangs and narrow bases.</source>
        <translation>Um número de equilíbrio: só cartas vermelhas, com partes suspensas e bases estreitas.</translation>
    </message>
    <message>
        <source>Helter-skelter</source>
        <translation>Tobogã</translation>
    </message>
    <message>
        <source>Tall towers only. Keep a steady hand.</source>
        <translation>Só torres altas. Mantenha a mão firme.</translation>
    </message>
    <message>
        <source>Ferris wheel</source>
        <translation>Roda-gigante</translation>
    </message>
    <message>
        <source>What goes round comes round: you may reject a card, but Stretch gets a point for it.</source>
        <translation>Tudo que vai, volta: você pode recusar uma carta, mas Espicha ganha um ponto.</translation>
    </message>
    <message>
        <source>Roller coaster</source>
        <translation>Montanha-russa</translation>
    </message>
    <message>
        <source>Ups and downs: the die gives 20, 60 or 120 seconds.</source>
        <translation>Altos e baixos: o dado dá 20, 60 ou 120 segundos.</translation>
    </message>
    <message>
        <source>Zoo</source>
        <translation>Zoológico</translation>
    </message>
    <message>
        <source>The animals build their own home, and all three want to win.</source>
        <translation>Os bichos constroem a própria casa, e os três querem vencer.</translation>
    </message>
    <message>
        <source>Stadium</source>
        <translation>Estádio</translation>
    </message>
    <message>
        <source>A sprint! Every card scores one point, however big it is.</source>
        <translation>Uma corrida! Cada carta vale um ponto, seja qual for o tamanho.</translation>
    </message>
    <message>
        <source>Observatory</source>
        <translation>Observatório</translation>
    </message>
    <message>
        <source>Big cards only, of seven blocks or more. Look well before you build.</source>
        <translation>Só cartas grandes, de sete blocos ou mais. Olhe bem antes de construir.</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Foguete</translation>
    </message>
    <message>
        <source>Countdown! Hoist is fast, so you lift off with some points in hand.</source>
        <translation>Contagem regressiva! Gancho é veloz, então você decola com alguns pontos de vantagem.</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castelo</translation>
    </message>
    <message>
        <source>The last job: the whole deck, against Sage. You will need your head start.</source>
        <translation>A última obra: o baralho todo, contra Sábio. Você vai precisar da sua vantagem.</translation>
    </message>
    <message>
        <source>Two cards a turn.</source>
        <translation>Duas cartas por vez.</translation>
    </message>
    <message>
        <source>The printed rules.</source>
        <translation>As regras originais.</translation>
    </message>
    <message>
        <source>Two cards a turn, and exact money only.</source>
        <translation>Duas cartas por vez, e só valor exato.</translation>
    </message>
    <message>
        <source>Blue cards only.</source>
        <translation>Só cartas azuis.</translation>
    </message>
    <message>
        <source>The whole deck.</source>
        <translation>O baralho todo.</translation>
    </message>
    <message>
        <source>Grey cards only.</source>
        <translation>Só cartas cinza.</translation>
    </message>
    <message>
        <source>Red cards only.</source>
        <translation>Só cartas vermelhas.</translation>
    </message>
    <message>
        <source>You may reject a card.</source>
        <translation>Você pode recusar uma carta.</translation>
    </message>
    <message>
        <source>Hilltop Farm</source>
        <translation>Sítio do Morro</translation>
    </message>
    <message>
        <source>Market Street</source>
        <translation>Rua do Mercado</translation>
    </message>
    <message>
        <source>School Avenue</source>
        <translation>Avenida da Escola</translation>
    </message>
    <message>
        <source>Town Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Porto</translation>
    </message>
    <message>
        <source>Riverside Park</source>
        <translation>Parque do Rio</translation>
    </message>
    <message>
        <source>Funfair</source>
        <translation>Parque de Diversões</translation>
    </message>
    <message>
        <source>Discovery Point</source>
        <translation>Ponta da Descoberta</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gêmeos</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays one action card more.</source>
        <translation>Uma troca de exatamente duas cartas rende uma carta de ação a mais.</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rotatória</translation>
    </message>
    <message>
        <source>Your runs may wrap round, so that the 2 follows the Crane.</source>
        <translation>Suas sequências podem dar a volta: o 2 vem depois do Guindaste.</translation>
    </message>
    <message>
        <source>Stepping Stone</source>
        <translation>Pedra de apoio</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atalho</translation>
    </message>
    <message>
        <source>Two neighbouring cards make a run, which pays one action card.</source>
        <translation>Duas cartas vizinhas formam uma sequência, que rende uma carta de ação.</translation>
    </message>
    <message>
        <source>Motor Pool</source>
        <translation>Frota</translation>
    </message>
    <message>
        <source>Wild Twos</source>
        <translation>Dois curinga</translation>
    </message>
    <message>
        <source>Your 2s are wild.</source>
        <translation>Seus 2 são curingas.</translation>
    </message>
    <message>
        <source>Long Haul</source>
        <translation>Longa distância</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays double.</source>
        <translation>Uma sequência de {length} cartas ou mais rende o dobro.</translation>
    </message>
    <message>
        <source>Hat Trick</source>
        <translation>Trinca de ouro</translation>
    </message>
    <message>
        <source>A set of three or more cards pays {cards} extra.</source>
        <translation>Um grupo de três cartas ou mais rende {cards} a mais.</translation>
    </message>
    <message>
        <source>Lucky Seven</source>
        <translation>Sete da sorte</translation>
    </message>
    <message>
        <source>Each 7 in an exchange pays {cards} extra.</source>
        <translation>Cada 7 numa troca rende {cards} a mais.</translation>
    </message>
    <message>
        <source>Tall Order</source>
        <translation>Nas alturas</translation>
    </message>
    <message>
        <source>A run with a Crane in it pays {cards} extra.</source>
        <translation>Uma sequência com um Guindaste rende {cards} a mais.</translation>
    </message>
    <message>
        <source>Assembly Line</source>
        <translation>Linha de montagem</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays {cards} extra.</source>
        <translation>Cada troca depois da primeira da sua vez rende {cards} a mais.</translation>
    </message>
    <message>
        <source>Clean Sweep</source>
        <translation>Faxina</translation>
    </message>
    <message>
        <source>An exchange that leaves you fewer than {left} playing cards pays {cards} extra.</source>
        <translation>Uma troca que deixa você com menos de {left} cartas de jogo rende {cards} a mais.</translation>
    </message>
    <message>
        <source>Full Load</source>
        <translation>Carga cheia</translation>
    </message>
    <message>
        <source>An exchange made while you hold {held} or more playing cards pays {cards} extra.</source>
        <translation>Uma troca feita com {held} cartas de jogo ou mais na mão rende {cards} a mais.</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Pré-fabricado</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>Peneira</translation>
    </message>
    <message>
        <source>The first time in a turn that an exchange pays you money under ${least} million, you swap that money for new cards.</source>
        <translation>Na primeira troca da sua vez que render dinheiro abaixo de ${least} milhões, você o substitui por cartas novas.</translation>
    </message>
    <message>
        <source>Conveyor Belt</source>
        <translation>Esteira</translation>
    </message>
    <message>
        <source>Boomerang</source>
        <translation>Bumerangue</translation>
    </message>
    <message>
        <source>The first wild that you exchange in a turn comes back to your hand.</source>
        <translation>O primeiro curinga que você troca na sua vez volta para a sua mão.</translation>
    </message>
    <message>
        <source>Topping Out</source>
        <translation>Festa da cumeeira</translation>
    </message>
    <message>
        <source>When you build your first piece in a turn, you draw {cards} playing cards.</source>
        <translation>Ao construir a primeira peça da sua vez, você compra {cards} cartas de jogo.</translation>
    </message>
    <message>
        <source>Restock</source>
        <translation>Reposição</translation>
    </message>
    <message>
        <source>If you begin a turn with fewer than {held} playing cards, you draw one more.</source>
        <translation>Se começar a sua vez com menos de {held} cartas de jogo, você compra uma a mais.</translation>
    </message>
    <message>
        <source>Double Shift</source>
        <translation>Turno dobrado</translation>
    </message>
    <message>
        <source>You draw one more card each turn, but each of your pieces costs ${more} million more.</source>
        <translation>Você compra uma carta a mais a cada vez, mas cada peça sua custa ${more} milhões a mais.</translation>
    </message>
    <message>
        <source>Interest</source>
        <translation>Juros</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you draw an action card.</source>
        <translation>Se começar a sua vez com ${least} milhões ou mais, você compra uma carta de ação.</translation>
    </message>
    <message>
        <source>Discount</source>
        <translation>Desconto</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${less} million less, and at least $10 million.</source>
        <translation>Cada peça sua custa ${less} milhões a menos, e no mínimo $10 milhões.</translation>
    </message>
    <message>
        <source>Cashback</source>
        <translation>Troco</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>In {times} turns of a game, paying the exact price of a piece earns you a coin.</source>
        <translation>Em {times} vezes por partida, pagar o preço exato de uma peça rende uma moeda.</translation>
    </message>
    <message>
        <source>Big Pockets</source>
        <translation>Bolsos grandes</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} higher.</source>
        <translation>Seus dois limites de mão aumentam em {cards}.</translation>
    </message>
    <message>
        <source>Guard Dog</source>
        <translation>Cão de guarda</translation>
    </message>
    <message>
        <source>One policeman stops a wrecking ball aimed at you.</source>
        <translation>Um só policial detém uma bola de demolição contra você.</translation>
    </message>
    <message>
        <source>Master Thief</source>
        <translation>Mestre ladrão</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>The first time in a turn that you block an attack, you draw {cards} action cards.</source>
        <translation>No primeiro ataque que você bloqueia em cada vez, você compra {cards} cartas de ação.</translation>
    </message>
    <message>
        <source>Good Name</source>
        <translation>Boa fama</translation>
    </message>
    <message>
        <source>Your piece 4 costs ${less} million less, and each contract that you win takes off another ${growth} million.</source>
        <translation>Sua peça 4 custa ${less} milhões a menos, e cada contrato vencido tira mais ${growth} milhões.</translation>
    </message>
    <message>
        <source>Seed Money</source>
        <translation>Capital inicial</translation>
    </message>
    <message>
        <source>Your first turn brings you action cards: {cards} now, and one more for each boss that you beat.</source>
        <translation>Sua primeira vez traz cartas de ação: {cards} agora, e mais uma a cada chefão vencido.</translation>
    </message>
    <message>
        <source>Surveyor</source>
        <translation>Topógrafo</translation>
    </message>
    <message>
        <source>A run of {length} or more cards pays {cards} extra, which grows by one for each game that you win with such a run.</source>
        <translation>Uma sequência de {length} cartas ou mais rende {cards} a mais, e isso cresce em uma a cada partida vencida com uma sequência assim.</translation>
    </message>
    <message>
        <source>Scrapyard</source>
        <translation>Ferro-velho</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one of the top {depth} playing discards.</source>
        <translation>Uma vez por jogada, substitua uma carta de jogo por uma das {depth} do topo do descarte.</translation>
    </message>
    <message>
        <source>Lucky Dip</source>
        <translation>Caixa surpresa</translation>
    </message>
    <message>
        <source>Once a turn, throw in a playing card and draw a new one.</source>
        <translation>Uma vez por jogada, descarte uma carta de jogo e compre outra.</translation>
    </message>
    <message>
        <source>Stepladder</source>
        <translation>Escadinha</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one a rank higher or lower from the piles.</source>
        <translation>Uma vez por jogada, substitua uma carta de jogo por uma logo acima ou abaixo, tirada dos montes.</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Ímã</translation>
    </message>
    <message>
        <source>Once a turn, swap a playing card for one from the piles that matches a number in your hand.</source>
        <translation>Uma vez por jogada, substitua uma carta de jogo por uma dos montes igual a um número da sua mão.</translation>
    </message>
    <message>
        <source>Periscope</source>
        <translation>Periscópio</translation>
    </message>
    <message>
        <source>You see the top {depth} cards of the playing pile, and once a turn may swap a playing card for one of them.</source>
        <translation>Você vê as {depth} cartas do topo do monte de jogo e, uma vez por jogada, pode substituir uma carta de jogo por uma delas.</translation>
    </message>
    <message>
        <source>Odd Jobs</source>
        <translation>Bicos</translation>
    </message>
    <message>
        <source>Once a turn, throw in a card from 2 to {highest} and draw {cards} playing cards.</source>
        <translation>Uma vez por jogada, descarte uma carta de 2 a {highest} e compre {cards} cartas de jogo.</translation>
    </message>
    <message>
        <source>Overtime</source>
        <translation>Hora extra</translation>
    </message>
    <message>
        <source>Any machines make a set, even if they differ.</source>
        <translation>Quaisquer máquinas formam um grupo, mesmo sendo diferentes.</translation>
    </message>
    <message>
        <source>Each of your runs may skip one rank, as in 4&#xa0;5&#xa0;7.</source>
        <translation>Cada sequência sua pode pular um valor, como 4&#xa0;5&#xa0;7.</translation>
    </message>
    <message>
        <source>A set of {length} or more cards wins a free piece.</source>
        <translation>Um grupo de {length} cartas ou mais ganha uma peça grátis.</translation>
    </message>
    <message>
        <source>After your first run in a turn, you draw {cards} playing cards.</source>
        <translation>Depois da primeira sequência da sua vez, você compra {cards} cartas de jogo.</translation>
    </message>
    <message>
        <source>The first time in a turn that you overpay for a piece, you draw {cards} action cards.</source>
        <translation>Na primeira peça da jogada pela qual pagar a mais, você compra {cards} cartas de ação.</translation>
    </message>
    <message>
        <source>Your first turn brings you a robber, and your robbers take the largest money first.</source>
        <translation>Sua primeira vez traz um ladrão, e seus ladrões levam primeiro o dinheiro mais alto.</translation>
    </message>
    <message>
        <source>Once a turn, throw in a money card of ${least} million or more and draw {cards} playing cards.</source>
        <translation>Uma vez por jogada, descarte uma carta de dinheiro de ${least} milhões ou mais e compre {cards} cartas de jogo.</translation>
    </message>
    <message>
        <source>Pawnshop</source>
        <translation>Casa de penhores</translation>
    </message>
    <message>
        <source>Once a turn, throw in a machine and draw an action card.</source>
        <translation>Uma vez por jogada, descarte uma máquina e compre uma carta de ação.</translation>
    </message>
    <message>
        <source>Coin Toss</source>
        <translation>Cara ou coroa</translation>
    </message>
    <message>
        <source>Once a turn, throw in an action card and draw a new one.</source>
        <translation>Uma vez por jogada, descarte uma carta de ação e compre outra.</translation>
    </message>
    <message>
        <source>Money Changer</source>
        <translation>Casa de câmbio</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for the next larger one from the piles, up to ${most} million.</source>
        <translation>Uma vez por jogada, substitua uma carta de dinheiro pela próxima mais alta dos montes, até ${most} milhões.</translation>
    </message>
    <message>
        <source>Whistle</source>
        <translation>Apito</translation>
    </message>
    <message>
        <source>Once a turn, throw in a policeman and draw {cards} action cards.</source>
        <translation>Uma vez por jogada, descarte um policial e compre {cards} cartas de ação.</translation>
    </message>
    <message>
        <source>Hotline</source>
        <translation>Disque-polícia</translation>
    </message>
    <message>
        <source>Once a turn, swap a money card for a policeman from the piles.</source>
        <translation>Uma vez por jogada, substitua uma carta de dinheiro por um policial dos montes.</translation>
    </message>
    <message>
        <source>Hideout</source>
        <translation>Esconderijo</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a machine for a robber from the piles.</source>
        <translation>Em {times} jogadas por partida, substitua uma máquina por um ladrão dos montes.</translation>
    </message>
    <message>
        <source>Magic Hat</source>
        <translation>Cartola</translation>
    </message>
    <message>
        <source>In {times} turns of a game, swap a playing card for a wild from the piles.</source>
        <translation>Em {times} jogadas por partida, substitua uma carta de jogo por um curinga dos montes.</translation>
    </message>
    <message>
        <source>Lost and Found</source>
        <translation>Achados e perdidos</translation>
    </message>
    <message>
        <source>Once a game, swap an action card for one of the top {depth} action discards.</source>
        <translation>Uma vez por partida, substitua uma carta de ação por uma das {depth} do topo do descarte.</translation>
    </message>
    <message>
        <source>Piggy Bank</source>
        <translation>Cofrinho</translation>
    </message>
    <message>
        <source>In {times} turns of a game, throw in a money card of ${least} million or more to earn a coin.</source>
        <translation>Em {times} jogadas por partida, descarte uma carta de dinheiro de ${least} milhões ou mais para ganhar uma moeda.</translation>
    </message>
    <message>
        <source>Big Delivery</source>
        <translation>Grande entrega</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card and draw until you hold {held}.</source>
        <translation>Uma vez por partida, descarte uma carta de jogo e compre até ter {held}.</translation>
    </message>
    <message>
        <source>Big Day</source>
        <translation>Grande dia</translation>
    </message>
    <message>
        <source>Once a game, throw in a playing card, and your exchanges pay double for the rest of the turn.</source>
        <translation>Uma vez por partida, descarte uma carta de jogo, e suas trocas rendem o dobro até o fim da sua vez.</translation>
    </message>
    <message>
        <source>No Pairs</source>
        <translation>Sem pares</translation>
    </message>
    <message>
        <source>An exchange of exactly two cards pays you nothing.</source>
        <translation>Uma troca de exatamente duas cartas não rende nada para você.</translation>
    </message>
    <message>
        <source>Roadworks</source>
        <translation>Obras na pista</translation>
    </message>
    <message>
        <source>Each of your runs pays {cards} less.</source>
        <translation>Cada sequência sua rende {cards} a menos.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Ferrugem</translation>
    </message>
    <message>
        <source>Each exchange with a machine in it pays you {cards} less.</source>
        <translation>Cada troca com uma máquina rende {cards} a menos para você.</translation>
    </message>
    <message>
        <source>Red Tape</source>
        <translation>Burocracia</translation>
    </message>
    <message>
        <source>Each exchange after your first in a turn pays you nothing.</source>
        <translation>As trocas depois da primeira da sua vez não rendem nada.</translation>
    </message>
    <message>
        <source>Pay Cap</source>
        <translation>Teto</translation>
    </message>
    <message>
        <source>No exchange pays you more than {most} action cards.</source>
        <translation>Nenhuma troca rende mais de {most} cartas de ação para você.</translation>
    </message>
    <message>
        <source>Power Cut</source>
        <translation>Apagão</translation>
    </message>
    <message>
        <source>Your active perks work only in every second round.</source>
        <translation>Seus trunfos ativos só funcionam a cada duas rodadas.</translation>
    </message>
    <message>
        <source>Toll</source>
        <translation>Pedágio</translation>
    </message>
    <message>
        <source>If you begin a turn with ${least} million or more, you lose your smallest money card.</source>
        <translation>Se começar a sua vez com ${least} milhões ou mais, você perde sua menor carta de dinheiro.</translation>
    </message>
    <message>
        <source>Tight Pockets</source>
        <translation>Bolsos apertados</translation>
    </message>
    <message>
        <source>Both of your hand limits are {cards} lower.</source>
        <translation>Seus dois limites de mão diminuem em {cards}.</translation>
    </message>
    <message>
        <source>Inflation</source>
        <translation>Inflação</translation>
    </message>
    <message>
        <source>Each of your pieces costs ${more} million more.</source>
        <translation>Cada peça sua custa ${more} milhões a mais.</translation>
    </message>
    <message>
        <source>Open Gate</source>
        <translation>Portão aberto</translation>
    </message>
    <message>
        <source>It takes one policeman more to stop an attack on you.</source>
        <translation>É preciso um policial a mais para deter um ataque contra você.</translation>
    </message>
    <message>
        <source>Gang</source>
        <translation>Quadrilha</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a robber from the piles.</source>
        <translation>A cada {rounds} rodadas, você pega um ladrão dos montes.</translation>
    </message>
    <message>
        <source>Wrecking Crew</source>
        <translation>Turma da demolição</translation>
    </message>
    <message>
        <source>Every {rounds} rounds, you take a wrecking ball from the piles.</source>
        <translation>A cada {rounds} rodadas, você pega uma bola de demolição dos montes.</translation>
    </message>
    <message>
        <source>Only just learning. Misses a lot, and hardly ever attacks.</source>
        <translation>Ainda está aprendendo. Deixa passar muita coisa e quase nunca ataca.</translation>
    </message>
    <message>
        <source>Spots a pair at once, but often rolls past a run.</source>
        <translation>Vê um par na hora, mas costuma passar reto pelas sequências.</translation>
    </message>
    <message>
        <source>Mixes things up. You never know what comes next.</source>
        <translation>Mistura tudo. Você nunca sabe o que vem depois.</translation>
    </message>
    <message>
        <source>Never attacks anyone.</source>
        <translation>Nunca ataca ninguém.</translation>
    </message>
    <message>
        <source>Spends everything as soon as it can.</source>
        <translation>Gasta tudo assim que pode.</translation>
    </message>
    <message>
        <source>Hoards money, then builds all at once.</source>
        <translation>Junta dinheiro e constrói tudo de uma vez.</translation>
    </message>
    <message>
        <source>Holds out for long runs.</source>
        <translation>Espera por sequências longas.</translation>
    </message>
    <message>
        <source>Pays back whoever attacks.</source>
        <translation>Revida todo ataque.</translation>
    </message>
    <message>
        <source>Robs you at the first chance.</source>
        <translation>Rouba você na primeira chance.</translation>
    </message>
    <message>
        <source>A careful builder who seldom slips.</source>
        <translation>Constrói com cuidado e raramente erra.</translation>
    </message>
    <message>
        <source>Weighs every plan, like an expert.</source>
        <translation>Avalia cada plano, como um craque.</translation>
    </message>
    <message>
        <source>Thinks ahead about the cards that nobody can see.</source>
        <translation>Pensa até nas cartas que ninguém vê.</translation>
    </message>
    <message>
        <source>Builds very slowly, and often picks the wrong block.</source>
        <translation>Constrói bem devagar e vive pegando o bloco errado.</translation>
    </message>
    <message>
        <source>Takes its time, and wobbles when the timer runs low.</source>
        <translation>Vai com calma, e treme quando o tempo está acabando.</translation>
    </message>
    <message>
        <source>Mixes up blocks, and has good turns and bad ones.</source>
        <translation>Confunde os blocos, e tem rodadas boas e ruins.</translation>
    </message>
    <message>
        <source>Slow and steady, and hardly ever slips.</source>
        <translation>Devagar e sempre, e quase nunca erra.</translation>
    </message>
    <message>
        <source>Has quick paws, but slips all the time.</source>
        <translation>Tem patas ligeiras, mas erra o tempo todo.</translation>
    </message>
    <message>
        <source>Builds briskly, but panics in the last seconds.</source>
        <translation>Constrói depressa, mas se apavora nos últimos segundos.</translation>
    </message>
    <message>
        <source>Takes a long look at the card, then builds it right.</source>
        <translation>Olha bem a carta e depois monta certinho.</translation>
    </message>
    <message>
        <source>Starts without looking, and fixes mistakes later.</source>
        <translation>Começa sem olhar e conserta os erros depois.</translation>
    </message>
    <message>
        <source>Speeds up in the last seconds to snatch one more card.</source>
        <translation>Acelera nos últimos segundos para faturar mais uma carta.</translation>
    </message>
    <message>
        <source>A quick, tidy builder.</source>
        <translation>Constrói rápido e com capricho.</translation>
    </message>
    <message>
        <source>Fast and precise, and the timer never bothers it.</source>
        <translation>Veloz e preciso, nem liga para o relógio.</translation>
    </message>
    <message>
        <source>The fastest of all, and faster still at the finish.</source>
        <translation>O mais rápido de todos, e mais ainda no final.</translation>
    </message>
    <message>
        <source>Puddle</source>
        <translation>Pocinha</translation>
    </message>
    <message>
        <source>Hello! Is this where we build?</source>
        <translation>Oi! É aqui que a gente constrói?</translation>
    </message>
    <message>
        <source>I brought my very own helmet!</source>
        <translation>Eu trouxe o meu capacete!</translation>
    </message>
    <message>
        <source>Quack! I did it!</source>
        <translation>Quá! Consegui!</translation>
    </message>
    <message>
        <source>Look what I made!</source>
        <translation>Olha o que eu fiz!</translation>
    </message>
    <message>
        <source>I’m getting good at this!</source>
        <translation>Tô ficando bom nisso!</translation>
    </message>
    <message>
        <source>Sorry! Is this allowed?</source>
        <translation>Desculpa! Isso pode?</translation>
    </message>
    <message>
        <source>Splash! Was that too hard?</source>
        <translation>Tchibum! Foi forte demais?</translation>
    </message>
    <message>
        <source>Eyes shut… here I go!</source>
        <translation>De olhos fechados… lá vou eu!</translation>
    </message>
    <message>
        <source>Mum said I could!</source>
        <translation>A mamãe deixou!</translation>
    </message>
    <message>
        <source>Oh no, my feathers!</source>
        <translation>Ai, minhas penas!</translation>
    </message>
    <message>
        <source>Peep! That was scary!</source>
        <translation>Piu! Que susto!</translation>
    </message>
    <message>
        <source>But I only just got that!</source>
        <translation>Mas eu acabei de ganhar!</translation>
    </message>
    <message>
        <source>I’m telling my mum!</source>
        <translation>Vou contar pra mamãe!</translation>
    </message>
    <message>
        <source>Oopsie!</source>
        <translation>Opa!</translation>
    </message>
    <message>
        <source>Wait for me!</source>
        <translation>Espera por mim!</translation>
    </message>
    <message>
        <source>My legs are only little.</source>
        <translation>Minhas pernas são curtinhas.</translation>
    </message>
    <message>
        <source>I won? I really won!</source>
        <translation>Ganhei? Ganhei mesmo!</translation>
    </message>
    <message>
        <source>Best. Day. Ever!</source>
        <translation>Melhor dia da vida!</translation>
    </message>
    <message>
        <source>Will you teach me that?</source>
        <translation>Você me ensina?</translation>
    </message>
    <message>
        <source>I still had fun. Sniff.</source>
        <translation>Foi legal mesmo assim. Snif.</translation>
    </message>
    <message>
        <source>Wheelie</source>
        <translation>Rodinha</translation>
    </message>
    <message>
        <source>Tyre pumped. Let’s roll!</source>
        <translation>Pneu cheio. Vamos rodar!</translation>
    </message>
    <message>
        <source>Hop in, it’s a bumpy ride!</source>
        <translation>Sobe aí, que vai sacudir!</translation>
    </message>
    <message>
        <source>Load me up!</source>
        <translation>Pode carregar!</translation>
    </message>
    <message>
        <source>Rolling along!</source>
        <translation>Rodando bem!</translation>
    </message>
    <message>
        <source>A full load!</source>
        <translation>Carga completa!</translation>
    </message>
    <message>
        <source>Coming through!</source>
        <translation>Olha a frente!</translation>
    </message>
    <message>
        <source>Mind your toes!</source>
        <translation>Olha o pé!</translation>
    </message>
    <message>
        <source>No brakes! No brakes!</source>
        <translation>Sem freio! Sem freio!</translation>
    </message>
    <message>
        <source>Special delivery!</source>
        <translation>Entrega especial!</translation>
    </message>
    <message>
        <source>You tipped me over!</source>
        <translation>Você me virou!</translation>
    </message>
    <message>
        <source>My bricks went everywhere!</source>
        <translation>Meus tijolos voaram!</translation>
    </message>
    <message>
        <source>Who put that bump there?</source>
        <translation>Quem pôs essa lombada aí?</translation>
    </message>
    <message>
        <source>Ow, right in the tyre!</source>
        <translation>Ai, bem no pneu!</translation>
    </message>
    <message>
        <source>Wobbly wheel!</source>
        <translation>Roda bamba!</translation>
    </message>
    <message>
        <source>It’s all uphill from here.</source>
        <translation>Agora é só ladeira acima.</translation>
    </message>
    <message>
        <source>Could someone give me a push?</source>
        <translation>Alguém me dá um empurrão?</translation>
    </message>
    <message>
        <source>First in, on one wheel!</source>
        <translation>Em primeiro, com uma roda só!</translation>
    </message>
    <message>
        <source>Wheee! Victory lap!</source>
        <translation>Uhuu! Volta da vitória!</translation>
    </message>
    <message>
        <source>I feel a bit flat.</source>
        <translation>Fiquei meio murcho.</translation>
    </message>
    <message>
        <source>You ran rings around me.</source>
        <translation>Você me deixou na poeira.</translation>
    </message>
    <message>
        <source>Tumble</source>
        <translation>Pião</translation>
    </message>
    <message>
        <source>Plan? What plan?</source>
        <translation>Plano? Que plano?</translation>
    </message>
    <message>
        <source>Let’s give it a whirl!</source>
        <translation>Vamos dar um giro!</translation>
    </message>
    <message>
        <source>A perfect mix!</source>
        <translation>Mistura perfeita!</translation>
    </message>
    <message>
        <source>Round and round!</source>
        <translation>Gira, gira!</translation>
    </message>
    <message>
        <source>I meant to do that. I think.</source>
        <translation>Foi de propósito. Eu acho.</translation>
    </message>
    <message>
        <source>Let’s mix things up!</source>
        <translation>Vamos misturar tudo!</translation>
    </message>
    <message>
        <source>Splat! Surprise!</source>
        <translation>Ploft! Surpresa!</translation>
    </message>
    <message>
        <source>Eeny, meeny… you!</source>
        <translation>Uni, duni… você!</translation>
    </message>
    <message>
        <source>Whoops, I spun your way!</source>
        <translation>Opa, girei pro seu lado!</translation>
    </message>
    <message>
        <source>Now I’m dizzy.</source>
        <translation>Que tontura.</translation>
    </message>
    <message>
        <source>Which way is up?</source>
        <translation>Pra que lado é em cima?</translation>
    </message>
    <message>
        <source>Hey, you made me spill!</source>
        <translation>Ei, derramei tudo!</translation>
    </message>
    <message>
        <source>That shook my gravel!</source>
        <translation>Chacoalhou minha brita!</translation>
    </message>
    <message>
        <source>All mixed up!</source>
        <translation>Misturei tudo!</translation>
    </message>
    <message>
        <source>Am I going backwards?</source>
        <translation>Tô indo de ré?</translation>
    </message>
    <message>
        <source>I think I’m starting to set.</source>
        <translation>Acho que tô endurecendo.</translation>
    </message>
    <message>
        <source>I won! How did that happen?</source>
        <translation>Ganhei! Como foi isso?</translation>
    </message>
    <message>
        <source>Time for a victory spin!</source>
        <translation>Hora do giro da vitória!</translation>
    </message>
    <message>
        <source>Is it over? Who won?</source>
        <translation>Acabou? Quem ganhou?</translation>
    </message>
    <message>
        <source>Too much sand, I suppose.</source>
        <translation>Areia demais, eu acho.</translation>
    </message>
    <message>
        <source>Daisy</source>
        <translation>Mimosa</translation>
    </message>
    <message>
        <source>Good morning, dear. Shall we?</source>
        <translation>Bom dia, meu bem. Vamos?</translation>
    </message>
    <message>
        <source>What a fine day for building.</source>
        <translation>Que dia lindo para construir.</translation>
    </message>
    <message>
        <source>How lovely!</source>
        <translation>Que lindeza!</translation>
    </message>
    <message>
        <source>Slow and steady.</source>
        <translation>Devagar e sempre.</translation>
    </message>
    <message>
        <source>Sweet as clover.</source>
        <translation>Doce como trevo.</translation>
    </message>
    <message>
        <source>Pardon me, dear.</source>
        <translation>Com licença, meu bem.</translation>
    </message>
    <message>
        <source>I do hope you don’t mind.</source>
        <translation>Espero que não se importe.</translation>
    </message>
    <message>
        <source>Oh my, was that me?</source>
        <translation>Nossa, fui eu?</translation>
    </message>
    <message>
        <source>Just a little nudge.</source>
        <translation>Só um empurrãozinho.</translation>
    </message>
    <message>
        <source>That was not very kind.</source>
        <translation>Isso não foi nada gentil.</translation>
    </message>
    <message>
        <source>Moo! Manners, please!</source>
        <translation>Muu! Tenha modos!</translation>
    </message>
    <message>
        <source>My poor flower!</source>
        <translation>Minha pobre flor!</translation>
    </message>
    <message>
        <source>I forgive you, dear.</source>
        <translation>Eu perdoo você, meu bem.</translation>
    </message>
    <message>
        <source>Oh, buttercups.</source>
        <translation>Ai, meu capim!</translation>
    </message>
    <message>
        <source>No hurry. The grass will wait.</source>
        <translation>Sem pressa. O capim espera.</translation>
    </message>
    <message>
        <source>You are doing so well, dear.</source>
        <translation>Você está indo tão bem, meu bem.</translation>
    </message>
    <message>
        <source>Milk and biscuits for everyone!</source>
        <translation>Leite e biscoitos para todos!</translation>
    </message>
    <message>
        <source>Kindness builds best.</source>
        <translation>Gentileza constrói melhor.</translation>
    </message>
    <message>
        <source>Yours is lovely, dear.</source>
        <translation>O seu ficou lindo, meu bem.</translation>
    </message>
    <message>
        <source>Well done. Come to tea!</source>
        <translation>Muito bem. Venha tomar um chá!</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Ready, set… I’ve started!</source>
        <translation>Preparar, apontar… já fui!</translation>
    </message>
    <message>
        <source>Make it quick, I’m busy!</source>
        <translation>Anda logo, tô com pressa!</translation>
    </message>
    <message>
        <source>Done! Next!</source>
        <translation>Pronto! Próxima!</translation>
    </message>
    <message>
        <source>Keep up!</source>
        <translation>Vem me pegar!</translation>
    </message>
    <message>
        <source>Blink and you missed it!</source>
        <translation>Piscou, perdeu!</translation>
    </message>
    <message>
        <source>Too slow!</source>
        <translation>Que lerdeza!</translation>
    </message>
    <message>
        <source>Zoom! Got you!</source>
        <translation>Zum! Te peguei!</translation>
    </message>
    <message>
        <source>Didn’t see me, did you?</source>
        <translation>Nem me viu, né?</translation>
    </message>
    <message>
        <source>Out of my lane!</source>
        <translation>Sai da minha raia!</translation>
    </message>
    <message>
        <source>Hey, I was using that!</source>
        <translation>Ei, eu estava usando!</translation>
    </message>
    <message>
        <source>Foul! That’s a foul!</source>
        <translation>Falta! Isso é falta!</translation>
    </message>
    <message>
        <source>No fair, I wasn’t looking!</source>
        <translation>Não vale, eu não tava olhando!</translation>
    </message>
    <message>
        <source>You trod on my ears!</source>
        <translation>Pisou nas minhas orelhas!</translation>
    </message>
    <message>
        <source>Too fast, too fast!</source>
        <translation>Rápido demais!</translation>
    </message>
    <message>
        <source>Behind? Me? Impossible!</source>
        <translation>Atrás? Eu? Impossível!</translation>
    </message>
    <message>
        <source>I only took a tiny nap.</source>
        <translation>Foi só um cochilinho.</translation>
    </message>
    <message>
        <source>First! What kept you?</source>
        <translation>Primeiro! Por que demorou?</translation>
    </message>
    <message>
        <source>A new record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Not the tortoise story again!</source>
        <translation>A história da tartaruga de novo, não!</translation>
    </message>
    <message>
        <source>Rematch! Now! Right now!</source>
        <translation>Revanche! Agora! Já!</translation>
    </message>
    <message>
        <source>Nutmeg</source>
        <translation>Avelã</translation>
    </message>
    <message>
        <source>Paws off my acorns, all right?</source>
        <translation>Tira a pata das minhas nozes, tá?</translation>
    </message>
    <message>
        <source>Winter is long. Let’s save up.</source>
        <translation>O inverno é longo. Vamos poupar.</translation>
    </message>
    <message>
        <source>One for the store!</source>
        <translation>Para a despensa!</translation>
    </message>
    <message>
        <source>Mine, all mine.</source>
        <translation>Meu, tudo meu.</translation>
    </message>
    <message>
        <source>Every acorn counts.</source>
        <translation>Cada noz conta.</translation>
    </message>
    <message>
        <source>I’ll take care of that.</source>
        <translation>Deixa que eu guardo.</translation>
    </message>
    <message>
        <source>You weren’t using that.</source>
        <translation>Você nem tava usando.</translation>
    </message>
    <message>
        <source>It’s for a rainy day!</source>
        <translation>É para uma emergência!</translation>
    </message>
    <message>
        <source>Chitter, chatter, smash and scatter!</source>
        <translation>Crec, croc, catapum!</translation>
    </message>
    <message>
        <source>Not my stash!</source>
        <translation>Meu estoque, não!</translation>
    </message>
    <message>
        <source>I counted those twice!</source>
        <translation>Eu tinha contado duas vezes!</translation>
    </message>
    <message>
        <source>That took me all autumn!</source>
        <translation>Levei o outono inteiro!</translation>
    </message>
    <message>
        <source>Eek! My poor tail!</source>
        <translation>Ai! Meu pobre rabinho!</translation>
    </message>
    <message>
        <source>Oh, nuts!</source>
        <translation>Ai, minhas nozes!</translation>
    </message>
    <message>
        <source>Where did I bury my plans?</source>
        <translation>Onde enterrei minhas plantas?</translation>
    </message>
    <message>
        <source>Perhaps I saved too long.</source>
        <translation>Talvez eu tenha esperado demais.</translation>
    </message>
    <message>
        <source>Saving pays!</source>
        <translation>Quem guarda, tem!</translation>
    </message>
    <message>
        <source>A snug home for the winter!</source>
        <translation>Uma casa quentinha pro inverno!</translation>
    </message>
    <message>
        <source>All that saving for nothing!</source>
        <translation>Poupei tanto pra nada!</translation>
    </message>
    <message>
        <source>You’re a tough nut to crack.</source>
        <translation>Você é noz dura de quebrar.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Espicha</translation>
    </message>
    <message>
        <source>Hello, down there!</source>
        <translation>Olá, aí embaixo!</translation>
    </message>
    <message>
        <source>I have high hopes today.</source>
        <translation>Hoje estou sonhando alto.</translation>
    </message>
    <message>
        <source>Aim high!</source>
        <translation>Sonhe alto!</translation>
    </message>
    <message>
        <source>Worth the wait.</source>
        <translation>Valeu a espera.</translation>
    </message>
    <message>
        <source>Onwards and upwards!</source>
        <translation>Para o alto e avante!</translation>
    </message>
    <message>
        <source>Heads up!</source>
        <translation>Olha a cabeça!</translation>
    </message>
    <message>
        <source>Look out below!</source>
        <translation>Cuidado aí embaixo!</translation>
    </message>
    <message>
        <source>You’re within my reach.</source>
        <translation>Você está ao meu alcance.</translation>
    </message>
    <message>
        <source>Sorry, didn’t see you down there.</source>
        <translation>Desculpa, não te vi aí embaixo.</translation>
    </message>
    <message>
        <source>What a pain in the neck.</source>
        <translation>Que nó no pescoço.</translation>
    </message>
    <message>
        <source>That was a low blow.</source>
        <translation>Isso foi golpe baixo.</translation>
    </message>
    <message>
        <source>My knees are wobbling!</source>
        <translation>Meus joelhos estão tremendo!</translation>
    </message>
    <message>
        <source>It’s a long way down!</source>
        <translation>É um tombo bem alto!</translation>
    </message>
    <message>
        <source>I reached too far.</source>
        <translation>Estiquei demais.</translation>
    </message>
    <message>
        <source>I’m not used to looking up.</source>
        <translation>Não costumo olhar pra cima.</translation>
    </message>
    <message>
        <source>This will be a tall order.</source>
        <translation>O sarrafo está alto.</translation>
    </message>
    <message>
        <source>Head and shoulders above!</source>
        <translation>Ganhei por um pescoço!</translation>
    </message>
    <message>
        <source>What a view from the top!</source>
        <translation>Que vista aqui de cima!</translation>
    </message>
    <message>
        <source>I bow to you. It takes a while.</source>
        <translation>Eu me curvo. Demora um pouco.</translation>
    </message>
    <message>
        <source>I fell a little short.</source>
        <translation>Não estive à altura.</translation>
    </message>
    <message>
        <source>Bruno</source>
        <translation>Bruno</translation>
    </message>
    <message>
        <source>Leave me be, and we’ll get along.</source>
        <translation>Não mexe comigo e fica tudo bem.</translation>
    </message>
    <message>
        <source>Less talk. More work.</source>
        <translation>Menos papo. Mais obra.</translation>
    </message>
    <message>
        <source>Solid work.</source>
        <translation>Trabalho firme.</translation>
    </message>
    <message>
        <source>That will hold.</source>
        <translation>Isso aguenta.</translation>
    </message>
    <message>
        <source>Job done.</source>
        <translation>Feito.</translation>
    </message>
    <message>
        <source>Now we’re even.</source>
        <translation>Estamos quites.</translation>
    </message>
    <message>
        <source>Move it.</source>
        <translation>Sai da frente.</translation>
    </message>
    <message>
        <source>Here comes the blade.</source>
        <translation>Lá vai a lâmina.</translation>
    </message>
    <message>
        <source>Flat. Just how I like it.</source>
        <translation>Plano. Do jeito que eu gosto.</translation>
    </message>
    <message>
        <source>I’ll remember that.</source>
        <translation>Não vou esquecer.</translation>
    </message>
    <message>
        <source>Big mistake.</source>
        <translation>Grande erro.</translation>
    </message>
    <message>
        <source>You scratched my paint.</source>
        <translation>Você riscou minha pintura.</translation>
    </message>
    <message>
        <source>That’s going on my list.</source>
        <translation>Essa vai pra minha lista.</translation>
    </message>
    <message>
        <source>Grr. Again.</source>
        <translation>Grr. De novo.</translation>
    </message>
    <message>
        <source>Stuck in the mud. For now.</source>
        <translation>Atolado. Por enquanto.</translation>
    </message>
    <message>
        <source>Hmph. Low gear.</source>
        <translation>Humpf. Marcha lenta.</translation>
    </message>
    <message>
        <source>Nobody pushes Bruno around.</source>
        <translation>Ninguém empurra o Bruno.</translation>
    </message>
    <message>
        <source>Done. Time for lunch.</source>
        <translation>Pronto. Hora do almoço.</translation>
    </message>
    <message>
        <source>Hmph. Good work, kid.</source>
        <translation>Humpf. Bom trabalho.</translation>
    </message>
    <message>
        <source>That’s oil, not a tear.</source>
        <translation>É óleo, não é lágrima.</translation>
    </message>
    <message>
        <source>Bandit</source>
        <translation>Gatuno</translation>
    </message>
    <message>
        <source>Nice pockets you have there.</source>
        <translation>Belos bolsos, os seus.</translation>
    </message>
    <message>
        <source>The mask? Just fashion.</source>
        <translation>A máscara? É só moda.</translation>
    </message>
    <message>
        <source>Ooh, shiny!</source>
        <translation>Uh, como brilha!</translation>
    </message>
    <message>
        <source>Finders keepers!</source>
        <translation>Achado não é roubado!</translation>
    </message>
    <message>
        <source>All honestly earned. Mostly.</source>
        <translation>Tudo ganho honestamente. Quase.</translation>
    </message>
    <message>
        <source>Is this yours? Not any more!</source>
        <translation>Era seu? Já era!</translation>
    </message>
    <message>
        <source>Look, a bird! Heh heh.</source>
        <translation>Olha, um passarinho! He, he.</translation>
    </message>
    <message>
        <source>Just borrowing!</source>
        <translation>Só emprestado!</translation>
    </message>
    <message>
        <source>Quick paws, no flaws.</source>
        <translation>Pata ligeira, jogada certeira.</translation>
    </message>
    <message>
        <source>Hey, that’s my trick!</source>
        <translation>Ei, esse truque é meu!</translation>
    </message>
    <message>
        <source>Help! Police! Did I say that?</source>
        <translation>Socorro! Polícia! Eu disse isso?</translation>
    </message>
    <message>
        <source>Is nobody honest any more?</source>
        <translation>Ninguém mais é honesto?</translation>
    </message>
    <message>
        <source>Sneaky. I’m almost proud.</source>
        <translation>Que esperteza. Quase me orgulho.</translation>
    </message>
    <message>
        <source>You saw nothing.</source>
        <translation>Você não viu nada.</translation>
    </message>
    <message>
        <source>Crime isn’t paying today.</source>
        <translation>Hoje o crime não compensa.</translation>
    </message>
    <message>
        <source>Time for a cunning plan.</source>
        <translation>Hora de um plano esperto.</translation>
    </message>
    <message>
        <source>I stole the show!</source>
        <translation>Roubei a cena!</translation>
    </message>
    <message>
        <source>The perfect heist!</source>
        <translation>O golpe perfeito!</translation>
    </message>
    <message>
        <source>Caught red-pawed!</source>
        <translation>Pego com a pata na massa!</translation>
    </message>
    <message>
        <source>Back to the bins for me.</source>
        <translation>De volta às latas de lixo.</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Toco</translation>
    </message>
    <message>
        <source>Plans checked. Pencil sharp.</source>
        <translation>Planta conferida. Lápis apontado.</translation>
    </message>
    <message>
        <source>Let’s do this properly.</source>
        <translation>Vamos fazer direito.</translation>
    </message>
    <message>
        <source>Measure twice, build once.</source>
        <translation>Meça duas vezes, construa uma.</translation>
    </message>
    <message>
        <source>Just as planned.</source>
        <translation>Como planejado.</translation>
    </message>
    <message>
        <source>A perfect fit.</source>
        <translation>Encaixe perfeito.</translation>
    </message>
    <message>
        <source>Timberrr!</source>
        <translation>Madeiraaa!</translation>
    </message>
    <message>
        <source>That wasn’t up to code.</source>
        <translation>Isso estava fora da norma.</translation>
    </message>
    <message>
        <source>Just a little gnaw.</source>
        <translation>Só uma roidinha.</translation>
    </message>
    <message>
        <source>I found a weak spot.</source>
        <translation>Achei um ponto fraco.</translation>
    </message>
    <message>
        <source>I can rebuild that.</source>
        <translation>Eu faço de novo.</translation>
    </message>
    <message>
        <source>That was load-bearing!</source>
        <translation>Isso era estrutural!</translation>
    </message>
    <message>
        <source>Splinters and sawdust!</source>
        <translation>Farpas e serragem!</translation>
    </message>
    <message>
        <source>There’s a leak in my dam!</source>
        <translation>Minha represa está vazando!</translation>
    </message>
    <message>
        <source>Back to the drawing board.</source>
        <translation>De volta à prancheta.</translation>
    </message>
    <message>
        <source>We’re behind schedule.</source>
        <translation>Estamos atrasados.</translation>
    </message>
    <message>
        <source>Overtime it is, then.</source>
        <translation>Então vai ter hora extra.</translation>
    </message>
    <message>
        <source>Built to last.</source>
        <translation>Feito para durar.</translation>
    </message>
    <message>
        <source>On time, and not a nail spare.</source>
        <translation>No prazo, sem sobrar um prego.</translation>
    </message>
    <message>
        <source>Fine work. I checked it twice.</source>
        <translation>Belo trabalho. Conferi duas vezes.</translation>
    </message>
    <message>
        <source>I must have measured wrong.</source>
        <translation>Devo ter medido errado.</translation>
    </message>
    <message>
        <source>Hoist</source>
        <translation>Gancho</translation>
    </message>
    <message>
        <source>Cables checked. Ready to lift.</source>
        <translation>Cabos conferidos. Pronto para içar.</translation>
    </message>
    <message>
        <source>Let’s see what you can carry.</source>
        <translation>Vamos ver quanto você aguenta.</translation>
    </message>
    <message>
        <source>Going up!</source>
        <translation>Subindo!</translation>
    </message>
    <message>
        <source>Right on the mark.</source>
        <translation>Bem na marca.</translation>
    </message>
    <message>
        <source>Lowered gently into place.</source>
        <translation>Pousado com cuidado.</translation>
    </message>
    <message>
        <source>Mind the hook!</source>
        <translation>Olha o gancho!</translation>
    </message>
    <message>
        <source>Swinging left. Stand clear.</source>
        <translation>Girando à esquerda. Afastem-se.</translation>
    </message>
    <message>
        <source>Target in range.</source>
        <translation>Alvo ao alcance.</translation>
    </message>
    <message>
        <source>Precisely calculated.</source>
        <translation>Calculado com precisão.</translation>
    </message>
    <message>
        <source>A small delay.</source>
        <translation>Um pequeno atraso.</translation>
    </message>
    <message>
        <source>That upset my balance.</source>
        <translation>Isso me desequilibrou.</translation>
    </message>
    <message>
        <source>Recalculating.</source>
        <translation>Recalculando.</translation>
    </message>
    <message>
        <source>My cables are in a knot!</source>
        <translation>Meus cabos deram nó!</translation>
    </message>
    <message>
        <source>Too much wind.</source>
        <translation>Vento demais.</translation>
    </message>
    <message>
        <source>The numbers look heavy.</source>
        <translation>Os números estão pesados.</translation>
    </message>
    <message>
        <source>I need more leverage.</source>
        <translation>Preciso de mais alavanca.</translation>
    </message>
    <message>
        <source>Topped out, to the millimetre.</source>
        <translation>Concluído no milímetro.</translation>
    </message>
    <message>
        <source>The sums never lie.</source>
        <translation>As contas não mentem.</translation>
    </message>
    <message>
        <source>You outweighed me.</source>
        <translation>Você pesou mais que eu.</translation>
    </message>
    <message>
        <source>I take my hook off to you.</source>
        <translation>Tiro o gancho para você.</translation>
    </message>
    <message>
        <source>Sage</source>
        <translation>Sábio</translation>
    </message>
    <message>
        <source>So, you have climbed this far.</source>
        <translation>Então você chegou até aqui.</translation>
    </message>
    <message>
        <source>Show me what you have learned.</source>
        <translation>Mostre o que aprendeu.</translation>
    </message>
    <message>
        <source>As I expected.</source>
        <translation>Como eu previa.</translation>
    </message>
    <message>
        <source>Patience pays.</source>
        <translation>A paciência compensa.</translation>
    </message>
    <message>
        <source>One stone upon another.</source>
        <translation>Pedra sobre pedra.</translation>
    </message>
    <message>
        <source>Nothing personal.</source>
        <translation>Nada pessoal.</translation>
    </message>
    <message>
        <source>Consider this a lesson.</source>
        <translation>Considere isto uma lição.</translation>
    </message>
    <message>
        <source>Owls fly without a sound.</source>
        <translation>Corujas voam em silêncio.</translation>
    </message>
    <message>
        <source>I saw this three turns ago.</source>
        <translation>Vi isso há três jogadas.</translation>
    </message>
    <message>
        <source>Hoo! Well played.</source>
        <translation>Uh-uh! Boa jogada.</translation>
    </message>
    <message>
        <source>Bold. Was it wise?</source>
        <translation>Ousado. Mas foi sábio?</translation>
    </message>
    <message>
        <source>You ruffle my feathers.</source>
        <translation>Você arrepia minhas penas.</translation>
    </message>
    <message>
        <source>Now that, I did not foresee.</source>
        <translation>Isso eu não previ.</translation>
    </message>
    <message>
        <source>Even owls blink.</source>
        <translation>Até as corujas piscam.</translation>
    </message>
    <message>
        <source>Interesting. Most interesting.</source>
        <translation>Interessante. Muito interessante.</translation>
    </message>
    <message>
        <source>The night is still young.</source>
        <translation>A noite é uma criança.</translation>
    </message>
    <message>
        <source>Come back when you are ready.</source>
        <translation>Volte quando chegar a hora.</translation>
    </message>
    <message>
        <source>Wisdom takes many games.</source>
        <translation>Sabedoria leva muitas partidas.</translation>
    </message>
    <message>
        <source>The pupil is now the master.</source>
        <translation>O aprendiz virou mestre.</translation>
    </message>
    <message>
        <source>Hoo! Today I learned something.</source>
        <translation>Uhu! Hoje aprendi algo.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>The printed rules: one card a turn.</source>
        <translation>As regras originais: uma carta por vez.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Ligeiro</translation>
    </message>
    <message>
        <source>Draw two cards a turn: half as long, and more to do.</source>
        <translation>Pegue duas cartas por vez: metade do tempo e mais o que fazer.</translation>
    </message>
    <message>
        <source>Peaceful</source>
        <translation>Em paz</translation>
    </message>
    <message>
        <source>No robbers, wrecking balls or policemen.</source>
        <translation>Sem ladrões, bolas de demolição nem policiais.</translation>
    </message>
    <message>
        <source>Mayhem</source>
        <translation>Caos</translation>
    </message>
    <message>
        <source>Draw two, with twice the robbers and wrecking balls.</source>
        <translation>Pegue duas, com o dobro de ladrões e bolas de demolição.</translation>
    </message>
    <message>
        <source>Tycoon</source>
        <translation>Magnata</translation>
    </message>
    <message>
        <source>Draw three, keep ten, and pay big money for every piece.</source>
        <translation>Pegue três, guarde dez e pague uma fortuna por peça.</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Aprendiz</translation>
    </message>
    <message>
        <source>One good tool, and no catch.</source>
        <translation>Uma boa ferramenta, sem pegadinha.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Pedreiro</translation>
    </message>
    <message>
        <source>Lay pair after pair, and travel light.</source>
        <translation>Par atrás de par, com pouca bagagem.</translation>
    </message>
    <message>
        <source>Road Builder</source>
        <translation>Estradeiro</translation>
    </message>
    <message>
        <source>Everything rides on runs.</source>
        <translation>Tudo depende das sequências.</translation>
    </message>
    <message>
        <source>Scrap Dealer</source>
        <translation>Sucateiro</translation>
    </message>
    <message>
        <source>What others throw away is your fortune.</source>
        <translation>O que os outros jogam fora é a sua fortuna.</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Vigia noturno</translation>
    </message>
    <message>
        <source>Your policemen earn more than they guard.</source>
        <translation>Seus policiais rendem mais do que vigiam.</translation>
    </message>
    <message>
        <source>Rich, roomy and reckless.</source>
        <translation>Rico, espaçoso e ousado.</translation>
    </message>
    <message>
        <source>No handicap.</source>
        <translation>Sem dificuldade extra.</translation>
    </message>
    <message>
        <source>Rivals start with $50 million.</source>
        <translation>Os rivais começam com $50 milhões.</translation>
    </message>
    <message>
        <source>Rivals have one more perk.</source>
        <translation>Os rivais têm um trunfo a mais.</translation>
    </message>
    <message>
        <source>You can hold one perk fewer.</source>
        <translation>Você pode ter um trunfo a menos.</translation>
    </message>
    <message>
        <source>You have one hard hat fewer.</source>
        <translation>Você tem um capacete a menos.</translation>
    </message>
    <message>
        <source>Paid in advance</source>
        <translation>Pago adiantado</translation>
    </message>
    <message>
        <source>You start with $50 million.</source>
        <translation>Você começa com $50 milhões.</translation>
    </message>
    <message>
        <source>Quiet street</source>
        <translation>Rua tranquila</translation>
    </message>
    <message>
        <source>There are no robbers and no wrecking balls.</source>
        <translation>Não há ladrões nem bolas de demolição.</translation>
    </message>
    <message>
        <source>Big yard</source>
        <translation>Pátio grande</translation>
    </message>
    <message>
        <source>A hand holds twelve cards.</source>
        <translation>Cabem doze cartas na mão.</translation>
    </message>
    <message>
        <source>Rush job</source>
        <translation>Obra urgente</translation>
    </message>
    <message>
        <source>Everyone draws three cards a turn.</source>
        <translation>Todos compram três cartas por vez.</translation>
    </message>
    <message>
        <source>Carnival</source>
        <translation>Carnaval</translation>
    </message>
    <message>
        <source>Everyone’s 2s are wild.</source>
        <translation>Os 2 de todos são curingas.</translation>
    </message>
    <message>
        <source>Jumble sale</source>
        <translation>Bazar</translation>
    </message>
    <message>
        <source>Everyone may swap with the discards.</source>
        <translation>Todos podem trocar com o descarte.</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sem troco</translation>
    </message>
    <message>
        <source>Only exact money buys a piece.</source>
        <translation>Só o valor exato compra uma peça.</translation>
    </message>
    <message>
        <source>Wild west</source>
        <translation>Velho oeste</translation>
    </message>
    <message>
        <source>There are no policemen.</source>
        <translation>Não há policiais.</translation>
    </message>
    <message>
        <source>Crime wave</source>
        <translation>Onda de roubos</translation>
    </message>
    <message>
        <source>The deck holds eight robbers.</source>
        <translation>O baralho tem oito ladrões.</translation>
    </message>
    <message>
        <source>Demolition week</source>
        <translation>Semana da demolição</translation>
    </message>
    <message>
        <source>The deck holds six wrecking balls, and more big money.</source>
        <translation>O baralho tem seis bolas de demolição e mais notas altas.</translation>
    </message>
    <message>
        <source>Late start</source>
        <translation>Largada atrasada</translation>
    </message>
    <message>
        <source>Your rival is one piece ahead.</source>
        <translation>Seu rival está uma peça à frente.</translation>
    </message>
    <message>
        <source>Open tender</source>
        <translation>Concorrência aberta</translation>
    </message>
    <message>
        <source>Two rivals want this contract.</source>
        <translation>Dois rivais querem este contrato.</translation>
    </message>
    <message>
        <source>The Village</source>
        <translation>A vila</translation>
    </message>
    <message>
        <source>The Early Bird</source>
        <translation>O Madrugador</translation>
    </message>
    <message>
        <source>Starts two pieces ahead.</source>
        <translation>Começa duas peças à frente.</translation>
    </message>
    <message>
        <source>The Rust Bucket</source>
        <translation>A Lata Velha</translation>
    </message>
    <message>
        <source>The Toll Keeper</source>
        <translation>A Dona do Pedágio</translation>
    </message>
    <message>
        <source>The Road Hog</source>
        <translation>O Dono da Rua</translation>
    </message>
    <message>
        <source>The Town</source>
        <translation>A cidadezinha</translation>
    </message>
    <message>
        <source>The Snob</source>
        <translation>O Esnobe</translation>
    </message>
    <message>
        <source>The Landlord</source>
        <translation>O Senhorio</translation>
    </message>
    <message>
        <source>The Ringleader</source>
        <translation>O Chefe do Bando</translation>
    </message>
    <message>
        <source>The Wrecker</source>
        <translation>O Demolidor</translation>
    </message>
    <message>
        <source>The Big City</source>
        <translation>A metrópole</translation>
    </message>
    <message>
        <source>The Inspector</source>
        <translation>O Fiscal</translation>
    </message>
    <message>
        <source>The Blackout</source>
        <translation>O Apagão</translation>
    </message>
    <message>
        <source>The Auditor</source>
        <translation>O Auditor</translation>
    </message>
    <message>
        <source>The Kingpin</source>
        <translation>O Mandachuva</translation>
    </message>
</context>
<context>
    <name>ShopScene</name>
    <message>
        <source>Shop</source>
        <translation>Loja</translation>
    </message>
    <message>
        <source>Next contract</source>
        <translation>Próximo contrato</translation>
    </message>
    <message>
        <source>Reroll: {coins}</source>
        <translation>Renovar: {coins}</translation>
    </message>
    <message>
        <source>Safety first!</source>
        <translation>Segurança em primeiro lugar!</translation>
    </message>
    <message>
        <source>Fresh from the back room.</source>
        <translation>Direto do depósito.</translation>
    </message>
    <message>
        <source>Hard hat</source>
        <translation>Capacete</translation>
    </message>
    <message>
        <source>Replaces one that you lost.</source>
        <translation>Repõe um que você perdeu.</translation>
    </message>
</context>
<context>
    <name>SlipCard</name>
    <message>
        <source>Try again</source>
        <translation>De novo</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver a resposta</translation>
    </message>
</context>
<context>
    <name>SlipList</name>
    <message>
        <source>Tips for {name}</source>
        <translation>Dicas para {name}</translation>
    </message>
    <message>
        <source>Tips for you</source>
        <translation>Dicas para você</translation>
    </message>
    <message>
        <source>Well played! The coach found no move that cost much.</source>
        <translation>Jogou bem! O treinador não achou nenhum erro importante.</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Stopped!</source>
        <translation>Parado!</translation>
    </message>
    <message>
        <source>${amount}</source>
        <comment>millions</comment>
        <translation>${amount}</translation>
    </message>
    <message>
        <source>VS</source>
        <comment>versus, between two players</comment>
        <translation>VS</translation>
    </message>
    <message>
        <source>Everyone, look!</source>
        <translation>Olhem todos!</translation>
    </message>
    <message>
        <source>This is what {name} did.</source>
        <translation>Veja o que {name} fez.</translation>
    </message>
</context>
<context>
    <name>StandingCard</name>
    <message>
        <source>Resigned</source>
        <translation>Desistiu</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Venceu</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>2º lugar</translation>
    </message>
    <message>
        <source>Third</source>
        <translation>3º lugar</translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation>4º lugar</translation>
    </message>
    <message>
        <source>Rating {rating} ({change})</source>
        <translation>Força {rating} ({change})</translation>
    </message>
</context>
<context>
    <name>StartNews</name>
    <message>
        <source>Buildings: {built} of {total}</source>
        <translation>Prédios: {built} de {total}</translation>
    </message>
    <message>
        <source>Next: {name}</source>
        <translation>Próximo: {name}</translation>
    </message>
    <message>
        <source>Rating {rating}</source>
        <translation>Força {rating}</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonado</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Ainda não jogado</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Série: %n dia</numerusform>
            <numerusform>Série: %n dias</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartScreen</name>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalada</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Temporada</translation>
    </message>
    <message>
        <source>Collect perks and win nine contracts</source>
        <translation>Junte trunfos e vença nove contratos</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>Jogar juntos</translation>
    </message>
    <message>
        <source>A game night at one screen</source>
        <translation>Noite de jogos em uma só tela</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jogar {game}</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Um rival à sua altura</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>A cidade</translation>
    </message>
    <message>
        <source>Today’s deal</source>
        <translation>Desafio de hoje</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Win this turn</source>
        <translation>Vença nesta vez</translation>
    </message>
    <message>
        <source>Continue the season</source>
        <translation>Continuar a temporada</translation>
    </message>
    <message numerus="yes">
        <source>%n hard hat(s)</source>
        <translation>
            <numerusform>%n capacete</numerusform>
            <numerusform>%n capacetes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s)</source>
        <translation>
            <numerusform>%n moeda</numerusform>
            <numerusform>%n moedas</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue the puzzle</source>
        <translation>Continuar o enigma</translation>
    </message>
    <message>
        <source>Continue the daily deal</source>
        <translation>Continuar o desafio diário</translation>
    </message>
    <message>
        <source>Continue the job</source>
        <translation>Continuar a obra</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuar {game}</translation>
    </message>
    <message>
        <source>Against {rivals}</source>
        <translation>Contra {rivals}</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
</context>
<context>
    <name>StatisticsScreen</name>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Assisted games</source>
        <translation>Partidas com ajuda</translation>
    </message>
    <message>
        <source>Games with a hint, a move taken back or a stand-in count for no win, streak or best.</source>
        <translation>Partidas com dica, jogada desfeita ou substituto não contam para vitórias, séries nem recordes.</translation>
    </message>
    <message>
        <source>No matches yet</source>
        <translation>Ainda não há partidas comuns</translation>
    </message>
    <message>
        <source>Wins, streaks and ratings come from ordinary matches.</source>
        <translation>Vitórias, sequências e força vêm das partidas comuns.</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Nenhuma partida terminada ainda</translation>
    </message>
    <message>
        <source>Play a game to its end, and it counts here.</source>
        <translation>Jogue uma partida até o fim e ela conta aqui.</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
</context>
<context>
    <name>StoryStrip</name>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
</context>
<context>
    <name>StudioScreen</name>
    <message>
        <source>This card is not saved.</source>
        <translation>Esta carta não está salva.</translation>
    </message>
    <message>
        <source>This build is not a card yet, and would be lost.</source>
        <translation>Esta construção ainda não é uma carta e seria perdida.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Save card</source>
        <translation>Salvar carta</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Todos os baralhos</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Mudar</translation>
    </message>
    <message>
        <source>Built block by block, it falls when this one goes on: {block}.</source>
        <translation>Montada bloco a bloco, ela cai ao pôr este: {block}.</translation>
    </message>
    <message>
        <source>With the blocks a little off, it falls when this one goes on: {block}.</source>
        <translation>Com os blocos um pouco fora do lugar, ela cai ao pôr este: {block}.</translation>
    </message>
    <message>
        <source>Saved in {deck}. Build another!</source>
        <translation>Salva em {deck}. Monte outra!</translation>
    </message>
    <message>
        <source>Build anything with 3 to 10 blocks, and save it as a card.</source>
        <translation>Monte o que quiser com 3 a 10 blocos e salve como carta.</translation>
    </message>
</context>
<context>
    <name>TableActions</name>
    <message>
        <source>Exchange</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Second exchange</source>
        <translation>Segunda troca</translation>
    </message>
    <message>
        <source>Third exchange</source>
        <translation>Terceira troca</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>Comprar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Sort my cards</source>
        <translation>Ordenar minhas cartas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Hint. The game then counts as assisted</source>
        <translation>Dica. A partida passa a contar como com ajuda</translation>
    </message>
    <message>
        <source>Follow the hint</source>
        <translation>Seguir a dica</translation>
    </message>
    <message>
        <source>Skip the bots’ moves</source>
        <translation>Pular as jogadas dos robôs</translation>
    </message>
    <message>
        <source>Card tracker</source>
        <translation>Contador de cartas</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Todo o registro</translation>
    </message>
    <message>
        <source>Build and win</source>
        <translation>Construir e vencer</translation>
    </message>
</context>
<context>
    <name>TableLayout</name>
    <message>
        <source>Turn block</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Clear table</source>
        <translation>Limpar mesa</translation>
    </message>
    <message>
        <source>Describe the card</source>
        <translation>Descrever a carta</translation>
    </message>
    <message>
        <source>Pick up a block first, then turn it.</source>
        <translation>Primeiro pegue um bloco, depois gire.</translation>
    </message>
    <message>
        <source>The table is already clear.</source>
        <translation>A mesa já está limpa.</translation>
    </message>
</context>
<context>
    <name>TeamScore</name>
    <message>
        <source>Team {ours}, rivals {theirs}</source>
        <translation>Equipe {ours}, rivais {theirs}</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Equipe</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rivais</translation>
    </message>
</context>
<context>
    <name>Tiles</name>
    <message>
        <source>Best: {rating}</source>
        <translation>Recorde: {rating}</translation>
    </message>
    <message>
        <source>Still settling</source>
        <translation>Ainda provisória</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Assisted: {count}</source>
        <translation>Com ajuda: {count}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} de {games}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Now: {count}</source>
        <translation>Agora: {count}</translation>
    </message>
    <message>
        <source>Most wins in a row</source>
        <translation>Mais vitórias seguidas</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partidas comuns</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Obras</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <translation>Desafios diários</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Season contracts</source>
        <translation>Contratos de temporada</translation>
    </message>
    <message>
        <source>Other challenges</source>
        <translation>Outros desafios</translation>
    </message>
    <message>
        <source>{kind}: {count}</source>
        <translation>{kind}: {count}</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Melhor pontuação</translation>
    </message>
    <message>
        <source>Fastest win, in rounds</source>
        <translation>Vitória mais rápida (rodadas)</translation>
    </message>
</context>
<context>
    <name>TimerDial</name>
    <message>
        <source>Timer</source>
        <translation>Relógio</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tips</name>
    <message>
        <source>One policeman stops a robber, but it takes two to stop a wrecking ball.</source>
        <translation>Um policial detém um ladrão, mas são precisos dois contra uma bola de demolição.</translation>
    </message>
    <message>
        <source>You may keep {limit} cards in each hand. Play or discard the rest.</source>
        <translation>Você pode guardar {limit} cartas em cada mão. Jogue ou descarte o resto.</translation>
    </message>
    <message>
        <source>You get no change. Whatever you pay above the price is lost.</source>
        <translation>Não tem troco. O que você paga a mais se perde.</translation>
    </message>
    <message>
        <source>Six of a kind wins a free piece, and six of one machine wins two.</source>
        <translation>Seis iguais dão uma peça grátis, e seis da mesma máquina dão duas.</translation>
    </message>
    <message>
        <source>Not sure? The bulb gives a hint, but the game then counts as assisted.</source>
        <translation>Na dúvida? A lâmpada dá uma dica, mas vira uma partida com ajuda.</translation>
    </message>
    <message>
        <source>Saving your cards? Hold passes your turns until something is worth a look.</source>
        <translation>Guardando cartas? Esperar passa a sua vez até surgir algo interessante.</translation>
    </message>
</context>
<context>
    <name>TogetherScreen</name>
    <message>
        <source>Who is playing together?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Placar</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Nova pessoa</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Incluir rival</translation>
    </message>
    <message>
        <source>Count for our ratings</source>
        <translation>Vale para a nossa força</translation>
    </message>
    <message>
        <source>Only the printed game can be rated, with no open hands or head start.</source>
        <translation>Só vale força o jogo com as regras impressas, sem cartas abertas nem vantagem.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Começar a partida</translation>
    </message>
    <message>
        <source>An even match</source>
        <translation>Um rival à sua altura</translation>
    </message>
    <message>
        <source>No rival</source>
        <translation>Sem rival</translation>
    </message>
    <message>
        <source>Four can play at a time. Untick whoever sits this game out.</source>
        <translation>Jogam até quatro por vez. Desmarque quem fica de fora.</translation>
    </message>
    <message>
        <source>Add everyone who is playing: two people or more.</source>
        <translation>Inclua todos que vão jogar: dois ou mais.</translation>
    </message>
    <message>
        <source>Tick everyone who is playing: two people or more.</source>
        <translation>Marque todos que vão jogar: dois ou mais.</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message numerus="yes">
        <source>{name}: %n star(s)</source>
        <translation>
            <numerusform>{name}: %n estrela</numerusform>
            <numerusform>{name}: %n estrelas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrackerPanel</name>
    <message>
        <source>The numbers count the cards that you have not seen. A lit card would improve your hand.</source>
        <translation>Os números contam as cartas que você não viu. Uma carta acesa melhoraria sua mão.</translation>
    </message>
    <message>
        <source>Not yet seen: {cards}</source>
        <translation>Ainda não vistas: {cards}</translation>
    </message>
    <message>
        <source>Cards not yet seen</source>
        <translation>Cartas ainda não vistas</translation>
    </message>
    <message>
        <source>Next draw helps: {percent}%</source>
        <translation>Próxima carta útil: {percent}%</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Exchange playing cards to win money and more.</source>
        <translation>Troque cartas de jogo para ganhar dinheiro e mais.</translation>
    </message>
    <message>
        <source>Playing cards {count} / {limit}</source>
        <translation>Cartas de jogo {count} / {limit}</translation>
    </message>
    <message>
        <source>Action cards {count} / {limit}</source>
        <translation>Cartas de ação {count} / {limit}</translation>
    </message>
</context>
<context>
    <name>TryFrame</name>
    <message>
        <source>Show the answer</source>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>UnsavedWork</name>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Não salvar</translation>
    </message>
</context>
<context>
    <name>WinsModel</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Share won</source>
        <translation>Taxa</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n jogador</numerusform>
            <numerusform>%n jogadores</numerusform>
        </translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Só pessoas</translation>
    </message>
    <message>
        <source>{wins} of {games}</source>
        <translation>{wins} de {games}</translation>
    </message>
</context>
<context>
    <name>WinsTable</name>
    <message>
        <source>Wins by table and rival</source>
        <translation>Vitórias por mesa e rival</translation>
    </message>
</context>
<context>
    <name>Zone</name>
    <message>
        <source>Exchange zone {number}</source>
        <translation>Área de troca {number}</translation>
    </message>
    <message>
        <source>Exchange anyway</source>
        <translation>Trocar assim mesmo</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Trocar</translation>
    </message>
</context>
<context>
    <name>_DecisionCard</name>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
</context>
<context>
    <name>_Picker</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
</TS>
