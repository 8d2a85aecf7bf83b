#include "formats/number_table.h"

#include "base/number.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Reader {
    const char *path;
    TableVisitor *visit;
    void *context;
    Label headings[TABLE_MAX_COLUMNS];
    size_t heading_count, width, first_line;
    bool headed, named; /* whether there is a header, and a column of row names */
} Reader;

bool table_number_parse(const char *field, fmpq_t value, Error *error)
{
    const char *comma = strchr(field, ','), *digits = field + strspn(field, "+-");
    if (!comma || strchr(comma + 1, ',') || strchr(field, '.'))
        return number_parse(field, value, error);
    if (strlen(comma) == 4 && comma - digits <= 3 && *digits != '0')
        return fail(error,
                    "the comma in '%s' may mark decimals or thousands; use a point, or "
                    "nothing",
                    label_excerpt(field).text);
    char *pointed = text_copy(field);
    pointed[comma - field] = '.';
    const bool ok = number_parse(pointed, value, error);
    free(pointed);
    return ok;
}

/* Loosely, so that 1/0 is a damaged number and not a title. */
static bool looks_numeric(const char *field)
{
    const char *comma = strchr(field, ',');
    return !field[strspn(field, "0123456789+-.,/eE")] && strpbrk(field, "0123456789+-") &&
           !(comma && (strchr(comma + 1, ',') || !comma[1]));
}

static bool is_data(const SheetRow *row)
{
    size_t numbers = 0;
    for (size_t i = 0; i < row->count; i++)
        numbers += looks_numeric(row->fields[i]);
    /* A damaged first row must get its message, and not pass for a title. */
    return !row->comment && (2 * numbers > row->count ||
                             (looks_numeric(row->fields[0]) && 3 * numbers >= row->count));
}

static void remember_headings(Reader *reader, const SheetRow *row)
{
    reader->heading_count = row->count;
    for (size_t i = 0; i < row->count && i < TABLE_MAX_COLUMNS; i++) {
        reader->headings[i] = label_excerpt(row->fields[i]);
        for (char *letter = reader->headings[i].text; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
    }
}

static void start_data(Reader *reader, const SheetRow *row)
{
    static const char *const row_names[] = {"", "id", "index", "name", "plane", "unnamed: 0", NULL};
    reader->width = row->count;
    reader->first_line = row->line;
    reader->headed = reader->heading_count == row->count;
    for (const char *const *name = row_names; reader->headed && *name; name++)
        reader->named |= strcmp(reader->headings[0].text, *name) == 0;
}

static bool take_row(void *context, const SheetRow *row, Error *error)
{
    Reader *reader = context;
    /* pandas numbers its columns under an empty corner. */
    if (reader->width == 0 &&
        (!is_data(row) || (!*row->fields[0] && strcmp(row->fields[1], "0") == 0))) {
        if (!row->comment || reader->heading_count == 0)
            remember_headings(reader, row);
        return true;
    }
    if (row->comment)
        return true;
    if (reader->width == 0)
        start_data(reader, row);
    bool ok = false;
    if (row->count != reader->width)
        error_set(error, "this row has %s, but line %zu has %zu; all rows need the same length",
                  label_count((int64_t)row->count, "value").text, reader->first_line,
                  reader->width);
    else if (row->count > TABLE_MAX_COLUMNS)
        error_set(error, "%zu columns are past the limit of %d", row->count, TABLE_MAX_COLUMNS);
    else
        ok = reader->visit(reader->context,
                           &(TableRow){row->count - reader->named, row->fields + reader->named,
                                       reader->headed ? reader->headings + reader->named : NULL},
                           error);
    if (!ok)
        error_prefix(error, "%s:%zu: ", reader->path, row->line);
    return ok;
}

bool number_table_read(const char *path, FileBytes file, TableVisitor *visit, void *context,
                       const Progress *progress, Error *error)
{
    Reader reader = {.path = path, .visit = visit, .context = context};
    return sheet_read(path, file, looks_numeric, take_row, &reader, progress, error) &&
           (reader.width > 0 || fail(error, "%s: there is no row of numbers", path));
}
