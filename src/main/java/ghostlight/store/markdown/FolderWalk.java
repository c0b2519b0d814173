package ghostlight.store.markdown;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import ghostlight.store.StoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Lists the files that a layout reads: a folder's own files first, then its sub-folders, each by name. */
final class FolderWalk {
    private static final int MAX_ENTRIES = 200_000;
    private static final int MAX_FILES = 20_000;
    private static final int MAX_DEPTH = 32;

    private final Path root;
    private final Layout layout;
    private final Consumer<Message> warnings;
    private final Set<Path> seen = new HashSet<>();
    private final List<String> files = new ArrayList<>();
    private int entries;

    private FolderWalk(Path root, Layout layout, Consumer<Message> warnings) {
        this.root = root;
        this.layout = layout;
        this.warnings = warnings;
    }

    static List<String> files(Path root, Layout layout, Consumer<Message> warnings) {
        FolderWalk walk = new FolderWalk(root, layout, warnings);
        walk.isFirstVisit(root);
        walk.visit(StoreFiles.list(root, root.toString()), "", 0);
        return walk.files;
    }

    private void visit(List<Path> children, String prefix, int depth) {
        entries += children.size();
        // A link comes after the real entries, so that a file with two names is known by its own.
        List<Path> ordered = children.stream()
                .sorted(Comparator.comparing(Files::isSymbolicLink))
                .toList();
        for (Path child : ordered) {
            String name = prefix + StoreFiles.name(child);
            if (layout.reads(name) && !Files.isDirectory(child)) {
                add(child, name);
            }
        }
        if (entries > MAX_ENTRIES || files.size() > MAX_FILES) {
            throw new GhostlightException(Message.of("store.tooManyFiles", root.toString(), MAX_FILES, MAX_ENTRIES));
        }
        for (Path child : ordered) {
            String name = prefix + StoreFiles.name(child);
            if (layout.enters(name) && Files.isDirectory(child) && isFirstVisit(child)) {
                enter(child, name, depth + 1);
            }
        }
    }

    private void add(Path file, String name) {
        if (!Files.isRegularFile(file)) {
            warnings.accept(Message.of("store.notAFile", name));
        } else if (isFirstVisit(file)) {
            files.add(name);
        }
    }

    private void enter(Path folder, String name, int depth) {
        if (depth > MAX_DEPTH) {
            warnings.accept(Message.of("store.folderTooDeep", name, MAX_DEPTH));
            return;
        }
        List<Path> children;
        try {
            children = StoreFiles.list(folder, name);
        } catch (GhostlightException e) {
            warnings.accept(e.explanation());
            return;
        }
        visit(children, name + "/", depth);
    }

    private boolean isFirstVisit(Path path) {
        try {
            return seen.add(path.toRealPath());
        } catch (IOException e) {
            // Reading it will fail too, and say why.
            return true;
        }
    }
}
