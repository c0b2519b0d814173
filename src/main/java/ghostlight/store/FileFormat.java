package ghostlight.store;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.StoreInfo;
import ghostlight.model.Survey;
import ghostlight.text.Lines;
import java.nio.file.Path;
import java.util.List;

/** A kind of store that is one text file. It does no I/O: {@link SingleFileStore} hands it the text. */
public interface FileFormat {
    StoreInfo info(Path file);

    /** Throws {@link GhostlightException} if nothing in the text can be read. */
    Store.Contents parse(String name, String text);

    /** As {@link FileStore#plan}, with spans in {@code lines.text()}. */
    List<Plan.Splice> plan(String name, Lines lines, List<Edit> edits);

    default Survey survey(String name, String text) {
        return Survey.NOTHING;
    }

    default List<Message> beforeWriteBack(List<Edit> edits) {
        return List.of();
    }

    Message afterWriteBack();
}
