package ghostlight.store.ledger;

import ghostlight.model.Keys;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a ledger's record can state, and the names that each goes by, best first. */
enum Column {
    TEXT("text", "memory", "content", "fact", "statement", "note", "body", "memorytext", "内容", "记忆", "文本", "记忆内容"),
    ID("id", "memoryid", "uuid", "编号"),
    TIME(
            "time",
            "timestamp",
            "updatedat",
            "updated",
            "date",
            "datetime",
            "createdat",
            "created",
            "时间",
            "日期",
            "更新时间",
            "创建时间"),
    SCOPE("scope", "userid", "user", "namespace", "范围", "用户"),
    SLOT("slot", "槽位"),
    VALUE("value", "值"),
    STATUS("status", "状态"),
    SUPERSEDES("supersedes", "replaces", "取代"),
    SOURCE("source", "来源"),
    CONDITION("condition", "条件"),
    IMPORTANCE("importance", "重要性"),
    RECALLS("recalls", "recallcount", "timesreinforced", "召回次数"),
    KEYWORDS("keywords");

    private static final Pattern SEPARATORS = Pattern.compile("[\\s_\\-\uFEFF\u200B]");

    /** With spaces between them, since an enum holds nothing mutable. */
    private final String names;

    Column(String... names) {
        this.names = String.join(" ", names);
    }

    /** Matches columns to a record's keys or a file's headers, whatever their case and spacing. Gives their positions. */
    static Map<Column, Integer> among(List<String> keys) {
        List<String> folded = keys.stream()
                .map(key -> SEPARATORS.matcher(Keys.fold(key)).replaceAll(""))
                .toList();
        Map<Column, Integer> positions = new EnumMap<>(Column.class);
        for (Column column : values()) {
            Stream.of(column.names.split(" "))
                    .map(name -> keys.contains(name) ? keys.indexOf(name) : folded.indexOf(name))
                    .filter(position -> position >= 0)
                    .findFirst()
                    .ifPresent(position -> positions.put(column, position));
        }
        return positions;
    }
}
