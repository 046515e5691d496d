/* What the network is told about a plan. Mirrors bldr_desktop/bots/bldr/measures.py, which names them. */
#include <math.h>

enum { MEASURES = 126, RIVAL_MEASURES = 16, LARGEST_HAND = 9, CORE = 8, NO_PAYMENT = 60 };
static const int *hand_offsets;
static const uint8_t *hand_cash, *hand_promise;

void set_hand_table(const int *offsets, const uint8_t *cash, const uint8_t *promise) {
    hand_offsets = offsets, hand_cash = cash, hand_promise = promise;
}

static int hand_row(const int *hand) {
    int row = 0, held = 0;
    EACH(rank, RANKS) row += hand_offsets[(rank * (LARGEST_HAND + 1) + held) * 5 + hand[rank]], held += hand[rank];
    return row;
}

typedef struct { float size, cash, promise, next_cash, drift, improving, wilds, numbers, faces; } Prospects;

/* All that a seat knows which its own choice does not change. */
typedef struct {
    const Game *game;
    int seat, unseen[KINDS], unseen_count;
    float playing_odds[RANKS], card_value, unseen_value, blocks[SEATS][2];
    uint64_t last_hand;
    Prospects last_prospects;
} Outlook;

static Outlook look(const Game *game, int seat) {
    Outlook outlook = {.game = game, .seat = seat, .last_hand = -1};
    const Seat *me = &game->seats[seat];
    int source[RANKS], reshuffling = game->playing.size < game->seat_count * game->draw;
    EACH(rank, RANKS) {
        int discarded = game->playing.discards[rank];
        source[rank] = reshuffling ? discarded : (rank == WILD ? 2 : 4) - discarded - me->playing[rank];
    }
    float cards = MAX(total(source, RANKS), 1);
    EACH(rank, RANKS) outlook.playing_odds[rank] = source[rank] / cards;
    EACH(kind, KINDS) {
        outlook.unseen[kind] = game->action_deck[kind] - game->action.discards[kind] - me->action[kind];
        EACH(other, game->seat_count) outlook.unseen[kind] -= game->known[seat][other][kind];
    }
    int unseen = outlook.unseen_count = total(outlook.unseen, KINDS), police = outlook.unseen[POLICE];
    outlook.card_value = MAX((float)money_in(game->action_deck) / MAX(total(game->action_deck, KINDS), 1), 1);
    outlook.unseen_value = unseen ? (float)money_in(outlook.unseen) / unseen : outlook.card_value;
    for (int place = 1; place < game->seat_count; place++) {
        int other = (seat + place) % game->seat_count;
        const int *known = game->known[seat][other];
        float none = 1, one = 0;
        EACH(card, total(game->seats[other].action, KINDS) - total(known, KINDS)) {
            float left = unseen - card;
            one = one * (1 - (police - 1) / left) + none * police / left;
            none *= 1 - police / left;
        }
        outlook.blocks[place][0] = known[POLICE] ? 1 : 1 - none;
        outlook.blocks[place][1] = known[POLICE] > 1 ? 1 : known[POLICE] ? 1 - none : 1 - none - one;
    }
    return outlook;
}

static int stored_worth(int row) { return 16 * hand_cash[row] + hand_promise[row]; }

/* Moves all but the best CORE neighbouring cards of a large hand to `rest`. */
static void split_hand(int *hand, int *rest) {
    int cards[54], count = 0, best = -1, wilds = hand[WILD];
    EACH(rank, WILD) EACH(copy, hand[rank]) cards[count++] = rank;
    EACH(first, count) {
        int parts[2][RANKS] = {[0][WILD] = wilds};
        EACH(i, MIN(count, 2 * CORE - wilds)) parts[i >= CORE - wilds][cards[(first + i) % count]]++;
        int worth = stored_worth(hand_row(parts[0])) + stored_worth(hand_row(parts[1]));
        if (worth > best) best = worth, memcpy(hand, parts[0], sizeof parts[0]), memcpy(rest, parts[1], sizeof parts[1]);
    }
}

static Prospects prospects(Outlook *outlook, const int *playing) {
    if (pack(playing) == outlook->last_hand) return outlook->last_prospects;
    int hand[RANKS], rest[RANKS] = {0}, whole = total(playing, RANKS);
    memcpy(hand, playing, sizeof hand);
    if (whole > (outlook->game->hand_limit > CORE ? CORE : LARGEST_HAND)) split_hand(hand, rest);
    int row = hand_row(hand), size = total(hand, RANKS);
    Prospects found = {.size = whole, .cash = hand_cash[row], .promise = hand_promise[row] / 16.f, .wilds = hand[WILD]};
    EACH(rank, RANKS) {
        if (rank < FIRST_FACE) found.numbers = MAX(found.numbers, playing[rank] + hand[WILD]);
        else if (rank < WILD) found.faces = MAX(found.faces, playing[rank] + hand[WILD]);
        int elsewhere = (rank == WILD ? 2 : 4) - hand[rank];
        if (!elsewhere || size == LARGEST_HAND) continue;
        hand[rank]++;
        int next = hand_row(hand);
        hand[rank]--;
        float odds = outlook->playing_odds[rank], gain = hand_cash[next] - found.cash;
        found.next_cash += odds * gain;
        found.improving += odds * (gain > 0);
        found.drift += (odds - elsewhere / (54.f - size)) * (gain + hand_promise[next] / 16.f - found.promise);
    }
    if (size < whole) row = hand_row(rest), found.cash += hand_cash[row], found.promise += hand_promise[row] / 32.f;
    outlook->last_hand = pack(playing);
    return outlook->last_prospects = found;
}

