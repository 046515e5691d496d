/* The choices in a turn. Mirrors bldr_desktop/bots/bldr/plans.py. */

enum { PAYMENTS_TRIED = 3, MOST_PLANS = 1024, ORDERS = 3 };

/* Where a choice leaves the seat, before any hidden card is turned. */
typedef struct {
    Seat me;
    int turn, drawn; /* whose turn it then is, counted from this seat, and whether they have drawn */
    int coming;      /* action cards about to be drawn */
    int target, piece, robbed;
    const Exchange *exchange;
} Plan;

static Plan plans[MOST_PLANS];
static int plan_count;

static Plan standing(const Game *game, int seat, int drawn) {
    int turn = (game->turn - seat + game->seat_count) % game->seat_count;
    return (Plan){.me = game->seats[seat], .turn = turn, .drawn = drawn, .piece = -1};
}

static void add_plan(Plan plan) {
    if (plan_count < MOST_PLANS) plans[plan_count++] = plan;
}

static int can_finish(const Game *game, Seat me) {
    if (me.built == ALL_BUILT) return 1;
    if (money_in(me.action) < owed(game, me.built)) return 0;
    Payment payments[MOST_PAYMENTS];
    int piece = dearest(ALL_BUILT & ~me.built), count = list_payments(game, me.action, piece, payments);
    EACH(i, count) {
        Seat after = me;
        after.built |= 1 << piece;
        EACH(kind, MONEY_KINDS) after.action[kind] -= payments[i].cards[kind];
        if (can_finish(game, after)) return 1;
    }
    return 0;
}

static const int DISCARD_ORDERS[ORDERS][KINDS] = {
    {M0, M10, M20, POLICE, M30, ROBBER, BALL, M50, M100},
    {M0, POLICE, M10, M20, M30, ROBBER, BALL, M50, M100},
    {M0, BALL, ROBBER, POLICE, M10, M20, M30, M50, M100},
};

static void trim_actions(const Game *game, int *action, const int *order) {
    for (int excess = total(action, KINDS) - game->hand_limit; excess > 0; order++) {
        int dropped = MIN(excess, action[*order]);
        action[*order] -= dropped;
        excess -= dropped;
    }
}

static void add_endings(const Game *game, Plan plan, int pieces_left) {
    int first = plan_count;
    EACH(order, total(plan.me.action, KINDS) > game->hand_limit ? ORDERS : 1) {
        Plan ending = plan;
        trim_actions(game, ending.me.action, DISCARD_ORDERS[order]);
        int repeated = 0;
        for (int i = first; i < plan_count; i++) repeated |= !memcmp(&plans[i].me, &ending.me, sizeof(Seat));
        if (!repeated) add_plan(ending);
    }
    EACH(piece, pieces_left) {
        if (plan.me.built >> piece & 1) continue;
        Payment payments[MOST_PAYMENTS];
        int count = list_payments(game, plan.me.action, piece, payments);
        EACH(i, MIN(count, PAYMENTS_TRIED)) {
            Plan after = plan;
            after.me.built |= 1 << piece;
            EACH(kind, MONEY_KINDS) after.me.action[kind] -= payments[i].cards[kind];
            add_endings(game, after, piece);
        }
    }
}

/* Buying never has to come before an exchange or an attack, so purchases only lead to the turn's end.
   `trimmed` is the seat without the playing cards that it would discard. */
static void list_plans(const Game *game, Seat trimmed) {
    Plan now = standing(game, game->turn, 1);
    const Exchange *found[MOST_EXCHANGES];
    int count = list_exchanges(now.me.playing, found);
    plan_count = 0;
    EACH(i, count) {
        Plan plan = now;
        plan.exchange = found[i];
        EACH(rank, RANKS) plan.me.playing[rank] -= found[i]->cards[rank];
        plan.coming = MIN(found[i]->paid, game->action.size + total(game->action.discards, KINDS));
        plan.me.built = with_free_pieces(plan.me.built, found[i]->pieces);
        add_plan(plan);
    }
    now.me = trimmed;
    for (int target = 1; target < game->seat_count; target++) {
        const Seat *rival = &game->seats[(game->turn + target) % game->seat_count];
        for (int piece = -1; piece < PIECES; piece++) {
            Plan plan = now;
            plan.target = target, plan.piece = piece;
            int possible = piece < 0 ? total(rival->action, KINDS) : rival->built >> piece == 1;
            if (possible && plan.me.action[piece < 0 ? ROBBER : BALL]--) add_plan(plan);
        }
    }
    now.turn = 1, now.drawn = 0;
    add_endings(game, now, PIECES);
}

/* Allowing the attack, then blocking it if the seat can. */
static void list_answers(const Game *game, int seat, int piece) {
    Plan allow = standing(game, seat, 1), block = allow;
    if (piece < 0) allow.robbed = 1;
    else allow.me.built &= ~(1 << piece);
    plan_count = 0;
    add_plan(allow);
    if ((block.me.action[POLICE] -= piece < 0 ? 1 : 2) >= 0) add_plan(block);
}
