/* Plays games, and writes down what each position turned out to be worth. Built by training/engine.py. */
#include "game.h"
#include "plans.h"
#include "measures.h"
#include "network.h"
#include "sparring.h"
#include "rule_sets.h"

enum { LONGEST_GAME = 120, MOST_STEPS = 1024 };
enum { LEARNER, GREEDY, HABITUAL, AMBUSHER };

typedef struct { float trace, noise, whims; } Lesson; /* TD's lambda, and two kinds of exploration */
typedef struct { float measures[MEASURES], chosen, best; } Step;
typedef struct { int style, step_count; Habits habits; const Network *network; Memory memory; Step steps[MOST_STEPS]; } Player;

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
        float worth = log_odds(player->network, &player->memory, measures), noise = whim ? 0.3f : lesson.noise;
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
    EACH(card, game->draw) draw(&game->playing, me->playing);
    for (;;) {
        if (player->style == GREEDY ? me->built == ALL_BUILT : can_finish(game, *me)) return 1;
        Plan plan;
        if (player->style == LEARNER) {
            Outlook outlook = look(game, game->turn);
            list_plans(game, without_spares(&outlook));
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
    EACH(seat, game->seat_count) players[seat].step_count = 0, forget(players[seat].network, &players[seat].memory);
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

static void take_seat(int seat, int style, const Network *weights) {
    players[seat].style = style, players[seat].network = weights;
    players[seat].habits = style == HABITUAL ? random_habits() : style == AMBUSHER ? AMBUSH_HABITS : (Habits){0};
}

/* Fills `measures` and `targets` with `wanted` positions, and returns the number of games played. */
int gather(const Network *weights, const Lesson *given, uint64_t seed, int wanted, float *measures, float *targets) {
    lesson = *given, chance = seed;
    int games = 0;
    for (int count = 0; count < wanted; games++) {
        Game game = varied_game();
        int table = below(20);
        EACH(seat, game.seat_count) {
            int mixed = below(2) ? HABITUAL : below(4);
            take_seat(seat, !seat || table < 9 ? LEARNER : table < 12 ? GREEDY : table < 15 ? AMBUSHER : mixed, weights);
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

/* How many of the games the network wins against a table of one style. Learners there use `rivals`. */
int spar(const Network *weights, const Network *rivals, uint64_t seed, int games, int seat_count, int style, int rules) {
    lesson = (Lesson){0};
    int wins = 0;
    EACH(number, games) {
        chance = seed + number;
        Game game = game_under(rules, seat_count);
        EACH(seat, seat_count) take_seat(seat, seat ? style : LEARNER, seat ? rivals : weights);
        wins += play_game(&game) == 0;
    }
    return wins;
}

/* For the tests: the measures and worth of each plan open to the seat. `piece` is -2 if it is not attacked. */
int measure_plans(const Network *weights, const Game *game, int seat, int piece, float *measures, float *worth) {
    Outlook outlook = look(game, seat);
    if (piece < -1) list_plans(game, without_spares(&outlook));
    else list_answers(game, seat, piece);
    forget(weights, &players->memory);
    EACH(i, plan_count) {
        measure(&outlook, &plans[i], measures + i * MEASURES);
        worth[i] = log_odds(weights, &players->memory, measures + i * MEASURES);
    }
    return plan_count;
}
