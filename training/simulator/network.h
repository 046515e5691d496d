/* The value network, forwards only. Mirrors bldr_desktop/bots/bldr/network.py. */

enum { MOST_INPUTS = 512, FIRST = 192, SECOND = 32, LANES = 16 };
typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4)));
typedef struct {
    int inputs, padding[LANES - 1], source[MOST_INPUTS];
    float start[MOST_INPUTS], width[MOST_INPUTS];
    float first[MOST_INPUTS][FIRST], first_bias[FIRST], second[FIRST][SECOND], second_bias[SECOND];
    float last[SECOND], last_bias;
} Network;

/* Plans differ in few measures, so each seat keeps its first layer and adds only what changed. */
typedef struct { float measures[MEASURES], inputs[MOST_INPUTS], sums[FIRST]; int first_input[MEASURES + 1]; } Memory;

static void forget(const Network *network, Memory *memory) {
    EACH(i, MEASURES) memory->measures[i] = -1e9f;
    memory->first_input[0] = 0;
    EACH(i, network->inputs) memory->first_input[network->source[i] + 1] = i + 1;
    memset(memory->inputs, 0, sizeof memory->inputs);
    memcpy(memory->sums, network->first_bias, sizeof memory->sums);
}

static float log_odds(const Network *network, Memory *memory, const float *restrict measures) {
    float change[MOST_INPUTS], *restrict inputs = memory->inputs;
    int changed[MOST_INPUTS], moved[MEASURES], count = 0, moved_count = 0;
    EACH(i, MEASURES) moved[moved_count] = i, moved_count += measures[i] != memory->measures[i];
    memcpy(memory->measures, measures, sizeof memory->measures);
    EACH(at, moved_count) for (int i = memory->first_input[moved[at]]; i < memory->first_input[moved[at] + 1]; i++) {
        float input = fminf(fmaxf((measures[moved[at]] - network->start[i]) / network->width[i], 0), 1);
        change[i] = input - inputs[i];
        changed[count] = i, count += input != inputs[i];
        inputs[i] = input;
    }

    Lanes sums[FIRST / LANES];
    memcpy(sums, memory->sums, sizeof sums);
    EACH(i, count) EACH(j, FIRST / LANES) sums[j] += change[changed[i]] * ((const Lanes *)network->first[changed[i]])[j];
    memcpy(memory->sums, sums, sizeof sums);

    float active[FIRST], second[SECOND], result = network->last_bias;
    EACH(i, FIRST) active[i] = fmaxf(memory->sums[i], 0);
    Lanes parts[4][SECOND / LANES] = {0}; /* four sums at a time keep the multiplier busy */
    for (int i = 0; i < FIRST; i += 4)
        EACH(part, 4) EACH(j, SECOND / LANES) parts[part][j] += active[i + part] * ((const Lanes *)network->second[i + part])[j];
    EACH(j, SECOND / LANES) ((Lanes *)second)[j] = parts[0][j] + parts[1][j] + parts[2][j] + parts[3][j];
    EACH(j, SECOND) result += fmaxf(second[j] + network->second_bias[j], 0) * network->last[j];
    return result;
}
