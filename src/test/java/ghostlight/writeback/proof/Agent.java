package ghostlight.writeback.proof;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/** A scripted agent. It makes numbered writes to one file, a system call at a time, and takes a missing file for empty. */
final class Agent {
    enum Kind {
        APPEND,
        TRUNCATE_ADDING_LAST,
        TRUNCATE_ADDING_FIRST,
        RENAME_ADDING_LAST,
        RENAME_ADDING_FIRST
    }

    private interface SystemCall {
        void run() throws IOException;
    }

    private final MemoryDisk disk;
    private final Kind kind;
    private final Path file;
    private final Deque<SystemCall> rest = new ArrayDeque<>();
    private final List<String> written = new ArrayList<>();
    private MemoryDisk.Node open;
    private String seen;
    private boolean savedStaleCopy;

    Agent(MemoryDisk disk, Kind kind, Path file) {
        this.disk = disk;
        this.kind = kind;
        this.file = file;
    }

    List<String> written() {
        return written;
    }

    /** Whether it has saved a copy that it read before the file last changed, which nobody can prevent. */
    boolean savedStaleCopy() {
        return savedStaleCopy;
    }

    /** Makes up to that many calls of its present write, or of a new one. */
    void step(int calls) throws IOException {
        if (rest.isEmpty()) {
            begin("agent write " + written.size() + ";");
        }
        for (int made = 0; made < calls && !rest.isEmpty(); made++) {
            rest.remove().run();
        }
    }

    void finish() throws IOException {
        while (!rest.isEmpty()) {
            rest.remove().run();
        }
    }

    private void begin(String line) {
        written.add(line);
        boolean first = kind == Kind.TRUNCATE_ADDING_FIRST || kind == Kind.RENAME_ADDING_FIRST;
        Supplier<String> next = () -> first ? line + "\n" + seen : seen + line + "\n";
        if (kind == Kind.APPEND) {
            rest.add(this::open);
            rest.add(() -> open.save(open.text() + line + "\n"));
            return;
        }
        rest.add(() -> seen = disk.text(file));
        if (kind == Kind.RENAME_ADDING_FIRST || kind == Kind.RENAME_ADDING_LAST) {
            rest.add(() -> {
                savedStaleCopy |= !seen.equals(disk.text(file));
                disk.replace(file, next.get());
            });
            return;
        }
        rest.add(() -> {
            savedStaleCopy |= !seen.equals(disk.text(file));
            open();
            open.save("");
        });
        rest.add(() -> open.save(next.get()));
    }

    private void open() throws IOException {
        open = disk.find(file).isPresent() ? disk.find(file).orElseThrow() : disk.replace(file, "");
        disk.sync(file.getParent());
    }
}
