package ghostlight.writeback;

import java.io.IOException;

/** Work that touches the disk. */
@FunctionalInterface
interface FileCall<T> {
    T run() throws IOException;
}
