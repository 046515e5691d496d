/* Rule-of-thumb opponents. With every habit at zero this is the app's `greedy`. */

typedef struct {
    int hoard;     /* playing cards to hold before exchanging for little */
    int savings;   /* action cards to hold before buying */
    int waste_shy; /* how much less than the usual 100 of waste it will accept */
    int patience;  /* pieces that a rival must have before it is wrecked */
    int random_target;
    int ambush;    /* keeps short exchanges until it has two pieces, and robs only hands of four */
    float oversight; /* the chance of missing each exchange, attack or purchase */
} Habits;

static int notices(const Habits *habits) { return !habits->oversight || fraction() > habits->oversight; }

static const Exchange *pick_exchange(const Game *game, const Habits *habits) {
    const Seat *me = &game->seats[game->turn];
    const Exchange *found[MOST_EXCHANGES], *best = 0;
    int count = list_exchanges(me->playing, found), best_score = 0;
    int hurry = owed(game, me->built) - money_in(me->action) <= 60 || total(me->playing, RANKS) >= habits->hoard;
    int waiting = habits->ambush && __builtin_popcount(me->built) < 2 && total(me->playing, RANKS) <= game->hand_limit
        && total(me->action, KINDS) <= game->hand_limit;
    EACH(i, count) {
        if (waiting && total(found[i]->cards, RANKS) < 4) continue;
        int worth = found[i]->paid + 6 * found[i]->pieces;
        int score = 100 * worth - 10 * total(found[i]->cards, RANKS) - found[i]->cards[WILD];
        if (score > best_score && (hurry || worth > 3) && notices(habits)) best = found[i], best_score = score;
    }
    return best;
}

static int pick_target(const Game *game, const Habits *habits, int card) {
    int best = 0, best_score = 0;
    if (!game->seats[game->turn].action[card] || !notices(habits)) return 0;
    for (int place = 1; place < game->seat_count; place++) {
        const Seat *rival = &game->seats[(game->turn + place) % game->seat_count];
        int score = card == ROBBER ? total(rival->action, KINDS) : __builtin_popcount(rival->built);
        if (score < (card == BALL ? habits->patience : 4 * habits->ambush)) continue;
        if (score && habits->random_target) score = 1 + below(100);
        if (score > best_score) best = place, best_score = score;
    }
    return best;
}

static int buy_by_habit(const Game *game, const Habits *habits, Seat *me) {
    int held = total(me->action, KINDS), best_piece = -1;
    Payment payments[MOST_PAYMENTS], best = {.waste = held > game->hand_limit ? 100 : 100 - habits->waste_shy};
    if (held < MIN(habits->savings, game->hand_limit + 1) || !notices(habits)) return 0;
    for (int piece = PIECES - 1; piece >= 0; piece--)
        if (!(me->built >> piece & 1) && list_payments(game, me->action, piece, payments) && payments->waste < best.waste)
            best = *payments, best_piece = piece;
    if (best_piece < 0) return 0;
    me->built |= 1 << best_piece;
    EACH(kind, MONEY_KINDS) me->action[kind] -= best.cards[kind];
    return 1;
}

static Plan plan_by_habit(const Game *game, const Habits *habits) {
    Plan plan = standing(game, game->turn, 1);
    if ((plan.exchange = pick_exchange(game, habits))) return plan;
    if ((plan.target = pick_target(game, habits, ROBBER))) return plan.me.action[ROBBER]--, plan;
    if ((plan.target = pick_target(game, habits, BALL))) {
        plan.piece = dearest(game->seats[(game->turn + plan.target) % game->seat_count].built);
        return plan.me.action[BALL]--, plan;
    }
    while (buy_by_habit(game, habits, &plan.me)) {}
    trim_actions(game, plan.me.action, (const int[]){M0, M10, M20, M30, M50, M100, ROBBER, BALL, POLICE});
    for (int rank = 0; total(plan.me.playing, RANKS) > game->hand_limit; rank = (rank + 1) % RANKS)
        if (plan.me.playing[rank]) plan.me.playing[rank]--;
    plan.turn = 1, plan.drawn = 0;
    return plan;
}

static const Habits AMBUSH_HABITS = {.savings = 99, .patience = 3, .ambush = 1};

static Habits random_habits(void) {
    return (Habits){
        .hoard = below(2) ? 5 + below(5) : 0, .savings = below(3) ? 0 : 4 + below(5),
        .waste_shy = below(2) ? 75 + below(20) : 0, .patience = below(4), .random_target = !below(4),
        .oversight = below(3) ? 0 : 0.6f * fraction(),
    };
}
