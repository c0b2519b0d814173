package ghostlight.store.markdown;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.model.Standing;
import ghostlight.store.hosts.HostSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The limits of one host, file by file. OpenClaw's files share a budget, which each uses up in the order of the prompt. */
final class LoadLimits {
    static final List<String> OPENCLAW_ORDER = List.of("agents.md", "soul.md", "identity.md", "user.md", "memory.md");

    private static final int OPENCLAW_FILE = 20_000;
    private static final int OPENCLAW_TOTAL = 60_000;
    private static final int OPENCLAW_USER = 4_000;
    private static final LoadLimit CLAUDE_INDEX = new LoadLimit.FirstLines(200, 25_000);

    private final Layout layout;
    private final int perFile;
    private int left;

    /** The host's defaults. */
    LoadLimits(Layout layout) {
        this(layout, OPENCLAW_FILE, OPENCLAW_TOTAL);
    }

    private LoadLimits(Layout layout, int perFile, int total) {
        this.layout = layout;
        this.perFile = perFile;
        this.left = total;
    }

    /** As the host's settings beside the store have them. */
    static LoadLimits configured(Layout layout, Path root) {
        if (layout != Layout.OPENCLAW) {
            return new LoadLimits(layout);
        }
        JsonNode settings =
                HostSettings.read(root.resolveSibling("openclaw.json")).at("/agents/defaults");
        int perFile = settings.path("bootstrapMaxChars").asInt(OPENCLAW_FILE);
        return new LoadLimits(
                layout, perFile, settings.path("bootstrapTotalMaxChars").asInt(Math.max(perFile, OPENCLAW_TOTAL)));
    }

    /** When OpenClaw puts that file in its prompt. People's profiles come last. */
    static int turnOf(String file) {
        int turn = OPENCLAW_ORDER.indexOf(file.toLowerCase(Locale.ROOT));
        return turn < 0 ? OPENCLAW_ORDER.size() : turn;
    }

    LoadLimit of(String file) {
        if (layout == Layout.CLAUDE_CODE && layout.isIndex(file)) {
            return CLAUDE_INDEX;
        }
        if (layout != Layout.OPENCLAW || layout.standing(file) != Standing.LOADED) {
            return new LoadLimit.Whole();
        }
        int budget = Math.min(perFile, left);
        return switch (file.toLowerCase(Locale.ROOT)) {
            case "user.md" -> new LoadLimit.HeadAndTail(Math.min(budget, OPENCLAW_USER), 0.75, 0.25);
            // The rest of its budget goes to a digest of the rules in the middle.
            case "agents.md" -> new LoadLimit.HeadAndTail(budget, 0.45, 0.15);
            // One person's profile is left out whole.
            default ->
                file.contains("/")
                        ? new LoadLimit.HeadAndTail(Math.min(perFile, OPENCLAW_USER), 0, 0)
                        : new LoadLimit.HeadAndTail(budget, 0.75, 0.25);
        };
    }

    void spend(int characters) {
        left = Math.max(0, left - characters);
    }
}
