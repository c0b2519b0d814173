package ghostlight.transcript;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Remembers which tool calls read memory, because their results are recalls and no evidence of their own. */
final class MemoryCalls {
    private static final Pattern MEMORY_TOOL =
            Pattern.compile("(?i)memor|recall|(?:search_nodes|open_nodes|read_graph)$");
    private static final Pattern WRITING_TOOL = Pattern.compile(
            "(?i)(?:^|_)(?:add|create|delete|update|save|store|write|append|replace|insert|manage)(?:_|$)");
    private static final Pattern MEMORY_FILE = Pattern.compile("(?:AGENTS|MEMORY|CLAUDE)\\.md|/memor(?:y|ies)/");

    private final Set<String> ids = new HashSet<>();

    void note(String id, String tool, String arguments) {
        if ((MEMORY_TOOL.matcher(tool).find() || MEMORY_FILE.matcher(arguments).find())
                && !WRITING_TOOL.matcher(tool).find()) {
            ids.add(id);
        }
    }

    /** Asked once, when the call's result comes. */
    boolean recalls(String id) {
        return ids.remove(id);
    }
}
