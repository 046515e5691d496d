/* Plays games, and writes down what each position turned out to be worth. Built by training/engine.py. */
#include "game.h"
#include "plans.h"
#include "measures.h"
#include "network.h"
#include "sparring.h"

enum { LONGEST_GAME = 80, MOST_STEPS = 1024 };
enum { LEARNER, GREEDY, HABITUAL };

typedef struct { float trace, noise, whims; } Lesson; /* TD's lambda, and two kinds of exploration */
typedef struct { float measures[MEASURES], chosen, best; } Step;
typedef struct { int style, step_count; Habits habits; Memory memory; Step steps[MOST_STEPS]; } Player;

static const Network *network;
static Lesson lesson;
static Player players[SEATS];

/* Picks one of `plans`, and notes it for learning. */
static const Plan *choose(Outlook *outlook) {
    Player *player = &players[outlook->seat];
    Step *step = &players[outlook->seat].steps[MIN(player->step_count, MOST_STEPS - 1)];
    int choice = 0, whim = fraction() < lesson.whims;
    float top = -1e9f, best = -1e9f, chosen = 0, measures[MEASURES];
    EACH(i, plan_count) {
        measure(outlook, &plans[i], measures);
        float worth = log_odds(network, &player->memory, measures), noise = whim ? 0.3f : lesson.noise;
        float felt = noise && plan_count > 1 ? worth - noise * logf(-logf(fraction())) : worth;
        best = MAX(best, worth);
        if (felt > top) top = felt, chosen = worth, choice = i, memcpy(step->measures, measures, sizeof measures);
    }
    step->chosen = 1 / (1 + expf(-chosen)), step->best = 1 / (1 + expf(-best));
    player->step_count = MIN(player->step_count + 1, MOST_STEPS);
    return &plans[choice];
}

static int blocks(const Game *game, int seat, int piece) {
    list_answers(game, seat, piece);
    if (players[seat].style != LEARNER) return plan_count > 1;
    Outlook outlook = look(game, seat);
    return choose(&outlook) != plans;
}

static void carry_out(Game *game, Plan plan) {
    if (plan.exchange) return exchange(game, plan.exchange);
    Seat *me = &game->seats[game->turn];
    EACH(rank, RANKS) game->playing.discards[rank] += me->playing[rank] - plan.me.playing[rank];
    EACH(kind, KINDS) if (me->action[kind] != plan.me.action[kind])
        spend(game, game->turn, kind, me->action[kind] - plan.me.action[kind]);
    *me = plan.me;
    if (plan.target) {
        int target = (game->turn + plan.target) % game->seat_count;
        settle_attack(game, target, plan.piece, blocks(game, target, plan.piece));
    }
}

/* Returns whether the seat won. */
static int play_turn(Game *game) {
    Player *player = &players[game->turn];
    Seat *me = &game->seats[game->turn];
    draw(&game->playing, me->playing);
    for (;;) {
        if (player->style == GREEDY ? me->built == ALL_BUILT : can_finish(game, *me)) return 1;
        Plan plan;
        if (player->style == LEARNER) {
            Outlook outlook = look(game, game->turn);
            list_plans(game, spare_rank(&outlook));
            EACH(i, plan_count) if (plans[i].exchange && plans[i].exchange->pieces && can_finish(game, plans[i].me)) return 1;
            plan = *choose(&outlook);
        } else {
            plan = plan_by_habit(game, &player->habits);
        }
        carry_out(game, plan);
        if (plan.turn) return me->built == ALL_BUILT;
    }
}

/* Returns the winner, or -1. */
static int play_game(Game *game) {
    deal(game);
    EACH(seat, game->seat_count) players[seat].step_count = 0, forget(network, &players[seat].memory);
    EACH(turn, LONGEST_GAME * game->seat_count) {
        /* The review asks for every seat's chances between turns, so some of those are learned too. */
        int watcher = below(3 * game->seat_count);
        if (watcher < game->seat_count && players[watcher].style == LEARNER) {
            Outlook outlook = look(game, watcher);
            plans[0] = standing(game, watcher, 0), plan_count = 1;
            choose(&outlook);
        }
        if (play_turn(game)) return game->turn;
        game->turn = (game->turn + 1) % game->seat_count;
    }
    return -1;
}

static Game usual_game(int seat_count) {
    return (Game){.seat_count = seat_count, .prices = {60, 80, 100, 120}, .action_deck = {2, 4, 5, 4, 6, 4, 4, 3, 6}};
}

static Game varied_game(void) {
    static const int SIZES[] = {2, 2, 2, 2, 2, 3, 4, 4};
    Game game = usual_game(SIZES[below(8)]);
    game.exact = !below(7);
    if (!below(12)) {
        EACH(piece, PIECES) game.prices[piece] = (piece ? game.prices[piece - 1] : 30) + 10 * below(piece ? 4 : 7);
        EACH(kind, KINDS) game.action_deck[kind] += below(3) - 1;
    }
    if (game.seat_count > 2 && !below(5)) {
        game.action_deck[ROBBER]--, game.action_deck[BALL]--;
        if (game.seat_count == 4) game.action_deck[POLICE] -= 2;
    }
    return game;
}

/* Fills `measures` and `targets` with `wanted` positions, and returns the number of games played. */
int gather(const Network *weights, const Lesson *given, uint64_t seed, int wanted, float *measures, float *targets) {
    network = weights, lesson = *given, chance = seed;
    int games = 0;
    for (int count = 0; count < wanted; games++) {
        Game game = varied_game();
        int table = below(10);
        EACH(seat, game.seat_count) {
            int style = !seat ? LEARNER : table < 5 ? GREEDY : table < 7 ? LEARNER : below(3) ? HABITUAL : below(2);
            players[seat].style = style;
            players[seat].habits = style == HABITUAL ? random_habits() : (Habits){0};
        }
        int winner = play_game(&game);
        EACH(seat, game.seat_count) {
            float target = seat == winner;
            for (int i = players[seat].step_count - 1; i >= 0 && count < wanted; i--, count++) {
                const Step *step = &players[seat].steps[i];
                memcpy(measures + (size_t)count * MEASURES, step->measures, sizeof step->measures);
                targets[count] = target;
                /* Going by the best plan keeps the cost of exploring out of earlier positions. */
                target = step->best + lesson.trace * (target - step->chosen);
            }
        }
    }
    return games;
}

/* How many of the games the network wins against a table of one style. */
int spar(const Network *weights, uint64_t seed, int games, int seat_count, int style) {
    network = weights, lesson = (Lesson){0};
    int wins = 0;
    EACH(number, games) {
        chance = seed + number;
        Game game = usual_game(seat_count);
        EACH(seat, seat_count) {
            players[seat].style = seat ? style : LEARNER;
            players[seat].habits = style == HABITUAL ? random_habits() : (Habits){0};
        }
        wins += play_game(&game) == 0;
    }
    return wins;
}

/* For the tests: the measures and worth of each plan open to the seat. `piece` is -2 if it is not attacked. */
int measure_plans(const Network *weights, const Game *game, int seat, int piece, float *measures, float *worth) {
    Outlook outlook = look(game, seat);
    if (piece < -1) list_plans(game, spare_rank(&outlook));
    else list_answers(game, seat, piece);
    forget(weights, &players->memory);
    EACH(i, plan_count) {
        measure(&outlook, &plans[i], measures + i * MEASURES);
        worth[i] = log_odds(weights, &players->memory, measures + i * MEASURES);
    }
    return plan_count;
}
