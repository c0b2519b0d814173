package ghostlight.store.markdown;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.util.List;
import java.util.Optional;

/** What Letta's own validator would refuse in a commit. */
final class LettaRules {
    private static final int DEFAULT_LIMIT = 20_000;

    private LettaRules() {}

    /** Throws {@link GhostlightException} if the host would not take that change to a file. */
    static void check(MarkdownFile before, MarkdownFile after) {
        if (value(before, "read_only").filter("true"::equals).isPresent()) {
            throw new GhostlightException(Message.of("store.readOnly", before.name()));
        }
        for (String key : List.of("name", "description")) {
            if (value(before, key).isPresent() && value(after, key).isEmpty()) {
                throw new GhostlightException(Message.of("store.letta.needsField", before.name(), key));
            }
        }
        int limit = value(before, "limit")
                .filter(text -> text.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .orElse(DEFAULT_LIMIT);
        int size = after.lines().text().length();
        if (size > limit && size > before.lines().text().length()) {
            throw new GhostlightException(Message.of("store.overHostLimit", before.name(), size, limit));
        }
    }

    private static Optional<String> value(MarkdownFile file, String key) {
        return file.frontMatter().field(key).map(FrontMatter.Field::text);
    }
}
