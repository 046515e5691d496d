/* BLDR on counts of cards, for speed. tests/training checks it against the real rules. */
#include <stdint.h>
#include <string.h>

enum { RANKS = 14, FIRST_FACE = 9, WILD = 13, PIECES = 4, ALL_BUILT = 15, SEATS = 4 };
enum { M0, M10, M20, M30, M50, M100, ROBBER, BALL, POLICE, KINDS, MONEY_KINDS = ROBBER };
static const int MONEY[MONEY_KINDS] = {0, 10, 20, 30, 50, 100};

#define EACH(i, count) for (int i = 0; i < (count); i++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef struct { int size, cards[128], discards[RANKS]; } Pile; /* the top card is the last */
typedef struct { int playing[RANKS], action[KINDS], built; } Seat;
typedef struct {
    int seat_count, exact, turn, prices[PIECES], action_deck[KINDS], draw, hand_limit; /* prices rise */
    Seat seats[SEATS];
    int known[SEATS][SEATS][KINDS]; /* [who knows][who holds] */
    Pile playing, action;
} Game;
typedef struct { int cards[RANKS], pieces, paid; } Exchange;

static uint64_t chance;

static uint32_t random_bits(void) { /* SplitMix64 */
    uint64_t z = chance += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return (z ^ z >> 31) >> 32;
}
static int below(int limit) { return (uint64_t)random_bits() * limit >> 32; }
static float fraction(void) { return ((random_bits() >> 9) + 0.5f) / (1 << 23); }

static int total(const int *counts, int kinds) {
    int sum = 0;
    EACH(kind, kinds) sum += counts[kind];
    return sum;
}
static int money_in(const int *action) {
    int sum = 0;
    EACH(kind, MONEY_KINDS) sum += action[kind] * MONEY[kind];
    return sum;
}
static int owed(const Game *game, int built) {
    int sum = 0;
    EACH(piece, PIECES) if (!(built >> piece & 1)) sum += game->prices[piece];
    return sum;
}
static int dearest(int pieces) { return 31 - __builtin_clz(pieces); }

void draw(Pile *pile, int *hand) {
    if (!pile->size)
        EACH(kind, RANKS) for (; pile->discards[kind]; pile->discards[kind]--) {
            int place = below(++pile->size);
            pile->cards[pile->size - 1] = pile->cards[place];
            pile->cards[place] = kind;
        }
    if (pile->size) hand[pile->cards[--pile->size]]++;
}

void spend(Game *game, int seat, int kind, int count) {
    game->seats[seat].action[kind] -= count;
    game->action.discards[kind] += count;
    EACH(other, game->seat_count) game->known[other][seat][kind] = MAX(game->known[other][seat][kind] - count, 0);
}

/* Free pieces are always the dearest. */
static int with_free_pieces(int built, int count) {
    for (; count && built != ALL_BUILT; count--) built |= 1 << dearest(ALL_BUILT & ~built);
    return built;
}

void exchange(Game *game, const Exchange *made) {
    Seat *me = &game->seats[game->turn];
    EACH(rank, RANKS) {
        me->playing[rank] -= made->cards[rank];
        game->playing.discards[rank] += made->cards[rank];
    }
    EACH(card, made->paid) draw(&game->action, me->action);
    me->built = with_free_pieces(me->built, made->pieces);
}

/* `piece` is -1 for a robbery. The attacking card is already spent. */
void settle_attack(Game *game, int target, int piece, int blocked) {
    Seat *victim = &game->seats[target];
    if (blocked) return spend(game, target, POLICE, piece < 0 ? 1 : 2);
    if (piece >= 0) {
        victim->built &= ~(1 << piece);
        return;
    }
    for (int left = 2, held; left && (held = total(victim->action, KINDS)); left--) {
        int kind = 0;
        for (int pick = below(held); pick >= victim->action[kind]; kind++) pick -= victim->action[kind];
        victim->action[kind]--;
        game->seats[game->turn].action[kind]++;
        game->known[target][game->turn][kind]++;
        game->known[game->turn][target][kind] = MAX(game->known[game->turn][target][kind] - 1, 0);
    }
    /* A third seat cannot tell which cards moved, unless all of them did. */
    EACH(other, game->seat_count) EACH(kind, other == game->turn ? 0 : KINDS) {
        if (!total(victim->action, KINDS)) game->known[other][game->turn][kind] += game->known[other][target][kind];
        game->known[other][target][kind] = 0;
    }
}

static void deal(Game *game) {
    EACH(rank, RANKS) game->playing.discards[rank] = rank == WILD ? 2 : 4;
    EACH(kind, KINDS) game->action.discards[kind] = game->action_deck[kind];
    int first[KINDS] = {0};
    draw(&game->action, first); /* shuffles the deck; the card goes straight back */
    game->action.size++;
    EACH(seat, game->seat_count) EACH(card, 5) draw(&game->playing, game->seats[seat].playing);
    game->turn = below(game->seat_count);
}

/* The exchanges of the game, packed four bits to a rank so that one subtraction tests a hand. */
enum { MOST_EXCHANGES = 1024 };
static Exchange exchanges[MOST_EXCHANGES];
static uint64_t packed_exchanges[MOST_EXCHANGES];
static int exchange_count;

static uint64_t pack(const int *hand) {
    uint64_t packed = 0;
    EACH(rank, RANKS) packed |= (uint64_t)hand[rank] << 4 * rank;
    return packed;
}

void set_exchanges(const Exchange *all, int count) {
    exchange_count = count;
    EACH(i, count) exchanges[i] = all[i], packed_exchanges[i] = pack(all[i].cards);
}

static int list_exchanges(const int *hand, const Exchange **found) {
    const uint64_t guards = 0x88888888888888u, held = pack(hand) | guards;
    int count = 0;
    EACH(i, exchange_count) if (((held - packed_exchanges[i]) & guards) == guards) found[count++] = &exchanges[i];
    return count;
}

typedef struct { int cards[MONEY_KINDS], waste; } Payment;
enum { MOST_PAYMENTS = 256 };

static int extend_payment(const Game *game, const int *action, int kind, int due, Payment paying, Payment *found, int count) {
    if (due <= 0) {
        paying.waste = -due;
        if (count < MOST_PAYMENTS && !(due && game->exact)) {
            int place = count++;
            for (; place && found[place - 1].waste > paying.waste; place--) found[place] = found[place - 1];
            found[place] = paying;
        }
        return count;
    }
    for (; kind > M0; kind--)
        if (paying.cards[kind] < action[kind]) {
            paying.cards[kind]++;
            count = extend_payment(game, action, kind, due - MONEY[kind], paying, found, count);
            paying.cards[kind]--;
        }
    return count;
}

/* Payments with no card to spare: least waste first, then largest cards first. */
static int list_payments(const Game *game, const int *action, int piece, Payment *found) {
    if (money_in(action) < game->prices[piece]) return 0;
    return extend_payment(game, action, M100, game->prices[piece], (Payment){0}, found, 0);
}
