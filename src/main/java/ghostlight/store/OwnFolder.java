package ghostlight.store;

import java.nio.file.Path;

/** The names within the folder that Ghostlight keeps in, or beside, a store. */
public final class OwnFolder {
    public static final String NAME = ".ghostlight";

    /** Holds change lists for a host's own SDK. */
    public static final String CHANGES = "changes";

    private OwnFolder() {}

    /** The part that belongs to a store of one file. The suffix keeps a host from taking that of MEMORY.md for Markdown. */
    public static String partFor(Path file) {
        return file.getFileName() + ".d";
    }
}
