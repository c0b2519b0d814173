package ghostlight.writeback;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.model.StoreInfo;
import ghostlight.writeback.disk.Failures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Work that touches the disk. */
@FunctionalInterface
public interface FileCall<T> {
    T run() throws IOException;

    /** Tells a failure by the message with that key, which takes the store and the cause. */
    static <T> T guarded(String key, StoreInfo store, FileCall<T> call) {
        try {
            return unchecked(call);
        } catch (UncheckedIOException e) {
            Message cause = Failures.explain(Objects.requireNonNull(e.getCause()));
            throw new GhostlightException(Message.of(key, store.address(), cause), e);
        }
    }

    /** A store's {@code plan} takes a plain function, so failures cross it unchecked. */
    static <T> T unchecked(FileCall<T> call) {
        try {
            return call.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