/* The seat without the playing cards that it gives up when over the limit. */
static Seat without_spares(Outlook *outlook) {
    Seat me = outlook->game->seats[outlook->seat];
    while (total(me.playing, RANKS) > outlook->game->hand_limit) {
        int spare = 0;
        float best = -99;
        EACH(rank, RANKS) {
            if (!me.playing[rank]) continue;
            me.playing[rank]--;
            Prospects left = prospects(outlook, me.playing);
            me.playing[rank]++;
            float worth = left.cash + left.promise + left.next_cash + left.drift;
            if (worth > best + 1e-4f) best = worth, spare = rank;
        }
        me.playing[spare]--;
    }
    return me;
}

static void measure(Outlook *outlook, const Plan *plan, float *out) {
    const Game *game = outlook->game;
    const Seat *me = &plan->me;
    const float unit = outlook->card_value;
#define PUT(value) (*out++ = (value))
    PUT(game->seat_count), PUT(game->exact), PUT(game->playing.size), PUT(game->action.size);
    PUT(unit), PUT(outlook->unseen_value), PUT(outlook->playing_odds[WILD]);
    for (int kind = ROBBER; kind < KINDS; kind++) PUT(game->action_deck[kind]), PUT(outlook->unseen[kind]);
    EACH(kind, KINDS) PUT((float)outlook->unseen[kind] / MAX(outlook->unseen_count, 1));

    Prospects hand = prospects(outlook, me->playing);
    memcpy(out, &hand, sizeof hand);
    out += sizeof hand / sizeof(float);

    int money = money_in(me->action), held = total(me->action, KINDS), due = owed(game, me->built);
    unsigned __int128 sums = 1; /* bit n: some cards add up to 10n */
    EACH(kind, KINDS) PUT(me->action[kind]);
    EACH(kind, MONEY_KINDS) EACH(card, me->action[kind]) sums |= sums << MONEY[kind] / 10;
    EACH(piece, PIECES) {
        int built = me->built >> piece & 1;
        uint64_t enough = sums >> game->prices[piece] / 10;
        PUT(built ? 0 : game->prices[piece]);
        PUT(built || !enough ? NO_PAYMENT : MIN(10 * __builtin_ctzll(enough), NO_PAYMENT));
    }
    PUT(__builtin_popcount(me->built)), PUT(due), PUT(me->built ? game->prices[dearest(me->built)] : 0), PUT(money);

    float taken = 0, nearest = 1e9f;
    memset(out, 0, (SEATS - 1) * RIVAL_MEASURES * sizeof(float));
    for (int place = 1; place < game->seat_count; place++) {
        int other = (outlook->seat + place) % game->seat_count;
        const Seat *rival = &game->seats[other];
        const int *known = game->known[outlook->seat][other];
        int cards = total(rival->action, KINDS), playing = total(rival->playing, RANKS);
        int robbing = plan->target == place && plan->piece < 0, wrecking = plan->target == place && plan->piece >= 0;
        float loot = robbing ? MIN(cards, 2) * (1 - outlook->blocks[place][0]) : 0;
        float damage = wrecking ? game->prices[plan->piece] * (1 - outlook->blocks[place][1]) : 0;
        float funds = money_in(known) + (cards - total(known, KINDS) - loot) * outlook->unseen_value;
        float gap = (owed(game, rival->built) + damage - funds) / unit;
        taken += loot;
        nearest = MIN(nearest, gap - 0.7f * playing);
        PUT(__builtin_popcount(rival->built)), PUT(owed(game, rival->built));
        PUT(rival->built ? game->prices[dearest(rival->built)] : 0), PUT(cards), PUT(playing);
        PUT(money_in(known)), PUT(known[ROBBER]), PUT(known[BALL]);
        PUT(outlook->blocks[place][0]), PUT(outlook->blocks[place][1]);
        PUT(robbing), PUT(wrecking), PUT(loot), PUT(damage), PUT(gap), PUT(gap - 0.7f * playing);
    }
    out += (SEATS - game->seat_count) * RIVAL_MEASURES;

    float kept = plan->robbed ? money * (1 - MIN(held, 2) / (float)held) : money;
    float gap = (due - kept - (plan->coming + taken) * outlook->unseen_value) / unit;
    float far_gap = gap - hand.cash - hand.promise - hand.drift;
    PUT(plan->turn), PUT(plan->drawn), PUT(plan->coming), PUT(plan->robbed), PUT(held + plan->coming + taken);
    PUT(due - money), PUT(gap), PUT(gap - hand.cash), PUT(gap - hand.cash - hand.next_cash), PUT(far_gap);
    PUT(nearest), PUT(far_gap - nearest), PUT(held + plan->coming + taken + hand.cash);

    float deck = MAX(total(game->action_deck, KINDS), 1), discards = total(game->action.discards, KINDS);
    PUT(game->draw), PUT(game->hand_limit);
    for (int kind = ROBBER; kind < KINDS; kind++) PUT(game->action_deck[kind] / deck);
    PUT(discards ? money_in(game->action.discards) / discards : unit), PUT(game->prices[PIECES - 1] / unit / game->hand_limit);
    PUT(game->hand_limit - hand.size), PUT(game->hand_limit - held - plan->coming - taken), PUT(game->hand_limit - held - plan->coming - taken - hand.cash);
    PUT(far_gap / game->draw), PUT(nearest / game->draw), PUT((far_gap - nearest) / sqrtf(MAX(far_gap + nearest, 0) + 8));
#undef PUT
}
