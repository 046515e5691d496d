/* The rules that training games are played under. */

enum { PRINTED, QUICK, PEACEFUL, MAYHEM, TYCOON, SOME_CHANGED, ALL_CHANGED };

static void draw_prices(Game *game, int most) {
    EACH(piece, PIECES) {
        int price = 10 + 10 * below(most / 10), place = piece;
        for (; place && game->prices[place - 1] > price; place--) game->prices[place] = game->prices[place - 1];
        game->prices[place] = price;
    }
}

/* A game that could hardly be finished teaches nothing, and takes long. */
static int affordable(const Game *game) {
    int money = money_in(game->action_deck);
    return money >= 2 * game->prices[PIECES - 1] && 80 * game->draw * money >= owed(game, 0) * total(game->action_deck, KINDS);
}

static Game game_under(int rules, int seat_count) {
    Game game = {
        .seat_count = seat_count, .draw = rules == QUICK || rules == MAYHEM ? 2 : 1, .hand_limit = 8,
        .prices = {60, 80, 100, 120}, .action_deck = {2, 4, 5, 4, 6, 4, 4, 3, 6},
    };
    if (rules == PEACEFUL) game.action_deck[ROBBER] = game.action_deck[BALL] = game.action_deck[POLICE] = 0;
    if (rules == MAYHEM) memcpy(game.action_deck, (int[]){0, 2, 5, 4, 6, 6, 8, 6, 8}, sizeof game.action_deck);
    if (rules == TYCOON) {
        game.draw = 3, game.hand_limit = 10;
        memcpy(game.action_deck, (int[]){0, 0, 5, 4, 8, 8, 4, 3, 6}, sizeof game.action_deck);
        EACH(piece, PIECES) game.prices[piece] = 100 + 50 * piece;
    }
    if (rules < SOME_CHANGED) return game;
    int all = rules == ALL_CHANGED;
    if (all || below(3)) game.draw = 1 + below(3);
    if (all || below(2)) game.hand_limit = 6 + below(7);
    if (all || below(2)) draw_prices(&game, all ? 300 : 100 + 10 * below(15));
    EACH(kind, KINDS) if (all || !below(3)) game.action_deck[kind] = below(13);
    return affordable(&game) ? game : game_under(rules, seat_count);
}

static Game varied_game(void) {
    static const int SIZES[] = {2, 2, 2, 2, 2, 2, 3, 4, 4};
    int pick = below(100);
    int rules = pick < 68 ? PRINTED : pick < 86 ? QUICK + below(4) : pick < 95 ? SOME_CHANGED : ALL_CHANGED;
    Game game = game_under(rules, SIZES[below(9)]);
    game.exact = !below(10);
    if (game.seat_count > 2 && !below(6))
        for (int kind = ROBBER; kind < KINDS; kind++)
            game.action_deck[kind] = MAX(game.action_deck[kind] - (kind < POLICE ? 1 : game.seat_count == 4 ? 2 : 0), 0);
    return game;
}
