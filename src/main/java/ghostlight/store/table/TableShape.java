package ghostlight.store.table;

import ghostlight.model.ForeignTable;
import ghostlight.store.database.SqlRows;
import ghostlight.store.database.SqliteRows;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One ordinary table of a SQLite file.
 *
 * @param key its primary key's columns; none if it declares none
 * @param computed whether it has a generated column, so that a deleted row could not be put back as it was read
 */
record TableShape(String name, List<String> columns, List<String> key, boolean computed) {
    private static final Pattern SECRET =
            Pattern.compile("(?i)credential|secret|passw|api_?key|(?:^|_)(?:o?auth|tokens?)(?:_|$)");
    private static final int EXAMPLE_LENGTH = 80;

    /** Without the tables and columns that are named for secrets. */
    static List<TableShape> allIn(SqliteRows rows) {
        return rows
                .query(
                        "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' ORDER BY name",
                        result -> result.getString(1))
                .stream()
                .filter(name ->
                        !name.startsWith("sqlite_") && !SECRET.matcher(name).find())
                .map(name -> new TableShape(
                        name,
                        columns(rows, name, "ORDER BY cid").stream()
                                .filter(column -> !SECRET.matcher(column).find())
                                .toList(),
                        columns(rows, name, "WHERE pk > 0 ORDER BY pk"),
                        !columns(rows, name, "WHERE hidden > 0").isEmpty()))
                .filter(table -> !table.columns().isEmpty())
                .toList();
    }

    String sqlName() {
        return SqlRows.quoted(name);
    }

    /** As the table spells it. */
    Optional<String> column(String wanted) {
        return columns.stream().filter(wanted::equalsIgnoreCase).findFirst();
    }

    ForeignTable toChooseFrom(SqliteRows rows) {
        return new ForeignTable(
                name,
                columns.stream()
                        .map(column -> new ForeignTable.Field(column, example(rows, SqlRows.quoted(column))))
                        .toList());
    }

    private String example(SqliteRows rows, String column) {
        return rows
                .query(
                        "SELECT substr(" + column + ", 1, " + EXAMPLE_LENGTH + ") FROM (SELECT " + column + " FROM "
                                + sqlName() + " LIMIT 20) WHERE typeof(" + column + ") NOT IN ('null', 'blob')",
                        result -> result.getString(1))
                .stream()
                .findFirst()
                .orElse("");
    }

    private static List<String> columns(SqliteRows rows, String table, String clause) {
        return rows.query("SELECT name FROM pragma_table_xinfo(?) " + clause, result -> result.getString(1), table);
    }
}
