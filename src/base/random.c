#include "base/random.h"

#include <Random123/philox.h>

RandomBits random_bits(uint64_t seed, RandomStream stream, uint64_t first, uint64_t second)
{
    const philox4x64_ctr_t counter = {{first, second, 0, 0}};
    const philox4x64_key_t key = {{seed, (uint64_t)stream}};
    const philox4x64_ctr_t bits = philox4x64(counter, key);
    return (RandomBits){{bits.v[0], bits.v[1], bits.v[2], bits.v[3]}};
}
