#include "base/glyphs.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unictype.h>
#include <unistr.h>
#include <uniwidth.h>

/* Each group of characters, then its spelling. Those used in drawings must stay one column wide. */
static const char *const ascii_spellings[][2] = {
    {"κ", "kappa"}, {"α", "alpha"}, {"Σ", "sum"},       {"φ", "phi"},   {"Φ", "Phi"},
    {"π", "pi"},    {"μ", "mu"},    {"λ", "lambda"},    {"χ", "chi"},   {"√", "sqrt "},
    {"≥", ">="},    {"≤", "<="},    {"≠", "!="},        {"≈", "~"},     {"←", "<-"},
    {"±", "+/-"},   {"…", "..."},   {"²", "^2"},        {"³", "^3"},    {"∞", "inf"},
    {"é", "e"},     {"äá", "a"},    {"ü", "u"},         {"§", "sec. "}, {"→►", ">"},
    {"◄", "<"},     {"✗×", "x"},    {"✓●", "*"},        {"○", "o"},     {"·▁▂", "."},
    {"▃▄▒", ":"},   {"░", "."},     {"█▇▆▅▓", "#"},     {"▀", "\""},    {"▲↑", "^"},
    {"▼↓", "v"},    {"─−–╌", "-"},  {"━", "="},         {"│┃", "|"},    {"┊", "!"},
    {"╱", "/"},     {"╲", "\\"},    {"┬┴├┤┼└┘┌┐", "+"},
};

uint32_t glyphs_next(const char **string)
{
    ucs4_t glyph = 0;
    *string += u8_mbtouc(&glyph, (const uint8_t *)*string, MAX(strnlen(*string, 4), 1));
    return glyph;
}

static const char *spell_in_ascii(uint32_t glyph)
{
    for (size_t i = 0; i < COUNT_OF(ascii_spellings); i++)
        if (u8_strchr((const uint8_t *)ascii_spellings[i][0], glyph))
            return ascii_spellings[i][1];
    return "?";
}

char *glyphs_printable(const char *string, bool ascii)
{
    Text text = {0};
    const char *previous = "";
    while (*string) {
        const char *start = string;
        const uint32_t glyph = glyphs_next(&string);
        const char *spelling = "";
        if (glyph == '\t')
            spelling = " ";
        else if (glyph == 0xFFFD || !uc_is_print(glyph) || uc_is_property_bidi_control(glyph))
            spelling = "?";
        else if (ascii && glyph > 0x7F)
            spelling = spell_in_ascii(glyph);

        if (!*spelling)
            text_add_bytes(&text, start, (size_t)(string - start));
        else /* κ√n reads as "kappa*sqrt n" */
            text_add(&text, "%s%s", glyph == U'√' && strlen(previous) > 3 ? "*" : "", spelling);
        previous = spelling;
    }
    return text_take(&text);
}

int32_t glyph_width(uint32_t glyph)
{
    return MAX(uc_width(glyph, "UTF-8"), 0);
}

int32_t glyphs_width(const char *string, bool ascii)
{
    char *printable = glyphs_printable(string, ascii);
    const int32_t width = u8_strwidth((const uint8_t *)printable, "UTF-8");
    free(printable);
    return width;
}

size_t glyphs_fit(const char *string, int32_t width)
{
    const char *last_space = NULL;
    int32_t used = 0;
    for (const char *next = string; *next;) {
        const char *start = next;
        if (*start == ' ' && start > string && start[-1] != ' ')
            last_space = start;
        used += glyph_width(glyphs_next(&next));
        if (used > width && start > string)
            return (size_t)((last_space ? last_space : start) - string);
    }
    return strlen(string);
}
