package ghostlight.review;

import ghostlight.model.Memory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What has been read, so that it is not read twice. Time runs in rounds: a round begins whenever packets are made from
 * a store that holds new text. A memory read in a round has been weighed against all that had arrived by then. The log
 * holds hashes, and no text.
 */
final class ReadingLog {
    static final int NEVER = 0;
    private static final int PACKETS_REMEMBERED_FOR = 10;

    /** A packet that was handed out. */
    record Issued(int round, List<String> subjects) {}

    /** The log as it is kept. */
    record State(
            int formatVersion, Map<String, Integer> arrived, Map<String, Integer> read, Map<String, Issued> issued) {}

    private final Map<String, Integer> arrived;
    private final Map<String, Integer> read;
    private final Map<String, Issued> issued;
    private final Map<String, String> keys = new HashMap<>();
    private int round;

    ReadingLog() {
        this(new State(KeptJson.VERSION, Map.of(), Map.of(), Map.of()));
    }

    ReadingLog(State state) {
        arrived = new HashMap<>(state.arrived());
        read = new HashMap<>(state.read());
        issued = new HashMap<>(state.issued());
        round = Stream.concat(arrived.values().stream(), read.values().stream())
                .max(Integer::compare)
                .orElse(NEVER);
    }

    State state() {
        return new State(KeptJson.VERSION, arrived, read, issued);
    }

    /** Notes what the store holds now. A memory that went and came back arrives anew. */
    void see(List<Memory> memories) {
        Set<String> present = memories.stream().map(this::keyOf).collect(Collectors.toSet());
        arrived.keySet().retainAll(present);
        read.keySet().retainAll(present);
        if (!arrived.keySet().containsAll(present)) {
            round++;
            present.forEach(key -> arrived.putIfAbsent(key, round));
        }
        issued.values().removeIf(packet -> packet.round() < round - PACKETS_REMEMBERED_FOR);
    }

    /** A memory that now has the wording that a reader gave it has been read as much as the old one. */
    void carryOver(Memory reworded, String oldKey) {
        Integer readIn = read.get(oldKey);
        if (readIn != null) {
            arrived.putIfAbsent(keyOf(reworded), readIn);
            read.putIfAbsent(keyOf(reworded), readIn);
        }
    }

    void issue(Packet packet) {
        issueIn(round, packet);
    }

    void issueAsPartOf(String packetId, Packet part) {
        issueIn(issued.getOrDefault(packetId, new Issued(NEVER, List.of())).round(), part);
    }

    private void issueIn(int since, Packet packet) {
        issued.put(
                packet.id(),
                new Issued(since, packet.subjects().stream().map(this::keyOf).toList()));
    }

    boolean knows(String packetId) {
        return issued.containsKey(packetId);
    }

    void markRead(String packetId) {
        Issued packet = Objects.requireNonNull(issued.get(packetId));
        packet.subjects().forEach(key -> read.merge(key, packet.round(), Math::max));
    }

    void forgetReadings() {
        read.clear();
    }

    int readIn(Memory memory) {
        return read.getOrDefault(keyOf(memory), NEVER);
    }

    int lastArrival(List<Memory> memories) {
        return memories.stream()
                .mapToInt(memory -> arrived.getOrDefault(keyOf(memory), round))
                .max()
                .orElse(NEVER);
    }

    /** One log serves one reading of the store, in which an id has one text. */
    private String keyOf(Memory memory) {
        return keys.computeIfAbsent(memory.id(), id -> Citation.of(memory).key());
    }
}
