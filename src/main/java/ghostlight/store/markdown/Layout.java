package ghostlight.store.markdown;

import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Standing;
import ghostlight.model.StoreInfo;
import ghostlight.store.OwnFolder;
import ghostlight.store.StoreFiles;
import ghostlight.text.FullDates;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which files of a folder a host reads, and how each reaches its agent. Files are named by their path from the root. */
enum Layout {
    OPENCLAW("openclaw", "store.kind.openclaw"),
    CLAUDE_CODE("claude-code", "store.kind.claudeCode"),
    /** Letta with its prompt under {@code system}. */
    LETTA("letta", "store.kind.letta"),
    /** Letta with its prompt at the top, beside an index. */
    LETTA_INDEXED("letta", "store.kind.letta"),
    PLAIN("markdown", "store.kind.markdown");

    static final String INDEX = "MEMORY.md";

    private static final Set<String> EXTENSIONS = Set.of("md", "markdown", "mdown", "mdc");
    /** Older releases put these in the prompt; the agent still opens them. */
    private static final Set<String> OPENCLAW_ON_DEMAND = Set.of("TOOLS.md", "HEARTBEAT.md");

    private static final Set<String> ANY_PROMPT = Set.of(
            "memory.md", "user.md", "agents.md", "soul.md", "identity.md", "claude.md", "claude.local.md", "gemini.md");
    private static final Set<String> SKIPPED_FOLDERS =
            Set.of(OwnFolder.NAME, ".git", "node_modules", ".dreams", ".venv", ".obsidian");
    private static final Pattern PROFILE = Pattern.compile("users/([^/]+)/USER\\.md");
    private static final Pattern ARCHIVE_FOLDER = Pattern.compile(
            "(?:^|[/._ -])(?:archive[ds]?|backups?|bak|imports|trash)(?:[._ -][^/]*+)?/|(?:归档|备份)[^/]*+/",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern BACKUP_FILE = Pattern.compile(
            "(?:^|/)(?:MEMORY|USER)[._ -](?i:archive|backup|bak|old|copy)[^/]*+$|\\.(?i:bak|backup|old)\\.md$");

    private final String kind;
    private final String nameKey;

    Layout(String kind, String nameKey) {
        this.kind = kind;
        this.nameKey = nameKey;
    }

    static boolean isMarkdown(String file) {
        return EXTENSIONS.contains(StoreFiles.extension(file));
    }

    StoreInfo info(Path location) {
        return new StoreInfo(kind, Message.of(nameKey), location);
    }

    boolean isLetta() {
        return this == LETTA || this == LETTA_INDEXED;
    }

    boolean enters(String folder) {
        if (SKIPPED_FOLDERS.contains(nameOf(folder)) || (isLetta() && folder.equals("skills"))) {
            return false;
        }
        return this != OPENCLAW
                || (!folder.equals("memory/dreaming") && (folder + "/").matches("(?s)(?:memory|users)/.*"));
    }

    boolean reads(String file) {
        // macOS leaves a binary "._" twin beside each file that it copies to another file system.
        if (!isMarkdown(file)
                || nameOf(file).equalsIgnoreCase("DREAMS.md")
                || nameOf(file).startsWith("._")) {
            return false;
        }
        return this != OPENCLAW || isLoaded(file) || OPENCLAW_ON_DEMAND.contains(file) || file.startsWith("memory/");
    }

    Standing standing(String file) {
        if (isLoaded(file)) {
            return Standing.LOADED;
        }
        if (ARCHIVE_FOLDER.matcher(file).find() || BACKUP_FILE.matcher(file).find()) {
            return Standing.ARCHIVE;
        }
        // A topic file is read as true now, even with a date somewhere in its name.
        boolean diary = FullDates.last(file)
                .filter(date -> this != CLAUDE_CODE || date.span().start() <= file.lastIndexOf('/') + 1)
                .isPresent();
        return diary ? Standing.DIARY : Standing.STORED;
    }

    String scope(String file) {
        Matcher profile = PROFILE.matcher(file);
        return this == OPENCLAW && profile.matches() ? profile.group(1) : Memory.DEFAULT_SCOPE;
    }

    boolean isIndex(String file) {
        return this != OPENCLAW && file.equalsIgnoreCase(INDEX);
    }

    List<Message> afterWriteBack() {
        return List.of(
                switch (this) {
                    case OPENCLAW -> Message.of("store.after.openclaw");
                    case CLAUDE_CODE -> Message.of("store.after.claudeCode");
                    case LETTA, LETTA_INDEXED -> Message.of("store.after.letta");
                    case PLAIN -> Message.of("store.after.markdown");
                });
    }

    private boolean isLoaded(String file) {
        return switch (this) {
            case OPENCLAW ->
                LoadLimits.OPENCLAW_ORDER.contains(file.toLowerCase(Locale.ROOT))
                        || PROFILE.matcher(file).matches();
            case CLAUDE_CODE -> isIndex(file);
            case LETTA -> file.startsWith("system/");
            case LETTA_INDEXED -> !file.contains("/");
            case PLAIN -> ANY_PROMPT.contains(file.toLowerCase(Locale.ROOT));
        };
    }

    private static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
