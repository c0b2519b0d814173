package ghostlight.store;

import ghostlight.model.Conversation;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.model.Survey;
import java.util.List;

/** Where an agent keeps its memories. One instance serves many reads, and parses again only what changed. */
public interface Store {
    /** What a read found. {@code warnings} name what could not be read; the rest still opens. */
    record Contents(List<Memory> memories, List<Message> warnings) {}

    StoreInfo info();

    /**
     * Reads every memory, in the store's order. Writes nothing.
     *
     * @throws GhostlightException if the store is missing, empty, binary or too damaged to open
     */
    Contents read(Progress progress);

    /** The host's load limits, recall log and dead links, for memories that were just read. */
    default Survey survey(List<Memory> memories) {
        return Survey.NOTHING;
    }

    /** False if a read gives only some of the scopes, so that a memory that it lacks need not be gone. */
    default boolean isWhole() {
        return true;
    }

    /** The conversations that the host keeps in the store itself, as of the last read. */
    default List<Conversation> conversations() {
        return List.of();
    }

    /** What a person should know before these edits are applied, such as that the host's search will still return a retired memory. */
    default List<Message> beforeWriteBack(List<Edit> edits) {
        return List.of();
    }

    /** Ends any connection that it holds. */
    default void close() {}

    /** What the host still needs before it sees a write-back, such as a new index or a new conversation. */
    List<Message> afterWriteBack();
}
