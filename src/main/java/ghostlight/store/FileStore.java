package ghostlight.store;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A store kept in text files. It says how edits would change them; only write-back does change them. */
public interface FileStore extends Store {
    /** The folder that the memories' places are relative to. For a store that is one file, the folder it is in. */
    Path root();

    /**
     * Turns edits into changes to the files as they are now. Lines may have moved since the audit.
     *
     * @param edits at most one for each memory
     * @param files gives the present text of a file, by its path from {@link #root()}; empty if it is gone
     * @throws ConflictException if a target no longer stands as it was reviewed
     * @throws GhostlightException if a new text cannot be stored as one memory
     */
    Plan plan(List<Edit> edits, Function<String, Optional<String>> files);

    /** Why it is never changed, if it is only read. */
    default Optional<Message> whyReadOnly() {
        return Optional.empty();
    }

    /** Whether the host reads only what is committed to git, so that a write-back must end in a commit. */
    default boolean isReadFromCommits() {
        return false;
    }

    /** The memories that {@code file} would hold with this text. Throws {@link GhostlightException} if it would not parse. */
    List<Memory> parse(String file, String text);
}
