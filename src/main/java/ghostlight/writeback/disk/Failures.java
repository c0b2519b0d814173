package ghostlight.writeback.disk;

import ghostlight.model.Message;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** A failed file call, in words for a person. */
public final class Failures {
    private Failures() {}

    public static Message explain(IOException failure) {
        String words = Objects.toString(failure.getMessage(), failure.getClass().getSimpleName());
        if (words.contains("No space left") || words.contains("not enough space") || words.contains("quota exceeded")) {
            return Message.of("writeback.cause.full");
        }
        if (failure instanceof FileSystemException refused && refused.getReason() == null) {
            if (refused instanceof AccessDeniedException) {
                return Message.of("writeback.cause.denied", words);
            }
            if (refused instanceof NoSuchFileException) {
                return Message.of("writeback.cause.missing", words);
            }
            if (refused instanceof FileAlreadyExistsException) {
                return Message.of("writeback.cause.exists", words);
            }
        }
        return Message.of("writeback.cause.other", words);
    }
}
