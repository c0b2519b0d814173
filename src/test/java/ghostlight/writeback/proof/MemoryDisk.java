package ghostlight.writeback.proof;

import ghostlight.writeback.disk.Disk;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** A disk in memory that knows what has been synced, so that it can lose power. */
final class MemoryDisk implements Disk {
    /** A file or folder apart from its names, as an open descriptor sees it. */
    static final class Node {
        private final boolean folder;
        private final Map<String, Node> names = new TreeMap<>();
        private final Map<String, Node> syncedNames = new TreeMap<>();
        private byte[] bytes = new byte[0];
        private byte[] syncedBytes = bytes;

        private Node(boolean folder) {
            this.folder = folder;
        }

        /** The agent's writes are taken as synced: it is ours that are on trial. */
        void save(String text) {
            bytes = text.getBytes(StandardCharsets.UTF_8);
            syncedBytes = bytes;
        }

        String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    private record Name(Node folder, String name) {}

    private final Node top = new Node(true);
    /** Changes of names that are not yet on the platter, oldest first. Each is atomic; null removes a name. */
    private final List<Map<Name, Node>> unsynced = new ArrayList<>();

    private final List<Node> files = new ArrayList<>();
    private final boolean mayExchange;

    MemoryDisk(boolean mayExchange) {
        this.mayExchange = mayExchange;
    }

    /** Any of the unsynced changes may survive, in any order that keeps each name's own history. */
    void losePower(Random random) {
        Set<Name> stuck = new HashSet<>();
        int keepOneIn = 1 + random.nextInt(3);
        for (Map<Name, Node> change : unsynced) {
            if (keepOneIn > 1 && random.nextInt(keepOneIn) == 0 && Collections.disjoint(stuck, change.keySet())) {
                change.forEach((name, node) -> set(name.folder().syncedNames, name.name(), node));
            } else {
                stuck.addAll(change.keySet());
            }
        }
        for (Name name : stuck) {
            set(name.folder().names, name.name(), name.folder().syncedNames.get(name.name()));
        }
        unsynced.clear();
        for (Node file : files) {
            int length = file.syncedBytes.length + random.nextInt(file.bytes.length - file.syncedBytes.length + 1);
            file.bytes = Arrays.copyOf(file.bytes, length);
            file.syncedBytes = file.bytes;
        }
    }

    Optional<Node> find(Path path) {
        Node node = top;
        for (Path name : path) {
            node = node == null || name.toString().isEmpty() ? node : node.names.get(name.toString());
        }
        return Optional.ofNullable(node);
    }

    String text(Path file) {
        return find(file).map(Node::text).orElse("");
    }

    /** Puts a new, synced file at that name. */
    Node replace(Path file, String text) throws IOException {
        Node node = new Node(false);
        files.add(node);
        node.save(text);
        change(nameOf(file), node, null, null);
        sync(file.getParent());
        return node;
    }

    /** The text of every file at or under a path. */
    Map<Path, String> contents(Path path) {
        Map<Path, String> all = new TreeMap<>();
        find(path).ifPresent(node -> {
            if (!node.folder) {
                all.put(path, node.text());
            }
            node.names.keySet().forEach(name -> all.putAll(contents(path.resolve(name))));
        });
        return all;
    }

    @Override
    public Optional<byte[]> read(Path file) {
        return find(file).map(node -> node.bytes);
    }

    @Override
    public Optional<Stat> stat(Path path) {
        return find(path).map(node -> new Stat(node.folder, false, 1, Instant.EPOCH, null));
    }

    @Override
    public Path realPath(Path path) {
        return path.normalize();
    }

    @Override
    public List<String> list(Path folder) {
        return find(folder).map(node -> List.copyOf(node.names.keySet())).orElse(List.of());
    }

    @Override
    public void privateFolder(Path folder) throws IOException {
        if (find(folder).isEmpty()) {
            change(nameOf(folder), new Node(true), null, null);
        }
    }

    @Override
    public void create(Path file, byte[] bytes) throws IOException {
        Node node = new Node(false);
        node.bytes = bytes;
        files.add(node);
        change(freeName(file), node, null, null);
    }

    @Override
    public void append(Path file, byte[] bytes) throws IOException {
        Node node = node(file);
        node.bytes = ByteBuffer.allocate(node.bytes.length + bytes.length)
                .put(node.bytes)
                .put(bytes)
                .array();
    }

    @Override
    public void sync(Path path) throws IOException {
        Node node = node(path);
        node.syncedBytes = node.bytes;
        Set<Name> needed = new HashSet<>();
        Deque<Map<Name, Node>> due = new ArrayDeque<>();
        for (int index = unsynced.size() - 1; index >= 0; index--) {
            Set<Name> names = unsynced.get(index).keySet();
            if (names.stream().anyMatch(name -> name.folder().equals(node) || needed.contains(name))) {
                needed.addAll(names);
                due.addFirst(unsynced.remove(index));
            }
        }
        due.forEach(change -> change.forEach((name, named) -> set(name.folder().syncedNames, name.name(), named)));
    }

    @Override
    public boolean exchange(Path one, Path other) throws IOException {
        if (mayExchange) {
            change(nameOf(one), node(other), nameOf(other), node(one));
        }
        return mayExchange;
    }

    @Override
    public void rename(Path from, Path to) throws IOException {
        // Like the real call, it does nothing to two names of one file.
        if (!node(from).equals(find(to).orElse(null))) {
            change(nameOf(to), node(from), nameOf(from), null);
        }
    }

    @Override
    public void link(Path name, Path existing) throws IOException {
        change(freeName(name), node(existing), null, null);
    }

    @Override
    public void delete(Path path) throws IOException {
        if (find(path).isPresent()) {
            change(nameOf(path), null, null, null);
        }
    }

    @Override
    public void copyAttributes(Path from, Path to) throws IOException {
        node(from);
    }

    @Override
    public void copyOwner(Path from, Path to) {}

    @Override
    public void setPermissions(Path file, String permissions) {}

    @Override
    public void setModified(Path file, Instant time) {}

    @Override
    public Optional<Closeable> tryLock(Path file) {
        return Optional.of(() -> {});
    }

    @Override
    public Optional<Closeable> tryHostLock(Path file) {
        return tryLock(file);
    }

    @Override
    public void pause(Duration time) {}

    private void change(Name name, Node node, Name otherName, Node otherNode) {
        Map<Name, Node> change = new HashMap<>();
        change.put(name, node);
        if (otherName != null) {
            change.put(otherName, otherNode);
        }
        change.forEach((changed, named) -> set(changed.folder().names, changed.name(), named));
        unsynced.add(change);
    }

    private Node node(Path path) throws IOException {
        return find(path).orElseThrow(() -> new NoSuchFileException(path.toString()));
    }

    private Name nameOf(Path path) throws IOException {
        return new Name(node(path.getParent()), path.getFileName().toString());
    }

    private Name freeName(Path path) throws IOException {
        if (find(path).isPresent()) {
            throw new FileAlreadyExistsException(path.toString());
        }
        return nameOf(path);
    }

    private static void set(Map<String, Node> names, String name, Node node) {
        names.compute(name, (same, old) -> node);
    }
}
